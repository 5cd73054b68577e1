//! The map that the Lab works on, and what is known about it.

use std::sync::Arc;
use std::task::{Poll, ready};

use super::{editor::Editor, landmarks::Landmarks};
use crate::{
    generate::{AnyGeneration, MapOptions},
    grade::{Effort, Grade},
    map::{Grid, Keys, Map},
    search::{Census, Figures, PlanSearch},
    shape::Maze,
};

enum Source {
    Making(AnyGeneration, Landmarks),
    Made(Editor),
}

/// The cost of the cheapest route, or `None` if there is no route.
pub(super) type Par = Option<u32>;

/// The cost of the cheapest route and the grade that it gives, if there is one.
type Solved = Option<(u32, Grade)>;

/// Measuring the finished map: first its par, then its figures.
enum Measuring {
    Due,
    Routing(Box<PlanSearch>),
    Counting(Solved, Census),
    Done(Solved, Figures),
}

pub(super) struct WorkingMap {
    source: Source,
    /// The maze that the finished map is the plan of, if its cells are not square.
    shape: Option<Arc<Maze>>,
    measuring: Measuring,
}

impl WorkingMap {
    pub fn new(options: &MapOptions) -> Self {
        Self {
            source: Source::Making(AnyGeneration::new(options), Landmarks::default()),
            shape: None,
            measuring: Measuring::Due,
        }
    }

    pub fn holding(map: Map, shape: Option<Arc<Maze>>) -> Self {
        let landmarks = Landmarks::of(&map.grid);
        Self {
            source: Source::Made(Editor::new(map, landmarks)),
            shape,
            measuring: Measuring::Due,
        }
    }

    pub fn make_map(&mut self, budget: usize) -> Poll<()> {
        if let Source::Making(generation, landmarks) = &mut self.source {
            ready!(generation.advance(budget, landmarks));
            let (map, cells) = generation.clone().finish();
            self.shape = cells.filter(|maze| !maze.layout().is_square());
            self.source = Source::Made(Editor::new(map, std::mem::take(landmarks)));
        }
        Poll::Ready(())
    }

    pub fn measure(&mut self, budget: usize) -> Poll<()> {
        let Source::Made(editor) = &self.source else {
            return Poll::Pending;
        };
        let Map {
            grid,
            entrance,
            exit,
        } = editor.map();
        loop {
            self.measuring = match &mut self.measuring {
                Measuring::Due => Measuring::Routing(Box::new(PlanSearch::new(
                    grid,
                    self.shape.as_ref(),
                    *entrance,
                    *exit,
                    Keys::NONE,
                ))),
                Measuring::Routing(search) => {
                    let route = ready!(search.advance(grid, budget, &mut ()));
                    let solved = route.map(|route| {
                        (
                            grid.cost_of_entering(route.tiles()[1..].iter().copied()),
                            Effort::on_plan(grid, self.shape.as_deref(), &route).grade(),
                        )
                    });
                    match &self.shape {
                        Some(maze) => Measuring::Done(solved, Figures::of_cells(maze)),
                        None => Measuring::Counting(solved, Census::new(grid.size())),
                    }
                }
                Measuring::Counting(solved, census) => {
                    Measuring::Done(*solved, ready!(census.advance(grid, budget)))
                }
                Measuring::Done(..) => return Poll::Ready(()),
            };
        }
    }

    fn solved(&self) -> Poll<Solved> {
        match self.measuring {
            Measuring::Due | Measuring::Routing(_) => Poll::Pending,
            Measuring::Counting(solved, _) | Measuring::Done(solved, _) => Poll::Ready(solved),
        }
    }

    pub fn par(&self) -> Poll<Par> {
        self.solved().map(|solved| solved.map(|(cost, _)| cost))
    }

    pub fn grade(&self) -> Option<Grade> {
        match self.solved() {
            Poll::Ready(Some((_, grade))) => Some(grade),
            _ => None,
        }
    }

    pub fn figures(&self) -> Option<Figures> {
        match self.measuring {
            Measuring::Done(_, figures) => Some(figures),
            _ => None,
        }
    }

    /// The tiles, finished or not.
    pub fn grid(&self) -> &Grid {
        match &self.source {
            Source::Making(generation, _) => generation.grid(),
            Source::Made(editor) => &editor.map().grid,
        }
    }

    pub fn map(&self) -> Option<&Map> {
        self.editor().map(Editor::map)
    }

    pub fn shape(&self) -> Option<&Arc<Maze>> {
        self.shape.as_ref()
    }

    pub fn editor(&self) -> Option<&Editor> {
        match &self.source {
            Source::Making(..) => None,
            Source::Made(editor) => Some(editor),
        }
    }

    /// Runs `edit` if the map is finished, and returns whether it changed any tile.
    pub fn edit(&mut self, edit: impl FnOnce(&mut Editor)) -> bool {
        let Source::Made(editor) = &mut self.source else {
            return false;
        };
        let revision = editor.revision();
        edit(editor);
        let has_changed = editor.revision() != revision;
        if has_changed {
            self.measuring = Measuring::Due;
        }
        has_changed
    }
}
