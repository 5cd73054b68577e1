//! What a search remembers about each tile.

use crate::map::{Direction, Directions, Layer, Pos, Size};

const ARRIVAL: u8 = 0b0011;
const OPEN: u8 = 0b0100;
const CLOSED: u8 = 0b1000;

/// One byte a tile: whether it is open or closed, and the step that reached it. Plain bytes start
/// as zeroed memory, so a short search on a huge map touches little of it.
#[derive(Clone, Debug)]
pub(super) struct Marks(Layer<u8>);

impl Marks {
    pub fn new(size: Size) -> Self {
        Self(Layer::new(size))
    }

    #[inline]
    pub fn open(&mut self, pos: Pos, arrival: Direction) {
        self.0.set(pos, OPEN | arrival as u8);
    }

    #[inline]
    pub fn is_open(&self, pos: Pos) -> bool {
        self.0.get(pos) & OPEN != 0
    }

    /// Closes `pos`, and says whether that is news.
    #[inline]
    pub fn close(&mut self, pos: Pos) -> bool {
        let mark = self.0.get(pos);
        self.0.set(pos, CLOSED | (mark & ARRIVAL));
        mark & CLOSED == 0
    }

    #[inline]
    pub fn unclosed_around(&self, pos: Pos) -> Directions {
        self.0.neighbours(pos, |mark| mark & CLOSED == 0)
    }

    #[inline]
    pub fn parent(&self, pos: Pos) -> Pos {
        let arrival = Direction::ALL[usize::from(self.0.get(pos) & ARRIVAL)];
        pos.steps(arrival, -1)
    }
}
