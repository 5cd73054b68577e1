//! The Daily and its calendar.

use std::{collections::BTreeSet, iter::successors};

use clew::{
    date::Date,
    modes::{
        self,
        daily::{History, level_options},
    },
    session::link,
};

use super::playthrough::*;
use crate::{
    cli::{assert_fails, clew},
    support::linked,
};

#[test]
fn the_day_turns_at_midnight_utc() {
    for (seconds, day) in [
        (0, "1970-01-01"),
        (1_709_251_199, "2024-02-29"),
        (1_709_251_200, "2024-03-01"),
        (u64::MAX, "9999-12-31"),
    ] {
        let found = Date::from_unix_seconds(seconds);
        assert_eq!((found.to_string().as_str(), found), (day, date(day)));
    }
    for text in ["", "2027-02-29", "2027-13-01", "2027-01", "99999-01-01"] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

#[test]
fn every_day_of_a_year_has_its_own_maze_and_another_generator_than_the_day_before() {
    let mut mazes = BTreeSet::new();
    for day in successors(Some(date("2027-12-31")), |day| day.previous()).take(365) {
        let algorithm = |day| level_options(day).0.algorithm();
        assert_ne!(algorithm(day), algorithm(day.previous().unwrap()));
        let game = Playthrough::new(daily_of(day)).game;
        assert!(
            (60..1200).contains(&game.level().par()),
            "{day}: {}",
            game.level().par()
        );
        assert!(mazes.insert(state(&*game)), "{day}");
    }
}

#[test]
fn the_daily_is_todays_and_takes_no_options() {
    let before = Date::today();
    let spec = linked("mode=daily");
    assert!([before, Date::today()].map(daily_of).contains(&spec));
    assert_eq!(linked(&link::write(&spec)), spec);
    for option in ["--seed 1", "--fog"] {
        assert_fails(
            &clew(&format!("play --mode daily {option}"), ""),
            2,
            "same for everyone",
        );
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let (saves, _) = new_saves();
    for day in ["2026-12-28", "2026-12-30", "2027-01-01", "2027-01-01"] {
        Playthrough::daily(day).finished(100).record_in(&saves);
    }
    Playthrough::daily("2026-12-31")
        .helped()
        .finished(100)
        .record_in(&saves);
    let history = saves.daily_history();
    let days = ["2026-12-28", "2027-01-01", "2027-01-02", "2027-01-03"];
    assert_eq!(days.map(|day| history.streak(date(day))), [1, 3, 3, 0]);
    assert_eq!(saves.daily_bests("2026-12-31", false), None);
}

#[test]
fn the_text_to_copy_owns_up_to_help() {
    let (saves, _) = new_saves();
    let day = date("2027-01-01");
    Playthrough::daily("2027-01-01")
        .helped()
        .finished(0)
        .record_in(&saves);
    let result = saves.daily_bests("2027-01-01", true).unwrap().fastest;
    let par = result.par;
    assert_eq!(
        History::boast(day, &result, 3).to_string(),
        format!(
            "Clew Daily 2027-01-01 ★☆☆\n{par} steps (par {par}) · 0:00 · assisted · 3-day streak"
        )
    );
}

#[test]
fn a_dailys_link_carries_its_date() {
    let link = "mode=daily&date=2026-03-04";
    let spec = linked(link);
    assert_eq!(
        (link::write(&spec), spec),
        (format!("{link}&rules=1"), daily_of(date("2026-03-04")))
    );
    assert_eq!(link::read(modes::ALL, "date=yesterday"), Ok(None));
    assert!(link::read(modes::ALL, "mode=daily&date=yesterday").is_err());
    for (options, cause) in [
        ("--mode daily --date 9000-01-01", "not out yet"),
        ("--date 2026-03-04", "add the mode daily"),
    ] {
        assert_fails(&clew(&format!("play {options}"), ""), 2, cause);
    }
}
