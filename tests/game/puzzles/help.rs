//! P, Space and the hint.

use clew::game::base::Screen;
use clew::game::probe::{Board, KeyNumber, PuzzleAdvice};
use clew::map::Direction::*;

use crate::headless::{ENTER, ESCAPE, Game, SPACE};

fn moves_shown(game: &Game) -> Option<usize> {
    game.get::<PuzzleAdvice>()
        .way_out()
        .map(|moves| moves.len())
}

fn stars(game: &Game) -> u8 {
    game.session().game().unwrap().stars()
}

#[test]
fn the_thread_starts_from_here_and_stays_true_through_straying_and_undo() {
    let mut game = Game::open("mode=puzzle&level=12");
    game.walk(2);
    game.tap('p');
    assert_eq!((moves_shown(&game), stars(&game)), (Some(14), 1));
    game.tap(East);
    assert_eq!(moves_shown(&game), Some(15));
    game.tap('u');
    game.walk(1);
    assert_eq!(moves_shown(&game), Some(13));
    game.tap('p');
    assert!(moves_shown(&game).is_none() && game.get::<Board>().lines.is_empty());
}

#[test]
fn a_route_that_comes_back_on_itself_is_numbered() {
    let mut game = Game::open("mode=puzzle&level=23");
    game.tap('p');
    game.secs(0.5);
    assert!(game.texts().contains("A* has tried") && game.get::<Board>().lines.is_empty());
    game.secs(2.0);
    let board = game.get::<Board>();
    let numbers: Vec<_> = board
        .labels
        .iter()
        .map(|label| label.text.to_string())
        .collect();
    assert_eq!(
        (board.lines.len(), numbers),
        (3, vec!["1".into(), "2".into()])
    );
}

#[test]
fn a_keyed_maze_numbers_the_keys_that_are_left() {
    let mut game = Game::open("keys=2&size=31x21&seed=1");
    game.tap('p');
    game.secs(3.0);
    assert_eq!(game.count::<KeyNumber>(), 2);
    while game.level().keys().iter().count() == 0 {
        game.walk(1);
    }
    assert_eq!(game.count::<KeyNumber>(), 1);
    game.tap('p');
    assert_eq!(game.count::<KeyNumber>(), 0);
}

#[test]
fn space_walks_the_way_out_until_any_move_takes_over() {
    let mut game = Game::open("mode=puzzle&level=12");
    for _ in 0..2 {
        game.look();
        game.tap(SPACE);
    }
    assert_eq!(
        (game.menu(), stars(&game)),
        (None, 3),
        "Space twice says no"
    );
    game.tap('p');
    game.look();
    game.tap(SPACE);
    game.until("it has walked a little", |game| game.steps() == 4);
    game.tap('u');
    let steps = game.steps();
    game.secs(1.0);
    assert_eq!(game.steps(), steps);
    game.tap(SPACE);
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    assert_eq!((game.steps(), stars(&game)), (game.level().par(), 1));
    game.click_label("Retry");
    game.until_ready();
    assert_eq!(stars(&game), 3);
}

#[test]
fn with_no_way_out_it_says_so_for_free_and_undoes_to_the_last_state_that_had_one() {
    for key in ['p', 'h'] {
        let mut game = Game::open("mode=puzzle&level=17");

        [North, East].into_iter().for_each(|step| game.tap(step));
        game.tap(key);
        game.until("it says so", |game| game.menu() == Some("no-way-out"));
        game.click_label("Undo 2 moves");
        assert_eq!((game.menu(), game.steps(), stars(&game)), (None, 0, 3));
    }
}

#[test]
fn a_hint_is_one_move_and_costs_one_star_until_a_try_without_help() {
    let mut game = Game::open("mode=puzzle&level=5");
    game.walk(1);
    game.tap('h');
    game.tap('h');
    assert_eq!(
        (game.get::<PuzzleAdvice>().hint(), stars(&game)),
        (Some(game.answer()[0]), 2)
    );
    game.walk(1);
    assert_eq!(
        (game.get::<PuzzleAdvice>().hint(), moves_shown(&game)),
        (None, None)
    );
    game.tap(ESCAPE);
    game.click_label("Try without help");
    game.until_ready();
    assert_eq!(
        (game.steps(), stars(&game), game.store().listings().len()),
        (0, 3, 0)
    );
}

#[test]
fn the_daily_asks_before_any_help_and_remembers_the_thread() {
    let mut game = Game::open("mode=daily&date=2026-12-21");
    for key in ['h', 'p'] {
        game.tap(key);
        game.click_label("No, thanks");
    }
    assert_eq!((stars(&game), moves_shown(&game)), (3, None));
    game.tap('p');
    game.look();
    game.tap(ENTER);
    game.finish();
    game.click_label("Retry");
    game.until_ready();
    assert_eq!(stars(&game), 1);
}

#[test]
fn a_hint_counts_in_every_later_try_at_a_daily_though_its_own_was_deleted() {
    let link = "mode=daily&date=2026-12-21";
    let mut game = Game::open(link);
    game.tap('h');
    game.click_label("Show one move");
    game.walk(1);
    game.tap('n');
    assert!(game.texts().contains("December 2026"));
    game.store()
        .listings()
        .iter()
        .for_each(|listing| game.store().delete(&listing.id));
    game.follow(link);
    game.frames(2);
    game.until_ready();
    game.finish();
    assert!(stars(&game) == 2 && game.texts().contains("With 1 hint"));
}
