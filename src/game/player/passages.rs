//! Steering among cells that are not square. Each way out has a key, which is shown at every fork.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::autopilot::Autopilot;
use super::hero::Hero;
use super::pace::Pace;
use super::steering::FIRST_REPEAT_SECS;
use super::tracing::Tracing;
use crate::game::base::{
    Cell, Device, Menus, Purpose, Repeater, Session, Sheet, Steer, Stick, Turns,
};
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::point::{spot, unit};
use crate::game::view::theme::GOLD;
use crate::map::{Direction, Pos};
use crate::rules::{Action, Level, run_through};
use crate::shape::{Point, UNIT, keys_for, nearest_way};

/// A step is two tiles here.
const REPEAT_SECS: f32 = 0.16;
const CUE: Cell = Cell(Sheet::Puzzle, 70);

#[derive(Resource, Default)]
pub struct Passages {
    held: Option<Direction>,
    repeater: Repeater,
    /// Runs that were asked for during a run.
    waiting: VecDeque<Direction>,
    /// Where a key that two ways share was pressed, and those ways.
    narrowed: Option<(Pos, Vec<Pos>)>,
}

impl Passages {
    /// The ways that are on offer, and the heading of each.
    fn offered(&self, level: &Level) -> (Vec<Pos>, Vec<Point>) {
        let here = level.player();
        let ways = self
            .narrowed
            .clone()
            .filter(|(at, _)| *at == here)
            .map_or_else(|| level.ways(here), |(_, ways)| ways);
        let headings = level.headings(&ways);
        (ways, headings)
    }

    /// The way that `key` means, or `stick` if it is pushed. Where two share it, it only picks those out.
    fn choose(&mut self, level: &Level, key: Direction, stick: Option<Vec2>) -> Option<Pos> {
        let (ways, headings) = self.offered(level);
        let keyed = ways
            .iter()
            .zip(keys_for(&headings))
            .filter(|&(_, other)| other == key && stick.is_none());
        let meant: Vec<_> = keyed.map(|(&way, _)| way).collect();
        self.narrowed = (meant.len() > 1).then(|| (level.player(), meant.clone()));
        match meant[..] {
            [] => {
                nearest_way(&headings, stick.map_or(key.into(), heading)).map(|index| ways[index])
            }
            [way] => Some(way),
            _ => None,
        }
    }
}

fn heading(vector: Vec2) -> Point {
    let IVec2 { x, y } = (vector.normalize_or_zero() * UNIT as f32).as_ivec2();
    Point::new(x, y)
}

pub fn steer(
    mut steering: MessageReader<Steer>,
    mut passages: ResMut<Passages>,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    (stick, tracing, menus): (Res<Stick>, Res<Tracing>, Res<Menus>),
    time: Res<Time>,
) {
    if !turns.heeds_player(&menus) || turns.session().shape().is_none() {
        *passages = Passages::default();
        return steering.clear();
    }
    passages.repeater.tick(time.delta_secs());
    for &steer in steering.read() {
        let Some(level) = turns.level() else { continue };
        match steer {
            Steer::Press(key) => {
                (*autopilot, passages.held) = (Autopilot::Off, Some(key));
                passages.waiting.clear();
                passages.repeater.wait(FIRST_REPEAT_SECS);
                match passages.choose(level, key, stick.0) {
                    Some(way) => _ = turns.walk_to(way),
                    None if passages.narrowed.is_some() => passages.held = None,
                    // That is a bump.
                    None => turns.apply(Action::Step(key)),
                }
            }
            Steer::Release(key) => _ = passages.held.take_if(|held| *held == key),
            Steer::Run(key) if !tracing.has_the_finger() => passages.waiting.push_back(key),
            Steer::Run(_) | Steer::TravelTo(_) => {}
        }
    }
    let Some(level) = turns.level() else { return };
    if !matches!(*autopilot, Autopilot::Travelling(..))
        && let Some(key) = passages.waiting.pop_front()
    {
        let run = passages
            .choose(level, key, stick.0)
            .map(|first| run_through(level, first));
        *autopilot = run.map_or(Autopilot::Off, |run| {
            Autopilot::Travelling(run.into_iter(), Pace::running())
        });
    } else if let Some(key) = passages.held
        && passages.repeater.take(REPEAT_SECS)
    {
        // A held key never turns back, or it would rock between two cells.
        let came_from = level.trail().tiles().iter().nth_back(1).copied();
        let onward = passages
            .choose(level, key, stick.0)
            .filter(|&way| Some(way) != came_from);
        if passages.narrowed.is_some() || onward.is_some_and(|way| turns.walk_to(way).is_break()) {
            passages.held = None;
        }
    }
}

/// Shows each way's key, where there is a choice.
pub fn show_cues(
    mut board: ResMut<Board>,
    passages: Res<Passages>,
    hero: Single<&Hero>,
    session: Res<Session>,
    device: Res<Device>,
) {
    let is_steered =
        session.purpose == Purpose::Play && *device != Device::Touch && hero.has_arrived();
    let Some(level) = session
        .live_game()
        .map(|game| game.level())
        .filter(|level| is_steered && level.shape().is_some())
    else {
        return;
    };
    let ((ways, headings), is_first) = (passages.offered(level), level.trail().steps() == 0);
    if !is_first && level.ways(level.player()).len() < 3 {
        return;
    }
    for (&way, key) in ways.iter().zip(keys_for(&headings)) {
        let cue = board.put(
            CUE,
            hero.at + (spot(session.shape(), way) - hero.at).clamp_length_max(1.15),
            Depth::Pointer,
        );
        (cue.heading, cue.colour) = (
            unit(key),
            if passages.narrowed.is_some() {
                GOLD
            } else {
                Color::WHITE
            },
        );
    }
}
