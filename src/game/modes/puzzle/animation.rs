//! Plays each move out, one thing after another, so that it can be seen why it went as it did.

use std::collections::VecDeque;
use std::ops::Range;

use bevy::prelude::*;

use crate::game::base::{Announce, FrameSet, GameEvent, LevelScopeAppExt, Session, Sound};
use crate::game::player::hero::Hero;
use crate::game::shell::report::log_finish;
use crate::game::view::draw::sparks::Cheer;
use crate::game::view::point::point_of;
use crate::modes::puzzle::{PuzzleEvent, PuzzleGame, told_of_move};
use crate::msg;
use crate::puzzle::{Event, Leg, Level, Move, State};
use crate::rules::Rules;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Animation>().add_systems(
        Update,
        // Before the ending looks at whether the hero has arrived.
        animate.after(FrameSet::Plan).before(FrameSet::Animate),
    );
}

const STEP_SECS: f32 = 0.11;
/// For each tile of a slide.
const SLIDE_SECS: f32 = 0.055;
const HOOF_SECS: f32 = 0.13;
const PORTAL_SECS: f32 = 0.3;
/// For a tile to change, which holds nothing up.
const CHANGE_SECS: f32 = 0.24;
const REWIND_SECS: f32 = 0.11;
/// The way out is enjoyed before the stars come.
const WON_SECS: f32 = 0.55;
/// How much faster a turn goes for each that is waiting.
const HASTE: f32 = 2.0;

/// The turns that the screen has still to show.
#[derive(Resource, Default)]
pub struct Animation {
    turns: VecDeque<Turn>,
}

/// A move or an undo, part of the way through.
pub struct Turn {
    pub from: State,
    pub to: State,
    /// Empty for an undo, in which everything goes back at once.
    cues: Vec<(Range<f32>, Event)>,
    secs: f32,
    length: f32,
}

impl Animation {
    /// The turn that is being shown.
    pub fn turn(&self) -> Option<&Turn> {
        self.turns.front()
    }
}

impl Turn {
    fn of_move(level: &Level, from: State, step: Move) -> Option<Self> {
        let mut events = Vec::new();
        let to = level.successor(&from, step, &mut events)?;
        let tiles = |leg: Leg| leg.from.distance(leg.to) as f32;
        let (mut cues, mut now) = (Vec::new(), 0.0_f32);
        for event in events {
            let (start, secs, holds_up) = match event {
                Event::Stepped(_) | Event::Waited | Event::Barred(_) => (now, STEP_SECS, true),
                Event::Slid(leg) => (now, SLIDE_SECS * tiles(leg), true),
                Event::BoulderMoved(leg) => {
                    (0.0, STEP_SECS + SLIDE_SECS * (tiles(leg) - 1.0), true)
                }
                Event::Teleported(_) => (now, PORTAL_SECS, true),
                Event::MinotaurStepped(_) => (now, HOOF_SECS, true),
                Event::Won => (now, WON_SECS, true),
                Event::CrackFell(_)
                | Event::PitFilled(_)
                | Event::GatesSwapped(_)
                | Event::KeyTaken(..)
                | Event::Caught => (now, CHANGE_SECS, false),
            };
            now = if holds_up { start + secs } else { now };
            cues.push((start..start + secs, event));
        }
        let length = cues.iter().map(|(secs, _)| secs.end).fold(0.0, f32::max);
        Some(Self {
            from,
            to,
            cues,
            secs: 0.0,
            length,
        })
    }

    fn of_undo(from: State, to: State) -> Self {
        Self {
            from,
            to,
            cues: Vec::new(),
            secs: 0.0,
            length: REWIND_SECS,
        }
    }

    /// How far through an undo it is, if it is one.
    pub fn rewound(&self) -> Option<f32> {
        self.cues
            .is_empty()
            .then(|| EaseFunction::QuadraticOut.sample_clamped(self.secs / self.length))
    }

