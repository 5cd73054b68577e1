//! Tile entities are a view of the map, round the camera.

use std::collections::HashSet;

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;
use clew::game::probe::View;

use crate::headless::Game;

/// The map positions that have a tile entity.
fn spawned(game: &mut Game) -> HashSet<IVec2> {
    let world = game.app.world_mut();
    let mut tiles = world.query::<(&TilePos, &TilemapId)>();
    let place = |(slot, layer): (&TilePos, &TilemapId)| {
        let corner = world
            .get::<Transform>(layer.0)
            .unwrap()
            .translation
            .truncate()
            / 16.0;
        (corner.as_ivec2() + UVec2::from(slot).as_ivec2()) * IVec2::new(1, -1)
    };
    tiles.iter(world).map(place).collect()
}

#[test]
fn a_huge_maze_has_no_more_entities_than_a_modest_one() {
    let entities = |size| Game::open(&format!("size={size}&seed=6")).entities();
    assert_eq!(entities("2001x2001"), entities("101x101"));
}

#[test]
fn tiles_cover_the_view_and_stay_few_along_a_walk() {
    let mut game = Game::open("algorithm=prim&size=201x201&seed=6");
    for steps in game.way_out().chunks(7) {
        let (view, tiles) = (game.get::<View>().tiles(), spawned(&mut game));
        for y in view.min.y..=view.max.y {
            assert!((view.min.x..=view.max.x).all(|x| tiles.contains(&IVec2::new(x, y))));
        }
        assert!(tiles.len() <= 20 * 256, "{} tiles", tiles.len());
        steps.iter().for_each(|&step| game.queue_tap(step));
        game.frames(4);
    }
}

#[test]
fn the_whole_of_a_huge_map_is_shown_without_tiles() {
    let mut game = Game::open("size=1001x1001&seed=6");
    game.tap('m');
    game.secs(1.0);
    let view = game.get::<View>().tiles();
    assert!(view.contains(IVec2::ONE) && view.contains(IVec2::splat(999)));
    assert_eq!(game.count::<TilePos>(), 0);
}

#[test]
fn fog_has_tiles_for_just_what_was_seen_until_the_debrief_lifts_it() {
    let mut game = Game::open("size=21x13&fog&seed=6");
    let known = |game: &Game| -> HashSet<_> {
        let level = game.level();
        let positions = level.grid().size().positions();
        let known = positions.filter(|&pos| level.is_known(pos));
        known.map(|pos| IVec2::new(pos.x, pos.y)).collect()
    };
    for step in game.way_out() {
        assert_eq!(spawned(&mut game), known(&game));
        game.tap(step);
    }
    game.secs(3.0);
    let tiles = spawned(&mut game);
    assert!((0..21 * 13).all(|nth| tiles.contains(&IVec2::new(nth % 21, nth / 21))));
}
