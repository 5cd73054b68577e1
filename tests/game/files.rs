//! Files dropped on the window.

use clew::game::files::Offer;
use clew::game::generation::CurrentMap;
use clew::game::modes::Screen;
use clew::game::ui::menu::Menu;
use clew::map::Direction;

use crate::headless::{ENTER, Game, SPACE};

/// Nothing shows which letter is the wall.
pub const TWO_WAYS: &[u8] = b"qqzqz\nzqzqq\nzqqzq\nqzqqz\nzqzqq\n";

#[test]
fn a_dropped_file_is_played_even_with_no_border_or_room_to_move() {
    for (contents, par) in [
        ("S..#\r\n.#.#\r\n.#.E\r\n", 5),
        ("0,0,0\n1,1,0\n", 3),
        (".", 0),
    ] {
        let mut game = Game::open("");
        game.drop_file(contents.as_bytes());
        assert_eq!(game.menu(), Some(Menu::Offer(0)), "{}", game.texts());
        game.tap(ENTER);
        game.until_ready();
        if par > 0 {
            game.tap(SPACE);
        }
        game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
        assert_eq!(game.steps(), par);
    }
}

#[test]
fn a_file_with_no_route_can_only_be_opened_in_the_lab() {
    let mut game = Game::open("");
    game.drop_file(b"S.#.E\n..#..\n");
    assert!(!game.texts().contains("Play it"));
    game.click_label("Open in the Lab");
    game.secs(2.0);
    assert_eq!(game.get::<CurrentMap>().size().to_string(), "5x2");
    assert!(game.texts().contains("no route"));
}

#[test]
fn a_bad_file_is_explained_and_leaves_the_level_as_it_was() {
    let mut game = Game::open("seed=3");
    game.tap(game.way_out()[0]);
    let map = game.level().map().clone();
    for contents in [&b""[..], b"\0\x01\x02", b"#####\n#<.<#\n#.>.#\n#####\n"] {
        game.drop_file(contents);
        assert!(game.texts().contains("Cannot open my maze.txt: "));
        assert_eq!(
            (game.menu(), game.level().map(), game.steps()),
            (None, &map, 1)
        );
    }
}

#[test]
fn a_file_that_reads_two_ways_shows_both_to_choose_from() {
    let mut game = Game::open("");
    game.drop_file(TWO_WAYS);
    assert_eq!(game.menu(), Some(Menu::Readings), "{}", game.texts());
    let maps: Vec<_> = game
        .get::<Offer>()
        .readings
        .iter()
        .map(|reading| reading.map.clone())
        .collect();
    assert!(maps.len() == 2 && maps[0] != maps[1]);
    game.tap(Direction::South);
    game.tap(ENTER);
    game.click_label("Open in the Lab");
    assert_eq!(game.lab().map(), Some(maps[1].map()));
}
