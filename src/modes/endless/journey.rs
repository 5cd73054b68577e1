//! One game of Endless.

use super::EndlessEvent;
use super::explored::Explored;
use super::window::{Layout, Window};
use super::{Lantern, Region, WorldPos, beacons};
use crate::generate::{Algorithm, Seed};
use crate::map::{Direction, Grid, Layer, Map, Pos, Tile};
use crate::rules::{Action, Event, Level, Sight};
use crate::search::shortest_route;

/// A walk from beacon to beacon, for as long as the lantern burns.
#[derive(Clone, Hash)]
pub struct Journey {
    seed: Seed,
    window: Window,
    /// The window's tiles. The next beacon is its exit, and those behind are entrances.
    level: Level,
    algorithms: Layer<Algorithm>,
    /// The beacon set out from, each one reached, and last the one ahead.
    beacons: Vec<WorldPos>,
    explored: Explored,
    lantern: Lantern,
    steps: u32,
    /// What `steps` was at the last beacon.
    leg_start: u32,
}

impl Journey {
    /// Starts at the first beacon of the world that `seed` decides.
    pub fn new(seed: Seed) -> Self {
        let start = beacons::first(&seed);
        let beacons = vec![start, beacons::next(&seed, 1, start)];
        let window = Window::holding(start, beacons[1]);
        let Layout { grid, algorithms } = window.lay_out(&seed, None);
        let mut journey = Self {
            level: level_on(grid, window, &beacons, start, None),
            seed,
            window,
            algorithms,
            beacons,
            explored: Explored::default(),
            lantern: Lantern::default(),
            steps: 0,
            leg_start: 0,
        };
        journey.lantern.refill(0, journey.level.par());

        journey
    }

    /// Carries out `action` and adds what came of it to `events`.
    pub fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        match action {
            _ if self.is_over() => {}
            Action::Step(heading) if self.level.can_step(heading) => self.step(heading, events),
            _ => self.level.apply(action, events),
        }
    }

    fn step(&mut self, heading: Direction, events: &mut Vec<Event>) {
        self.steps += 1;
        self.lantern.burn();
        self.level.set_light(self.lantern.radius());
        self.level.apply(Action::Step(heading), events);

        if events.pop_if(|event| *event == Event::Finished).is_some() {
            self.reach_beacon(events);
        } else if self.is_over() {
            events.push(EndlessEvent::LanternDied.into());
        } else if !self.window.has_room_at(self.level.player()) {
            self.move_window(Some(self.level.par()), events);
        }
    }

    fn reach_beacon(&mut self, events: &mut Vec<Event>) {
        let (steps, par) = (self.leg_steps(), self.level.par());
        let number = self.beacons.len() as u32;
        let next = beacons::next(&self.seed, number, self.position());
        self.beacons.push(next);
        self.move_window(None, events);
        self.leg_start = self.steps;
        let before = self.lantern.oil();
        self.lantern
            .refill(self.beacons_reached(), self.level.par());
        let oil = self.lantern.oil().saturating_sub(before);
        events.push(EndlessEvent::BeaconReached { steps, par, oil }.into());
    }

    /// Lays a new window round the player and the next beacon. A new leg has no `par` yet.
    fn move_window(&mut self, par: Option<u32>, events: &mut Vec<Event>) {
        let (here, was_at) = (self.position(), self.level.player());
        let window = Window::holding(here, self.next_beacon());
        let old = (self.window, self.level.grid(), &self.algorithms);
        let Layout { grid, algorithms } = window.lay_out(&self.seed, Some(old));
        let mut level = level_on(grid, window, &self.beacons, here, par);
        if self.level.is_assisted() {
            level.apply(Action::CallThread, events);
        }
        self.explored.record(self.window, &self.level);
        self.explored.recall(window, &mut level);
        // No footprint marks a doorway that the player has yet to leave.
        level.open(level.player(), &mut Vec::new());
        if par.is_some() {
            level.set_light(self.lantern.radius());
        }
        level.look();
        events.push(Event::Shifted {
            dx: level.player().x - was_at.x,
            dy: level.player().y - was_at.y,
        });
        (self.window, self.level, self.algorithms) = (window, level, algorithms);
    }

    fn next_beacon(&self) -> WorldPos {
        self.beacons[self.beacons.len() - 1]
    }

    /// What decides the world and its beacons.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The window as a level, whose exit is the next beacon and whose par is this leg's.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The tile of the world that is at `pos` of the level.
    pub fn world(&self, pos: Pos) -> WorldPos {
        self.window.world(pos)
    }

    /// Where in the world the player stands.
    pub fn position(&self) -> WorldPos {
        self.world(self.level.player())
    }

    /// The generator that made the tile at `pos` of the level.
    pub fn algorithm_at(&self, pos: Pos) -> Algorithm {
        let (Region(index), _) = WorldPos(pos).split();
        self.algorithms.get(index)
    }

    /// How far the next beacon is, along rows and columns.
    pub fn beacon_distance(&self) -> u32 {
        self.level.player().distance(self.level.map().exit)
    }

    /// The score.
    pub fn beacons_reached(&self) -> u32 {
        self.beacons.len() as u32 - 2
    }

    /// The steps taken since the start.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The steps taken since the last beacon.
    pub fn leg_steps(&self) -> u32 {
        self.steps - self.leg_start
    }

    /// The player's lantern.
    pub fn lantern(&self) -> Lantern {
        self.lantern
    }

    /// Whether the lantern has gone out.
    pub fn is_over(&self) -> bool {
        self.lantern.oil() == 0
    }
}

/// Stands the beacons on `grid`, and the player at `here`.
fn level_on(
    mut grid: Grid,
    window: Window,
    beacons: &[WorldPos],
    here: WorldPos,
    par: Option<u32>,
) -> Level {
    let (&next, behind) = beacons.split_last().expect("there is a beacon ahead");
    for &beacon in behind {
        grid.set(window.local(beacon), Tile::Entrance);
    }
    let (entrance, exit) = (window.local(here), window.local(next));
    grid.set(exit, Tile::Exit);
    let par = par.unwrap_or_else(|| {
        let route = shortest_route(&grid, entrance, exit);
        route.expect("a window is connected").steps()
    });
    let size = grid.size();
    let map = Map {
        grid,
        entrance,
        exit,
    };
    Level::new(map, par).with_sight(Sight::over_walls(size, Lantern::REACH))
}
