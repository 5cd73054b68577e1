//! Visiting tiles in order of their distance on foot.

use std::collections::VecDeque;

use crate::map::{Grid, Layer, Pos, Size};

/// A breadth-first flood fill that yields one tile at a time, so the caller sets the pace.
#[derive(Clone, Debug)]
pub struct Flood {
    /// The map position of the top left of `reached`.
    corner: Pos,
    reached: Layer<bool>,
    max_steps: u32,
    queue: VecDeque<(Pos, u32)>,
}

impl Flood {
    /// Floods all that can be walked to from `from`, which must be on the map.
    pub fn new(grid: &Grid, from: Pos) -> Self {
        let mut flood = Self::dry(grid.size());
        flood.pour(from);
        flood
    }

    /// A flood that has yet to be poured on a map of `size`.
    pub(super) fn dry(size: Size) -> Self {
        Self::in_window(u32::MAX, Pos::default(), size)
    }

    /// Starts spreading from `from`, round whatever has been reached already.
    pub(super) fn pour(&mut self, from: Pos) {
        self.reach(from, 0);
    }

    /// Floods at most `max_steps` from `from`, in memory that does not depend on the map's size.
    pub fn nearby(from: Pos, max_steps: u8) -> Self {
        let (radius, side) = (i32::from(max_steps), 2 * u32::from(max_steps) + 1);
        let mut flood = Self::in_window(
            max_steps.into(),
            from.offset(-radius, -radius),
            Size::new(side, side),
        );
        flood.pour(from);
        flood
    }

    fn in_window(max_steps: u32, corner: Pos, size: Size) -> Self {
        Self {
            corner,
            reached: Layer::new(size),
            max_steps,
            queue: VecDeque::new(),
        }
    }

    /// The next nearest tile and the steps to it, or `None` once the flood has spread its furthest.
    pub fn spread(&mut self, grid: &Grid) -> Option<(Pos, u32)> {
        let (pos, steps) = self.queue.pop_front()?;
        if steps < self.max_steps {
            let dry = self
                .reached
                .neighbours(self.reached.slot(self.local(pos)), |reached| !reached);
            for direction in (grid.ways_from(pos) & dry).iter() {
                self.reach(pos.step(direction), steps + 1);
            }
        }
        Some((pos, steps))
    }

    /// Whether the flood has come to `pos` yet.
    pub fn has_reached(&self, pos: Pos) -> bool {
        self.reached.get(self.local(pos))
    }

    fn reach(&mut self, pos: Pos, steps: u32) {
        self.reached.set(self.local(pos), true);
        self.queue.push_back((pos, steps));
    }

    fn local(&self, pos: Pos) -> Pos {
        pos.offset(-self.corner.x, -self.corner.y)
    }
}
