//! Descent's second rules on screen: tools, marks, the shop and a death.

use bevy::prelude::*;
use clew::game::base::Device;
use clew::game::probe::{Board, ThreadState, point_of};
use clew::map::Direction::{self, East, West};
use clew::map::Pos;
use clew::modes::descent::{Feature, Item, Run, SecondRuns};
use clew::session::storage::MemoryStore;

use crate::headless::{ENTER, Game, Keystroke, Pad, SPACE};

/// It begins four steps east of a door, beyond which are two hounds.
const LINK: &str = "mode=descent&seed=5&rules=2";

fn run(game: &Game) -> &Run {
    game.session().game_as::<Run>().unwrap()
}

fn is_drawn_on(game: &Game, pos: Pos) -> bool {
    game.get::<Board>()
        .pieces
        .iter()
        .any(|piece| piece.at.distance(point_of(pos)) < 0.5)
}

#[test]
fn a_stone_is_aimed_and_then_thrown_by_a_key_a_tap_or_a_pad() {
    let throws: [fn(&mut Game); 3] = [
        |game| {
            ['f'.into(), West.into()]
                .into_iter()
                .for_each(|key: Keystroke| game.tap(key))
        },
        |game| {
            game.app.insert_resource(Device::Touch);
            game.frames(3);
            game.click_label("2");
            game.click_tile(game.level().player().offset(-3, 1));
        },
        |game| Pad::connect(game).tap(game, &[GamepadButton::LeftTrigger, GamepadButton::DPadLeft]),
    ];
    for throw in throws {
        let mut game = Game::open(LINK);
        let (start, lands) = (game.level().player(), run(&game).throw(West).unwrap().lands);
        throw(&mut game);
        game.secs(1.0);
        assert_eq!(
            (
                run(&game).turns(),
                run(&game).hero().stones(),
                game.level().player()
            ),
            (1, 1, start)
        );
        assert!(run(&game).item_at(lands) == Some(Item::Stone) && is_drawn_on(&game, lands));
    }
}

#[test]
fn a_second_press_or_another_action_puts_the_stone_away() {
    for (key, turns) in [('f', 1), ('.', 2)] {
        let mut game = Game::open(LINK);
        ['f', key].into_iter().for_each(|key| game.tap(key));
        game.tap(West);
        assert_eq!(
            (run(&game).turns(), run(&game).hero().stones(), game.steps()),
            (turns, 2, 1)
        );
    }
}

#[test]
fn tools_work_and_outlast_a_reload() {
    let store = MemoryStore::default();
    let mut game = Game::open_in(LINK, &store);
    let door = game.level().player().offset(-4, 0);
    [West, West, West, West, East]
        .into_iter()
        .for_each(|way| game.tap(way));
    ['c', 't', 'q', 't']
        .into_iter()
        .for_each(|key| game.tap(key));
    assert!(game.texts().contains("That takes a trip line"));
    game.quit();
    let mut game = game.reload(&store);
    game.until_shown();
    game.frames(3);
    let here = game.level().player();
    assert!(game.level().is_closed(door) && run(&game).hero().is_shuttered());
    assert!(run(&game).feature_at(here) == Some(Feature::TripLine) && is_drawn_on(&game, here));
}

#[test]
fn the_thread_goes_round_rough_ground_and_the_shop_sells() {
    let mut game = Game::open(LINK);
    game.blunder_on();
    assert_eq!(game.menu(), Some("shop"));
    let gold = run(&game).hero().gold();
    for (key, offer) in ('1'..).zip(run(&game).offers().to_vec()) {
        let (before, can_buy) = (
            run(&game).hero().gold(),
            offer.is_open_to(run(&game).hero()),
        );
        game.tap(key);
        assert_eq!(
            run(&game).hero().gold(),
            before - if can_buy { offer.price } else { 0 },
            "{offer:?} with {gold}"
        );
    }
    game.secs(1.0);
    game.click_label("Go down");
    assert_eq!((run(&game).depth(), game.menu()), (2, None));

    ['p'.into(), ENTER, SPACE]
        .into_iter()
        .for_each(|key| game.tap(key));
    game.until("the thread is laid", |game| game.thread_steps().is_some());
    let rough = run(&game).rough_ground();
    let thread = game
        .get::<ThreadState>()
        .thread()
        .unwrap()
        .tiles_from_goal()
        .to_vec();
    assert!(!rough.is_empty() && thread.iter().all(|pos| !rough.contains(pos)));
}

#[test]
fn he_comes_when_the_count_runs_out_and_a_death_tells_of_the_last_turns() {
    let mut game = Game::open(LINK);
    let count = run(&game).countdown().unwrap();
    assert!(game.texts().contains(&format!("in {count}")));
    (0..count).for_each(|_| game.tap('.'));
    game.frames(2);
    assert_eq!(game.get::<Board>().lines.len(), 1, "his thread");
    while game.session().live_game().is_some() {
        game.tap('.');
        let marked = run(&game)
            .marked_tiles()
            .into_iter()
            .filter(|&pos| game.level().grid().get(pos).is_walkable());
        assert!(marked.into_iter().all(|pos| is_drawn_on(&game, pos)));
    }
    game.until("the end", |game| game.menu() == Some("ending"));
    game.secs(1.0);
    game.click_label("Last turns");
    let texts = game.texts();
    assert!(
        texts.matches("You waited.").count() == 5 && texts.contains("Minotaur about to"),
        "{texts}"
    );
    assert_eq!(game.store().records().get::<SecondRuns>(false).0.len(), 1);
}

#[test]
fn keys_play_the_recorded_victory() {
    let lines = Vec::from_iter(include_str!("../logic/descent_victory.txt").lines());
    let mut game = Game::open(&format!("mode=descent&rules=2&seed={}", lines[0]));
    for letter in lines[1].chars() {
        if let Some(way) = "NESWnesw".find(letter) {
            (way >= 4).then(|| game.tap('f'));
            game.tap(Direction::ALL[way % 4]);
        } else {
            game.tap(
                ".tqc123450"
                    .chars()
                    .nth(".lhoabcfgv".find(letter).unwrap())
                    .unwrap(),
            );
        }
    }
    game.until("the victory", |game| game.menu() == Some("ending"));
    game.frames(2);
    assert!(
        run(&game).has_won() && game.texts().contains(&format!("Score\n{}", lines[2])),
        "{}",
        game.texts()
    );
}
