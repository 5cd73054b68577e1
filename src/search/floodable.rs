//! How a flood remembers where it has been, on tiles and on cells.

use std::fmt::Debug;

use super::Space;
use crate::map::{Grid, Layer, Pos, Size};
use crate::shape::{Cell, Maze};

/// A map that a [`Flood`](super::Flood) can spread over.
pub trait Floodable: Space {
    /// The places that have been reached.
    type Reached: Clone + Debug;

    /// None of this map's places.
    fn unreached(&self) -> Self::Reached;

    /// Whether `place` is among the `reached`.
    fn is_reached(reached: &Self::Reached, place: Self::Place) -> bool;

    /// Adds `place` to the `reached`.
    fn reach(reached: &mut Self::Reached, place: Self::Place);

    /// Reaches what is one step from `place`, and gives `found` each place that is new.
    fn reach_around(
        &self,
        reached: &mut Self::Reached,
        place: Self::Place,
        found: impl FnMut(Self::Place),
    );
}

/// The reached tiles of a rectangle of a map.
#[derive(Clone, Debug)]
pub struct Window {
    /// The map position of the top left of `tiles`.
    corner: Pos,
    tiles: Layer<bool>,
}

impl Window {
    pub(super) fn new(corner: Pos, size: Size) -> Self {
        Self {
            corner,
            tiles: Layer::new(size),
        }
    }

    #[inline]
    fn local(&self, pos: Pos) -> Pos {
        pos.offset(-self.corner.x, -self.corner.y)
    }
}

impl Floodable for Grid {
    type Reached = Window;

    fn unreached(&self) -> Window {
        Window::new(Pos::default(), self.size())
    }

    #[inline]
    fn is_reached(window: &Window, pos: Pos) -> bool {
        window.tiles.get(window.local(pos))
    }

    #[inline]
    fn reach(window: &mut Window, pos: Pos) {
        window.tiles.set(window.local(pos), true);
    }

    #[inline]
    fn reach_around(&self, window: &mut Window, pos: Pos, mut found: impl FnMut(Pos)) {
        let slot = window.tiles.slot(window.local(pos));
        let dry = window.tiles.neighbours(slot, |reached| !reached);
        for direction in (self.ways_from(pos) & dry).iter() {
            Self::reach(window, pos.step(direction));
            found(pos.step(direction));
        }
    }
}

impl Floodable for Maze {
    type Reached = Vec<bool>;

    fn unreached(&self) -> Vec<bool> {
        vec![false; self.layout().count()]
    }

    #[inline]
    fn is_reached(reached: &Vec<bool>, cell: Cell) -> bool {
        reached[cell.index()]
    }

    #[inline]
    fn reach(reached: &mut Vec<bool>, cell: Cell) {
        reached[cell.index()] = true;
    }

    #[inline]
    fn reach_around(&self, reached: &mut Vec<bool>, cell: Cell, mut found: impl FnMut(Cell)) {
        for next in self.ways(cell) {
            if !std::mem::replace(&mut reached[next.index()], true) {
                found(next);
            }
        }
    }
}
