//! Placing the start and the goal.

use std::task::{Poll, ready};

use super::{
    outside::Outside,
    sweep::{HANDFUL, Sweep},
};
use crate::generate::{
    Ends, Observer, Operation,
    canvas::{Canvas, Progress, Work},
};
use crate::map::Tile;
use crate::search::Flood;
use crate::shape::{Cell, Layout, Maze, Point, Tiling, UNIT};

fn tiling(layout: &Layout) -> &Tiling {
    layout.tiling().expect("a generated maze has a tiling")
}

/// Corners and sides are the cells that lie furthest in some direction, which are sure to be on the
/// outline. The other ends are found on foot.
#[derive(Clone, Debug)]
pub(super) struct ChoosingEnds {
    ends: Ends,
    unmeasured: Sweep,
    /// For each of [`scores`], the lowest so far and its cell.
    best: [(i64, Cell); 4],
    outside: Option<Outside>,
    walk: Option<Walk>,
}

/// A search for the cell on the outline that is furthest on foot from another.
#[derive(Clone, Debug)]
struct Walk {
    flood: Flood<(), Maze>,
    from: Cell,
    furthest: Cell,
    is_last: bool,
}

impl Walk {
    fn new(maze: &Maze, from: Cell, is_last: bool) -> Self {
        Self {
            flood: Flood::new(maze, from),
            from,
            furthest: from,
            is_last,
        }
    }
}

/// Up to two pairs of ends, as scores of which the lowest wins, for a cell `at` this offset from
/// the middle of a maze of that `extent`.
#[inline]
fn scores(ends: Ends, at: Point, extent: Point) -> [i64; 4] {
    let [x, y] = [at.x, at.y].map(i64::from);
    // Among cells that are about as far out, the one nearest the axis.
    let furthest = |out: i64, aside: i64| aside.abs() - (out.div_euclid((UNIT / 4).into()) << 32);
    match ends {
        // A little steeper than a diagonal, so that on one the end goes to the tip.
        Ends::Corners => {
            [(1, 1), (-1, -1), (1, -1), (-1, 1)].map(|(across, down)| 4 * across * x + 5 * down * y)
        }
        Ends::Sides if extent.x + UNIT > extent.y => [furthest(-x, y), furthest(x, y), 0, 0],
        Ends::Sides => [furthest(-y, x), furthest(y, x), 0, 0],
        Ends::Centre | Ends::Longest => [x * x + y * y, 0, 0, 0],
    }
}

/// The first pair, unless the second is clearly further apart, as on a shape that leans the other way.
fn better_pair(layout: &Layout, [start, goal, other_start, other_goal]: [Cell; 4]) -> [Cell; 2] {
    let apart = |one, other| layout.centre(one).distance_squared(layout.centre(other));
    match 2 * apart(other_start, other_goal) > 3 * apart(start, goal) {
        true => [other_start, other_goal],
        false => [start, goal],
    }
}

impl ChoosingEnds {
    pub fn new(ends: Ends, layout: &Layout) -> Self {
        let is_on_foot = matches!(ends, Ends::Centre | Ends::Longest);
        Self {
            ends,
            unmeasured: Sweep::to(layout.count()),
            best: [(i64::MAX, Cell(0)); 4],
            outside: is_on_foot.then(|| Outside::new(tiling(layout))),
            walk: None,
        }
    }

    fn measure(&mut self, layout: &Layout) -> Poll<[Cell; 4]> {
        let Some(cells) = self.unmeasured.next() else {
            return Poll::Ready(self.best.map(|(_, cell)| cell));
        };
        let (middle, extent) = (tiling(layout).middle(), layout.span().extent());
        for cell in cells.map(Cell) {
            let scores = scores(self.ends, layout.centre(cell) - middle, extent);
            for (best, score) in self.best.iter_mut().zip(scores) {
                if score < best.0 {
                    *best = (score, cell);
                }
            }
        }
        Poll::Pending
    }

    fn advance(&mut self, maze: &Maze) -> Poll<[Cell; 2]> {
        let layout = maze.layout();
        let best = ready!(self.measure(layout));
        let Some(outside) = &mut self.outside else {
            return Poll::Ready(better_pair(layout, best));
        };
        ready!(outside.step(layout, tiling(layout)));
        let walk = self
            .walk
            .get_or_insert_with(|| Walk::new(maze, best[0], self.ends == Ends::Centre));
        for _ in 0..HANDFUL {
            match walk.flood.spread(maze) {
                Some((cell, _)) if layout.site(cell).is_some_and(|site| outside.touches(site)) => {
                    walk.furthest = cell
                }
                Some(_) => {}
                None if walk.is_last => return Poll::Ready([walk.furthest, walk.from]),
                // With no loops, the cell furthest from any other is one end of the longest route.
                None => *walk = Walk::new(maze, walk.furthest, true),
            }
        }
        Poll::Pending
    }
}

impl Work<Maze, Cell> for ChoosingEnds {
    fn step(&mut self, canvas: &mut Canvas<impl Observer<Cell>, Maze>) -> Poll<()> {
        let [start, goal] = ready!(self.advance(canvas.map));
        (canvas.map.start, canvas.map.goal) = (start, goal);
        canvas.put(start, Tile::Entrance);
        canvas.put(goal, Tile::Exit);
        canvas.observer.did(Operation::PlacedEnds, start);
        Poll::Ready(())
    }

    fn progress(&self) -> Progress {
        self.unmeasured.progress()
    }
}
