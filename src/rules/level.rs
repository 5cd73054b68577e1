//! One map being played.

use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{Action, Event, Sight, Trail};
use crate::map::{Direction, Grid, Key, Keys, Layer, Map, Pos};
use crate::search::PlanSearch;
use crate::shape::{Maze, Point, UNIT};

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
    /// The maze that the map is the plan of, if it is one. The map stands for it in a hash.
    cells: Unhashed<Option<Arc<Maze>>>,
    /// The open tiles that cannot be seen past. They never change.
    screens: Unhashed<Option<Arc<Layer<bool>>>>,
    has_terrain: Unhashed<bool>,
}

/// Something that a game's checksum, which is frozen, leaves out.
#[derive(Clone, Default)]
struct Unhashed<T>(T);

impl<T> Hash for Unhashed<T> {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Level {
    /// Puts the player at the entrance of `map`, whose cheapest route costs `par`.
    pub fn new(map: Map, par: u32) -> Self {
        let trail = Trail::new(map.grid.size(), map.entrance);
        Self {
            has_terrain: Unhashed(map.grid.has_terrain()),
            map,
            par,
            trail,
            keys: Keys::NONE,
            opened: BTreeSet::new(),
            sight: None,
            assisted: false,
            cells: Unhashed(None),
            screens: Unhashed(None),
        }
    }

    /// The same level on `cells`, which its map is the plan of.
    #[must_use]
    pub fn on(self, cells: Option<Arc<Maze>>) -> Self {
        Self {
            cells: Unhashed(cells),
            ..self
        }
    }

    /// The same map before its first step, with no fog.
    pub fn afresh(&self) -> Self {
        Self::new(self.map.clone(), self.par).on(self.cells.0.clone())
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
            Action::Step(direction) if self.shape().is_some() => {
                events.push(Event::Bumped(direction))
            }
            Action::Step(direction) => {
                self.step(self.player().step(direction), direction as u8, events)
            }
            Action::Way(way)
                if let Some(maze) = self.shape()
                    && let Some(&to) = maze.ways_from(self.player()).get(usize::from(way)) =>
            {
                self.step(to, way, events)
            }
            Action::CallThread => self.assisted = true,
            Action::Way(_) | Action::Own(_) => {}
        }
    }

    /// `way` tells this step from the others that the player could take.
    fn step(&mut self, to: Pos, way: u8, events: &mut Vec<Event>) {
        let from = self.player();
        if !self.grid().get(to).admits(self.keys) {
            events.push(Event::Bumped(from.direction_toward(to)));
            events.extend(self.grid().get(to).lock().map(Event::Locked));
            return;
        }
        let found = self.key_at(to);
        self.open(to, events);
        match self.shape() {
            Some(_) => self.trail.extend_by_passage(way, to),
            None => self.trail.extend(
                Direction::ALL[usize::from(way)],
                self.map.grid.get(to).cost(),
            ),
        }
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

    /// Shuts the door at `at` again.
    pub(crate) fn shut(&mut self, at: Pos) {
        self.opened.remove(&at);
        self.look();
    }

    /// Makes `tiles` hide what is behind them, from the next look on.
    pub(crate) fn screen(&mut self, tiles: impl Iterator<Item = Pos>) {
        let mut screens = Layer::new(self.grid().size());
        tiles.for_each(|pos| screens.set(pos, true));
        self.screens = Unhashed(Some(Arc::new(screens)));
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
        let (
            shape,
            Self {
                map,
                opened,
                trail,
                sight,
                screens,
                ..
            },
        ) = (self.shape().cloned(), self);
        let is_opaque = |pos| {
            let tile = map.grid.get(pos);
            !tile.is_walkable()
                || tile.is_doorway() && !opened.contains(&pos)
                || screens.0.as_ref().is_some_and(|it| it.get(pos))
        };
        match (sight, shape) {
            (None, _) => {}
            (Some(sight), None) => sight.look(&map.grid, trail.end(), is_opaque),
            (Some(sight), Some(maze)) => sight.look_along(&maze, trail.end(), is_opaque),
        }
    }

    /// Whether a step that way would move the player.
    pub fn can_step(&self, direction: Direction) -> bool {
        self.shape().is_none()
            && self
                .grid()
                .get(self.player().step(direction))
                .admits(self.keys)
    }

    /// The tiles that are one step from `pos`, locked or not.
    pub fn ways(&self, pos: Pos) -> Vec<Pos> {
        match self.shape() {
            Some(maze) => maze.ways_from(pos),
            None => self
                .grid()
                .ways_from(pos)
                .iter()
                .map(|way| pos.step(way))
                .collect(),
        }
    }

    /// Which way each of `tiles` lies from the player as they are drawn, as a point one [`UNIT`] off.
    pub fn headings(&self, tiles: &[Pos]) -> Vec<Point> {
        let centre = |pos: Pos| {
            let layout = self.shape().map(|maze| maze.layout());
            let of_cell = layout.and_then(|layout| Some(layout.centre(layout.cell_of(pos)?)));
            of_cell.unwrap_or(Point::new(pos.x, pos.y))
        };
        let heading = |&tile: &Pos| (centre(tile) - centre(self.player())).with_length(UNIT);
        tiles.iter().map(heading).collect()
    }

    /// The action that tries the one step from the player to `pos`, if there is one.
    pub fn action_to(&self, pos: Pos) -> Option<Action> {
        match self.shape() {
            Some(maze) => Some(Action::Way(
                maze.ways_from(self.player())
                    .iter()
                    .position(|&way| way == pos)? as u8,
            )),
            None => self.player().direction_to(pos).map(Action::Step),
        }
    }

    /// Starts A* from the player, with the keys held. It sees through fog.
    pub fn search_to(&self, goal: Pos) -> PlanSearch {
        PlanSearch::new(self.grid(), self.shape(), self.player(), goal, self.keys)
    }

    /// Starts A* on the whole level, from its entrance.
    pub fn search_through(&self) -> PlanSearch {
        PlanSearch::new(
            self.grid(),
            self.shape(),
            self.map.entrance,
            self.map.exit,
            Keys::NONE,
        )
    }

    /// The maze that its map is the plan of, if it is one.
    pub fn cells(&self) -> Option<&Arc<Maze>> {
        self.cells.0.as_ref()
    }

    /// The same, if the plan does not show its walls. A step is then from one cell's tile to another's.
    pub fn shape(&self) -> Option<&Arc<Maze>> {
        self.cells().filter(|maze| !maze.layout().is_square())
    }

    pub(super) fn set_par(&mut self, par: u32) {
        self.par = par;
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

    /// Whether the map has terrain, so that par and what is spent are costs rather than steps.
    pub fn counts_cost(&self) -> bool {
        self.has_terrain.0
    }

    /// What the player has spent, to set against par: their steps, each at the cost of its tile.
    pub fn spent(&self) -> u32 {
        self.trail.cost()
    }

    /// The cost of the cheapest route from the entrance to the exit, which without terrain is its length.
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
