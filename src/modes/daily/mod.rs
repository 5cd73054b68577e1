//! Daily: one maze for everyone, decided by the UTC date.

mod days;
mod week;

pub use days::{Days, History};
pub use week::level_options;

use crate::date::Date;
use crate::generate::{MapOptions, MapRequest};
use crate::msg;
use crate::options::{OptionInfo, Options, Value};
use crate::rules::{Beginning, Bests, Construction, FOG, Millis, Mode, Rules, Setup, Table};
use crate::text::Message;

/// The mode.
pub struct Daily;

/// Which day's.
pub const DATE: OptionInfo = OptionInfo {
    name: "date",
    value: Value::Written("YYYY-MM-DD"),
    help: "The day of the daily maze (default: today, in UTC)",
};

/// The day of a Daily.
pub fn date_of(setup: &Setup) -> Option<Date> {
    setup.options.get(&DATE).ok()?
}

impl Mode for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn about(&self) -> &'static str {
        "Today's maze, the same for everyone"
    }

    fn options(&self) -> &'static [OptionInfo] {
        &[DATE]
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        if asked.options.is_on(FOG)? || asked.map_request()? != MapRequest::default() {
            return Err(msg!("daily-no-options"));
        }
        let date = asked.options.get(&DATE)?.unwrap_or_else(Date::today);
        Ok(Options::default().with(&DATE, Some(date)))
    }

    fn check_available(&self, setup: &Setup) -> Result<(), Message> {
        date_of(setup)
            .filter(|&date| date > Date::today())
            .map_or(Ok(()), |date| {
                Err(msg!("daily-not-out", date = date.to_string()))
            })
    }

    fn begin(&self, setup: &Setup) -> Option<Beginning> {
        let (options, has_fog) = level_options(date_of(setup)?);
        Some(Beginning::of_level(Construction::new(&options), has_fog))
    }

    fn map_options(&self, setup: &Setup) -> Option<MapOptions> {
        Some(level_options(date_of(setup)?).0)
    }

    fn title(&self, setup: &Setup) -> Message {
        msg!(
            "daily-title",
            date = date_of(setup).map(String::from).unwrap_or_default()
        )
    }

    fn result(&self, setup: &Setup, game: &dyn Rules, time: Millis) -> Option<Table> {
        Some(Table::of(&Days(
            [(date_of(setup)?, Bests::of(game.level(), time))].into(),
        )))
    }

    fn empty_tables(&self) -> Vec<Table> {
        vec![Table::of(&Days::default())]
    }
}
