//! Finding the nearest of many goals.

use crate::map::{Direction, Layer, Pos, Size};

/// The number of the step that reached a tile, counted from 1. It is a plain byte because those
/// start as zeroed memory.
type Arrival = u8;

const UNSEEN: Arrival = 0;
const START: Arrival = Arrival::MAX;

/// A breadth-first search that keeps its memory between uses, so that each costs only the tiles
/// that it looks at, however large the map.
#[derive(Clone, Debug)]
pub struct Scout {
    arrivals: Layer<Arrival>,
    reached: Vec<Pos>,
}

impl Scout {
    /// A scout for maps of `size`.
    pub fn new(size: Size) -> Self {
        Self {
            arrivals: Layer::new(size),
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
            self.arrivals.set(pos, UNSEEN);
        }
        self.arrivals.set(from, START);
        self.reached.push(from);
        let mut expanded = 0;
        while let Some(&pos) = self.reached.get(expanded) {
            expanded += 1;
            for step in Direction::ALL {
                let next = pos.step(step);
                if self.arrivals.get(next) != UNSEEN || !is_open(next) {
                    continue;
                }
                self.arrivals.set(next, step as Arrival + 1);
                self.reached.push(next);
                if is_goal(next) {
                    return Some(self.way_back(next, from));
                }
            }
        }
        None
    }

    fn way_back(&self, goal: Pos, from: Pos) -> Vec<Pos> {
        let parent = |pos: &Pos| {
            let step = Direction::ALL.get(usize::from(self.arrivals.get(*pos)) - 1)?;
            Some(pos.step(step.opposite()))
        };
        std::iter::successors(Some(goal), parent)
            .take_while(|&pos| pos != from)
            .collect()
    }
}
