//! The one search loop.

use std::{hint::cold_path, task::Poll};

use super::{
    Frontier, Node, Observer, Offer, Search, Status, goal::Goal, state_table::StateTable,
    tile_state::TileState,
};
use crate::map::{Direction, Grid, Pos};

impl<F: Frontier> Search<F> {
    pub(super) fn open_start(&mut self, grid: &Grid, start: Node) {
        let mut table = self.tables.holding(grid, start.keys());
        let state = table.look_at(start.slot());
        table.set(start.slot(), state.started_on());
        self.frontier.offer(Offer {
            node: start,
            pos: grid.pos_of(start.slot()),
            is_nearer: true,
            status: Status::Unseen,
        });
    }

    /// Takes nodes from the frontier, one for each unit of `budget`, until one is at the goal or
    /// none is left.
    pub(super) fn explore(
        &mut self,
        grid: &Grid,
        start: Node,
        goal: Goal,
        is_allowed: impl Fn(Pos) -> bool,
        budget: &mut usize,
        observer: &mut impl Observer,
    ) -> Poll<Option<Node>> {
        let mut table = self.tables.holding(grid, start.keys());
        while *budget > 0 {
            *budget -= 1;
            let Some(node) = self.frontier.pop() else {
                return Poll::Ready(None);
            };
            if node.keys() != table.keys {
                cold_path();
                table = self.tables.holding(grid, node.keys());
            }
            let state = table.get(node.slot());
            if state.status() == Status::Closed {
                continue;
            }
            table.set(node.slot(), TileState::closed(node.way_back()));
            self.expanded += 1;
            let pos = grid.pos_of(node.slot());
            observer.holding(node.keys());
            observer.closed(pos);
            if goal.is_at(node) {
                return Poll::Ready(Some(node));
            }

            let mut parent = node.state();
            if state.has_key()
                && let Some(key) = grid[node.slot()].key()
                && !node.keys().contains(key)
            {
                cold_path();
                parent = parent.picking_up(key);
                table = self.tables.holding(grid, parent.keys());
                observer.holding(parent.keys());
            }
            let mut expansion = Expansion {
                parent,
                pos,
                stride: grid.stride(),
                goal,
                table: &mut table,
                frontier: &mut self.frontier,
            };
            // Written out, each call compiles to code for its own direction.
            expansion.offer(Direction::North, &is_allowed, observer);
            expansion.offer(Direction::East, &is_allowed, observer);
            expansion.offer(Direction::South, &is_allowed, observer);
            expansion.offer(Direction::West, &is_allowed, observer);
        }
        Poll::Pending
    }
}

/// One tile whose neighbours are being offered to the frontier.
struct Expansion<'a, 'tables, F> {
    parent: Node,
    pos: Pos,
    stride: usize,
    goal: Goal,
    /// The states for the keys that leave the tile.
    table: &'a mut StateTable<'tables>,
    frontier: &'a mut F,
}

impl<F: Frontier> Expansion<'_, '_, F> {
    /// Offers one neighbour, even a closed one, so that the frontier can decide without a branch.
    #[inline(always)]
    fn offer(
        &mut self,
        step: Direction,
        is_allowed: &impl Fn(Pos) -> bool,
        observer: &mut impl Observer,
    ) {
        let (node, pos) = (self.parent.stepped(step, self.stride), self.pos.step(step));
        let state = self.table.look_at(node.slot());
        if state.status() != Status::Closed && !is_allowed(pos) {
            return;
        }
        self.table.set(node.slot(), state.offered());
        let offer = Offer {
            node,
            pos,
            is_nearer: self.goal.is_toward(self.parent, step),
            status: state.status(),
        };
        if self.frontier.offer(offer) {
            observer.opened(pos, self.pos);
        }
    }
}
