//! A map made ready for searching: tiles, cells, or a caller's own costs, behind one set of questions.

use std::sync::{Arc, OnceLock};

use super::{
    Cost, Features, Heuristic, Space,
    jumps::stops::Stops,
    sides::{STEPS, STRAIGHT, ways_of_all, without_cut_corners},
};
use crate::{
    map::{Grid, Key, Keys, Layer, MAX_SIDE, Pos, Size, Slot, Tile},
    shape::{Maze, Side, Sides},
};

/// What a [`Searcher`](super::Searcher) searches. It is a copy of the map, in two or three bytes a tile.
/// Searchers can share one through an [`Arc`].
#[derive(Debug)]
pub struct SearchMap {
    form: Form,
    features: Features,
    /// What it costs to enter each slot, or 0 if it is solid.
    costs: Vec<u8>,
    /// The [`Sides`] of each slot that can be stepped through, with every lock open.
    ways: Vec<u8>,
    /// What is at each slot. It is empty unless there are keys or locks.
    tiles: Vec<Tile>,
    /// Only jump point search needs them, so they are made when it first asks.
    stops: OnceLock<Stops>,
}

#[derive(Debug)]
enum Form {
    /// Slots are as in a [`Layer`], and a step through a side adds its offset.
    Tiles { size: Size, offsets: [isize; 8] },
    /// Slots are cells' numbers.
    Cells(Arc<Maze>),
}

impl Form {
    fn tiles(size: Size) -> Self {
        let stride = size.width as isize + 2;
        let offsets = STEPS.map(|(dx, dy)| dy as isize * stride + dx as isize);
        Self::Tiles { size, offsets }
    }
}

impl SearchMap {
    /// The tiles of `grid`, with their terrain, keys and locks.
    pub fn of_tiles(grid: &Grid) -> Self {
        let features = Features::of(grid, None);
        Self::of(Form::tiles(grid.size()), grid.as_slice(), features)
    }

    /// The cells of `maze`, which go by the tiles of its plan.
    pub fn of_cells(maze: &Arc<Maze>) -> Self {
        let features = Features::of_cells(maze);
        Self::of(Form::Cells(maze.clone()), maze.tiles(), features)
    }

    /// The cells of `shape` if there is one, and otherwise the tiles of `grid`.
    pub fn of_plan(grid: &Grid, shape: Option<&Arc<Maze>>) -> Self {
        shape.map_or_else(|| Self::of_tiles(grid), Self::of_cells)
    }

    /// A grid of your own. `cost` is asked once for each tile what it costs to enter: 1 to 255, or 0 for a wall.
    ///
    /// # Panics
    ///
    /// If a side is longer than [`MAX_SIDE`].
    pub fn from_fn(size: Size, mut cost: impl FnMut(Pos) -> u8) -> Self {
        assert!(
            size.width.max(size.height) <= MAX_SIDE,
            "a map of {size} has a side over {MAX_SIDE}"
        );
        let mut costs = Layer::new(size);
        size.positions().for_each(|pos| costs.set(pos, cost(pos)));
        let costs = costs.into_values();
        let features = Features {
            has_terrain: costs.iter().any(|&cost| cost > 1),
            ..Features::default()
        };
        Self::new(Form::tiles(size), features, costs, Vec::new())
    }

    /// The tiles of `grid`, with a wall on each that is not allowed.
    pub(super) fn within(grid: &Grid, is_allowed: &dyn Fn(Pos) -> bool) -> Self {
        let mut allowed = grid.clone();
        for pos in grid.size().positions() {
            if grid.get(pos).is_walkable() && !is_allowed(pos) {
                allowed.set(pos, Tile::Wall);
            }
        }
        Self::of_tiles(&allowed)
    }

    fn of(form: Form, tiles: &[Tile], features: Features) -> Self {
        let cost = |tile: &Tile| tile.cost() as u8 * u8::from(tile.is_walkable());
        let needs_tiles = features.has_keys || features.has_locks;
        let kept = if needs_tiles { tiles } else { &[] };
        Self::new(
            form,
            features,
            tiles.iter().map(cost).collect(),
            kept.to_vec(),
        )
    }

    fn new(form: Form, features: Features, costs: Vec<u8>, tiles: Vec<Tile>) -> Self {
        let ways = match &form {
            Form::Tiles { size, .. } => ways_of_all(&costs, size.width as usize + 2),
            Form::Cells(maze) => maze
                .layout()
                .cells()
                .map(|cell| maze.open_sides(cell).0)
                .collect(),
        };
        Self {
            form,
            features,
            costs,
            ways,
            tiles,
            stops: OnceLock::new(),
        }
    }

    /// What it has that some searches cannot serve.
    pub fn features(&self) -> Features {
        self.features
    }

    /// How many slots there are.
    pub(super) fn slots(&self) -> usize {
        self.costs.len()
    }

    /// The slot of `pos`, if it is on the map.
    pub(super) fn slot(&self, pos: Pos) -> Option<Slot> {
        match &self.form {
            Form::Tiles { size, .. } => size.contains(pos).then(|| size.slot(pos)),
            Form::Cells(maze) => maze.layout().cell_of(pos).map(|cell| Slot(cell.index())),
        }
    }

    #[inline]
    pub(super) fn pos(&self, slot: Slot) -> Pos {
        match &self.form {
            Form::Tiles { size, .. } => size.pos_of(slot),
            Form::Cells(maze) => maze.layout().pos(maze.place_of(slot)),
        }
    }

