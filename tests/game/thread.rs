//! P and Space.

use clew::game::base::Screen;
use clew::game::probe::{SearchOverlay, ThreadLine};
use clew::map::Direction;

use crate::headless::{Game, SPACE};

#[test]
fn the_show_takes_about_two_seconds_at_any_size() {
    for size in ["9x9", "601x601"] {
        let mut game = Game::open(&format!("size={size}&seed=2"));
        game.tap('p');
        game.until("the search ends", |game| game.thread_steps().is_some());
        game.secs(1.5);
        assert_eq!(game.count::<SearchOverlay>(), 1, "{size}");
        game.secs(1.1);
        assert_eq!(
            (game.count::<SearchOverlay>(), game.count::<ThreadLine>()),
            (0, 1),
            "{size}"
        );
        assert_eq!(game.thread_steps(), Some(game.level().par() as usize));
        assert!(game.level().is_assisted());
    }
}

#[test]
fn p_again_takes_the_thread_away() {
    let mut game = Game::open("seed=2");
    game.tap('p');
    game.tap('p');
    assert_eq!(game.thread_steps(), None);
    assert_eq!(
        (game.count::<SearchOverlay>(), game.count::<ThreadLine>()),
        (0, 0)
    );
}

#[test]
fn the_thread_is_the_shortest_way_wherever_the_player_strays() {
    let mut game = Game::open("size=31x21&loops=100&seed=5");
    game.tap('p');
    let mut heading = Direction::East;
    for _ in 0..120 {
        // Keeping a hand on the wall wanders on and off the thread.
        heading = heading.sides()[1];
        while !game.level().can_step(heading) {
            heading = heading.clockwise();
        }
        game.tap(heading);
        if game.level().is_finished() {
            break;
        }
        assert_eq!(game.thread_steps(), Some(game.way_out().len()));
    }
    assert!(game.steps() > 40);
}

#[test]
fn space_alone_walks_out_in_par_without_the_show() {
    for query in ["algorithm=dungeon&seed=3", "size=301x301&seed=3"] {
        let mut game = Game::open(query);
        game.tap(SPACE);
        assert_eq!(game.count::<SearchOverlay>(), 0);
        game.until("the search ends", |game| game.thread_steps().is_some());
        game.secs(12.0);
        assert_eq!(game.screen(), Screen::Debrief, "{query}");
        assert_eq!(game.steps(), game.level().par());
    }
}

#[test]
fn a_move_key_takes_control_back() {
    let mut game = Game::open("size=41x29&seed=3");
    game.tap(SPACE);
    game.secs(0.5);
    game.tap(game.way_out()[0]);
    let steps = game.steps();
    game.secs(1.0);
    assert!(steps > 5);
    assert_eq!(game.steps(), steps);
}
