//! Walking that goes on by itself: running to a fork, travelling to a tile, and exploring.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::task::Poll;

use bevy::prelude::*;

use super::help::ask_for_help;
use super::pace::Pace;
use crate::game::base::{CameraPolicy, Intent, Notice, Session, TimeSlice, Turns};
use crate::game::view::point::{place_at, point_of};
use crate::map::{Direction, Pos};
use crate::msg;
use crate::rules::{Action, Exploration, Explorer, Help, Rules, Travel};

/// Who is walking the hero when the player is not. Only one can be.
#[derive(Resource, Default)]
pub enum Autopilot {
    /// Nobody.
    #[default]
    Off,
    /// A run to the next fork.
    Running(Running, Pace),
    /// A* is finding the way to a clicked tile.
    PlanningTravel(Box<Travel>),
    /// On the way to a clicked tile.
    Travelling(std::vec::IntoIter<Pos>, Pace),
    /// Looking for whatever the fog still hides.
    Exploring(Box<Exploring>, Pace),
    /// The auto-path is walking the thread, once it has one.
    FollowingThread(Option<Pace>),
}

/// A run, and the runs asked for meanwhile, which wait their turn.
pub struct Running {
    heading: Option<Direction>,
    waiting: VecDeque<Direction>,
}

/// Auto-explore, and whether it has found anything to look at since it was asked for.
pub struct Exploring {
    explorer: Explorer,
    has_sought: bool,
}

impl Autopilot {
    /// Whether the hero is moving too fast for the camera to follow.
    pub fn is_a_blur(&self) -> bool {
        matches!(self, Self::Travelling(_, pace) | Self::FollowingThread(Some(pace)) if pace.is_a_blur())
    }

    pub(super) fn run(&mut self, direction: Direction) {
        match self {
            Self::Running(running, _) => running.waiting.push_back(direction),
            _ => {
                *self = Self::Running(
                    Running {
                        heading: None,
                        waiting: [direction].into(),
                    },
                    Pace::running(),
                )
            }
        }
    }

    /// Sets off for the floor nearest to `point`, forgiving a finger that lands on a wall.
    pub(super) fn travel(&mut self, game: &dyn Rules, point: Vec2) {
        let level = game.level();
        let aimed = place_at(level.shape().map(|maze| &**maze), point);
        let target = std::iter::once(aimed)
            .chain(
                Direction::ALL
                    .map(|direction| aimed.step(direction))
                    .into_iter()
                    .filter(|_| level.shape().is_none()),
            )
            .filter(|&pos| level.is_known(pos) && level.grid().get(pos).is_walkable())
            .min_by(|&a, &b| {
                point
                    .distance(point_of(a))
                    .total_cmp(&point.distance(point_of(b)))
            });
        *self = target.map_or(Self::Off, |target| {
            Self::PlanningTravel(Box::new(game.travel_to(target)))
        });
    }
}

pub fn toggle_exploring(
    mut commands: Commands,
    mut autopilot: ResMut<Autopilot>,
    session: Res<Session>,
) {
    if matches!(*autopilot, Autopilot::Exploring(..)) {
        *autopilot = Autopilot::Off;
    } else if let Some(game) = session.live_game().filter(|game| game.can_be_explored()) {
        ask_for_help(
            &mut commands,
            game.price_of(Help::Explore),
            "explore",
            Intent::system(explore),
        );
    }
}

fn explore(mut autopilot: ResMut<Autopilot>, session: Res<Session>) {
    if let Some(level) = session.level() {
        let exploring = Exploring {
            explorer: Explorer::new(level),
            has_sought: false,
        };
        *autopilot = Autopilot::Exploring(Box::new(exploring), Pace::running());
    }
}

pub fn plan_travel(
    mut commands: Commands,
    mut autopilot: ResMut<Autopilot>,
    session: Res<Session>,
    slice: TimeSlice,
) {
    let (Autopilot::PlanningTravel(travel), Some(game)) = (&mut *autopilot, session.live_game())
    else {
        return;
    };
    let Poll::Ready(route) = slice.run(|budget| travel.advance(game.level(), budget)) else {
        return;
    };
    *autopilot = Autopilot::Off;
    let Some(route) = route else {
        return commands.trigger(Notice(msg!("autopilot-you-know-no")));
    };
    let price = game.price_of(Help::Travel(route.tiles()));
    let set_off = Intent::run(move |world| {
        let steps = Vec::from(&route.tiles()[1..]).into_iter();
        world.insert_resource(Autopilot::Travelling(
            steps,
            Pace::for_route(route.tiles().len()),
        ));
    });
    ask_for_help(&mut commands, price, "travel", set_off);
}

pub fn drive(
    mut commands: Commands,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    mut policy: ResMut<CameraPolicy>,
    time: Res<Time>,
) {
    policy.is_a_blur = autopilot.is_a_blur();
    let flow = match &mut *autopilot {
        Autopilot::Running(running, pace) => pace.steps(&time, || running.step(&mut turns)),
        Autopilot::Exploring(exploring, pace) => {
            pace.steps(&time, || exploring.step(&mut turns, &mut commands))
        }
        Autopilot::Travelling(route, pace) => pace.steps(&time, || {
            route.next().map_or(Break(()), |next| turns.walk_to(next))
        }),
        _ => Continue(()),
    };
    if flow.is_break() {
        *autopilot = Autopilot::Off;
    }
}

impl Running {
    /// The first step is the player's own, so it may be a blow. Near danger it is the only one.
    fn step(&mut self, turns: &mut Turns) -> ControlFlow<()> {
        let Some(heading) = self.heading.or_else(|| self.waiting.pop_front()) else {
            return Break(());
        };
        turns.apply(Action::Step(heading));
        if turns.is_interrupted() || turns.game().is_none_or(Rules::is_in_danger) {
            return Break(());
        }
        let game = turns.game().filter(|_| turns.carry_on().is_continue());
        self.heading = game.and_then(|game| game.run_onward(heading));
        Continue(())
    }
}

impl Exploring {
    fn step(&mut self, turns: &mut Turns, commands: &mut Commands) -> ControlFlow<()> {
        let Some(game) = turns.game() else {
            return Break(());
        };
        let remark = match self.explorer.next_step(game) {
            Some(Exploration::Seeking(step)) => {
                self.has_sought = true;
                return turns.walk(step);
            }
            // Leaving the floor is the player's decision, made by asking again.
            Some(Exploration::Leaving(step)) if !self.has_sought => return turns.walk(step),
            Some(Exploration::Leaving(_)) if self.explorer.has_found_all(game) => {
                msg!("autopilot-all-explored-explore")
            }
            Some(Exploration::Leaving(_)) => {
                msg!("autopilot-rest-lies-past")
            }
            None if game.is_in_danger() => msg!("autopilot-not-with-monster"),
            None => msg!("autopilot-no-safe-way"),
        };
        commands.trigger(Notice(remark));
        Break(())
    }
}
