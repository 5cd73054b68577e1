//! Ground that costs more than a step.

use std::task::Poll;

use clew::formats::{pack, text, unpack};
use clew::generate::Algorithm;
use clew::map::{Direction, Keys, Map, Pos, Tile};
use clew::rules::{Action, Basis, Exploration, Explorer, FOG, OpenedMap, Rules, Thread};
use clew::session::{replay::Replay, thumbnail::Thumbnail};
use clew::{modes, options::Options, search::shortest_route, session::GameSpec};
use pathfinding::prelude::dijkstra;

use crate::{cli::clew, support::*};

#[test]
fn each_cost_has_one_tile() {
    for cost in 0..12 {
        let tile = Tile::with_cost(cost);
        assert_eq!(
            tile.map(Tile::cost),
            (1..=9).contains(&cost).then_some(cost)
        );
    }
    for tile in Tile::ALL {
        assert_eq!(tile.is_terrain(), tile.cost() > 1);
        assert!(!tile.is_terrain() || tile.admits(Keys::default()));
    }
    // Saves hold these bytes.
    assert_eq!([Tile::LockC as u8, Tile::Cost2 as u8], [12, 13]);
}

#[test]
fn a_grid_knows_that_it_has_terrain() {
    let mut map = text::read("<..\n..>\n").unwrap();
    assert!(!map.grid.has_terrain());
    map.grid.set(Pos::new(1, 1), Tile::Cost7);
    assert!(map.grid.has_terrain());
    assert_eq!(text::read("<..\n.7>\n").unwrap(), map);
    assert_eq!(unpack(&pack(&map)).unwrap(), map);
}

fn replay_on(map: Map, has_fog: bool) -> Replay {
    let options = Options::default().with(FOG, has_fog.then_some(true));
    let spec = GameSpec::read(modes::ALL, options, Some(OpenedMap::new(map, "bog"))).unwrap();
    Replay::new(spec)
}

fn begin(map: Map, has_fog: bool) -> Box<dyn Rules> {
    replay_on(map, has_fog).new_game()
}

fn walk(game: &mut dyn Rules, tiles: &[Pos]) {
    for &pos in &tiles[1..] {
        game.apply(game.level().action_to(pos).unwrap(), &mut Vec::new());
    }
}

/// By a search that shares no code with Clew's.
fn cheapest_cost(map: &Map) -> u32 {
    let grid = &map.grid;
    let onward = |&(pos, keys): &(Pos, Keys)| {
        let open = ways(grid, pos).filter(move |&to| grid.get(to).admits(keys));
        open.map(move |to| {
            let keys = grid.get(to).key().into_iter().fold(keys, Keys::with);
            ((to, keys), grid.get(to).cost())
        })
    };
    dijkstra(&(map.entrance, Keys::NONE), onward, |&(pos, _)| {
        pos == map.exit
    })
    .unwrap()
    .1
}

fn boggy(seed: u64) -> Map {
    let algorithm = Algorithm::ALL[seed as usize % Algorithm::ALL.len()];
    with_terrain(
        make(looped(keyed(request(algorithm, 41, 29, seed), 1), 80)).1,
        seed / 2,
    )
}

#[test]
fn par_is_the_cheapest_cost_and_the_thread_spends_just_that() {
    for seed in 0..32 {
        let map = boggy(seed);
        let (cost, mut game) = (cheapest_cost(&map), begin(map.clone(), false));
        assert_eq!(
            (game.level().counts_cost(), game.level().par()),
            (true, cost)
        );
        let route = game.level().search_to(map.exit).finish(&map.grid).unwrap();
        assert_eq!(Thread::new(route.clone()).cost_left(&map.grid), cost);
        walk(&mut *game, route.tiles());
        assert_eq!((game.level().spent(), game.stars()), (cost, 3));
        assert_eq!(game.outcome().steps, route.steps());
        assert_eq!(
            game.outcome().steps_and_par().to_string(),
            format!("cost {cost}, par {cost}")
        );
    }
}

const BOG: &str = "<99>\n....\n";

