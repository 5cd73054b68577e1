//! Seeded random input across every mode, in windows of any size.

use std::collections::BTreeSet;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_ecs_tilemap::tiles::{TilePos, TileStorage};
use clew::game::base::Screen;
use clew::game::probe::Layout;
use clew::map::Direction;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::headless::{ENTER, ESCAPE, Game, Keystroke, SHIFT, SPACE};

/// The inputs from one start until the way back to the title is tried.
const OUTING: u32 = 250;
const STARTS: [&str; 13] = [
    "",
    "keys=1&fog&seed=1",
    "mode=descent&seed=1",
    "mode=descent&seed=1&rules=2",
    "mode=endless&seed=1&rules=2",
    "mode=endless&seed=1",
    "mode=lab&seed=1&rival=bfs",
    "size=7x5&seed=1",
    "mode=daily&date=2026-12-30",
    "mode=daily&calendar",
    "mode=puzzle",
    "mode=puzzle&level=77",
    "mode=puzzle&edit",
];
const WINDOWS: [[u32; 2]; 6] = [
    [1, 1],
    [360, 640],
    [900, 40],
    [1280, 720],
    [640, 360],
    [3, 700],
];

pub fn fidget(game: &mut Game, dice: &mut Xoshiro256PlusPlus) {
    let window = game.get::<Layout>().window;
    let mut somewhere = || Vec2::new(dice.random(), dice.random()) * window;
    let (here, there) = (somewhere(), somewhere());
    let way = Direction::ALL[dice.random_range(0..4)];
    let letters = b"pmxnr.hg1234uybe]+-?";
    match dice.random_range(0..48) {
        0..12 => game.tap(way),
        12 => game.press(way),
        13 => game.release(way),
        14..22 => game.tap(letters[dice.random_range(0..letters.len())] as char),
        22..27 => game.tap(ENTER),
        27..29 => game.tap(ESCAPE),
        29 => game.tap(Keystroke(KeyCode::End, Key::End)),
        30 => game.tap(Keystroke(KeyCode::Tab, Key::Tab)),
        31 => game.press(SHIFT),
        32 => game.release(SHIFT),
        33 => game.resize(WINDOWS[dice.random_range(0..WINDOWS.len())].into()),
        34 => game.secs(0.3),
        35 => game.set_focus(dice.random()),
        36..38 => game.tap(SPACE),
        38..40 => game.click(here),
        40 => game.drag(here, there),
        41..44 => {
            let end = if dice.random() { here } else { there };
            game.touch(TouchPhase::Started, here);
            game.touch(TouchPhase::Moved, end);
            game.touch(TouchPhase::Ended, end);
        }
        _ => game.hover(here),
    }
}

/// Goes to the title as a player would: by its button where there is one, and otherwise by Esc.
fn find_the_way_back(game: &mut Game) {
    game.release(SHIFT);
    game.resize(UVec2::new(1280, 720));
    for _ in 0..12 {
        if game.menu() == Some("title") {
            return;
        }
        if !game.choose("Title screen") {
            game.tap(ESCAPE);
        }
    }
    panic!("no way back from {:?} on {:?}", game.menu(), game.screen());
}

#[test]
fn random_input_never_panics_traps_the_player_or_leaks_entities() {
    let inputs = std::env::var("CLEW_MONKEY_INPUTS")
        .map_or(OUTING * STARTS.len() as u32, |count| count.parse().unwrap());
    let (mut game, mut dice) = (Game::open(""), Xoshiro256PlusPlus::seed_from_u64(1));
    // The backdrop's tiles come and go as it is carved, so they are checked by their chunks.
    let rest =
        |game: &mut Game| game.entities() - game.count::<TilePos>() - game.count::<TileStorage>();
    let (at_first, mut most, mut visited) = (rest(&mut game), 0, BTreeSet::new());

    for start in STARTS.iter().cycle().take((inputs / OUTING) as usize) {
        game.follow(start);
        game.frames(2);
        // Chance alone seldom finishes a maze.
        if start.starts_with("size=") {
            game.until_ready();
            game.finish();
        }
        for _ in 0..OUTING {
            let menu = game.menu().unwrap_or("-");
            visited.insert(format!("{:?} {menu}", game.screen()));
            fidget(&mut game, &mut dice);
        }
        find_the_way_back(&mut game);
        assert_eq!(game.screen(), Screen::Title);
        most = most.max(rest(&mut game));
        // Saved games add to the menu, and a notice or a sound may still be going.
        assert!(
            most < at_first + 40,
            "{most} entities from {at_first}, after {start:?}"
        );
        let (tiles, layers) = (game.count::<TilePos>(), game.count::<TileStorage>());
        assert!(
            layers <= 60 && tiles <= layers * 256,
            "{tiles} tiles in {layers} layers"
        );
    }
    for place in [
        "Title title",
        "Playing -",
        "Playing pause",
        "Debrief debrief",
        "Workbench -",
        "Workbench pause",
    ] {
        assert!(
            visited.contains(place),
            "never reached {place}: {visited:#?}"
        );
    }
    assert!(visited.len() >= 15, "{visited:#?}");
}
