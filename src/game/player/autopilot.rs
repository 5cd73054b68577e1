//! Walking that goes on by itself: running to a fork, travelling to a tile, and exploring.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};
use std::task::Poll;

use bevy::prelude::*;

use super::{Pace, Turns};
use crate::game::camera::{point_of, tile_of};
use crate::game::input::Help;
use crate::game::time_slice::TimeSlice;
use crate::game::ui::Notice;
use crate::game::ui::menu::{Menu, Menus};
use crate::map::Direction;
use crate::rules::{Action, Exploration, Explorer, Game, Travel, travel_gives_the_way_away};
use crate::search::Route;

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
    /// That way would give the maze away, so the player is being asked.
    OfferingTravel(Route),
    /// On the way to a clicked tile.
    Travelling(std::vec::IntoIter<Direction>, Pace),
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
    pub(super) fn travel(&mut self, game: &Game, point: Vec2) {
        let (level, aimed) = (game.level(), tile_of(point));
        let target = std::iter::once(aimed)
            .chain(Direction::ALL.map(|direction| aimed.step(direction)))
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

    pub(super) fn follow(&mut self, route: &Route) {
        let pace = Pace::for_route(route.tiles().len());
        *self = Self::Travelling(route.headings().collect::<Vec<_>>().into_iter(), pace);
    }

    pub(super) fn explore(&mut self, game: &Game) {
        let exploring = Exploring {
            explorer: Explorer::new(game.level()),
            has_sought: false,
        };
        *self = Self::Exploring(Box::new(exploring), Pace::running());
    }
}

pub fn plan_travel(
    mut commands: Commands,
    mut autopilot: ResMut<Autopilot>,
    mut menus: ResMut<Menus>,
    turns: Turns,
    slice: TimeSlice,
) {
    let (Autopilot::PlanningTravel(travel), Some(level)) = (&mut *autopilot, turns.level()) else {
        return;
    };
    let Poll::Ready(route) = slice.run(|budget| travel.advance(level, budget)) else {
        return;
    };
    let Some(route) = route else {
        commands.trigger(Notice::new("You know no way there."));
        return *autopilot = Autopilot::Off;
    };
    // Under fog, travel keeps to ground that the player has found for themselves.
    if level.sight().is_none()
        && !level.is_assisted()
        && travel_gives_the_way_away(level, route.tiles())
    {
        menus.open(Menu::Ask(Help::Travel));
        return *autopilot = Autopilot::OfferingTravel(route);
    }
    autopilot.follow(&route);
}

pub fn drive(
    mut commands: Commands,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    time: Res<Time>,
) {
    let flow = match &mut *autopilot {
        Autopilot::Running(running, pace) => pace.steps(&time, || running.step(&mut turns)),
        Autopilot::Exploring(exploring, pace) => {
            pace.steps(&time, || exploring.step(&mut turns, &mut commands))
        }
        Autopilot::Travelling(route, pace) => pace.steps(&time, || {
            route.next().map_or(Break(()), |step| turns.walk(step))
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
        if turns.is_interrupted() || turns.game().is_none_or(Game::is_in_danger) {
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
                "All explored. Explore again to head for the way out."
            }
            Some(Exploration::Leaving(_)) => {
                "The rest lies past a sleeper, a lock or the exit. Explore again to head for the way out."
            }
            None if game.is_in_danger() => "Not with a monster in view.",
            None => "No safe way to explore from here.",
        };
        commands.trigger(Notice::new(remark));
        Break(())
    }
}
