//! The one search loop.

use std::{hint::cold_path, task::Poll};

use super::{Frontier, Node, Observer, Offer, Search, Space, Status, tile_state::TileState};

impl<F: Frontier, S: Space> Search<F, S> {
    pub(super) fn open_start(&mut self, space: &S, start: Node, goal: S::Goal) {
        let mut table = self.tables.holding(space.slots(), start.keys());
        let state = table.look_at(start.slot());
        table.set(start.slot(), state.started_on());
        self.frontier.offer(Offer {
            node: start,
            estimate: S::estimate(start, space.place_of(start.slot()), goal),
            is_nearer: true,
            status: Status::Unseen,
        });
    }

    /// Takes nodes from the frontier, one for each unit of `budget`, until one is at the goal or
    /// none is left.
    pub(super) fn explore(
        &mut self,
        space: &S,
        start: Node,
        goal: S::Goal,
        is_allowed: impl Fn(S::Place) -> bool,
        budget: &mut usize,
        observer: &mut impl Observer<S::Place>,
    ) -> Poll<Option<Node>> {
        let mut table = self.tables.holding(space.slots(), start.keys());
        while *budget > 0 {
            *budget -= 1;
            let Some(node) = self.frontier.pop() else {
                return Poll::Ready(None);
            };
            if node.keys() != table.keys {
                cold_path();
                table = self.tables.holding(space.slots(), node.keys());
            }
            let state = table.get(node.slot());
            if state.status() == Status::Closed {
                continue;
            }
            table.set(node.slot(), TileState::closed(node.way_back()));
            self.expanded += 1;
            let place = space.place_of(node.slot());
            observer.holding(node.keys());
            observer.closed(place);
            if S::is_goal(node, goal) {
                return Poll::Ready(Some(node));
            }

            let mut parent = node.state();
            if state.has_key()
                && let Some(key) = space.slots()[node.slot().0].key()
                && !node.keys().contains(key)
            {
                cold_path();
                parent = parent.picking_up(key);
                table = self.tables.holding(space.slots(), parent.keys());
                observer.holding(parent.keys());
            }
            // Going back is of use only with a key that the last place did not have.
            let is_as_before =
                parent == node.state() && !node.way_back().picked_up() && node != start;
            // Even a closed neighbour is offered, so that the frontier can decide without a branch.
            space.each_step(
                parent,
                is_as_before.then_some(node.way_back()),
                place,
                goal,
                #[inline(always)]
                |node, next, is_nearer| {
                    let state = table.look_at(node.slot());
                    if state.status() != Status::Closed && !is_allowed(next) {
                        return;
                    }
                    table.set(node.slot(), state.offered());
                    let offer = Offer {
                        node,
                        estimate: S::estimate(node, next, goal),
                        is_nearer,
                        status: state.status(),
                    };
                    if self.frontier.offer(offer) {
                        observer.opened(next, place);
                    }
                },
            );
        }
        Poll::Pending
    }
}
