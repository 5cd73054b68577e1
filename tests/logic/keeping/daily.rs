//! The Daily and its calendar.

use std::{collections::BTreeSet, iter::successors};

use clew::session::storage::Aid;
use clew::{
    date::Date,
    modes::{
        self,
        daily::{History, date_of, level_options, puzzle_request},
        puzzle::{HINT, UNDO},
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
    assert!(
        [before, Date::today()]
            .map(Some)
            .contains(&date_of(spec.setup()))
    );
    assert_eq!(spec.setup().rules, 2);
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
    assert_eq!(link::write(&spec), format!("{link}&rules=2"));
    assert_eq!(
        linked(&format!("{link}&rules=1")),
        daily_of(date("2026-03-04"))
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

fn days_ago(days: usize) -> Date {
    successors(Some(Date::today()), |day| day.previous())
        .nth(days)
        .unwrap()
}

fn puzzle_of(day: Date) -> Playthrough {
    Playthrough::at(&format!("mode=daily&date={day}"))
}

#[test]
fn a_week_of_puzzles_rises_from_monday_to_sunday() {
    let week: Vec<_> = successors(Some(date("2026-12-21")), |day| day.next())
        .take(7)
        .collect();
    let grades: Vec<_> = week.iter().map(|&day| puzzle_request(day).grade).collect();
    assert!(grades.is_sorted_by(|a, b| a < b), "{grades:?}");
    for day in week {
        let game = puzzle_of(day).finished(10).game;
        assert_eq!(
            (game.outcome().steps, game.stars()),
            (game.level().par(), 3),
            "{day}"
        );
    }
}

#[test]
fn a_streak_of_mazes_goes_on_in_puzzles_but_cannot_be_filled_in_late() {
    let (saves, _) = new_saves();
    for days in [2, 3] {
        Playthrough::new(daily_of(days_ago(days)))
            .finished(10)
            .record_in(&saves);
    }
    for days in [4, 1, 0] {
        puzzle_of(days_ago(days)).finished(10).record_in(&saves);
    }
    let history = saves.daily_history();
    assert_eq!(
        (history.streak(days_ago(0)), history.stars(days_ago(4))),
        (4, Some(3))
    );
}

#[test]
fn a_puzzles_result_owns_up_to_a_hint_and_tells_nothing_of_the_way() {
    let (saves, day) = (new_saves().0, date("2026-12-21"));
    let hinted = puzzle_of(day)
        .walked(1)
        .after([UNDO, HINT], 10)
        .finished(10);
    hinted.record_in(&saves);
    let par = hinted.game.level().par();
    assert_eq!(
        saves
            .daily_history()
            .boast_of_puzzle(day, day)
            .unwrap()
            .to_string(),
        format!("Clew Daily 2026-12-21 ★★☆\nGrade 3 · {par} moves (par {par}) · 1 hint")
    );
}

#[test]
fn the_thread_is_remembered_for_a_days_puzzle_and_not_for_a_level_of_the_campaign() {
    let (saves, _) = new_saves();
    let specs = [
        "mode=daily&date=2026-12-21",
        "mode=puzzle&level=3",
        "mode=daily&date=2026-12-22",
    ]
    .map(linked);
    specs[..2]
        .iter()
        .for_each(|spec| saves.post_help(spec, Aid::Thread));
    assert_eq!(
        specs.map(|spec| saves.was_helped(&spec, Aid::Thread)),
        [true, false, false]
    );
}
