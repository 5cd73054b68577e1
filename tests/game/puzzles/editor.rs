//! Making a level.

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::game::base::Share;
use clew::game::probe::Bench;
use clew::map::{Direction, Pos};
use clew::puzzle::Tile;
use clew::session::link;
use clew::session::storage::MemoryStore;

use crate::headless::{ENTER, ESCAPE, Game, Pad, SPACE};

const EDITOR: &str = "mode=puzzle&edit";

fn column(game: &Game, x: i32) -> String {
    (1..8)
        .map(|y| {
            game.get::<Bench>()
                .editor
                .layout()
                .get(Pos::new(x, y))
                .symbol()
        })
        .collect()
}

fn draw_wall(game: &mut Game, last_row: i32) {
    game.look();
    let [from, to] = [1, last_row].map(|y| game.pixel(4, y));
    game.drag(from, to);
}

#[test]
fn par_follows_each_stroke_and_a_level_with_no_way_out_is_not_played() {
    let mut game = Game::open(EDITOR);
    assert!(game.texts().contains("Par 6") && game.store().listings().is_empty());
    draw_wall(&mut game, 7);
    game.tap(ENTER);
    assert!(game.texts().contains("No way out") && game.session().game().is_none());
    game.click_tile(Pos::new(4, 7));
    assert!(game.texts().contains("Par 12"));
    game.tap('u');
    game.tap('u');
    assert_eq!(column(&game, 4), ".......");
}

#[test]
fn keys_a_gamepad_and_a_finger_all_paint() {
    let mut game = Game::open(EDITOR);
    (0..4).for_each(|_| game.tap('e'));
    game.tap(Direction::North);
    game.tap(SPACE);
    let pad = Pad::connect(&mut game);
    pad.tap(
        &mut game,
        &[
            GamepadButton::RightTrigger,
            GamepadButton::DPadUp,
            GamepadButton::South,
            GamepadButton::South,
        ],
    );
    game.look();
    let [from, to] = [5, 7].map(|y| game.pixel(4, y));
    [
        (TouchPhase::Started, from),
        (TouchPhase::Moved, to),
        (TouchPhase::Ended, to),
    ]
    .into_iter()
    .for_each(|(phase, at)| game.touch(phase, at));
    assert_eq!(column(&game, 4), ".e~.nnn");
}

#[test]
fn a_level_is_one_entry_through_trying_it_naming_it_and_coming_back() {
    let store = MemoryStore::default();
    let mut game = Game::open_in(EDITOR, &store);
    draw_wall(&mut game, 5);
    game.tap(ENTER);
    game.until_ready();
    game.walk(3);
    game.tap('n');
    game.tap('u');
    assert_eq!(column(&game, 4), ".......", "undo outlasts the try");
    game.tap('y');
    game.tap(ESCAPE);
    game.choose("Name and size");
    "Hall".chars().for_each(|letter| game.tap(letter));

    let mut game = game.reload(&store);
    draw_wall(&mut game, 1);
    game.quit();
    let mut game = Game::open_in("", &store);
    game.tap(ENTER);
    game.frames(2);
    assert_eq!(
        (column(&game, 4), &*game.get::<Bench>().name),
        (".####..".into(), "Hall")
    );
    assert_eq!(game.store().listings().len(), 1);
}

#[test]
fn a_shared_link_plays_the_whole_level_anywhere() {
    #[derive(Resource)]
    struct Link(String);
    let mut game = Game::open(EDITOR);
    game.app
        .add_observer(|share: On<Share>, mut commands: Commands| {
            commands.insert_resource(Link(link::write(share.game.as_ref().unwrap())))
        });
    draw_wall(&mut game, 6);
    game.tap(ESCAPE);
    game.click_label("Share");
    let friend = Game::open(&game.get::<Link>().0);
    assert_eq!(
        (
            friend.level().par(),
            friend.puzzle().level().layout().get(Pos::new(4, 6))
        ),
        (12, Tile::Wall)
    );
}
