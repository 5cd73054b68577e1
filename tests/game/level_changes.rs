//! Nothing of one level outlives it.

use bevy::prelude::*;
use bevy_ecs_tilemap::tiles::TilePos;
use clew::game::base::Screen;
use clew::game::probe::{SearchOverlay, ThreadLine, ThreadState};

use crate::headless::{ENTER, Game, SPACE};

fn tiles(game: &mut Game) -> Vec<Entity> {
    let world = game.app.world_mut();
    world
        .query_filtered::<Entity, With<TilePos>>()
        .iter(world)
        .collect()
}

#[test]
fn a_new_maze_or_restart_leaves_nothing_of_the_thread_or_the_walk() {
    let mut game = Game::open("size=61x41&seed=4");
    let fresh = (game.entities(), game.count::<TilePos>());
    let during = [
        ('p'.into(), 0.0),
        ('p'.into(), 0.6),
        ('p'.into(), 3.0),
        (SPACE, 0.0),
        (SPACE, 2.0),
    ];
    for change in ['r', 'n'] {
        for (start, secs) in during.clone() {
            game.tap(start);
            game.secs(secs);
            assert!(game.get::<ThreadState>().is_on());
            let old_tiles = tiles(&mut game);

            game.tap(change);
            game.secs(2.0);
            assert!(!game.get::<ThreadState>().is_on());
            assert_eq!(
                (
                    game.count::<ThreadLine>(),
                    game.count::<SearchOverlay>(),
                    game.steps()
                ),
                (0, 0, 0)
            );
            assert!(
                old_tiles
                    .iter()
                    .all(|&tile| game.app.world().get_entity(tile).is_err())
            );
            assert_eq!(
                (game.entities(), game.count::<TilePos>()),
                fresh,
                "{change} after {secs} s"
            );
        }
    }
}

#[test]
fn restart_keeps_the_maze_and_new_maze_changes_it() {
    let mut game = Game::open("algorithm=prim&size=31x21&seed=4");
    let first = game.level().map().clone();
    game.tap('r');
    assert_eq!(*game.level().map(), first);
    game.tap('n');
    game.until_ready();
    assert_ne!(*game.level().map(), first);
    assert_eq!(game.level().grid().size(), first.grid.size());
}

#[test]
fn the_debrief_rates_the_walk_and_leads_to_a_larger_maze() {
    let mut game = Game::open("size=21x13&seed=4");
    game.way_out()
        .into_iter()
        .for_each(|step| game.queue_tap(step));
    game.until("the debrief opens", |game| game.screen() == Screen::Debrief);
    assert!(game.texts().contains("The shortest way there is!"));
    game.tap(ENTER);
    assert_eq!(game.screen(), Screen::Playing);
    assert_eq!(
        game.session().options().unwrap().size().to_string(),
        "23x15"
    );
}

#[test]
fn a_huge_maze_is_made_over_many_frames_and_can_be_abandoned() {
    let mut game = Game::open("size=2001x2001&seed=4");
    game.tap('n');
    assert!(game.session().level().is_none());
    assert!(game.texts().contains("Carving 2001x2001"));
    game.tap('p');
    game.tap('n');
    game.until_ready();
    assert!(!game.texts().contains("Carving"));
    assert!(!game.level().is_assisted());
}

#[test]
fn a_graded_maze_is_followed_by_its_like_or_by_the_next_grade() {
    let mut game = Game::open("grade=2&seed=1");
    game.tap('n');
    game.until_ready();
    game.finish();
    assert!(game.texts().contains("Par · grade 2"), "{}", game.texts());
    game.click_label("Next maze");
    game.until_ready();
    game.finish();
    assert!(game.texts().contains("Par · grade 3"), "{}", game.texts());
    game.click_label("How was this made?");
    game.secs(1.0);
    game.click_label("Heat");
    game.secs(1.0);
    assert!(game.texts().contains("grade 3"), "{}", game.texts());
}
