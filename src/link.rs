//! Links: map options as a query string, with the same names and checks as the flags.

use std::{fmt::Display, str::FromStr};

use clap::ValueEnum;

use crate::generate::MapRequest;
use crate::lab::SearchRequest;
use crate::launch::{Launch, LaunchError, Mode};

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
    /// The values describe no game.
    #[error(transparent)]
    Launch(#[from] LaunchError),
}

/// Reads a query string, without its `?`.
///
/// Unknown names are passed over, since sites add their own to the links that people share.
pub fn read(query: &str) -> Result<Launch, LinkError> {
    let mut request = MapRequest::default();
    let (mut mode, mut fog, mut date) = (None, false, None);
    let mut searches = SearchRequest::default();
    for (name, value) in form_urlencoded::parse(query.as_bytes()) {
        let pair = Pair {
            name: &name,
            value: &value,
        };
        match pair.name {
            "mode" => mode = Some(pair.choose::<Mode>()?),
            "fog" => fog = pair.switch()?,
            "date" => date = Some(pair.parse()),
            "search" => searches.search = Some(pair.choose()?),
            "rival" => searches.rival = Some(pair.choose()?),
            "keys" => request.keys = pair.parse_as("0 to 3")?,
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
    if request == MapRequest::default() && mode.is_none() && !fog {
        return Ok(Launch::Title.with_searches(searches)?);
    }
    let launch = Launch::new(mode.unwrap_or_default(), &request, fog)?;
    // Other sites use this name too, so it is passed over where it means nothing.
    let date = date.filter(|_| mode == Some(Mode::Daily));
    Ok(launch
        .with_date(date.transpose()?.flatten())?
        .with_searches(searches)?)
}

/// The query string that [`read`] turns back into this game.
pub fn write(launch: &Launch) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(launch.pairs())
        .extend_pairs(launch.asks_for_fog().then_some(("fog", "true")))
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

    fn choose<T: ValueEnum>(&self) -> Result<T, LinkError> {
        T::from_str(self.value, true).map_err(|_| {
            let choices = T::value_variants().iter().filter_map(T::to_possible_value);
            let names: Vec<_> = choices.map(|choice| choice.get_name().to_owned()).collect();
            self.refuse(format_args!("expected one of {}", names.join(", ")))
        })
    }

    fn switch(&self) -> Result<bool, LinkError> {
        match self.value {
            "" | "1" | "true" | "on" => Ok(true),
            "0" | "false" | "off" => Ok(false),
            _ => Err(self.refuse("expected true or false")),
        }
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
