//! The world that a seed decides, under each version of the rules.

use std::collections::{BTreeMap, BTreeSet};

use clew::{
    generate::Algorithm,
    map::{Direction, Pos, Tile},
    modes::endless::{Edition, Journey, Region, Terrain, World},
    search::Flood,
};

use super::walk_a_leg;

/// The generators of Endless's regions. A later one must stay out, or every seed's world would change.
const SCENERY: [Algorithm; 8] = [
    Algorithm::Backtracker,
    Algorithm::Prim,
    Algorithm::Division,
    Algorithm::Tunneler,
    Algorithm::Dungeon,
    Algorithm::Kruskal,
    Algorithm::Wilson,
    Algorithm::Eller,
];

#[test]
fn neighbours_agree_on_their_edge_and_every_opening_reaches_all_the_floor() {
    let mut algorithms = BTreeSet::new();
    for index in 0..2000 {
        let world = World {
            seed: (index as u64 % 7).into(),
            edition: Edition::of(1 + index as u32 % 2),
        };
        let at = Pos::new(index * 41 - 30_000, 700 - index);
        let Terrain { ground, grid, .. } = world.terrain(Region(at));
        algorithms.insert(ground.algorithm.name());
        let [east, south] =
            [Direction::East, Direction::South].map(|way| world.terrain(Region(at.step(way))).grid);
        for along in 0..=Region::SIDE {
            assert_eq!(
                grid.get(Pos::new(Region::SIDE, along)),
                east.get(Pos::new(0, along))
            );
            assert_eq!(
                grid.get(Pos::new(along, Region::SIDE)),
                south.get(Pos::new(along, 0))
            );
        }

        let floor: Vec<_> = grid
            .size()
            .positions()
            .filter(|&pos| grid.get(pos).is_walkable())
            .collect();
        assert_eq!(
            floor
                .iter()
                .filter(|&&pos| !grid.size().encloses(pos))
                .count(),
            4 * world.edition.openings as usize
        );
        let mut flood = Flood::new(&grid, floor[0]);
        assert_eq!(
            std::iter::from_fn(|| flood.spread(&grid)).count(),
            floor.len(),
            "{at}"
        );
        let beside_floor = floor.iter().flat_map(|pos| pos.around());
        assert!(
            beside_floor
                .filter(|&pos| grid.size().contains(pos))
                .all(|pos| grid.get(pos) != Tile::Earth)
        );
    }
    assert_eq!(algorithms, SCENERY.map(Algorithm::name).into());
}

#[test]
fn the_window_shows_the_same_world_however_it_was_come_to() {
    for rules in [1, 2] {
        let world = World {
            seed: 3.into(),
            edition: Edition::of(rules),
        };
        let mut journey = Journey::new(3.into(), world.edition);
        for _ in 0..6 {
            walk_a_leg(&mut journey);
        }
        assert_eq!(journey.beacons_reached(), 6);
        let burning = Vec::from_iter(journey.beacons().iter().map(|beacon| beacon.pos));
        let (grid, mut regions) = (journey.level().grid(), BTreeMap::new());
        for pos in grid.size().positions() {
            let (region, within) = journey.world(pos).split();
            let fresh = regions
                .entry(region)
                .or_insert_with(|| world.terrain(region));
            assert_eq!(grid.get(pos) == Tile::Exit, burning.contains(&pos));
            let is_beacon = matches!(grid.get(pos), Tile::Entrance | Tile::Exit);
            assert!(
                is_beacon || grid.get(pos) == fresh.grid.get(within),
                "{pos}"
            );
            assert_eq!(journey.algorithm_at(pos), fresh.ground.algorithm);
        }
    }
}
