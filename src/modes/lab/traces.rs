//! What a search leaves on the ground and does not itself remember: scans, footprints, chalk and filling.

use super::latest::{Move, Reason};
use crate::map::{Layer, Pos, Size};

/// What lies on one tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Trace {
    #[default]
    Nothing,
    Scanned,
    Filled,
    /// The wall follower last left it by this many columns and rows.
    Left(i8, i8),
    MarkedOnce,
    MarkedTwice,
}

/// The layer is made on first use, since most searches leave nothing.
#[derive(Clone)]
pub(super) struct Traces {
    size: Size,
    layer: Option<Layer<Trace>>,
}

impl Traces {
    pub fn new(size: Size) -> Self {
        Self { size, layer: None }
    }

    pub fn get(&self, pos: Pos) -> Trace {
        self.layer.as_ref().map_or(Trace::Nothing, |it| it.get(pos))
    }

    pub fn set(&mut self, pos: Pos, trace: Trace) {
        let layer = self.layer.get_or_insert_with(|| Layer::new(self.size));
        layer.set(pos, trace);
    }

    /// The tiles after `from`, up to `to`, along a row, a column or a diagonal.
    pub fn scan(&mut self, from: Pos, to: Pos) {
        let (dx, dy) = (to.x - from.x, to.y - from.y);
        for nth in 1..=dx.abs().max(dy.abs()) {
            let pos = from.offset(dx.signum() * nth, dy.signum() * nth);
            self.set(pos, Trace::Scanned);
        }
    }

    /// Chalk is on passages, so a tile shows the marks of the one by which it was first entered.
    pub fn walk(&mut self, Move { from, to, reason }: Move) {
        let trace = match reason {
            Reason::SeekingWall | Reason::AlongWall | Reason::DeadEnd => {
                Trace::Left((to.x - from.x) as i8, (to.y - from.y) as i8)
            }
            Reason::Unmarked => Trace::MarkedOnce,
            Reason::Retreat => Trace::MarkedTwice,
            Reason::OutOfLoop => return,
        };
        self.set(from, trace);
    }

    /// With a new key the maze is a new one.
    pub fn rub_out(&mut self) {
        for pos in self.size.positions() {
            if self.get(pos) != Trace::Filled {
                self.set(pos, Trace::Nothing);
            }
        }
    }
}
