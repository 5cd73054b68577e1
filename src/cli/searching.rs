//! The flags that choose a search.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use strum::{EnumMessage, VariantArray};

use super::{Failure, output::remark};
use crate::{
    msg,
    search::{Cost, Heuristic, Outcome, SearchOptions, Solution, Strategy, Ties, Weight},
    text::Message,
};

#[derive(Debug, Default, PartialEq, clap::Args)]
#[command(next_help_heading = "Search options")]
pub(super) struct SearchFlags {
    /// The algorithm [default: astar]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = variant_of::<Strategy>())]
    search: Option<Strategy>,
    /// Move in eight directions; a diagonal costs √2 and never cuts a corner
    #[arg(long)]
    diagonal: bool,
    /// The estimate of the way that is left [default: the highest that is never too high]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = variant_of::<Heuristic>())]
    heuristic: Option<Heuristic>,
    /// How many times the estimate counts, from 0 to 100 [default: 1, or 2 for weighted]
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<Weight>,
    /// Which of the tiles with the lowest f goes first [default: goal]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = variant_of::<Ties>())]
    ties: Option<Ties>,
}

fn variant_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantArray + EnumMessage + Copy + Send + Sync + Into<&'static str>,
    T: std::str::FromStr<Err = strum::ParseError>,
{
    let value = |&it: &T| PossibleValue::new(it.into()).help(it.get_documentation());
    PossibleValuesParser::new(T::VARIANTS.iter().map(value)).try_map(|name| name.parse::<T>())
}

impl SearchFlags {
    /// The search that they choose. A flag that it would ignore is refused.
    pub fn options(&self) -> Result<SearchOptions, Failure> {
        let strategy = self.search.unwrap_or_default();
        let flags = [
            (
                "heuristic",
                self.heuristic.is_some(),
                strategy.uses_heuristic(),
            ),
            ("weight", self.weight.is_some(), strategy.uses_weight()),
            ("ties", self.ties.is_some(), strategy.uses_ties()),
        ];
        if let Some((flag, ..)) = flags.into_iter().find(|&(_, given, used)| given && !used) {
            return Err(Failure::UnusedBySearch { flag, strategy });
        }
        Ok(SearchOptions {
            strategy,
            diagonal: self.diagonal,
            heuristic: self.heuristic,
            weight: self.weight,
            ties: self.ties.unwrap_or_default(),
        })
    }
}

/// What a search found, or else the failure, in which `name` writes a tile or a cell. `how_read` is the remark on the
/// map's file, which may explain why there is no route.
pub(super) fn solution<P>(
    outcome: Outcome<P>,
    ends: [P; 2],
    name: impl Fn(P) -> String,
    how_read: Option<&Message>,
) -> Result<Solution<P>, Failure> {
    let [from, to] = ends.map(&name);
    let nearest = match outcome {
        Outcome::Found(solution) => return Ok(solution),
        Outcome::GoesRound => return Err(Failure::GoesRound { from, to }),
        Outcome::NoRoute { nearest } => nearest.map(name),
    };
    let nearest = nearest.map(|it| format!("; the nearest that can be reached is {it}"));
    let how_read = how_read.map(|how| format!("; {how}"));
    let why = nearest.into_iter().chain(how_read).collect();
    Err(Failure::NoRoute { from, to, why })
}

/// Says how long a route is. Standard output holds only the map, so that it can be read again.
pub(super) fn remark_on<P>(solution: &Solution<P>) {
    let (count, cost) = (solution.route.steps(), solution.cost);
    let length = match cost == Cost::from(count) {
        true => msg!("steps", count).to_string(),
        false => format!("{}, cost {cost}", msg!("steps", count)),
    };
    match solution.is_cheapest {
        true => remark(length),
        false => remark(format_args!("{length}; there may be a cheaper route")),
    }
}
