//! Prim's algorithm: grow one tree by joining a random frontier cell to it.

use std::task::Poll;

use super::{
    Deed, Observer,
    dice::Dice,
    lattice::{Cell, Lattice},
    site::{Progress, Site, Work},
};
use crate::map::{Layer, Size, Tile};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    OffLattice,
    Untouched,
    Frontier,
    InTree,
}

#[derive(Clone, Debug)]
pub(super) struct Prim {
    lattice: Lattice,
    states: Layer<State>,
    frontier: Vec<Cell>,
    carved: usize,
}

impl Prim {
    pub fn new(size: Size, dice: &mut Dice) -> Self {
        let lattice = Lattice::new(size);
        Self {
            lattice,
            states: Layer::filled(lattice.cells, State::Untouched),
            frontier: vec![lattice.random_cell(dice)],
            carved: 0,
        }
    }
}

impl Work for Prim {
    #[inline]
    fn step(&mut self, site: &mut Site<impl Observer>) -> Poll<()> {
        let Some(cell) = site.dice.take(&mut self.frontier) else {
            return Poll::Ready(());
        };
        let slot = self.states.slot(cell);
        let tree = self.states.neighbours(slot, |state| state == State::InTree);
        let untouched = self
            .states
            .neighbours(slot, |state| state == State::Untouched);

        let tile = self.lattice.tile_of(cell);
        let deed = if tree.is_empty() {
            site.set(tile, Tile::Corridor);
            Deed::Began
        } else {
            let toward = site.dice.direction(tree);
            self.lattice.carve(site, cell, toward);
            site.observer.unlisted(tile);
            Deed::Attached
        };
        self.states[slot] = State::InTree;
        self.carved += 1;

        for direction in untouched.iter() {
            let next = self.states.beside(slot, direction);
            self.states[next] = State::Frontier;
            self.frontier.push(cell.step(direction));
            site.observer
                .listed(self.lattice.tile_of(cell.step(direction)));
        }
        site.observer.did(deed, tile);
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.carved,
            total: self.lattice.cells.area(),
        }
    }
}
