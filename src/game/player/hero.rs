//! The hero's sprite, which chases the player's true position along the tiles they walked.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::flinch::Flinch;
use crate::game::base::{
    CameraPolicy, FloatingWord, GameEvent, LevelReady, LevelScoped, Motion, Purpose, Session,
};
use crate::game::view::art::{Art, set_frame};
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::point::{course, point_of, spot, tile_of, unit};
use crate::game::view::theme::{CORAL, GOLD};
use crate::map::{Direction, Pos};
use crate::msg;
use crate::rules::Event;
use crate::shape::Maze;

const FRAMES_PER_FACING: usize = 6;
const IDLE_FRAMES: usize = 2;
const IDLE_FPS: f32 = 1.8;
const WALK_FPS: f32 = 12.0;
/// The legs keep going this long after a step, so that they do not stutter between steps.
const STRIDE_SECS: f32 = 0.08;
const LANTERN_LIGHT: Color = Color::srgba(1.0, 0.8, 0.45, 0.16);

/// The player as drawn.
#[derive(Component)]
pub struct Hero {
    /// Where the sprite is, in tiles.
    pub at: Vec2,
    /// Points that the player has passed and the sprite has not yet reached.
    backlog: VecDeque<Vec2>,
    /// The tiles from the sprite to the last of them.
    behind: f32,
    facing: Direction,
    striding_secs: f32,
    flinch: Flinch,
    /// Its size, while a mode is moving it in a way of its own.
    led: Option<f32>,
}

/// How far something that is `behind` tiles late moves in `secs`: fast at first, then easing.
pub fn catch_up(behind: f32, secs: f32) -> f32 {
    const SLOWEST: f32 = 5.5;
    const EAGERNESS: f32 = 7.0;
    (SLOWEST * secs + behind * (1.0 - (-EAGERNESS * secs).exp())).min(behind)
}

pub fn spawn_hero(_: On<LevelReady>, mut commands: Commands, session: Res<Session>, art: Res<Art>) {
    let Some(level) = session.level() else { return };
    commands.spawn((
        LevelScoped,
        Hero::at(spot(session.shape(), level.player())),
        art.hero.sprite(0),
        children![(
            Sprite {
                // Where every tile has a rule, none may look paler than its fellows.
                color: if session.walked_level().is_some() {
                    LANTERN_LIGHT
                } else {
                    Color::NONE
                },
                ..Sprite::from_image(art.glow.clone())
            },
            Transform::from_xyz(0.0, 0.0, -0.5),
        )],
    ));
}

pub fn walk_hero(
    mut events: MessageReader<GameEvent>,
    mut hero: Single<&mut Hero>,
    mut words: MessageWriter<FloatingWord>,
    mut policy: ResMut<CameraPolicy>,
    session: Res<Session>,
    time: Res<Time>,
) {
    let events: Vec<_> = events.read().map(|event| event.0.clone()).collect();
    for event in events
        .iter()
        .filter(|_| session.purpose != Purpose::Backdrop)
    {
        match *event {
            Event::KeyTaken { at, .. } => _ = words.write(FloatingWord(at, msg!("hero-key"), GOLD)),
            Event::Locked(_) => {
                _ = words.write(FloatingWord(hero.destination(), msg!("hero-locked"), CORAL))
            }
            Event::Shifted { dx, dy } => policy.shift += IVec2::new(dx, dy).as_vec2(),
            _ => {}
        }
    }
    hero.follow(events, session.shape(), time.delta_secs());
    policy.hero = Some(hero.at);
}

impl Hero {
    /// One who stands at this point.
    pub fn at(at: Vec2) -> Self {
        Self {
            at,
            backlog: VecDeque::new(),
            behind: 0.0,
            facing: Direction::South,
            striding_secs: 0.0,
            flinch: Flinch::default(),
            led: None,
        }
    }

