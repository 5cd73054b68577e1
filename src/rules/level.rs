//! One map being played.

use super::{Action, Event, Trail};
use crate::map::{Direction, Grid, Map, Pos};

/// A map, and the player's progress through it.
#[derive(Clone)]
pub struct Level {
    map: Map,
    par: u32,
    trail: Trail,
    assisted: bool,
}

impl Level {
    /// Puts the player at the entrance of `map`, whose shortest route is `par` steps long.
    pub fn new(map: Map, par: u32) -> Self {
        let trail = Trail::new(map.grid.size(), map.entrance);
        Self {
            map,
            par,
            trail,
            assisted: false,
        }
    }

    /// Goes back to the entrance. Help once taken still counts: the way has been seen.
    pub fn restart(&mut self) {
        self.trail = Trail::new(self.map.grid.size(), self.map.entrance);
    }

    /// Carries out `action` and adds what came of it to `events`. A finished level ignores it.
    pub fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        if self.is_finished() {
            return;
        }
        match action {
            Action::Step(direction) => self.step(direction, events),
            Action::CallThread => self.assisted = true,
        }
    }

    fn step(&mut self, direction: Direction, events: &mut Vec<Event>) {
        if !self.can_step(direction) {
            events.push(Event::Bumped(direction));
            return;
        }
        let from = self.player();
        self.trail.extend(direction);
        events.push(Event::Moved {
            from,
            to: self.player(),
        });
        if self.is_finished() {
            events.push(Event::Finished);
        }
    }

    /// Whether a step that way would move the player.
    pub fn can_step(&self, direction: Direction) -> bool {
        self.grid().get(self.player().step(direction)).is_walkable()
    }

    /// The map being played.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The map's tiles.
    pub fn grid(&self) -> &Grid {
        &self.map.grid
    }

    /// Where the player stands.
    pub fn player(&self) -> Pos {
        self.trail.end()
    }

    /// Where the player has been.
    pub fn trail(&self) -> &Trail {
        &self.trail
    }

    /// The length of the shortest route from the entrance to the exit.
    pub fn par(&self) -> u32 {
        self.par
    }

    /// Whether A* has shown the player the way.
    pub fn is_assisted(&self) -> bool {
        self.assisted
    }

    /// Whether the player stands on the exit.
    pub fn is_finished(&self) -> bool {
        self.player() == self.map.exit
    }
}