    /// What has begun to happen, each with how far through it is, from 0 to 1.
    pub fn begun(&self) -> impl Iterator<Item = (Event, f32)> {
        let begun = self.cues.iter().filter(|(secs, _)| secs.start < self.secs);
        begun.map(|(secs, event)| {
            (
                *event,
                ((self.secs - secs.start) / (secs.end - secs.start)).min(1.0),
            )
        })
    }

    /// The hero's point and size.
    fn hero(&self) -> (Vec2, f32) {
        let start = point_of(self.from.hero());
        let still = start.lerp(point_of(self.to.hero()), self.rewound().unwrap_or(0.0));
        self.begun()
            .fold((still, 1.0), |pose, (event, share)| match event {
                Event::Stepped(leg) | Event::Slid(leg) => (along(leg, share), 1.0),
                Event::Teleported(leg) => (along(leg, share.round()), (2.0 * share - 1.0).abs()),
                Event::Waited => (pose.0 - Vec2::Y * 0.5 * share * (1.0 - share), 1.0),
                _ => pose,
            })
    }
}

/// The point that is `share` of the way along `leg`.
pub fn along(leg: Leg, share: f32) -> Vec2 {
    point_of(leg.from).lerp(point_of(leg.to), share)
}

fn sound_of(event: Event) -> Sound {
    match event {
        Event::Stepped(_) | Event::Waited => Sound::Step,
        Event::Barred(_) => Sound::Bump,
        Event::Slid(_) => Sound::Slide,
        Event::BoulderMoved(_) => Sound::Push,
        Event::CrackFell(_) | Event::PitFilled(_) => Sound::Fall,
        Event::Teleported(_) => Sound::Portal,
        Event::GatesSwapped(_) => Sound::Gate,
        Event::KeyTaken(..) => Sound::Key,
        Event::MinotaurStepped(_) => Sound::Hoof,
        Event::Caught => Sound::Defeat,
        Event::Won => Sound::Exit,
    }
}

pub fn animate(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    mut animation: ResMut<Animation>,
    mut hero: Single<&mut Hero>,
    mut cheers: MessageWriter<Cheer>,
    session: Res<Session>,
    time: Res<Time>,
) {
    let Some(game) = session.game_as::<PuzzleGame>() else {
        return events.clear();
    };
    let turns = &mut animation.turns;
    for event in events.read().filter_map(|event| event.0.own()) {
        match event {
            PuzzleEvent::Moved(from, step) => {
                let level = game.play().level();
                turns.extend(Turn::of_move(level, from, step));
                commands.trigger(Announce(
                    told_of_move(level, &from, step).unwrap_or_default(),
                ));
            }
            PuzzleEvent::Rewound(from, to) => {
                turns.retain(|turn| turn.cues.is_empty());
                turns.push_back(Turn::of_undo(from, to));
                commands.trigger(Sound::Undo);
                commands.trigger(Announce(msg!("puzzle-told-undone")));
            }
            PuzzleEvent::Hinted | PuzzleEvent::ThreadCalled => {}
        }
    }
    let mut secs = time.delta_secs() * (1.0 + HASTE * turns.len().saturating_sub(1) as f32);
    while let Some(turn) = turns.front_mut() {
        let passed = turn.secs..turn.secs + secs;
        for &(_, event) in turn
            .cues
            .iter()
            .filter(|(secs, _)| passed.contains(&secs.start))
        {
            commands.trigger(sound_of(event));
            match event {
                Event::Stepped(leg) => leg
                    .from
                    .direction_to(leg.to)
                    .into_iter()
                    .for_each(|way| hero.stride(way)),
                Event::Caught => hero.smart(),
                Event::KeyTaken(..) => _ = cheers.write(Cheer),
                Event::Won => {
                    cheers.write(Cheer);
                    log_finish(game.play().steps(), game.level().par(), game.level());
                }
                _ => {}
            }
        }
        turn.secs = passed.end;
        if turn.secs < turn.length {
            let (at, size) = turn.hero();
            return hero.lead(at, size);
        }
        secs = turn.secs - turn.length;
        turns.pop_front();
    }
    hero.put_down(game.play().state().hero());
}
