//! The map that the Lab works on, and what is known about it.

use std::task::{Poll, ready};

use super::{editor::Editor, landmarks::Landmarks};
use crate::{
    generate::{Generation, MapOptions},
    map::{Grid, Map},
    search::{Census, Figures, Search},
};

enum Source {
    Making(Box<Generation>, Landmarks),
    Made(Editor),
}

/// The steps of the shortest route, or `None` if there is no route.
pub(super) type Par = Option<u32>;

/// Measuring the finished map: first its par, then its figures.
enum Measuring {
    Due,
    Routing(Box<Search>),
    Counting(Par, Census),
    Done(Par, Figures),
}

pub(super) struct WorkingMap {
    source: Source,
    measuring: Measuring,
}

impl WorkingMap {
    pub fn new(options: &MapOptions) -> Self {
        Self {
            source: Source::Making(Box::new(Generation::new(options)), Landmarks::default()),
            measuring: Measuring::Due,
        }
    }

    pub fn holding(map: Map) -> Self {
        let landmarks = Landmarks::of(&map.grid);
        Self {
            source: Source::Made(Editor::new(map, landmarks)),
            measuring: Measuring::Due,
        }
    }

    pub fn make_map(&mut self, budget: usize) -> Poll<()> {
        if let Source::Making(generation, landmarks) = &mut self.source {
            ready!(generation.advance(budget, landmarks));
            let map = generation.clone().into_map();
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
                Measuring::Due => Measuring::Routing(Box::new(Search::new(grid, *entrance, *exit))),
                Measuring::Routing(search) => {
                    let route = ready!(search.advance(grid, budget, &mut ()));
                    Measuring::Counting(route.map(|route| route.steps()), Census::new(grid.size()))
                }
                Measuring::Counting(par, census) => {
                    Measuring::Done(*par, ready!(census.advance(grid, budget)))
                }
                Measuring::Done(..) => return Poll::Ready(()),
            };
        }
    }

    pub fn par(&self) -> Poll<Par> {
        match self.measuring {
            Measuring::Due | Measuring::Routing(_) => Poll::Pending,
            Measuring::Counting(par, _) | Measuring::Done(par, _) => Poll::Ready(par),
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