    /// Takes note of `events`, and moves on by `secs`.
    pub(super) fn follow(
        &mut self,
        events: impl IntoIterator<Item = Event>,
        shape: Option<&Maze>,
        secs: f32,
    ) {
        self.striding_secs -= secs;
        self.flinch.fade(secs);
        for event in events {
            match event {
                Event::Moved { from, to } => self.go_through(course(shape, from, to)),
                // Those steps were taken on the last level, by the hero before this one.
                Event::NewLevel(_) => (self.backlog, self.behind) = default(),
                Event::Shifted { dx, dy } => {
                    self.at += IVec2::new(dx, dy).as_vec2();
                    self.backlog
                        .iter_mut()
                        .for_each(|point| *point += IVec2::new(dx, dy).as_vec2());
                }
                Event::Bumped(direction) if self.backlog.len() <= 1 => self.lunge(direction),
                Event::Dug(at) => self.lunge_at(at),
                _ => {}
            }
        }
        if !self.backlog.is_empty() {
            // Rounding must not leave the last point out of reach.
            let distance = catch_up(self.behind.max(0.01), secs);
            self.behind = (self.behind - distance).max(0.0);
            self.advance(distance);
        }
    }

    /// Sets the sprite's frame and tint, and returns its place.
    pub(super) fn pose(
        &self,
        sprite: &mut Sprite,
        view: &View,
        motion: &Motion,
        depth: Depth,
    ) -> Transform {
        let tick = |fps: f32| (motion.secs * fps) as usize;
        let frame = match self.striding_secs > 0.0 {
            true => IDLE_FRAMES + tick(WALK_FPS) % (FRAMES_PER_FACING - IDLE_FRAMES),
            false => tick(IDLE_FPS) % IDLE_FRAMES,
        };
        set_frame(sprite, self.facing as usize * FRAMES_PER_FACING + frame);
        sprite.color = self.flinch.tint(Color::WHITE);
        let place = view.marker(self.at + self.flinch.offset(motion), depth);
        place.with_scale(place.scale * self.led.unwrap_or(1.0))
    }

    /// Puts the sprite at this point and `size`. It has not arrived until it is put down.
    pub fn lead(&mut self, at: Vec2, size: f32) {
        (self.at, self.led) = (at, Some(size));
    }

    /// Leaves the sprite on `pos`.
    pub fn put_down(&mut self, pos: Pos) {
        (self.at, self.led) = (point_of(pos), None);
    }

    /// Turns that way, and moves its legs for a moment.
    pub fn stride(&mut self, direction: Direction) {
        (self.facing, self.striding_secs) = (direction, STRIDE_SECS);
    }

    /// Walks over these tiles, after any that it has still to reach.
    pub fn walk(&mut self, tiles: &[Pos]) {
        self.go_through(tiles.iter().copied().map(point_of));
    }

    fn go_through(&mut self, points: impl IntoIterator<Item = Vec2>) {
        for point in points {
            self.behind += point.distance(*self.backlog.back().unwrap_or(&self.at));
            self.backlog.push_back(point);
        }
    }

    fn destination(&self) -> Pos {
        tile_of(*self.backlog.back().unwrap_or(&self.at))
    }

    /// Strikes at the tile beside it.
    pub fn lunge_at(&mut self, at: Pos) {
        if let Some(direction) = self.destination().direction_to(at) {
            self.lunge(direction);
        }
    }

    /// Flashes with pain.
    pub fn smart(&mut self) {
        self.flinch.smart();
    }

    fn lunge(&mut self, direction: Direction) {
        self.facing = direction;
        self.flinch.lunge(unit(direction));
    }

    fn advance(&mut self, mut distance: f32) {
        self.striding_secs = STRIDE_SECS;
        while let Some(next) = self.backlog.front().copied() {
            let gap = next - self.at;
            let heading = Direction::ALL
                .into_iter()
                .find(|&way| unit(way).dot(gap) > 0.7 * gap.length());
            self.facing = heading
                .filter(|_| !self.flinch.is_lunging())
                .unwrap_or(self.facing);
            if gap.length() > distance + 1e-4 {
                self.at = self.at.move_towards(next, distance);
                return;
            }
            distance = (distance - gap.length()).max(0.0);
            self.at = next;
            self.backlog.pop_front();
        }
    }

    /// Whether the sprite has caught up with the player.
    pub fn has_arrived(&self) -> bool {
        self.backlog.is_empty() && self.led.is_none()
    }
}

pub fn draw_hero(
    hero: Single<(&Hero, &mut Sprite, &mut Transform)>,
    view: Res<View>,
    motion: Res<Motion>,
) {
    let (hero, mut sprite, mut transform) = hero.into_inner();
    *transform = hero.pose(&mut sprite, &view, &motion, Depth::Hero);
}
