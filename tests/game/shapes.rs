//! Mazes on other grids and in outlines, by every device, and tracing on any maze.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use clew::formats::{AnyExport, AnyFormat, Subject};
use clew::game::base::{FileReceived, OpenPage, Screen};
use clew::game::probe::{CellChunk, View, spot};
use clew::map::{Pos, Size};
use clew::search::solve;
use clew::session::storage::MemoryStore;
use clew::shape::{GridKind, keys_for};

use crate::headless::{ENTER, ESCAPE, Game, Keystroke, Pad, SPACE};

const GRIDS: [&str; 4] = ["hex", "triangle", "round", "weave"];

/// The tiles of the shortest way out, after the player's own.
fn way_out(game: &Game) -> Vec<Pos> {
    let level = game.level();
    let route = level.search_to(level.map().exit).finish(level.grid());
    route.unwrap().tiles()[1..].to_vec()
}

fn point(game: &Game, pos: Pos) -> Vec2 {
    spot(game.session().shape(), pos)
}

fn pixel(game: &Game, pos: Pos) -> Vec2 {
    game.get::<View>().pixel_of(point(game, pos))
}

/// Presses the key that is shown for the way to `next`, and a second where two ways share it.
fn step_by_keys(game: &mut Game, next: Pos) {
    let here = game.level().player();
    let mut ways = game.level().ways(here);
    while ways.len() > 1 || game.level().player() == here {
        let keys = keys_for(&game.level().headings(&ways));
        let key = keys[ways.iter().position(|&way| way == next).unwrap()];
        let mut keys = keys.into_iter();
        ways.retain(|_| keys.next() == Some(key));
        game.tap(key);
        assert_eq!(
            game.level().player(),
            if ways.len() == 1 { next } else { here }
        );
    }
}

fn assert_ends_in_par(game: &mut Game, par: usize) {
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    assert_eq!(game.steps() as usize, par);
}

#[test]
fn every_grid_is_walked_by_keys_and_by_a_stick() {
    for grid in GRIDS {
        for has_stick in [false, true] {
            let mut game = Game::open(&format!(
                "grid={grid}&algorithm=prim&size=25x19&loops=60&keys=2&seed=4"
            ));
            let (way, pad) = (way_out(&game), Pad::connect(&mut game));
            assert_eq!(
                way.len() as u32,
                solve(game.session().shape().unwrap()).unwrap().steps()
            );
            for &next in &way {
                let aim = point(&game, next) - point(&game, game.level().player());
                match has_stick {
                    true => pad.push(&mut game, aim),
                    false => step_by_keys(&mut game, next),
                }
                assert_eq!(game.level().player(), next, "{grid}");
            }
            assert_ends_in_par(&mut game, way.len());
        }
    }
}

#[test]
fn five_ways_out_of_a_hexagon_are_all_taken_by_four_keys() {
    let mut game = Game::open("grid=hex&algorithm=prim&size=41x31&loops=100&seed=1");
    let level = game.level();
    let hub = level
        .grid()
        .size()
        .positions()
        .find(|&pos| level.ways(pos).len() > 4)
        .unwrap();
    let route = level.search_to(hub).finish(level.grid()).unwrap();
    route.tiles()[1..]
        .iter()
        .for_each(|&next| step_by_keys(&mut game, next));
    for way in game.level().ways(hub) {
        step_by_keys(&mut game, way);
        step_by_keys(&mut game, hub);
    }
}

#[test]
fn a_finger_traces_the_way_on_every_grid_and_cannot_cut_across() {
    for grid in GridKind::ALL {
        let mut game = Game::open(&format!("grid={grid}&size=17x11&seed=2"));
        game.secs(1.0);
        let (way, start) = (way_out(&game), pixel(&game, game.level().player()));
        game.touch(TouchPhase::Started, start);
        game.secs(0.5);
        for &next in way.iter().chain(way.last()) {
            // As a hand does, it goes a little beyond, and not quite down the middle.
            let on = (pixel(&game, next) - pixel(&game, game.level().player())).normalize_or_zero();
            game.touch(
                TouchPhase::Moved,
                pixel(&game, next) + 2.0 * on + 3.0 * on.perp(),
            );
        }
        assert_ends_in_par(&mut game, way.len());

        let mut game = Game::open(&format!("grid={grid}&size=17x11&seed=2"));
        game.secs(1.0);
        game.touch(TouchPhase::Started, start);
        game.secs(0.5);
        game.touch(TouchPhase::Moved, pixel(&game, game.level().map().exit));
        game.secs(1.0);
        assert!(game.steps() <= 5, "{grid}");
    }
}

#[test]
fn p_and_space_lead_out_of_every_grid_under_fog() {
    for grid in GRIDS {
        let mut game = Game::open(&format!(
            "grid={grid}&mask=heart&size=35x31&keys=1&fog&seed=9"
        ));
        let (par, exit) = (way_out(&game).len(), game.level().map().exit);
        assert!(!game.level().is_known(exit), "{grid}");
        game.tap('p');
        game.until("the thread is out", |game| game.thread_steps() == Some(par));
        game.tap(SPACE);
        assert_ends_in_par(&mut game, par);
    }
}

