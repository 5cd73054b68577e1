//! One maze or puzzle of a book.

use crate::generate::{MapRequest, generate, generate_shaped};
use crate::grade::{Effort, Grade};
use crate::map::Map;
use crate::options::Options;
use crate::paper::{CellFigure, Figure, Story, TileFigure};
use crate::puzzle::{Generated, PuzzleFigure, Request};
use crate::search::{Route, shortest_route, solve};
use crate::shape::{Cell, Mask, Maze};
use crate::text::Message;

/// A maze that has been made and solved.
pub struct Entry {
    /// The options with which `clew generate` makes it again.
    pub options: Options,
    /// Its grade, as it measures.
    pub grade: Grade,
    /// The steps of its answer.
    pub par: u32,
    /// A finer measure than its grade, for a maze.
    pub(super) effort: u32,
    pub(super) story: Story,
    pub(super) link: Option<String>,
    solved: Solved,
}

enum Solved {
    Tiles(Map, Route),
    Cells(Maze, Route<Cell>),
    Puzzle(Box<Generated>),
}

impl Entry {
    pub(super) fn of_maze(request: &MapRequest, picture: Option<&Mask>) -> Result<Self, Message> {
        const SOLVED: &str = "every generated maze has a way out";
        let (effort, par, solved) = if request.shaping_option().is_none() {
            let map = generate(&request.resolve()?);
            let route = shortest_route(&map.grid, map.entrance, map.exit).expect(SOLVED);
            (
                Effort::of_tiles(&map.grid, &route),
                route.steps(),
                Solved::Tiles(map, route),
            )
        } else {
            let maze = generate_shaped(&request.resolve_shaped(picture.cloned())?)?;
            let route = solve(&maze).expect(SOLVED);
            let par = if maze.layout().is_square() {
                route.on_tiles(&maze).steps()
            } else {
                route.steps()
            };
            (
                Effort::of_cells(&maze, &route),
                par,
                Solved::Cells(maze, route),
            )
        };
        Ok(Self {
            options: request.to_options(),
            grade: effort.grade(),
            par,
            effort: effort.tiles,
            story: Story::Thread,
            link: None,
            solved,
        })
    }

    pub(super) fn of_puzzle(request: &Request, made: Generated) -> Self {
        Self {
            options: request.to_options(),
            grade: made.grade,
            par: made.answer.steps(),
            effort: 0,
            story: Story::Thread,
            link: None,
            solved: Solved::Puzzle(made.into()),
        }
    }

    pub(super) fn is_a_puzzle(&self) -> bool {
        matches!(self.solved, Solved::Puzzle(_))
    }

    /// Its lines, with its answer or without.
    pub fn figure(&self, is_answered: bool) -> Box<dyn Figure + '_> {
        match &self.solved {
            Solved::Tiles(map, route) => Box::new(TileFigure::new(
                map,
                if is_answered { route.tiles() } else { &[] },
            )),
            Solved::Cells(maze, route) => Box::new(CellFigure::new(
                maze,
                if is_answered { route.cells() } else { &[] },
            )),
            Solved::Puzzle(made) => Box::new(PuzzleFigure::new(
                &made.level,
                is_answered.then_some(&made.answer),
            )),
        }
    }
}
