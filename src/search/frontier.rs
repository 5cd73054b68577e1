//! The open set, which gives a search its character.

use crate::map::Pos;

/// The tiles that a search has reached but not expanded, and the order to take them in.
pub trait Frontier {
    /// Offers the step from `parent`, the tile popped last, to `pos`. Returns whether it was
    /// taken, which makes `parent` the way back from `pos`.
    fn offer(&mut self, pos: Pos, parent: Pos, already_open: bool) -> bool;

    /// The next tile to expand. It may repeat one; the search skips those that it has closed.
    fn pop(&mut self) -> Option<Pos>;
}

/// A*'s priority queue for unit steps and the Manhattan heuristic.
///
/// A step adds 1 to the cost so far and changes the estimate by 1, so their sum `f` either stays
/// or rises by 2. Only two values of `f` are ever open, and a stack for each replaces the heap.
/// Taking the newest first breaks ties toward the goal.
#[derive(Clone, Debug)]
pub struct TwoStacks {
    goal: Pos,
    lowest: Vec<Pos>,
    higher: Vec<Pos>,
}

impl TwoStacks {
    /// A frontier that holds `from` and heads for `goal`.
    pub fn new(from: Pos, goal: Pos) -> Self {
        Self {
            goal,
            lowest: vec![from],
            higher: Vec::new(),
        }
    }
}

impl Frontier for TwoStacks {
    #[inline]
    fn offer(&mut self, pos: Pos, parent: Pos, already_open: bool) -> bool {
        let nearer = pos.distance(self.goal) < parent.distance(self.goal);
        // A step away from the goal has the higher `f`, so it cannot improve on an open tile.
        if already_open && !nearer {
            return false;
        }
        let stack = if nearer {
            &mut self.lowest
        } else {
            &mut self.higher
        };
        stack.push(pos);
        true
    }

    #[inline]
    fn pop(&mut self) -> Option<Pos> {
        if self.lowest.is_empty() {
            std::mem::swap(&mut self.lowest, &mut self.higher);
        }
        self.lowest.pop()
    }
}
