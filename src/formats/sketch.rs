//! A grid that grows as it is read, so that no header decides how much memory is taken.

use super::{Fault, OpenError, page::Line};
use crate::map::{Grid, MAX_SIDE, Size, Tile};

/// What a foreign format can say about a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Wall,
    Floor,
    /// Open ground that stays open when wall and floor are swapped.
    Route,
    Start,
    Goal,
}

impl Mark {
    /// What a character means in every format that has markers.
    pub fn marker(symbol: char) -> Option<Self> {
        match symbol {
            'S' | 's' => Some(Self::Start),
            'E' | 'e' | 'G' | 'g' => Some(Self::Goal),
            '*' => Some(Self::Route),
            _ => None,
        }
    }

    fn tile(self, invert: bool) -> Tile {
        match (self, invert) {
            (Self::Wall, false) | (Self::Floor, true) => Tile::Wall,
            (Self::Wall | Self::Floor | Self::Route, _) => Tile::Corridor,
            (Self::Start, _) => Tile::Entrance,
            (Self::Goal, _) => Tile::Exit,
        }
    }
}

/// Rows of marks, all of one length, with at most one start.
#[derive(Debug, Default)]
pub(super) struct Sketch {
    marks: Vec<Mark>,
    width: usize,
    height: usize,
    has_start: bool,
}

impl Sketch {
    /// A sketch whose rows must have `width` tiles. By default the first row sets the width.
    pub fn with_width(width: usize) -> Self {
        Self {
            width,
            ..Self::default()
        }
    }

    /// Adds to the current row the `mark` that stands at `column` of `line`.
    #[inline]
    pub fn push(&mut self, mark: Mark, line: Line, column: usize) -> Result<(), OpenError> {
        if self.row_length().max(self.height) == MAX_SIDE as usize {
            return Err(line.fault(column, Fault::TooLarge));
        }
        if mark == Mark::Start && std::mem::replace(&mut self.has_start, true) {
            return Err(line.fault(column, Fault::Repeated('S')));
        }
        self.marks.push(mark);
        Ok(())
    }

    /// Ends the row that came from `line`.
    pub fn end_row(&mut self, line: Line) -> Result<(), OpenError> {
        let found = self.row_length();
        if self.width == 0 {
            self.width = found;
        }
        let expected = self.width;
        if found != expected {
            return Err(line.fault(found.min(expected), Fault::Ragged { found, expected }));
        }
        self.height += 1;
        Ok(())
    }

    /// Changes every `old` mark into a `new` one.
    pub fn replace(&mut self, old: Mark, new: Mark) {
        for mark in self.marks.iter_mut().filter(|mark| **mark == old) {
            *mark = new;
        }
    }

    fn row_length(&self) -> usize {
        self.marks.len() - self.width * self.height
    }

    /// The tiles, with an exit on every goal.
    pub fn into_grid(self, invert: bool) -> Result<Grid, OpenError> {
        if self.marks.is_empty() {
            return Err(OpenError::NoRows);
        }
        let mut grid = Grid::new(Size::new(self.width as u32, self.height as u32));
        for (marks, y) in self.marks.chunks(self.width).zip(0..) {
            for (tile, mark) in grid.row_mut(y).iter_mut().zip(marks) {
                *tile = mark.tile(invert);
            }
        }
        Ok(grid)
    }
}
