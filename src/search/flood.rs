//! Visiting tiles in order of their distance on foot.

use std::collections::VecDeque;

use crate::map::{Grid, Layer, Pos, Size};

/// A breadth-first flood fill that yields one tile at a time, so the caller sets the pace.
///
/// It can carry a `T` from each tile to those that it reaches from there.
#[derive(Clone, Debug)]
pub struct Flood<T = ()> {
    /// The map position of the top left of `reached`.
    corner: Pos,
    reached: Layer<bool>,
    max_steps: u32,
    queue: VecDeque<(Pos, u32, T)>,
}

impl Flood {
    /// Floods all that can be walked to from `from`, which must be on the map.
    pub fn new(grid: &Grid, from: Pos) -> Self {
        let mut flood = Self::dry(grid.size());
        flood.pour(from);
        flood
    }

    /// Floods at most `max_steps` from `from`, in memory that does not depend on the map's size.
    pub fn nearby(from: Pos, max_steps: u8) -> Self {
        let (radius, side) = (i32::from(max_steps), 2 * u32::from(max_steps) + 1);
        let mut flood = Self {
            corner: from.offset(-radius, -radius),
            max_steps: max_steps.into(),
            ..Self::dry(Size::new(side, side))
        };
        flood.pour(from);
        flood
    }

    /// The next nearest tile and the steps to it, or `None` once the flood has spread its furthest.
    pub fn spread(&mut self, grid: &Grid) -> Option<(Pos, u32)> {
        self.spread_with(grid, |_, _, ()| ())
    }
}

impl<T: Copy + Default> Flood<T> {
    /// A flood that has yet to be poured on a map of `size`.
    pub(crate) fn dry(size: Size) -> Self {
        Self {
            corner: Pos::default(),
            reached: Layer::new(size),
            max_steps: u32::MAX,
            queue: VecDeque::new(),
        }
    }

    /// Starts spreading from `from`, round whatever has been reached already.
    pub(crate) fn pour(&mut self, from: Pos) {
        self.set_reached(from);
        self.queue.push_back((from, 0, T::default()));
    }

    /// Spreads from one tile. `carry` gets each new tile, its steps and what was carried so far.
    pub(crate) fn spread_with(
        &mut self,
        grid: &Grid,
        mut carry: impl FnMut(Pos, u32, T) -> T,
    ) -> Option<(Pos, u32)> {
        let (pos, steps, carried) = self.queue.pop_front()?;
        if steps < self.max_steps {
            let slot = self.reached.slot(self.local(pos));
            let dry = self.reached.neighbours(slot, |reached| !reached);
            for direction in (grid.ways_from(pos) & dry).iter() {
                let next = pos.step(direction);
                self.set_reached(next);
                self.queue
                    .push_back((next, steps + 1, carry(next, steps + 1, carried)));
            }
        }
        Some((pos, steps))
    }

    /// Whether the flood has come to `pos` yet.
    pub fn has_reached(&self, pos: Pos) -> bool {
        self.reached.get(self.local(pos))
    }

    /// Keeps the flood from coming to `pos` from now on.
    pub(crate) fn set_reached(&mut self, pos: Pos) {
        self.reached.set(self.local(pos), true);
    }

    fn local(&self, pos: Pos) -> Pos {
        pos.offset(-self.corner.x, -self.corner.y)
    }
}
