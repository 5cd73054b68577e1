//! The open set, which gives a search its character.

use std::collections::VecDeque;

use super::{Node, State};
use crate::map::{Direction, Pos};

/// The tiles that a search has reached but not expanded, and the order to take them in.
pub trait Frontier<S = Pos> {
    /// Offers the tile one `step` from `parent`, which was popped last. Returns whether it was
    /// taken, which makes `parent` the way back from it.
    fn offer(&mut self, parent: S, step: Direction, already_open: bool) -> bool;

    /// The next tile to expand. It may repeat one; the search skips those that it has closed.
    fn pop(&mut self) -> Option<S>;
}

/// A*'s priority queue for unit steps and the Manhattan heuristic.
///
/// A step adds 1 to the cost so far and changes the estimate by 1, so their sum `f` either stays
/// or rises by 2. Only two values of `f` are ever open, and a stack for each replaces the heap.
/// Taking the newest first breaks ties toward the goal.
#[derive(Clone, Debug)]
pub struct TwoStacks<S = Node> {
    goal: Pos,
    lowest: Vec<S>,
    higher: Vec<S>,
}

impl<S> TwoStacks<S> {
    /// A frontier that holds `from` and heads for `goal`.
    pub fn new(from: S, goal: Pos) -> Self {
        Self {
            goal,
            lowest: vec![from],
            higher: Vec::new(),
        }
    }
}

impl<S: State> Frontier<S> for TwoStacks<S> {
    #[inline]
    fn offer(&mut self, from: S, step: Direction, already_open: bool) -> bool {
        let parent = from.pos();
        let nearer = match step {
            Direction::North => self.goal.y < parent.y,
            Direction::East => self.goal.x > parent.x,
            Direction::South => self.goal.y > parent.y,
            Direction::West => self.goal.x < parent.x,
        };
        // A step away from the goal has the higher `f`, so it cannot improve on an open tile.
        if already_open && !nearer {
            return false;
        }
        let stack = if nearer {
            &mut self.lowest
        } else {
            &mut self.higher
        };
        stack.push(from.stepped(step));
        true
    }

    #[inline]
    fn pop(&mut self) -> Option<S> {
        if self.lowest.is_empty() {
            std::mem::swap(&mut self.lowest, &mut self.higher);
        }
        self.lowest.pop()
    }
}

/// First in, first out, which makes the search breadth-first. With unit steps that is Dijkstra's.
#[derive(Clone, Debug)]
pub struct Queue(VecDeque<Node>);

impl Queue {
    /// A frontier that holds `from`.
    pub fn new(from: Node) -> Self {
        Self(VecDeque::from([from]))
    }
}

impl Frontier<Node> for Queue {
    fn offer(&mut self, parent: Node, step: Direction, already_open: bool) -> bool {
        if !already_open {
            self.0.push_back(parent.stepped(step));
        }
        !already_open
    }

    fn pop(&mut self) -> Option<Node> {
        self.0.pop_front()
    }
}
