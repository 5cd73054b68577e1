//! Days of the UTC calendar.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use time::{Month, UtcDateTime};
use web_time::{SystemTime, UNIX_EPOCH};

/// A day in UTC. It is written `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Date(time::Date);

impl Date {
    /// The day that it is now. A clock set before 1970 gives that year's first day.
    pub fn today() -> Self {
        let since_1970 = SystemTime::now().duration_since(UNIX_EPOCH);
        Self::from_unix_seconds(since_1970.unwrap_or_default().as_secs())
    }

    /// The day that holds this moment, or the calendar's last if it lies beyond the year 9999.
    pub fn from_unix_seconds(seconds: u64) -> Self {
        let moment = UtcDateTime::from_unix_timestamp(seconds.try_into().unwrap_or(i64::MAX));
        Self(moment.map_or(time::Date::MAX, UtcDateTime::date))
    }

    /// The day before, if the calendar has one.
    pub fn previous(self) -> Option<Self> {
        self.0.previous_day().map(Self)
    }

    /// The day after, if the calendar has one.
    pub fn next(self) -> Option<Self> {
        self.0.next_day().map(Self)
    }

    /// Its year, its month from 1, and its day from 1.
    pub fn parts(self) -> (i32, u8, u8) {
        (self.0.year(), self.0.month().into(), self.0.day())
    }

    /// Every day of its month, in order.
    pub fn month(self) -> impl Iterator<Item = Self> {
        (1..=31).map_while(move |day| self.0.replace_day(day).ok().map(Self))
    }

    /// 0 for a Monday, and 6 for a Sunday.
    pub fn days_from_monday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }
}

/// The text was not a day of the form `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a date such as 2027-01-31")]
pub struct ParseDateError;

impl FromStr for Date {
    type Err = ParseDateError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            time::Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()
        };
        parse().map(Self).ok_or(ParseDateError)
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl TryFrom<String> for Date {
    type Error = ParseDateError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Date> for String {
    fn from(date: Date) -> Self {
        date.to_string()
    }
}