#[test]
fn a_shaped_game_outlasts_a_reload_and_is_replayed() {
    for (grid, is_a_file) in GRIDS
        .into_iter()
        .flat_map(|grid| [(grid, false), (grid, true)])
    {
        let store = MemoryStore::default();
        let mut game = Game::open_in(&format!("grid={grid}&mask-text=O&keys=1&seed=5"), &store);
        let (maze, way) = (game.session().shape().unwrap().clone(), way_out(&game));
        if is_a_file {
            let export = AnyExport {
                sheet: &Default::default(),
                format: AnyFormat::Graph,
                subject: Subject::Cells(&maze, None),
                seed: None,
                stem: "maze",
            };
            game = Game::open_in("", &store);
            game.drop_file(&export.files()[0].1);
            game.click_label("Play it");
            game.until_ready();
        }
        way[..6]
            .iter()
            .for_each(|&next| step_by_keys(&mut game, next));
        let mut game = game.reload(&store);
        if is_a_file && game.screen() != Screen::Playing {
            game.tap(ENTER);
            game.until_ready();
        }
        assert_eq!((game.steps(), game.level().player()), (6, way[5]), "{grid}");
        way[6..]
            .iter()
            .for_each(|&next| step_by_keys(&mut game, next));
        assert_ends_in_par(&mut game, way.len());
        game.frames(2);
        game.click_label("Replay");
        game.until("the replay starts", |game| {
            game.session()
                .level()
                .is_some_and(|level| level.trail().steps() < 3)
        });
        game.until("the replay ends", |game| game.steps() as usize == way.len());
    }
}

#[test]
fn a_huge_shape_has_no_more_pictures_than_a_modest_one() {
    for grid in GRIDS {
        let [modest, huge] = ["201x201", "1201x1201"].map(|size| {
            let mut game = Game::open(&format!("grid={grid}&size={size}&ends=centre&seed=6"));
            game.secs(1.0);
            let near = game.count::<CellChunk>();
            game.tap('m');
            game.secs(2.0);
            [near, game.count::<CellChunk>()]
        });
        assert!(
            modest
                .iter()
                .chain(&huge)
                .all(|count| (1..=60).contains(count)),
            "{grid}: {modest:?} {huge:?}"
        );
    }
}

#[test]
fn the_lab_carves_and_searches_the_maze_that_is_played() {
    for grid in GRIDS {
        let options = format!("grid={grid}&algorithm=wilson&size=31x21&loops=25&seed=3");
        let played = Game::open(&options);
        let mut game = Game::open(&format!("mode=lab&{options}&rival=bfs"));
        game.tap(Keystroke(KeyCode::End, Key::End));
        game.secs(0.5);
        assert_eq!(game.lab().map(), Some(played.level().map()), "{grid}");
        game.click_label("Search");
        game.tap(Keystroke(KeyCode::End, Key::End));
        game.secs(0.5);
        let (texts, steps) = (
            game.texts(),
            format!("expanded, {} steps", way_out(&played).len()),
        );
        assert_eq!(texts.matches(&steps).count(), 2, "{texts}");
    }
}

#[test]
fn a_grid_and_an_outline_are_chosen_from_pictures() {
    let mut game = Game::open("");
    for label in [
        "Choose a maze",
        "Shape: Square",
        "Hex",
        "Outline: None",
        "Cat",
    ] {
        assert!(game.choose(label), "{label}: {}", game.texts());
    }
    game.tap(ESCAPE);
    assert!(game.choose("Done"));
    // Enter on any setting still plays.
    while game.get::<OpenPage>().focus != 0 {
        game.tap(Keystroke(KeyCode::Tab, Key::Tab));
    }
    game.tap(ENTER);
    game.until_ready();
    let request = game.session().options().unwrap().to_request();
    assert_eq!(
        (request.grid, request.mask.as_deref()),
        (Some(GridKind::Hex), Some("cat"))
    );
}

#[test]
fn a_picture_gives_the_outline_and_a_bad_one_changes_nothing() {
    let mut game = Game::open("");
    for label in [
        "Choose a maze",
        "Shape: Square",
        "Triangle",
        "Outline: None",
    ] {
        assert!(game.choose(label), "{label}");
    }
    let ring = |pos: Pos| {
        (20..40)
            .contains(&(Vec2::new(pos.x as f32, pos.y as f32).distance(Vec2::splat(50.0)) as i32))
    };
    let size = Size::new(100, 100);
    let pixels = Vec::from_iter(
        size.positions()
            .flat_map(|pos| if ring(pos) { [0, 0, 0, 255] } else { [255; 4] }),
    );
    game.app
        .world_mut()
        .trigger(FileReceived::new("ring.png", pixels, Some(size)));
    game.frames(2);
    game.drop_file(b"S.E");
    assert!(game.texts().contains("Cannot open my maze.txt"));
    for label in ["Done", "Done", "Play"] {
        assert!(game.choose(label), "{label}");
    }
    game.until_ready();
    let layout = game.session().shape().unwrap().layout();
    assert_eq!(layout.kind(), Some(GridKind::Triangle));
    assert_eq!(
        layout.cell_at(layout.span().centre()),
        None,
        "the hole stays"
    );
}
