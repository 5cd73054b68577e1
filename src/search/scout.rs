//! Finding the nearest of many goals.

use crate::map::{Direction, Layer, Pos, Size};

use super::mark::{self, Mark};

/// A breadth-first search that keeps its memory between uses, so that each costs only the tiles
/// that it looks at, however large the map.
#[derive(Clone, Debug)]
pub struct Scout {
    marks: Layer<Mark>,
    reached: Vec<Pos>,
}

impl Scout {
    /// A scout for maps of `size`.
    pub fn new(size: Size) -> Self {
        Self {
            marks: Layer::new(size),
            reached: Vec::new(),
        }
    }

    /// The tiles to the nearest goal other than `from`, goal first and without `from`, so that
    /// popping gives the next tile. `is_open` must be false outside the map.
    pub fn nearest(
        &mut self,
        from: Pos,
        is_open: impl Fn(Pos) -> bool,
        is_goal: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        for pos in self.reached.drain(..) {
            self.marks.set(pos, mark::UNSEEN);
        }
        self.marks.set(from, mark::CLOSED);
        self.reached.push(from);
        let mut expanded = 0;
        while let Some(&pos) = self.reached.get(expanded) {
            expanded += 1;
            for step in Direction::ALL {
                let next = pos.step(step);
                if self.marks.get(next) != mark::UNSEEN || !is_open(next) {
                    continue;
                }
                self.marks.set(next, mark::opened_by(step));
                self.reached.push(next);
                if is_goal(next) {
                    return Some(self.way_back(next, from));
                }
            }
        }
        None
    }

    fn way_back(&self, goal: Pos, from: Pos) -> Vec<Pos> {
        let parent = |pos: &Pos| Some(pos.steps(mark::arrival(self.marks.get(*pos)), -1));
        std::iter::successors(Some(goal), parent)
            .take_while(|&pos| pos != from)
            .collect()
    }
}