#[test]
fn the_short_way_through_a_bog_loses_stars() {
    for has_fog in [false, true] {
        let map = text::read(BOG).unwrap();
        let mut game = begin(map.clone(), has_fog);
        walk(
            &mut *game,
            shortest_route(&map.grid, map.entrance, map.exit)
                .unwrap()
                .tiles(),
        );
        assert_eq!(
            (game.level().spent(), game.level().par(), game.stars()),
            (19, 5, 1)
        );
    }
}

#[test]
fn travel_and_auto_explore_go_round_a_bog() {
    let map = text::read(BOG).unwrap();
    let mut game = begin(map.clone(), true);
    let Poll::Ready(Some(route)) = game.travel_to(map.exit).advance(game.level(), usize::MAX)
    else {
        panic!("the whole map is in view");
    };
    assert_eq!(route.steps(), 5);
    explore(&mut *game);
    assert_eq!(game.level().spent(), 5);
}

fn explore(game: &mut dyn Rules) {
    let mut explorer = Explorer::new(game.level());
    while !game.level().is_finished() {
        let (Exploration::Seeking(way) | Exploration::Leaving(way)) =
            explorer.next_step(game).unwrap();
        game.apply(Action::Step(way), &mut Vec::new());
    }
}

#[test]
fn in_fog_any_walk_on_terrain_can_be_judged() {
    for seed in 0..8 {
        let mut game = begin(boggy(seed), true);
        explore(&mut *game);
        let (level, rating) = (game.level(), game.rating());
        let entered = level.trail().tiles()[1..].iter();
        assert_eq!(
            level.spent(),
            entered
                .map(|&pos| level.grid().get(pos).cost())
                .sum::<u32>()
        );
        match rating.basis {
            Basis::Explorer(cost) => assert!(cost >= level.par()),
            Basis::Needless(cost) => assert!(cost <= level.spent() - level.par()),
            other => panic!("{other:?}"),
        }
    }
}

#[test]
fn a_game_on_terrain_is_saved_with_what_it_cost() {
    let map = text::read("clew terrain 47\n<3>").unwrap();
    assert_eq!(Thumbnail::of_map(&map).grid().to_string(), "<.>\n");
    let mut replay = replay_on(map, false);
    let (mut game, step) = (replay.new_game(), Action::Step(Direction::East));
    for time in [100, 200] {
        game.apply(step, &mut Vec::new());
        replay.push(step, time);
    }
    let ran = clew("replay - --json", &replay.encode(game.outcome()));
    let report: serde_json::Value = serde_json::from_str(&ran.out).expect(&ran.err);
    let figures = ["steps", "cost", "par", "stars"].map(|name| report[name].as_u64().unwrap());
    assert_eq!(figures, [2, 10, 10, 3]);
}

#[test]
fn a_run_stops_before_dearer_ground_and_carries_on_through_it() {
    let mut game = begin(text::read("<..332.>").unwrap(), false);
    let runs_on = Vec::from_iter((0..6).map(|_| {
        game.apply(Action::Step(Direction::East), &mut Vec::new());
        game.run_onward(Direction::East).is_some()
    }));
    assert_eq!(runs_on, [true, false, true, true, true, true]);
}

#[test]
fn the_goal_keeps_its_cost_on_the_command_line() {
    let matrix = "4,9,1\n1,9,1\n1,1,7\n";
    for (flags, cost) in [("", 10), (" --from 2,2 --to 0,0", 7), (" --to 1,0", 9)] {
        let ran = clew(&format!("solve - --costs --json{flags}"), matrix);
        assert!(ran.out.contains(&format!("\"cost\":{cost},")), "{ran:?}");
    }
    let solved = clew("convert - --costs --solution", "1,9,2\n1,1,1\n").out;
    let ends_on_costs = clew("convert - --costs --solution --to 2,0", "1,9,2\n1,1,1\n").out;
    assert_eq!(solved, "clew terrain\n<92\n**>\n");
    assert_eq!(ends_on_costs, "clew terrain 12111\n<9>\n***\n");
}
