//! What the library offers a program beside maps and routes: floorplans, text and serde.

use clew::generate::{Algorithm, Generation, Observer, Operation};
use clew::map::{Floorplan, Grid, Key, Keys, MAX_SIDE, Map, Pos, Room, Size, Tile};
use clew::search::{Route, shortest_route};
use pathfinding::prelude::bfs_reach;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Dice;
use serde::de::DeserializeOwned;

use crate::support::*;

/// The rooms that a dungeon's generator says it built, after the first.
#[derive(Default)]
struct Built {
    tried: [Pos; 2],
    rooms: Vec<Room>,
}

impl Observer for Built {
    fn outlined(&mut self, top_left: Pos, bottom_right: Pos) {
        self.tried = [top_left, bottom_right];
    }

    fn did(&mut self, operation: Operation, _: Pos) {
        let [min, max] = self.tried;
        match operation {
            Operation::Cleared => self.rooms.clear(),
            Operation::TriedRoom { fits: true } => self.rooms.push(Room {
                corner: min.offset(1, 1),
                size: Size::new((max.x - min.x - 1) as u32, (max.y - min.y - 1) as u32),
            }),
            _ => {}
        }
    }
}

#[test]
fn a_floorplan_has_the_rooms_and_doors_that_the_generator_built() {
    for seed in 0..200 {
        let request = keyed(request(Algorithm::Dungeon, 70, 45, seed), (seed % 4) as u8);
        let options = looped(request, (seed % 3 * 50) as u8).resolve().unwrap();
        let (mut generation, mut built) = (Generation::new(&options), Built::default());
        while generation.advance(usize::MAX, &mut built).is_pending() {}
        let map = generation.into_map();
        let plan = Floorplan::of(&map);

        assert_eq!(plan.rooms().len(), built.rooms.len() + 1, "{options}");
        assert!(
            built.rooms.iter().all(|room| plan.rooms().contains(room)),
            "{options}"
        );
        for (index, room) in plan.rooms().iter().enumerate() {
            assert!(room.positions().all(|pos| plan.room_at(pos) == Some(index)));
        }
        let doors = count(&map.grid, Tile::Door) + usize::from(options.keys());
        assert_eq!(plan.doors().len(), doors, "{options}");
        for door in plan.doors() {
            assert_eq!(plan.room_at(door.pos), None);
            assert!((1..=2).contains(&door.rooms.len()), "{options}");
        }
    }
}

#[test]
fn each_zone_is_what_one_more_key_opens() {
    for (seed, algorithm) in (0..48).zip(Algorithm::ALL.into_iter().cycle()) {
        let request = keyed(request(algorithm, 61, 41, seed), (seed / 8 % 4) as u8);
        let (options, map) = make(looped(request, 40));
        let (plan, grid) = (Floorplan::of(&map), &map.grid);
        assert_eq!(
            plan.zones().len(),
            usize::from(options.keys()) + 1,
            "{options}"
        );
        assert_eq!(plan.zone_at(map.exit), Some(plan.zones().len() - 1));
        assert_eq!(plan.rooms().is_empty(), algorithm != Algorithm::Dungeon);

        let (mut held, mut area) = (Keys::NONE, 0);
        for (number, zone) in plan.zones().iter().enumerate() {
            held = zone.opened_by.into_iter().fold(held, Keys::with);
            area += zone.area;
            let onward = |&pos: &Pos| ways(grid, pos).filter(move |&to| grid.get(to).admits(held));
            let reached = Vec::from_iter(bfs_reach(map.entrance, onward));
            assert_eq!(reached.len(), area, "{options}");
            assert!(
                reached
                    .iter()
                    .all(|&pos| plan.zone_at(pos).unwrap() <= number)
            );
        }
        for (pos, key) in grid.keys() {
            assert!(plan.zones()[plan.zone_at(pos).unwrap()].keys.contains(key));
        }
    }
}

#[test]
fn ground_behind_a_lock_whose_key_is_out_of_reach_has_no_zone() {
    let plan = Floorplan::of(&clew::formats::text::read("aAb<B.B>Cc").unwrap());
    let zones = Vec::from_iter((0..10).map(|x| plan.zone_at(Pos::new(x, 0))));
    let [first, second] = [Some(0), Some(1)];
    assert_eq!(
        zones,
        [
            None, None, first, first, second, second, second, second, None, None
        ]
    );
    assert_eq!(plan.zones()[1].opened_by, Some(Key::B));
}

#[test]
fn maps_and_routes_come_back_from_serde_and_from_text() {
    for (seed, algorithm) in (0..).zip(Algorithm::ALL) {
        let map = with_terrain(make(keyed(request(algorithm, 61, 41, seed), 3)).1, seed);
        let route = shortest_route(&map.grid, map.entrance, map.exit).unwrap();
        let all = (map.clone(), route, map.grid.size(), Tile::ALL);
        assert_eq!(
            serde_json::from_str(&serde_json::to_string(&all).unwrap()).ok(),
            Some(all)
        );
        assert!(serde_json::to_string(&map).unwrap().len() < 64 * 41 + 50);
        assert_eq!(map.grid.to_string().parse(), Ok(map.grid));
    }
}

fn assert_refuses<T: DeserializeOwned>(json: &str, cause: &str) {
    let error = serde_json::from_str::<T>(json)
        .err()
        .expect(json)
        .to_string();
    assert!(error.contains(cause), "{error}");
}

#[test]
fn serde_refuses_what_is_no_map() {
    let too_many = MAX_SIDE as usize + 1;
    assert_refuses::<Grid>("[]", "at least one tile");
    assert_refuses::<Grid>(r#"["",""]"#, "at least one tile");
    assert_refuses::<Grid>(r#"["..","."]"#, "row 2 is not as long");
    assert_refuses::<Grid>(r#"["..",".é"]"#, "row 2, column 2: 'é' is no tile");
    assert_refuses::<Grid>(&format!("[{:?}]", ".".repeat(too_many)), "at most");
    assert_refuses::<Grid>(&format!("[{}", r#"".","#.repeat(too_many)), "at most");
    assert_refuses::<Map>(
        r#"{"grid":["."],"entrance":[0,0],"exit":[0,-1]}"#,
        "0,-1 is outside",
    );
    assert_refuses::<Size>("[4294967295,1]", "at most");
    assert_refuses::<Tile>(r#""0""#, "a tile's symbol");
    assert_refuses::<Route>("[]", "at least one place");
    assert_refuses::<Route>("[[0,0],[2147483647,0]]", "on no map");
}

#[test]
fn a_damaged_map_is_refused_or_can_be_searched() {
    let sound = br#"{"grid":["<.3_","a#A+","B.>_"],"entrance":[0,0],"exit":[2,2]}"#;
    let (mut dice, mut read) = (Dice::seed_from_u64(1), 0);
    for _ in 0..5000 {
        let mut json = sound.to_vec();
        json[dice.random_range(0..sound.len())] = sound[dice.random_range(0..sound.len())];
        if let Ok(map) = serde_json::from_slice::<Map>(&json) {
            let is_in_reach = Floorplan::of(&map).zone_at(map.exit).is_some();
            assert_eq!(
                shortest_route(&map.grid, map.entrance, map.exit).is_some(),
                is_in_reach
            );
            read += 1;
        }
    }
    assert!((100..2500).contains(&read), "{read}");
}
