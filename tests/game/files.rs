//! Files dropped on the window.

use clew::game::base::{FileReceived, Jobs, Menus, Screen};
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
        assert_eq!(game.menu(), Some("offer"), "{}", game.texts());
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
    assert_eq!(game.lab().grid().size().to_string(), "5x2");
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
    assert_eq!(game.menu(), Some("readings"), "{}", game.texts());
    let maps = [0, 1].map(|reading| {
        game.drop_file(TWO_WAYS);
        (0..reading).for_each(|_| game.tap(Direction::South));
        game.tap(ENTER);
        game.click_label("Open in the Lab");
        game.lab().map().unwrap().clone()
    });
    assert_ne!(maps[0], maps[1]);
}

#[test]
fn a_long_job_has_a_page_until_it_ends_or_is_cancelled() {
    for is_cancelled in [false, true] {
        let mut game = Game::open("seed=1");
        let job = game.start_long_job();
        assert!(game.menu() == Some("waiting") && game.texts().contains("Saving…"));
        if is_cancelled {
            game.click_label("Cancel");
            game.frames(1);
            assert_eq!(game.menu(), None);
        }
        drop(job);
        game.until_no_job();
        assert_eq!(game.menu(), None);
        assert!(
            game.texts()
                .contains(if is_cancelled { "stopped" } else { "done" })
        );
    }
}

#[test]
fn a_file_that_is_read_in_the_background_is_offered_unless_that_was_cancelled() {
    let huge = format!("{}\n", ".".repeat(1500)).repeat(1500);
    for is_cancelled in [false, true] {
        let mut game = Game::open("seed=1");
        let world = game.app.world_mut();
        world.resource_mut::<Jobs>().patience = std::time::Duration::ZERO;
        world.trigger(FileReceived::new("huge.txt", huge.as_bytes(), None));
        world.flush();
        if is_cancelled {
            world.resource_mut::<Menus>().close_all();
        }
        game.until_no_job();
        assert_eq!(game.menu(), (!is_cancelled).then_some("offer"));
    }
}
