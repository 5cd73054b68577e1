//! Daily: one puzzle for everyone, decided by the UTC date.

mod days;
mod history;
mod week;

pub use days::{Days, Solved, SolvedDays};
pub use history::History;
pub use week::{level_options, puzzle_request};

use super::puzzle::{Making, Stakes, moves_and_par};

use crate::date::Date;
use crate::generate::{MapOptions, MapRequest};
use crate::msg;
use crate::options::{OptionInfo, Options, Value};
use crate::rules::{
    Beginning, Bests, Construction, FOG, Millis, Mode, Outcome, Rules, RulesVersion, Setup, Table,
};
use crate::text::Message;

/// The mode.
pub struct Daily;

/// Which day's.
pub const DATE: OptionInfo = OptionInfo {
    name: "date",
    value: Value::Written("YYYY-MM-DD"),
    help: "The day of the Daily (default: today, in UTC)",
};

/// Asks for the month round that day, in place of its puzzle.
pub const CALENDAR: OptionInfo = OptionInfo {
    name: "calendar",
    value: Value::Switch,
    help: "Open the calendar of Dailies",
};

/// The rules under which it is a maze, and not a puzzle.
const MAZE_RULES: RulesVersion = 1;

/// The day of a Daily.
pub fn date_of(setup: &Setup) -> Option<Date> {
    setup.options.get(&DATE).ok()?
}

impl Mode for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn about(&self) -> &'static str {
        "Today's puzzle, the same for everyone"
    }

    fn options(&self) -> &'static [OptionInfo] {
        &[DATE, CALENDAR]
    }

    fn newest_rules(&self) -> RulesVersion {
        2
    }

    fn is_a_game(&self, options: &Options) -> bool {
        options.is_on(&CALENDAR) != Ok(true)
    }

    fn remembers_help(&self, setup: &Setup) -> bool {
        setup.rules != MAZE_RULES
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        if asked.options.is_on(FOG)? || asked.map_request()? != MapRequest::default() {
            return Err(msg!("daily-no-options"));
        }
        let date = asked.options.get(&DATE)?.unwrap_or_else(Date::today);
        Ok(Options::default()
            .with(&DATE, Some(date))
            .with(&CALENDAR, asked.options.is_on(&CALENDAR)?.then_some(true)))
    }

    fn check_available(&self, setup: &Setup) -> Result<(), Message> {
        date_of(setup)
            .filter(|&date| date > Date::today())
            .map_or(Ok(()), |date| {
                Err(msg!("daily-not-out", date = date.to_string()))
            })
    }

    fn begin(&self, setup: &Setup) -> Option<Beginning> {
        let date = date_of(setup).filter(|_| self.is_a_game(&setup.options))?;
        if setup.rules != MAZE_RULES {
            return Some(Making::generating(&puzzle_request(date), Stakes::EveryTry));
        }
        let (options, has_fog) = level_options(date);
        Some(Beginning::of_level(Construction::new(&options), has_fog))
    }

    fn map_options(&self, setup: &Setup) -> Option<MapOptions> {
        let is_a_maze = setup.rules == MAZE_RULES && self.is_a_game(&setup.options);
        Some(level_options(date_of(setup).filter(|_| is_a_maze)?).0)
    }

    fn title(&self, setup: &Setup) -> Message {
        msg!(
            "daily-title",
            date = date_of(setup).map(String::from).unwrap_or_default()
        )
    }

    fn progress(&self, rules: RulesVersion, outcome: &Outcome) -> Message {
        match rules {
            MAZE_RULES => outcome.steps_and_par(),
            _ => moves_and_par(outcome),
        }
    }

    fn result(&self, setup: &Setup, game: &dyn Rules, time: Millis) -> Option<Table> {
        let date = date_of(setup)?;
        Some(match game.downcast() {
            Some(puzzle) => Table::of(&SolvedDays(
                [(date, Solved::of(puzzle, date, Date::today())?)].into(),
            )),
            None => Table::of(&Days([(date, Bests::of(game, time))].into())),
        })
    }

    fn empty_tables(&self) -> Vec<Table> {
        vec![
            Table::of(&Days::default()),
            Table::of(&SolvedDays::default()),
        ]
    }
}
