//! A level being drawn, with undo, and with its par kept up to date.

use std::ops::RangeInclusive;
use std::task::{Poll, ready};

use super::brush::Brush;
use crate::map::{Pos, Size};
use crate::puzzle::{Layout, Level, LevelError, Moves, Solver, Tile, Unsolved};

/// The sides that a level can be given, walls included. A file may have longer ones.
pub const SIDES: RangeInclusive<u32> = 5..=21;
const FIRST_SIZE: Size = Size::new(9, 9);

/// What is known of a layout.
pub enum Verdict {
    /// It is no level yet.
    Faulty(LevelError),
    /// A* is at work on it.
    Thinking(Box<(Level, Solver)>),
    /// A* has finished.
    Known(Box<Level>, Result<Moves, Unsolved>),
}

impl Verdict {
    fn of(layout: &Layout) -> Self {
        Level::new(layout.clone()).map_or_else(Self::Faulty, |level| {
            let solver = Solver::new(&level, &level.start());
            Self::Thinking((level, solver).into())
        })
    }
}

/// The editor.
pub struct Editor {
    /// Every layout that it has had. Those after `present` were undone.
    layouts: Vec<Layout>,
    present: usize,
    /// What the stroke under way paints, and whether it has changed anything yet.
    stroke: Option<(Option<Tile>, bool)>,
    /// Whether the last change was of size.
    is_resized: bool,
    verdict: Verdict,
}

impl Default for Editor {
    /// An empty room, with a start and an exit.
    fn default() -> Self {
        let (row, last) = (FIRST_SIZE.height as i32 / 2, FIRST_SIZE.width as i32 - 2);
        Self::new(&Layout::from_fn(FIRST_SIZE, |pos| match pos {
            _ if pos == Pos::new(1, row) => Tile::Start,
            _ if pos == Pos::new(last, row) => Tile::Exit,
            _ if FIRST_SIZE.encloses(pos) => Tile::Floor,
            _ => Tile::Wall,
        }))
    }
}

fn is_an_end(tile: Tile) -> bool {
    matches!(tile, Tile::Start | Tile::Exit)
}

impl Editor {
    /// Opens `layout`.
    pub fn new(layout: &Layout) -> Self {
        let layout = layout.walled();
        Self {
            verdict: Verdict::of(&layout),
            layouts: vec![layout],
            present: 0,
            stroke: None,
            is_resized: false,
        }
    }

    /// The tiles as they are now.
    pub fn layout(&self) -> &Layout {
        &self.layouts[self.present]
    }

    /// What is known of them.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The level and a shortest answer, if it has one.
    pub fn solved(&self) -> Option<(&Level, &Moves)> {
        match &self.verdict {
            Verdict::Known(level, Ok(answer)) => Some((level, answer)),
            _ => None,
        }
    }

    /// Does up to `budget` units of work on the verdict.
    pub fn think(&mut self, budget: usize) -> Poll<()> {
        if let Verdict::Thinking(work) = &mut self.verdict {
            let answer = ready!(work.1.advance(budget, &mut ()));
            self.verdict = Verdict::Known(work.0.clone().into(), answer);
        }
        Poll::Ready(())
    }

    /// Paints `pos` as part of a stroke, whose first square decides what all of it paints. The
    /// outer wall, the start and the exit are never painted over.
    pub fn paint(&mut self, brush: Brush, pos: Pos) {
        let mut layout = self.layout().clone();
        if !layout.size().encloses(pos) {
            return;
        }
        let first = || {
            brush.tile_for(&layout, pos).map(|tile| match brush {
                // Dragging an end moves it.
                Brush::Start | Brush::Exit => brush.tiles()[0],
                _ => tile,
            })
        };
        let (tile, has_painted) = *self.stroke.get_or_insert_with(|| (first(), false));
        let Some(tile) =
            tile.filter(|&tile| !is_an_end(layout.get(pos)) && layout.get(pos) != tile)
        else {
            return;
        };
        if matches!(tile, Tile::Portal(_)) && has_painted {
            return;
        }
        if is_an_end(tile) || tile == Tile::Minotaur {
            self.layout()
                .places_of(tile)
                .for_each(|old| layout.set(old, Tile::Floor));
        }
        layout.set(pos, tile);
        // A whole stroke is one step to undo.
        self.present -= usize::from(has_painted);
        self.change_to(layout);
        self.stroke = Some((Some(tile), true));
    }

    /// Lifts the brush.
    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Grows or shrinks to `size`, at the right and the bottom. The start and the exit stay inside.
    ///
    /// A run of changes of size is one step, so what is cut off comes back if it grows again.
    pub fn resize(&mut self, size: Size) {
        self.present -= usize::from(self.is_resized);
        let old = self.layout();
        let mut layout = Layout::from_fn(size, |pos| {
            match (size.encloses(pos), old.size().encloses(pos)) {
                (true, true) => old.get(pos),
                (true, false) => Tile::Floor,
                (false, _) => Tile::Wall,
            }
        });
        for (was, end) in old
            .iter()
            .filter(|&(pos, tile)| is_an_end(tile) && !size.encloses(pos))
        {
            let free = size
                .positions()
                .filter(|&pos| size.encloses(pos) && !is_an_end(layout.get(pos)));
            if let Some(nearest) = free.min_by_key(|pos| pos.distance(was)) {
                layout.set(nearest, end);
            }
        }
        if layout == *old {
            self.go_to(self.present);
        } else {
            self.change_to(layout);
            self.is_resized = true;
        }
    }

    /// Takes back a stroke or a change of size.
    pub fn undo(&mut self) {
        self.go_to(self.present.saturating_sub(1));
    }

    /// Makes it again.
    pub fn redo(&mut self) {
        self.go_to((self.present + 1).min(self.layouts.len() - 1));
    }

    fn change_to(&mut self, layout: Layout) {
        self.layouts.truncate(self.present + 1);
        self.layouts.push(layout);
        self.go_to(self.present + 1);
    }

    fn go_to(&mut self, place: usize) {
        (self.present, self.stroke, self.is_resized) = (place, None, false);
        self.verdict = Verdict::of(self.layout());
    }
}
