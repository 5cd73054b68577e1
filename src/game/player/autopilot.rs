//! Walking that goes on by itself: running to a fork, and travelling to a tile.

use std::collections::VecDeque;
use std::task::Poll;

use bevy::prelude::*;

use super::Turns;
use crate::game::camera::{point_of, tile_of};
use crate::game::time_slice::TimeSlice;
use crate::game::ui::Notice;
use crate::map::Direction;
use crate::rules::{Action, Level, Thread, run_onward, travel_gives_the_way_away};
use crate::search::Search;

/// Who is walking the hero when the player is not. Only one can be.
#[derive(Resource, Default)]
pub enum Autopilot {
    /// Nobody.
    #[default]
    Off,
    /// A run to the next fork. Runs asked for meanwhile wait their turn.
    Running(Direction, VecDeque<Direction>, Pace),
    /// A* is finding the way to a clicked tile.
    PlanningTravel(Box<Search>),
    /// On the way to a clicked tile.
    Travelling(Thread, Pace),
    /// The auto-path is walking the thread, once it has one.
    FollowingThread(Option<Pace>),
}

/// Metes out steps at a steady rate, whatever the frame rate.
pub struct Pace {
    steps_per_sec: f32,
    owed: f32,
}

impl Pace {
    const RUNNING: f32 = 18.0;
    const LONGEST_WALK_SECS: f32 = 9.0;
    /// Beyond this many steps a second, a camera that followed would show only a blur.
    const BLUR: f32 = 80.0;

    /// A run, or faster if that would make a route of `steps` a chore.
    pub fn for_route(steps: usize) -> Self {
        let steps_per_sec = Self::RUNNING.max(steps as f32 / Self::LONGEST_WALK_SECS);
        Self {
            steps_per_sec,
            owed: 1.0,
        }
    }

    /// The number of steps to take in this frame.
    pub fn steps_due(&mut self, time: &Time) -> usize {
        let due = self.owed as usize;
        self.owed = self.owed.fract() + self.steps_per_sec * time.delta_secs();
        due
    }
}

impl Autopilot {
    /// Whether the hero is moving too fast for the camera to follow.
    pub fn is_a_blur(&self) -> bool {
        matches!(self, Self::Travelling(_, pace) | Self::FollowingThread(Some(pace))
            if pace.steps_per_sec > Pace::BLUR)
    }

    pub(super) fn run(&mut self, direction: Direction) {
        match self {
            Self::Running(_, waiting, _) => waiting.push_back(direction),
            _ => *self = Self::Running(direction, VecDeque::new(), Pace::for_route(0)),
        }
    }

    /// Sets off for the floor nearest to `point`, forgiving a finger that lands on a wall.
    pub(super) fn travel(&mut self, level: &Level, point: Vec2) {
        let aimed = tile_of(point);
        let target = std::iter::once(aimed)
            .chain(Direction::ALL.map(|direction| aimed.step(direction)))
            .filter(|&pos| level.grid().get(pos).is_walkable())
            .min_by(|&a, &b| {
                point
                    .distance(point_of(a))
                    .total_cmp(&point.distance(point_of(b)))
            });
        *self = target.map_or(Self::Off, |target| {
            Self::PlanningTravel(Box::new(Search::new(level.grid(), level.player(), target)))
        });
    }
}

pub fn plan_travel(
    mut commands: Commands,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    slice: TimeSlice,
) {
    let (Autopilot::PlanningTravel(search), Some(level)) = (&mut *autopilot, turns.level()) else {
        return;
    };
    let Poll::Ready(route) = slice.run(|budget| search.advance(level.grid(), budget, &mut ()))
    else {
        return;
    };
    *autopilot = route.map_or(Autopilot::Off, |route| {
        if turns.level().is_some_and(|level| {
            !level.is_assisted() && travel_gives_the_way_away(level, route.tiles())
        }) {
            turns.apply(Action::CallThread);
            commands.trigger(Notice::new("A* chose that far for you: assisted"));
        }
        let pace = Pace::for_route(route.tiles().len());
        Autopilot::Travelling(Thread::new(route), pace)
    });
}

pub fn drive(mut autopilot: ResMut<Autopilot>, mut turns: Turns, time: Res<Time>) {
    let arrived = match &mut *autopilot {
        Autopilot::Running(heading, waiting, pace) => (0..pace.steps_due(&time)).any(|_| {
            let could_step = turns.level().is_some_and(|level| level.can_step(*heading));
            turns.apply(Action::Step(*heading));
            let level = turns.level().filter(|_| could_step);
            let onward = level.and_then(|level| run_onward(level, *heading));
            onward
                .or_else(|| waiting.pop_front())
                .map(|next| *heading = next)
                .is_none()
        }),
        Autopilot::Travelling(route, pace) => {
            for _ in 0..pace.steps_due(&time) {
                let (Some(step), Some(level)) = (route.next_step(), turns.level()) else {
                    break;
                };
                route.follow(level.player().step(step));
                turns.apply(Action::Step(step));
            }
            route.steps_left() == 0 || turns.level().is_none()
        }
        _ => false,
    };
    if arrived {
        *autopilot = Autopilot::Off;
    }
}