    /// The middle of `slot`, for angles and distances. It is finer than a cell's tile.
    pub(super) fn centre(&self, slot: Slot) -> Pos {
        match &self.form {
            Form::Tiles { size, .. } => size.pos_of(slot),
            Form::Cells(maze) => {
                let centre = maze.layout().centre(maze.place_of(slot));
                Pos::new(centre.x, centre.y)
            }
        }
    }

    /// Whether `slot` can be stood on, given the key if it is a lock.
    #[inline]
    pub(super) fn is_open(&self, Slot(index): Slot) -> bool {
        self.costs[index] != 0
    }

    #[inline]
    pub(super) fn admits(&self, slot: Slot, keys: Keys) -> bool {
        self.is_open(slot) && self.tiles.get(slot.0).is_none_or(|tile| tile.admits(keys))
    }

    #[inline]
    pub(super) fn key(&self, Slot(index): Slot) -> Option<Key> {
        self.tiles.get(index)?.key()
    }

    #[inline]
    pub(super) fn lock(&self, Slot(index): Slot) -> Option<Key> {
        self.tiles.get(index)?.lock()
    }

    /// `keys`, and any that lies at `slot`.
    #[inline]
    pub(super) fn keys_after(&self, slot: Slot, keys: Keys) -> Keys {
        self.key(slot).map_or(keys, |key| keys.with(key))
    }

    /// The sides of `slot` through which someone who holds `keys` can step.
    #[inline(always)]
    pub(super) fn ways(&self, slot: Slot, keys: Keys, diagonal: bool) -> Sides {
        let mut ways = self.ways_with_locks_open(slot);
        if self.features.has_locks {
            ways = self.unlocked(slot, ways, keys);
        }
        match diagonal || self.features.has_cells {
            true => ways,
            false => Sides(ways.0 & STRAIGHT.0),
        }
    }

    /// The same with diagonals, for someone who holds every key.
    #[inline(always)]
    pub(super) fn ways_with_locks_open(&self, Slot(index): Slot) -> Sides {
        Sides(self.ways[index])
    }

    /// Those of the `ways` from `slot` that lead to no lock, and past none, that `keys` do not open.
    fn unlocked(&self, slot: Slot, ways: Sides, keys: Keys) -> Sides {
        let admits = |&side: &Side| self.admits(self.through(slot, side), keys);
        let open = ways.iter().filter(admits).fold(Sides(0), Sides::with);
        if self.features.has_cells {
            open
        } else {
            without_cut_corners(open)
        }
    }

    /// How far apart the slots of a tile and the one below it are. Cells have no rows.
    #[inline]
    pub(super) fn stride(&self) -> Option<usize> {
        match &self.form {
            Form::Tiles { size, .. } => Some(size.width as usize + 2),
            Form::Cells(_) => None,
        }
    }

    /// The slot on the other `side`.
    #[inline]
    pub(super) fn through(&self, slot: Slot, side: Side) -> Slot {
        match &self.form {
            Form::Tiles { offsets, .. } => {
                Slot(slot.0.wrapping_add_signed(offsets[usize::from(side.0 % 8)]))
            }
            Form::Cells(maze) => {
                let link = maze.layout().links().on(maze.place_of(slot), side);
                Slot(link.cell().index())
            }
        }
    }

    /// The side of the neighbour that leads back through `side` of `slot`, which is not a diagonal.
    pub(super) fn side_back(&self, slot: Slot, side: Side) -> Side {
        match &self.form {
            Form::Tiles { .. } => Side((side.0 + 2) % 4),
            Form::Cells(maze) => maze.layout().links().on(maze.place_of(slot), side).back(),
        }
    }

    /// The two straight sides that `side` lies between, if it is a diagonal.
    #[inline]
    pub(super) fn corners(&self, Side(side): Side) -> Option<[Side; 2]> {
        (side >= 4 && !self.features.has_cells).then(|| [Side(side % 4), Side((side + 1) % 4)])
    }

    /// The cost of a step onto `slot`, through `side` of its neighbour.
    #[inline]
    pub(super) fn step_cost(&self, side: Side, Slot(index): Slot) -> Cost {
        let length = self.corners(side).map_or(Cost::ONE, |_| Cost::DIAGONAL);
        match self.features.has_terrain {
            true => length.times(self.costs[index].into()),
            false => length,
        }
    }

    /// The estimate between two slots. On cells, the straight line is counted in the maze's longest steps.
    #[inline(always)]
    pub(super) fn estimate(&self, heuristic: Heuristic, from: Spot, to: Spot) -> Cost {
        match &self.form {
            Form::Tiles { .. } => heuristic.between(from.pos, to.pos),
            Form::Cells(_) if heuristic == Heuristic::Zero => Cost::ZERO,
            Form::Cells(maze) => steps_between(maze, from.slot, to.slot).into(),
        }
    }

    #[inline]
    pub(super) fn spot(&self, slot: Slot) -> Spot {
        let pos = self.pos(slot);
        Spot { slot, pos }
    }

    /// The size of a map of tiles.
    #[inline]
    pub(super) fn size(&self) -> Size {
        match &self.form {
            Form::Tiles { size, .. } => *size,
            Form::Cells(maze) => maze.layout().plan_size(),
        }
    }

    /// Where jumps stop on a map of tiles.
    #[inline]
    pub(super) fn stops(&self) -> &Stops {
        let make = || Stops::new(self.size(), &self.costs);
        self.stops.get_or_init(make)
    }
}

fn steps_between(maze: &Maze, from: Slot, to: Slot) -> u32 {
    let goal = maze.goal_at(maze.place_of(to));
    maze.node_at(maze.place_of(from), Keys::NONE, goal)
        .bearing()
}

/// A slot with its tile, which costs a division to find again.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Spot {
    pub slot: Slot,
    pub pos: Pos,
}
