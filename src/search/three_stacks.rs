//! A*'s frontier on a maze of cells.

use super::{Frontier, Node, Offer, Status};
use crate::map::{Keys, Slot};

/// A*'s priority queue for unit steps and an estimate that a step changes by at most 1.
///
/// `f` then rises by 0, 1 or 2, so only three values of it are ever open, and a stack for each
/// replaces the heap.
#[derive(Clone, Debug, Default)]
pub struct ThreeStacks {
    /// A node waits in the one that its `f` gives, modulo 3.
    stacks: [Vec<Node>; 3],
    /// For each set of keys, the stack in which each open cell waits.
    stacks_of_cells: [Vec<u8>; Keys::SETS],
    lowest_f: u32,
    /// The steps to a node that is offered now: one more than to the node popped last.
    offered_g: u32,
}

impl Frontier for ThreeStacks {
    #[inline]
    fn offer(&mut self, offer: Offer) -> bool {
        if offer.status == Status::Closed {
            return false;
        }
        let f = self.offered_g + offer.estimate;
        if self.offered_g == 0 {
            self.lowest_f = f;
        }
        let Slot(index) = offer.node.slot();
        let stacks_of_cells = &mut self.stacks_of_cells[usize::from(offer.node.keys().bits())];
        if index >= stacks_of_cells.len() {
            stacks_of_cells.resize(index + 1, 0);
        }
        if offer.status == Status::Open {
            let old_rise = (u32::from(stacks_of_cells[index]) + 3 - self.lowest_f % 3) % 3;
            if self.lowest_f + old_rise <= f {
                return false;
            }
        }
        stacks_of_cells[index] = (f % 3) as u8;
        self.stacks[f as usize % 3].push(offer.node);
        true
    }

    #[inline]
    fn pop(&mut self) -> Option<Node> {
        (self.lowest_f..self.lowest_f + 3).find_map(|f| {
            let node = self.stacks[f as usize % 3].pop()?;
            (self.lowest_f, self.offered_g) = (f, f - node.bearing() + 1);
            Some(node)
        })
    }
}
