//! The options that ask for a puzzle, in flags, links and saves.

use super::generator::Request;
use crate::generate::{MapRequest, SEED, Seed};
use crate::grade::GRADE;
use crate::msg;
use crate::options::{OptionInfo, Options, Value};
use crate::text::Message;

/// The elements of a puzzle to generate.
pub const ELEMENTS: OptionInfo = OptionInfo {
    name: "puzzle",
    value: Value::Written("ELEMENTS"),
    help: "A puzzle that needs these: all, or some of ice,arrows,portals,gates,cracks,boulders,keys,minotaur",
};
/// A whole level, as [`Level::to_code`](super::Level::to_code) writes it.
pub const LAYOUT: OptionInfo = OptionInfo {
    name: "layout",
    value: Value::Written("WORD"),
    help: "A whole puzzle, as its editor shares it",
};

impl Request {
    /// The puzzle that `options` ask to have generated, if they do. It gets a seed if it has none.
    pub fn from_options(options: &Options) -> Result<Option<Self>, Message> {
        let Some(elements) = options.get(&ELEMENTS)? else {
            return Ok(None);
        };
        let mut map = MapRequest::from_options(options)?;
        let seed = map.seed.take().unwrap_or_else(Seed::fresh);
        if map != MapRequest::default() {
            return Err(msg!("puzzle-seed-only"));
        }
        Ok(Some(Self {
            elements,
            grade: options.get(&GRADE)?.unwrap_or_default(),
            seed,
        }))
    }

    /// The options that ask for it.
    pub fn to_options(&self) -> Options {
        Options::default()
            .with(&ELEMENTS, Some(self.elements))
            .with(&GRADE, Some(self.grade))
            .with(SEED, Some(&self.seed))
    }
}
