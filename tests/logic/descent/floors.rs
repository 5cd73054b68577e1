//! Floors of drawn rooms can always be left, and the shared walkers are safe on them.

use std::collections::{BTreeSet, VecDeque};
use std::task::Poll;

use clew::{
    map::{Direction, Pos, Tile},
    modes::descent::{Edition, Feature, Floor, Item, Phase, RoomDrawing, RoomKind, Run},
    rules::{Action, Exploration, Explorer, Rules},
    search::Scout,
};

use super::picture::picture;
use super::stage::*;

fn emptied(seed: u64, depth: u32) -> Run {
    let floor = Floor::new(Edition::Second, &seed.into(), depth);
    run_on(
        Floor {
            monsters: Vec::new(),
            minotaur_in: None,
            ..floor
        },
        &[],
    )
}

fn thread(run: &Run) -> Vec<Direction> {
    let (level, rough) = (run.level(), run.rough_ground());
    let mut search = level.search_to(level.map().exit);
    match search.advance_within(
        level.grid(),
        |pos| !rough.contains(&pos),
        usize::MAX,
        &mut (),
    ) {
        Poll::Ready(Some(route)) => route.headings().collect(),
        _ => panic!("no thread\n{}", picture(run)),
    }
}

#[test]
fn the_thread_leads_out_of_every_floor_in_par_by_plain_steps() {
    for (seed, depth) in (0..150).flat_map(|seed| [1, 2, 3, 4, 5, 6, 7, 9, 15].map(|it| (seed, it)))
    {
        let mut run = emptied(seed, depth);
        for way in thread(&run) {
            assert!(!run.would_attack(way), "seed {seed}, floor {depth}");
            run.apply(Action::Step(way), &mut Vec::new());
        }
        assert!(
            matches!(run.phase(), Phase::Shopping(_)),
            "seed {seed}, floor {depth}"
        );
        assert_eq!(run.turns(), run.level().par());
    }
}

#[test]
fn every_floor_starts_safe_with_each_thing_on_a_tile_of_its_own() {
    for (seed, depth) in (0..1000).flat_map(|seed| (1..=9).map(move |it| (seed, it))) {
        let floor = Floor::new(Edition::Second, &seed.into(), depth);
        let things = floor
            .monsters
            .iter()
            .map(|it| it.pos)
            .chain(floor.items.iter().map(|it| it.0));
        let mut taken = BTreeSet::new();
        for pos in things {
            let is_bare =
                floor.level.grid().get(pos) == Tile::Floor && floor.ground.at(pos).is_none();
            assert!(is_bare && taken.insert(pos), "seed {seed}, floor {depth}");
        }
        let run = run_on(floor, &[]);
        assert_eq!(
            run.known_monsters().count(),
            0,
            "seed {seed}, floor {depth}"
        );
    }
}

#[test]
fn auto_explore_finds_the_key_and_the_stairs_without_touching_rough_ground() {
    for (seed, depth) in (0..12).flat_map(|seed| (1..=7).map(move |it| (seed, it))) {
        let mut run = emptied(seed, depth);
        let mut explorer = Explorer::new(run.level());
        while run.takes_moves() {
            let step = explorer.next_step(&run);
            let Some(Exploration::Seeking(way) | Exploration::Leaving(way)) = step else {
                panic!("seed {seed}, floor {depth}\n{}", picture(&run))
            };
            assert!(
                !run.would_attack(way) && run.turns() < 3000,
                "seed {seed}, floor {depth}"
            );
            run.apply(Action::Step(way), &mut Vec::new());
        }
    }
}

#[test]
fn nothing_that_walks_for_the_player_steps_on_a_mark_or_on_rough_ground() {
    for rows in ["><.~", "><.x", "><.O", "><.o.", "><.!", "><.]"] {
        let run = after(rows, "E");
        assert!(run.would_attack(Direction::East), "{rows}");
        assert_eq!(run.run_onward(Direction::East), None, "{rows}");
    }
    let run = after(">...|..<G", "..");
    assert!(run.would_attack(Direction::West) && !run.would_attack(Direction::North));
    assert!(Rules::is_in_danger(&run));
}

