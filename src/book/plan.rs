//! What a book is to hold.

use std::{fmt, str::FromStr};

use crate::generate::MapRequest;
use crate::grade::Grade;
use crate::msg;
use crate::paper::{Design, fonts};
use crate::puzzle::Elements;
use crate::session::link::SiteAddress;
use crate::shape::Mask;
use crate::text::Message;

/// Everything that decides a book.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// How many mazes it has.
    pub count: usize,
    /// Their grades. With a size in `map` and no grades, they are only put in order.
    pub grades: Option<Grades>,
    /// What they all share. The grid, outline, generator and keys vary unless they are given here.
    pub map: MapRequest,
    /// The picture that `map` names as its mask.
    pub picture: Option<Mask>,
    /// The elements of puzzles that take the place of all the mazes.
    pub puzzle: Option<Elements>,
    /// Whether every fourth maze is a puzzle.
    pub has_puzzles: bool,
    /// The most mazes on a page. Those that would be too fine for a pencil get more room.
    pub per_page: usize,
    /// Its title, paper, walls and language.
    pub design: Design,
    /// Where its QR codes lead.
    pub site: Option<SiteAddress>,
}

impl Default for Plan {
    fn default() -> Self {
        Self {
            count: 12,
            grades: None,
            map: MapRequest::default(),
            picture: None,
            puzzle: None,
            has_puzzles: false,
            per_page: 1,
            design: Design::default(),
            site: None,
        }
    }
}

impl Plan {
    /// The most mazes in a book.
    pub const MOST_MAZES: usize = 1000;
    /// The most on a page.
    pub const MOST_PER_PAGE: usize = 6;
    /// The most tiles in a maze of a given size, beyond which its passages are too fine to print.
    const MOST_TILES: usize = 501 * 501;

    pub(super) fn check(&self) -> Result<(), Message> {
        for (name, value, most) in [
            ("count", self.count, Self::MOST_MAZES),
            ("per-page", self.per_page, Self::MOST_PER_PAGE),
        ] {
            if !(1..=most).contains(&value) {
                return Err(msg!("book-out-of-range", name, most));
            }
        }
        if self
            .map
            .size
            .is_some_and(|size| size.area() > Self::MOST_TILES)
        {
            return Err(msg!("book-too-large", side = Self::MOST_TILES.isqrt()));
        }
        if let Some(elements) = self.puzzle {
            elements.check_suits_a_pencil()?;
            if (MapRequest {
                seed: None,
                ..self.map.clone()
            }) != MapRequest::default()
            {
                return Err(msg!("puzzle-seed-only"));
            }
        }
        fonts::check(self.design.title.as_str())
    }

    /// The grade to aim at for the maze at `index`, unless its size is all that was asked.
    pub(super) fn grade_at(&self, index: usize) -> Option<Grade> {
        let is_sized = self.map.size.is_some() || self.map.difficulty.is_some();
        let Grades { easiest, hardest } = self.grades.or((!is_sized).then(Grades::default))?;
        let span = usize::from(hardest.get() - easiest.get());
        // Each grade has an equal share. Too few mazes for that still run from the first to the last.
        let above = match self.count > span {
            true => index * (span + 1) / self.count,
            false => index * span / (self.count - 1).max(1),
        };
        Grade::new(easiest.get() + above as u8)
    }
}

/// A range of grades, written `2-5`, or `3` for just one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grades {
    easiest: Grade,
    hardest: Grade,
}

impl Grades {
    /// Those from one grade to another, in either order.
    pub fn between(one: Grade, other: Grade) -> Self {
        Self {
            easiest: one.min(other),
            hardest: one.max(other),
        }
    }

    /// The first.
    pub fn easiest(self) -> Grade {
        self.easiest
    }

    /// The last.
    pub fn hardest(self) -> Grade {
        self.hardest
    }
}

impl Default for Grades {
    fn default() -> Self {
        Self::between(Grade::EASIEST, const { Grade::new(6).unwrap() })
    }
}

impl FromStr for Grades {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        match (first.parse(), last.parse()) {
            (Ok(easiest), Ok(hardest)) if easiest <= hardest => Ok(Self { easiest, hardest }),
            _ => Err(msg!("book-grades")),
        }
    }
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.easiest, self.hardest)
    }
}
