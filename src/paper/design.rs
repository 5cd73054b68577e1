//! What a user chooses about a sheet.

use std::str::FromStr;

use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::msg;
use crate::shape::Point;
use crate::text::{Language, Message};

/// The choices that hold for every page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Design {
    /// What heads each page.
    pub title: Title,
    /// The size of a PDF's pages.
    pub paper: Paper,
    /// How heavy thin walls are.
    pub walls: WallThickness,
    /// The language of every word but the title's.
    pub language: &'static Language,
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[cfg_attr(not(target_arch = "wasm32"), derive(clap::ValueEnum))]
pub enum Paper {
    /// 210 by 297 mm
    #[default]
    A4,
    /// 8.5 by 11 inches
    Letter,
}

impl Paper {
    /// Its width and height, upright.
    pub const fn size(self) -> Point {
        match self {
            Self::A4 => Point::new(210_000, 297_000),
            Self::Letter => Point::new(215_900, 279_400),
        }
    }
}

/// One line of a user's own words, which may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Title(String);

impl Title {
    /// The most characters, which still leaves a page's heading large enough to read.
    pub const LONGEST: usize = 80;

    /// Its words.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Title {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let line = Vec::from_iter(text.split_ascii_whitespace()).join(" ");
        match line.chars().nth(Self::LONGEST) {
            Some(_) => Err(msg!("sheet-title-too-long", most = Self::LONGEST)),
            None => Ok(Self(line)),
        }
    }
}

/// A wall's width as a percentage of the distance from one passage to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallThickness(u8);

impl WallThickness {
    /// That percentage, if it leaves room for a pencil.
    pub const fn new(percent: u8) -> Option<Self> {
        match percent {
            2..=40 => Some(Self(percent)),
            _ => None,
        }
    }

    /// The percentage.
    pub const fn percent(self) -> u8 {
        self.0
    }

    /// A wall's width, in the units of `step`.
    pub(super) fn of(self, step: i32) -> f64 {
        f64::from(step) * f64::from(self.0) / 100.0
    }
}

impl Default for WallThickness {
    fn default() -> Self {
        Self(12)
    }
}

impl FromStr for WallThickness {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        text.trim_end_matches('%')
            .parse()
            .ok()
            .and_then(Self::new)
            .ok_or(msg!("sheet-wall-thickness"))
    }
}
