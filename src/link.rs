//! Links: map options as a query string, with the same names and checks as the flags.

use std::{fmt::Display, str::FromStr};

use crate::generate::{MapOptions, MapRequest, OptionsError};
use crate::launch::Launch;

/// Why a link leads to no game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    /// One value cannot be read.
    #[error("{name}={value} is not valid: {reason}")]
    Value {
        /// The option's name.
        name: String,
        /// What the link gave for it.
        value: String,
        /// What was expected.
        reason: String,
    },
    /// The values describe no map.
    #[error(transparent)]
    Options(#[from] OptionsError),
}

/// Reads a query string, without its `?`.
///
/// Unknown names are passed over, since sites add their own to the links that people share.
pub fn read(query: &str) -> Result<Launch, LinkError> {
    let mut request = MapRequest::default();
    let mut names_a_mode = false;
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let pair = Pair {
            name: &name,
            value: &value,
        };
        match pair.name {
            "mode" if pair.value == "maze" => names_a_mode = true,
            "mode" => return Err(pair.refuse("expected maze")),
            "algorithm" => request.algorithm = pair.parse()?,
            "size" => request.size = pair.parse()?,
            "difficulty" => request.difficulty = pair.parse()?,
            "seed" => request.seed = pair.parse()?,
            "loops" => request.loops = pair.parse_as("a percentage from 0 to 100")?,
            "run-length" => request.run_length = pair.parse_as("a whole number")?,
            "room-chance" => request.room_chance = pair.parse_as("a percentage from 0 to 100")?,
            "max-features" => request.max_features = pair.parse_as("a whole number")?,
            _ => {}
        }
    }
    if request == MapRequest::default() && !names_a_mode {
        return Ok(Launch::Title);
    }
    Ok(Launch::Maze(request.resolve()?))
}

/// The query string that [`read`] turns back into this maze.
pub fn write(options: &MapOptions) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(options.pairs())
        .finish()
}

struct Pair<'a> {
    name: &'a str,
    value: &'a str,
}

impl Pair<'_> {
    fn parse<T: FromStr<Err: Display>>(&self) -> Result<Option<T>, LinkError> {
        self.value
            .parse()
            .map(Some)
            .map_err(|reason| self.refuse(reason))
    }

    /// For numbers, whose own errors speak of digits and types.
    fn parse_as<T: FromStr>(&self, expected: &str) -> Result<Option<T>, LinkError> {
        self.value
            .parse()
            .map(Some)
            .map_err(|_| self.refuse(format_args!("expected {expected}")))
    }

    fn refuse(&self, reason: impl Display) -> LinkError {
        // A huge value would push the reason off the screen.
        let value = self.value.chars().take(40).collect();
        LinkError::Value {
            name: self.name.into(),
            value,
            reason: reason.to_string(),
        }
    }
}