/// A drawing as a floor, entered at the middle of its bottom row.
fn alone(drawing: &RoomDrawing) -> Run {
    run_on(floor(&format!("{}|###<#>#", drawing.rows.join("|"))), &[])
}

fn drawings(kind: RoomKind) -> impl Iterator<Item = &'static RoomDrawing> {
    RoomDrawing::all().iter().filter(move |it| it.kind == kind)
}

#[test]
fn plain_floor_joins_the_sides_of_every_room_and_borders_each_crack() {
    for drawing in drawings(RoomKind::Room) {
        let run = alone(drawing);
        let grid = run.level().grid();
        let is_plain =
            |pos| grid.get(pos).is_walkable() && run.feature_at(pos).is_none_or(Feature::is_plain);
        let is_joined = |pos| {
            Scout::new(grid.size())
                .nearest(run.level().player(), is_plain, |it| it == pos)
                .is_some()
        };
        assert!(
            [(3, 0), (0, 3), (6, 3)]
                .into_iter()
                .all(|(x, y)| is_joined(Pos::new(x, y))),
            "{drawing:?}"
        );
        for pos in grid.size().positions() {
            let beside = Direction::ALL.map(|way| pos.step(way));
            // A door may be cut wherever the edge is plain.
            if is_plain(pos) && (pos.x % 6 == 0 || pos.y % 6 == 0) {
                assert!(is_joined(pos), "{pos} of {drawing:?}");
            } else if run.feature_at(pos) == Some(Feature::Crack) {
                assert!(beside.into_iter().any(is_joined), "{pos} of {drawing:?}");
            }
        }
    }
}

#[test]
fn ice_never_holds_the_player_wherever_they_stop_on_it() {
    for drawing in drawings(RoomKind::Room).chain(drawings(RoomKind::Vault)) {
        let rows = drawing.rows.join("|");
        for (index, _) in rows.match_indices('~') {
            let mut floor = floor(&format!(
                "{}<{}|###.#>#",
                &rows[..index],
                &rows[index + 1..]
            ));
            floor.ground.put(floor.level.player(), Feature::Ice);
            let is_out = |run: &Run| player(run) == (3, 7);
            assert!(
                can_reach(run_on(floor, &[]), "NESW", is_out),
                "{index} of {drawing:?}"
            );
        }
    }
}

#[test]
fn every_vault_can_be_robbed_and_left_but_not_by_a_plain_walk() {
    for drawing in drawings(RoomKind::Vault) {
        let run = alone(drawing);
        let is_plain =
            |pos| run.level().grid().get(pos).is_walkable() && run.feature_at(pos).is_none();
        let is_gold = |pos| matches!(run.item_at(pos), Some(Item::Gold(_)));
        let walk =
            Scout::new(run.level().grid().size()).nearest(run.level().player(), is_plain, is_gold);
        assert_eq!(walk, None, "{drawing:?}");
        let is_done = |run: &Run| run.hero().gold() > 0 && player(run) == (3, 7);
        assert!(can_reach(run, "NESWn", is_done), "{drawing:?}");
    }
}

/// Whether some order of the actions in `letters` leads from `start` to a run that `is_goal`.
fn can_reach(start: Run, letters: &str, is_goal: impl Fn(&Run) -> bool) -> bool {
    let state = |run: &Run| {
        let tiles = run.level().grid().size().positions();
        let features: Vec<_> = tiles
            .map(|pos| run.feature_at(pos).map(|it| it as u8))
            .collect();
        (player(run), run.hero().gold(), features)
    };
    let mut seen = BTreeSet::from([state(&start)]);
    let mut open = VecDeque::from([start]);
    while let Some(run) = open.pop_front() {
        for letter in letters.chars() {
            let mut next = run.clone();
            act(&mut next, &letter.to_string());
            if is_goal(&next) {
                return true;
            } else if seen.insert(state(&next)) {
                open.push_back(next);
            }
        }
    }
    false
}
