//! One map being played.

use std::collections::BTreeSet;

use super::{Action, Event, Sight, Trail};
use crate::map::{Direction, Grid, Key, Keys, Map, Pos};
use crate::search::Search;

/// A map, and the player's progress through it.
#[derive(Clone, Hash)]
pub struct Level {
    map: Map,
    par: u32,
    trail: Trail,
    keys: Keys,
    opened: BTreeSet<Pos>,
    sight: Option<Box<Sight>>,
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
            keys: Keys::NONE,
            opened: BTreeSet::new(),
            sight: None,
            assisted: false,
        }
    }

    /// The same level with only what is in line of sight shown. Call it before the first step.
    #[must_use]
    pub fn with_fog(self) -> Self {
        let sight = Sight::new(self.grid().size());
        self.with_sight(sight)
    }

    pub(crate) fn with_sight(mut self, sight: Sight) -> Self {
        self.sight = Some(Box::new(sight));
        self.look();
        self
    }

    /// Goes back to the entrance, with the keys put back, the doors shut and the fog down. Help
    /// once taken still counts: the way has been seen.
    pub fn restart(&mut self) {
        self.trail = Trail::new(self.map.grid.size(), self.map.entrance);
        self.keys = Keys::NONE;
        self.opened.clear();
        if let Some(sight) = &mut self.sight {
            sight.forget();
        }
        self.look();
    }

    /// Carries out `action` and adds what came of it to `events`. A finished level ignores it, and
    /// any level ignores the actions that belong to one mode.
    pub fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        if self.is_finished() {
            return;
        }
        match action {
            Action::Step(direction) => self.step(direction, events),
            Action::CallThread => self.assisted = true,
            Action::Own(_) => {}
        }
    }

    fn step(&mut self, direction: Direction, events: &mut Vec<Event>) {
        let (from, to) = (self.player(), self.player().step(direction));
        if !self.can_step(direction) {
            events.push(Event::Bumped(direction));
            events.extend(self.grid().get(to).lock().map(Event::Locked));
            return;
        }
        let found = self.key_at(to);
        self.open(to, events);
        self.trail.extend(direction);
        events.push(Event::Moved { from, to });
        if let Some(key) = found {
            if !self.keys.contains(key) {
                self.keys = self.keys.with(key);
                self.trail.begin_leg();
            }
            events.push(Event::KeyTaken { key, at: to });
        }
        self.look();
        if self.is_finished() {
            events.push(Event::Finished);
        }
    }

    /// Opens the door or lock at `at`, if there is a closed one.
    pub(crate) fn open(&mut self, at: Pos, events: &mut Vec<Event>) {
        if self.is_closed(at) {
            self.opened.insert(at);
            events.push(match self.grid().get(at).lock() {
                Some(key) => Event::LockOpened { key, at },
                None => Event::DoorOpened(at),
            });
        }
    }

    /// Puts the player on `pos`, with no trail behind them.
    pub(crate) fn place(&mut self, pos: Pos) {
        self.trail = Trail::new(self.map.grid.size(), pos);
    }

    /// Makes a passage of `at`, and looks through it.
    pub(crate) fn dig(&mut self, at: Pos) {
        self.map.grid.dig(at);
        self.look();
    }

    /// Marks `pos` as known, though it is not in view.
    pub(crate) fn recall_sight(&mut self, pos: Pos) {
        self.sight.iter_mut().for_each(|sight| sight.remember(pos));
    }

    /// Marks `pos` as walked before and left toward `heading`, and so its door as open.
    pub(crate) fn recall_footprint(&mut self, pos: Pos, heading: Direction) {
        self.trail.recall(pos, heading);
        self.open(pos, &mut Vec::new());
    }

    /// Sets how far the player sees, from the next look on.
    pub(crate) fn set_light(&mut self, radius: u8) {
        self.sight
            .iter_mut()
            .for_each(|sight| sight.set_radius(radius));
    }

    /// Brings the sight up to date.
    pub(crate) fn look(&mut self) {
        let Self {
            map,
            opened,
            trail,
            sight,
            ..
        } = self;
        if let Some(sight) = sight {
            sight.look(&map.grid, trail.end(), |pos| {
                let tile = map.grid.get(pos);
                !tile.is_walkable() || tile.is_doorway() && !opened.contains(&pos)
            });
        }
    }

    /// Whether a step that way would move the player.
    pub fn can_step(&self, direction: Direction) -> bool {
        self.grid()
            .get(self.player().step(direction))
            .admits(self.keys)
    }

    /// Starts A* from the player, with the keys held. It sees through fog.
    pub fn search_to(&self, goal: Pos) -> Search {
        Search::holding(self.grid(), self.player(), goal, self.keys)
    }

    /// The keys that the player holds.
    pub fn keys(&self) -> Keys {
        self.keys
    }

    /// The key that still lies at `pos`. The tile itself never changes.
    pub fn key_at(&self, pos: Pos) -> Option<Key> {
        self.grid()
            .get(pos)
            .key()
            .filter(|_| !self.trail.has_visited(pos))
    }

    /// Whether `pos` is a door or a lock that nobody has opened.
    pub fn is_closed(&self, pos: Pos) -> bool {
        self.grid().get(pos).is_doorway() && !self.opened.contains(&pos)
    }

    /// What the player sees and remembers, if there is fog.
    pub fn sight(&self) -> Option<&Sight> {
        self.sight.as_deref()
    }

    /// Whether the player knows what tile `pos` is. Without fog they know them all.
    #[inline]
    pub fn is_known(&self, pos: Pos) -> bool {
        self.sight().is_none_or(|sight| sight.is_seen(pos))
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
