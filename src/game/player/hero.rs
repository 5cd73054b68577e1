//! The hero's sprite, which chases the player's true position along the tiles they walked.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{Flinch, Happened};
use crate::game::art::{Art, set_frame};
use crate::game::camera::{View, point_of, tile_of, unit};
use crate::game::draw::Depth;
use crate::game::generation::{CurrentMap, LevelReady};
use crate::game::keeping::Motion;
use crate::game::level_scope::LevelScoped;
use crate::map::{Direction, Pos};
use crate::modes::descent::Fighter;
use crate::rules::Event;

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
    /// Tiles that the player has entered and the sprite has not yet reached.
    backlog: VecDeque<Pos>,
    facing: Direction,
    striding_secs: f32,
    flinch: Flinch,
}

/// How far something that is `behind` tiles late moves in `secs`: fast at first, then easing.
pub fn catch_up(behind: f32, secs: f32) -> f32 {
    const SLOWEST: f32 = 5.5;
    const EAGERNESS: f32 = 7.0;
    (SLOWEST * secs + behind * (1.0 - (-EAGERNESS * secs).exp())).min(behind)
}

pub fn spawn_hero(_: On<LevelReady>, mut commands: Commands, map: Res<CurrentMap>, art: Res<Art>) {
    let Some(level) = map.level() else { return };
    commands.spawn((
        LevelScoped,
        Hero::on(level.player()),
        art.hero.sprite(0),
        children![(
            Sprite {
                color: LANTERN_LIGHT,
                ..Sprite::from_image(art.glow.clone())
            },
            Transform::from_xyz(0.0, 0.0, -0.5),
        )],
    ));
}

pub fn walk_hero(
    mut events: MessageReader<Happened>,
    mut hero: Single<&mut Hero>,
    time: Res<Time>,
) {
    hero.follow(events.read().map(|event| event.0), time.delta_secs());
}

impl Hero {
    pub(super) fn on(pos: Pos) -> Self {
        Self {
            at: point_of(pos),
            backlog: VecDeque::new(),
            facing: Direction::South,
            striding_secs: 0.0,
            flinch: Flinch::default(),
        }
    }

    /// Takes note of `events`, and moves on by `secs`.
    pub(super) fn follow(&mut self, events: impl IntoIterator<Item = Event>, secs: f32) {
        self.striding_secs -= secs;
        self.flinch.fade(secs);
        for event in events {
            match event {
                Event::Moved { to, .. } => self.backlog.push_back(to),
                // Those steps were taken on the floor above, by the hero before this one.
                Event::NewFloor(_) => self.backlog.clear(),
                Event::WindowMoved { dx, dy } => {
                    self.at += IVec2::new(dx, dy).as_vec2();
                    self.backlog
                        .iter_mut()
                        .for_each(|pos| *pos = pos.offset(dx, dy));
                }
                Event::Bumped(direction) if self.backlog.len() <= 1 => self.lunge(direction),
                Event::Dug(at)
                | Event::Hit {
                    attacker: Fighter::Player,
                    at,
                    ..
                } => {
                    let from = self.backlog.back().copied().unwrap_or(tile_of(self.at));
                    from.direction_to(at)
                        .into_iter()
                        .for_each(|direction| self.lunge(direction));
                }
                Event::Hit {
                    target: Fighter::Player,
                    damage: 1..,
                    ..
                } => self.flinch.smart(),
                _ => {}
            }
        }
        if let Some(&next) = self.backlog.front() {
            let behind = self.at.distance(point_of(next)) + (self.backlog.len() - 1) as f32;
            self.advance(catch_up(behind, secs));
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
        view.marker(self.at + self.flinch.offset(motion), depth)
    }

    fn lunge(&mut self, direction: Direction) {
        self.facing = direction;
        self.flinch.lunge(unit(direction));
    }

    fn advance(&mut self, mut distance: f32) {
        self.striding_secs = STRIDE_SECS;
        while let Some(next) = self.backlog.front().map(|&pos| point_of(pos)) {
            let gap = next - self.at;
            let heading = Direction::ALL
                .into_iter()
                .find(|&way| unit(way).dot(gap) > 0.0);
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
        self.backlog.is_empty()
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
