//! The campaign's map and the calendar.

use bevy::prelude::*;
use clew::date::Date;
use clew::game::base::{Exhibit, Screen};
use clew::game::probe::Overworld;
use clew::map::Direction;
use clew::puzzle::campaign::{CHAPTERS, Stage};

use crate::headless::{ENTER, Game, Pad};

fn map(game: &Game) -> &Overworld {
    game.get::<Exhibit>().get().expect("a map is showing")
}

fn here(game: &Game) -> String {
    map(game).stop_at(map(game).here).unwrap().about.to_string()
}

fn playing(game: &mut Game) -> String {
    game.until_ready();
    game.session().spec().unwrap().title().to_string()
}

#[test]
fn enter_alone_leads_through_every_level_to_the_ending() {
    let mut game = Game::open("");
    game.click_label("Puzzles");
    for stage in Stage::all() {
        if game.screen() == Screen::Workbench {
            game.tap(ENTER);
        }
        assert_eq!(
            playing(&mut game),
            format!("{}. {}", stage.number(), stage.name())
        );
        game.answer()
            .into_iter()
            .for_each(|step| game.queue_tap(step));
        game.until("the debrief opens", |game| game.menu().is_some());
        game.look();
        game.tap(ENTER);
    }
    game.until("the ending is shown", |game| game.menu() == Some("the-end"));
    game.frames(2);
    assert!(game.texts().contains("77 of 77 solved · 231 ★"));
    game.click_label("Map");

    // Every pad of every chapter can be reached by the four directions.
    for chapter in CHAPTERS.iter().rev() {
        let mut pads = vec![map(&game).here];
        let mut tried = 0;
        while let Some(&pad) = pads.get(tried) {
            for way in Direction::ALL {
                game.app
                    .world_mut()
                    .resource_mut::<Exhibit>()
                    .get_mut::<Overworld>()
                    .unwrap()
                    .here = pad;
                game.queue_tap(way);
                game.frames(1);
                pads.extend(
                    Some(map(&game).here)
                        .filter(|pad| !pads.contains(pad) && !here(&game).starts_with("To ")),
                );
            }
            tried += 1;
        }
        assert_eq!(pads.len(), chapter.stages().count(), "{}", chapter.name());
        game.tap('[');
    }
}

#[test]
fn a_locked_level_says_so_and_an_open_one_starts_at_a_click() {
    let mut game = Game::open("mode=puzzle");
    game.look();
    let [first, second] = [0, 1].map(|index| map(&game).stops[index].pos);
    game.click_tile(second);
    game.tap(Direction::East);
    assert!(game.texts().contains("Solve an earlier level") && map(&game).here == first);
    game.click_tile(first);
    assert_eq!(playing(&mut game), "1. First Frost");
    game.finish();
    game.tap('m');
    assert_eq!(here(&game), "2. Something to Hit");
}

#[test]
fn the_title_leads_a_returning_player_to_what_is_next() {
    let today = Date::today();
    let yesterday = format!("mode=daily&date={}", today.previous().unwrap());
    for (finished, next) in [
        ("mode=puzzle&level=1", "2. Something to Hit".to_owned()),
        (&yesterday, format!("Daily {today}")),
    ] {
        let mut game = Game::open(finished);
        game.finish();
        game.follow("");
        game.frames(3);
        assert!(game.menu() == Some("title") && game.texts().contains(&next));
        game.tap(ENTER);
        assert_eq!(playing(&mut game), next);
    }
}

#[test]
fn a_gamepad_turns_the_calendar_and_opens_a_past_day() {
    let mut game = Game::open("mode=daily&calendar&date=2026-12-16");
    let pad = Pad::connect(&mut game);
    pad.tap(
        &mut game,
        &[GamepadButton::DPadUp, GamepadButton::DPadRight],
    );
    assert_eq!(here(&game), "2026-12-10 · grade 6");
    pad.tap(
        &mut game,
        &[GamepadButton::LeftTrigger, GamepadButton::South],
    );
    assert_eq!(playing(&mut game), "Daily 2026-11-30");
    game.finish();
    let par = game.level().par();
    game.click_label("Calendar");
    assert_eq!(
        here(&game),
        format!("2026-11-30 · grade 3\n{par} moves, par {par}")
    );
    assert!(game.texts().contains("0-day streak"));
}

#[test]
fn the_calendar_goes_no_further_than_today() {
    let mut game = Game::open("mode=daily&calendar");
    [Direction::East, Direction::South]
        .into_iter()
        .for_each(|way| game.tap(way));
    game.tap(']');
    assert!(here(&game)[..10] <= Date::today().to_string()[..]);
}
