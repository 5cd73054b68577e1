//! Placing the start and the goal.

use std::task::Poll;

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

/// Finds the cells that lie furthest in some directions, which are sure to be on the outline, or
/// floods the maze twice for the longest route.
#[derive(Clone, Debug)]
pub(super) enum ChoosingEnds {
    Measuring {
        ends: Ends,
        cells: Sweep,
        /// For each of [`scores`], the lowest so far and its cell.
        best: [(i64, Cell); 4],
    },
    Outlining(Outside),
    /// In a maze with no loops, the cell furthest from any other is one end of the longest route.
    Flooding {
        outside: Outside,
        flood: Flood<(), Maze>,
        start: Option<Cell>,
        furthest: Cell,
    },
}

/// Two pairs of ends, as scores of which the lowest wins, for a cell `at` this offset from the middle.
#[inline]
fn scores(ends: Ends, at: Point, extent: Point) -> [i64; 4] {
    let [x, y, width, height] = [at.x, at.y, extent.x, extent.y].map(i64::from);
    // Among cells that are about as far out, the one nearest the axis.
    let furthest = |out: i64, aside: i64| {
        aside.abs() - (out + i64::from(UNIT / 8)).div_euclid((UNIT / 4).into()) * (1 << 32)
    };
    match ends {
        Ends::Sides if width + i64::from(UNIT) > height => [furthest(-x, y), furthest(x, y), 0, 0],
        Ends::Sides => [furthest(-y, x), furthest(y, x), 0, 0],
        // On a disc all the rim is as far, and the top wins.
        Ends::Centre => [y * i64::from(UNIT) - x * x - y * y, x * x + y * y, 0, 0],
        _ => [x + y, -x - y, x - y, y - x],
    }
}

impl ChoosingEnds {
    pub fn new(ends: Ends, layout: &Layout) -> Self {
        match ends {
            Ends::Longest => Self::Outlining(Outside::new(tiling(layout))),
            _ => Self::Measuring {
                ends,
                cells: Sweep::to(layout.count()),
                best: [(i64::MAX, Cell(0)); 4],
            },
        }
    }

    fn advance(&mut self, maze: &Maze) -> Poll<[Cell; 2]> {
        let layout = maze.layout();
        match self {
            Self::Measuring { ends, cells, best } => {
                let Some(cells) = cells.next() else {
                    return Poll::Ready(better_pair(layout, best.map(|(_, cell)| cell)));
                };
                let (middle, extent) = (tiling(layout).middle(), layout.span().extent());
                for cell in cells.map(Cell) {
                    for (best, score) in
                        best.iter_mut()
                            .zip(scores(*ends, layout.centre(cell) - middle, extent))
                    {
                        if score < best.0 {
                            *best = (score, cell);
                        }
                    }
                }
            }
            Self::Outlining(outside) => {
                std::task::ready!(outside.step(layout, tiling(layout)));
                let (outside, flood) = (outside.clone(), Flood::new(maze, Cell(0)));
                *self = Self::Flooding {
                    outside,
                    flood,
                    start: None,
                    furthest: Cell(0),
                };
            }
            Self::Flooding {
                outside,
                flood,
                start,
                furthest,
            } => {
                for _ in 0..HANDFUL {
                    match (flood.spread(maze), *start) {
                        (Some((cell, _)), _)
                            if layout.site(cell).is_some_and(|site| outside.touches(site)) =>
                        {
                            *furthest = cell
                        }
                        (Some(_), _) => {}
                        (None, None) => {
                            (*start, *flood) = (Some(*furthest), Flood::new(maze, *furthest))
                        }
                        (None, Some(start)) => {
                            return Poll::Ready([start.min(*furthest), start.max(*furthest)]);
                        }
                    }
                }
            }
        }
        Poll::Pending
    }
}

/// The first pair, unless the second is clearly further apart, as on a shape that leans the other way.
fn better_pair(layout: &Layout, [start, goal, other_start, other_goal]: [Cell; 4]) -> [Cell; 2] {
    let apart = |one, other| layout.centre(one).distance_squared(layout.centre(other));
    match 2 * apart(other_start, other_goal) > 3 * apart(start, goal) {
        true => [other_start, other_goal],
        // In a tiny maze one cell can win both.
        false if start == goal => [Cell(u32::from(goal == Cell(0))), goal],
        false => [start, goal],
    }
}

impl Work<Maze, Cell> for ChoosingEnds {
    fn step(&mut self, canvas: &mut Canvas<impl Observer<Cell>, Maze>) -> Poll<()> {
        let [start, goal] = std::task::ready!(self.advance(canvas.map));
        (canvas.map.start, canvas.map.goal) = (start, goal);
        canvas.put(start, Tile::Entrance);
        canvas.put(goal, Tile::Exit);
        canvas.observer.did(Operation::PlacedEnds, start);
        Poll::Ready(())
    }

    fn progress(&self) -> Progress {
        match self {
            Self::Measuring { cells, .. } => cells.progress(),
            Self::Outlining(_) => Progress { done: 0, total: 3 },
            Self::Flooding { start, .. } => Progress {
                done: 1 + usize::from(start.is_some()),
                total: 3,
            },
        }
    }
}
