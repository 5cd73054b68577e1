//! What the dungeon generator promises.

use clew::{
    generate::{Algorithm::Dungeon, MapOptions, MapRequest},
    map::{Direction, Map, Size, Tile},
};

use crate::support::*;

fn assert_well_built(options: &MapOptions, map: &Map) {
    assert_sound(options, map);
    let grid = &map.grid;
    assert_eq!(dead_ends(grid), 0, "a stub: {options}");
    for stair in [map.entrance, map.exit] {
        let floor = block(grid, stair)
            .filter(|&tile| tile == Tile::Floor)
            .count();
        assert!(floor >= 3, "the stair at {stair} is in no room: {options}");
    }
    for pos in grid.size().positions() {
        let around = Direction::ALL.map(|direction| grid.get(pos.step(direction)));
        match grid.get(pos) {
            Tile::Door => {
                let between_walls = matches!(
                    around,
                    [Tile::Wall, _, Tile::Wall, _] | [_, Tile::Wall, _, Tile::Wall]
                );
                assert!(
                    between_walls && !around.contains(&Tile::Door),
                    "a stray door at {pos}: {options}"
                );
            }
            Tile::Wall => assert!(
                block(grid, pos).any(Tile::is_walkable),
                "a stray wall at {pos}: {options}"
            ),
            _ => {}
        }
    }
}

fn walkable_percent(map: &Map) -> usize {
    walkable(&map.grid).count() * 100 / map.grid.size().area()
}

#[test]
fn dungeons_are_well_built_at_every_mix_of_odd_and_even_sides() {
    for size in Size::new(10, 10).positions() {
        for seed in 0..10 {
            let request = request(Dungeon, 15 + size.x as u32, 15 + size.y as u32, seed);
            let (options, map) = make(looped(request, (seed % 2 * 100) as u8));
            assert_well_built(&options, &map);
            assert!(count(&map.grid, Tile::Door) > 0, "only one room: {options}");
        }
    }
}

#[test]
fn dungeons_are_well_built_whatever_the_options() {
    for room_chance in [0, 10, 70, 100] {
        for max_features in [Some(1), Some(2), Some(20), None] {
            for seed in 0..30 {
                let request = MapRequest {
                    room_chance: Some(room_chance),
                    max_features,
                    ..request(Dungeon, 80, 45, seed)
                };
                let (options, map) = make(looped(request, (seed % 3 * 50) as u8));
                assert_well_built(&options, &map);
            }
        }
    }
}

#[test]
fn no_classic_dungeon_is_under_a_quarter_walkable() {
    for seed in 0..2000 {
        let (options, map) = make(request(Dungeon, 150, 50, seed));
        assert!(walkable_percent(&map) >= 25, "{options}");
    }
}

#[test]
fn no_huge_dungeon_is_under_a_quarter_walkable() {
    for seed in 0..5 {
        let (options, map) = make(request(Dungeon, 1000, 1000, seed));
        assert!(walkable_percent(&map) >= 25, "{options}");
    }
}

#[test]
fn stairs_are_far_apart_on_foot() {
    for seed in 0..100 {
        let (options, map) = make(request(Dungeon, 150, 50, seed));
        assert!(
            breadth_first_steps(&map.grid, map.entrance, map.exit) >= Some(150),
            "{options}"
        );
    }
}

#[test]
fn the_feature_limit_caps_the_rooms() {
    // With rooms alone, each one after the first adds one door.
    let (_, map) = make(MapRequest {
        room_chance: Some(100),
        max_features: Some(12),
        ..request(Dungeon, 150, 50, 3)
    });
    assert_eq!(
        (
            count(&map.grid, Tile::Door),
            count(&map.grid, Tile::Corridor)
        ),
        (11, 0)
    );
}

#[test]
fn every_shortcut_saves_a_long_walk() {
    let (_, plain) = make(request(Dungeon, 150, 50, 4));
    let (_, joined) = make(looped(request(Dungeon, 150, 50, 4), 100));
    let was_open = |pos| plain.grid.get(pos).is_walkable();
    let new_doors: Vec<_> = walkable(&joined.grid)
        .filter(|&pos| joined.grid.get(pos) == Tile::Door && !was_open(pos))
        .collect();
    assert!(new_doors.len() >= 20);
    for door in new_doors {
        let ends: Vec<_> = ways(&joined.grid, door)
            .map(|next| door.direction_to(next).unwrap())
            .filter_map(|direction| {
                (1..=5)
                    .map(|count| door.steps(direction, count))
                    .find(|&pos| was_open(pos))
            })
            .collect();
        // A shortcut may end in an earlier one, which the plain map lacks.
        if let [near, far] = ends[..] {
            assert!(
                breadth_first_steps(&plain.grid, near, far) >= Some(12),
                "{door}"
            );
        }
    }
}
