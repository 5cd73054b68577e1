//! The open set, which gives a search its character.

use super::Node;

/// The tiles that a search has reached but not expanded, and the order to take them in.
pub trait Frontier {
    /// Considers the start, or a neighbour of the node that was popped last, and returns whether
    /// it was taken. An unseen tile must be taken and a closed one must not. If an open one is, the
    /// new node must be popped before the old.
    fn offer(&mut self, offer: Offer) -> bool;

    /// The next node to expand. It may repeat a tile; the search skips those that it has closed.
    fn pop(&mut self) -> Option<Node>;
}

/// A node that a frontier may take. The facts that it does not read are never worked out.
#[derive(Clone, Copy, Debug)]
pub struct Offer {
    /// What to give back when its turn comes.
    pub node: Node,
    /// The steps that are left at the least: on tiles, the Manhattan distance to the goal.
    pub estimate: u32,
    /// Whether it is nearer the goal than its parent, by that estimate.
    pub is_nearer: bool,
    /// What its tile was before this offer.
    pub status: Status,
}

/// How far a search has got with a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It has not been reached.
    Unseen,
    /// It waits in the frontier.
    Open,
    /// It has been expanded, or cannot be entered.
    Closed,
}

/// A*'s priority queue for unit steps and the Manhattan heuristic.
///
/// A step adds 1 to the cost so far and changes the estimate by 1, so their sum `f` either stays
/// or rises by 2. Only two values of `f` are ever open, and a stack for each replaces the heap.
/// Taking the newest first breaks ties toward the goal.
#[derive(Clone, Debug, Default)]
pub struct TwoStacks {
    lowest: Vec<Node>,
    higher: Vec<Node>,
}

impl Frontier for TwoStacks {
    #[inline(always)]
    fn offer(&mut self, offer: Offer) -> bool {
        if offer.is_nearer {
            // The next pop depends on this. Past a branch the processor can guess and go on.
            let is_taken = offer.status != Status::Closed;
            if is_taken {
                self.lowest.push(offer.node);
            }
            is_taken
        } else {
            // The higher `f` cannot improve on an open tile. Nothing waits for this stack, so a
            // push that may be undone is cheaper than a branch that is often guessed wrong.
            let is_taken = offer.status == Status::Unseen;
            let len = self.higher.len() + usize::from(is_taken);
            self.higher.push(offer.node);
            self.higher.truncate(len);
            is_taken
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Node> {
        if self.lowest.is_empty() {
            std::mem::swap(&mut self.lowest, &mut self.higher);
        }
        self.lowest.pop()
    }
}
