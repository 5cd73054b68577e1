//! What each search finds, and what it promises of that.

use clew::search::{
    Cost, Features, Heuristic, PlanSearch, Ties, Weight, cheapest_route, find, shortest_route,
};
use pathfinding::prelude::bfs_reach;

use super::*;

#[test]
fn every_route_is_legal_and_as_cheap_as_it_claims() {
    let mut were_cheapest = Vec::new();
    for case in cases(600) {
        let least = [false, true].map(|diagonal| case.least(diagonal));
        for options in every_search() {
            let Some(outcome) = case.begin(options).map(|mut it| it.finish()) else {
                continue;
            };
            let name = format!("{options:?} in case {}", case.seed);
            let least = least[usize::from(options.has_diagonals())];
            let Some(found) = outcome.solution() else {
                let is_lost = options.strategy == Strategy::Wall && least.is_some();
                assert_eq!(outcome == Outcome::GoesRound, is_lost, "{name}");
                assert!(is_lost || least.is_none(), "{name}");
                continue;
            };
            let walked = case.walk(found.route.tile_by_tile().tiles(), options.has_diagonals());
            let cost = found.cost.to_f64();
            assert!(
                is_near(cost, found.route.cost_on(&case.grid).to_f64()),
                "{name}"
            );
            assert!(
                options.strategy == Strategy::Theta || is_near(cost, walked),
                "{name}"
            );
            if found.is_cheapest {
                assert!(is_near(cost, least.unwrap()), "{name}");
                were_cheapest.push(options);
            }
        }
    }
    use Strategy::*;
    for strategy in [AStar, Dijkstra, Bidirectional, JumpPoint] {
        let options = SearchOptions::from(strategy);
        assert!(
            were_cheapest.contains(&options) && were_cheapest.contains(&options.with_diagonals())
        );
    }
}

#[test]
fn any_heuristic_weight_and_ties_keep_their_promise() {
    let mut were_dearer = 0;
    for case in cases(120) {
        let (diagonal, ties) = (case.seed % 3 > 0, [Ties::TowardGoal, Ties::OldestFirst]);
        let Some(least) = case.least(diagonal) else {
            continue;
        };
        for (heuristic, hundredths) in Heuristic::ALL
            .into_iter()
            .flat_map(|heuristic| [0, 60, 100, 150, 500].map(|weight| (heuristic, weight)))
        {
            for strategy in [Strategy::AStar, Strategy::JumpPoint] {
                let options = SearchOptions {
                    strategy,
                    diagonal,
                    heuristic: Some(heuristic),
                    weight: Some(Weight::from_hundredths(hundredths)),
                    ties: ties[case.seed as usize / 4 % 2],
                };
                let Ok(answer) = find(&case.grid, case.from, case.to, options) else {
                    continue;
                };
                let found = answer.outcome.into_solution().unwrap();
                let cost = case.walk(found.route.tiles(), diagonal);
                let excess = match heuristic {
                    Heuristic::Manhattan if diagonal => 2_f64.sqrt(),
                    _ => 1.0,
                };
                let bound = match found.is_cheapest {
                    true => 1.0,
                    false => f64::from(hundredths.max(100)) / 100.0 * excess,
                };
                assert!(cost < least * bound + 1e-6, "{options:?} in {}", case.seed);
                were_dearer += usize::from(!is_near(cost, least));
            }
        }
    }
    assert!(were_dearer > 0);
}

#[test]
fn the_short_ways_to_ask_give_the_cheapest_route() {
    for case in cases(200) {
        let Case { grid, from, to, .. } = &case;
        let found = cheapest_route(grid, *from, *to);
        let cost = found.as_ref().map(|found| found.cost.to_f64());
        assert_eq!(cost, case.least(false), "case {}", case.seed);
        let route = found.map(|found| found.route);
        let mut plan = PlanSearch::new(grid, None, *from, *to, Keys::NONE);
        assert_eq!(plan.clone().finish(grid), route);
        assert_eq!(plan.advance(grid, usize::MAX, &mut ()), Poll::Ready(route));
    }
}

#[test]
fn a_plan_search_on_terrain_keeps_to_what_is_allowed() {
    let mut case = Case::drawn("S.G\n...");
    case.grid.set(Pos::new(1, 1), Tile::Cost5);
    let mut plan = PlanSearch::new(&case.grid, None, case.from, case.to, Keys::NONE);
    let is_allowed = |pos: Pos| pos.y == 1 || pos.x == 2;
    let route = plan.advance_within(&case.grid, is_allowed, usize::MAX, &mut ());
    let cost = route.map(|route| route.unwrap().cost_on(&case.grid));
    assert_eq!(cost, Poll::Ready(Cost::from(8)));
}

/// Whether the line between the middles of two tiles touches the square of `tile`, if only at a corner.
fn touches([a, b]: [Pos; 2], tile: Pos) -> bool {
    let is_in_box = (a.x.min(b.x)..=a.x.max(b.x)).contains(&tile.x)
        && (a.y.min(b.y)..=a.y.max(b.y)).contains(&tile.y);
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let off_line = (dx * (tile.y - a.y) - dy * (tile.x - a.x)).abs();
    is_in_box && 2 * off_line <= dx.abs() + dy.abs()
}

#[test]
fn theta_sees_along_each_line_and_is_no_longer_than_a_star() {
    let mut were_shorter = 0;
    for case in cases(600).step_by(4) {
        let found = case.begin(Strategy::Theta).unwrap().finish();
        let Some((found, least)) = found.solution().zip(case.least(true)) else {
            continue;
        };
        for &ends in found.route.tiles().array_windows() {
            let mut touched = case.grid.size().positions().filter(|&it| touches(ends, it));
            assert!(
                touched.all(|it| case.grid.get(it).is_walkable()),
                "{}",
                case.seed
            );
        }
        assert!(found.cost.to_f64() < least + 1e-6, "case {}", case.seed);
        were_shorter += usize::from(found.cost.to_f64() < least - 0.01);
    }
    assert!(were_shorter > 20);
}

#[test]
fn with_no_route_every_search_gives_the_nearest_tile() {
    let mut count = 0;
    for mut case in cases(200) {
        if case.seed % 5 == 0 && case.from != case.to {
            case.grid.set(case.to, Tile::Wall);
        } else if case.seed % 5 == 1 {
            case.to = Pos::new(-3, 200);
        } else if case.least(false).is_some() {
            continue;
        }
        let steps = |&state: &(Pos, Keys)| case.steps(state, false).into_iter().map(|it| it.0);
        let reached = bfs_reach((case.from, Keys::NONE), steps).map(|(pos, _)| pos);
        let reached: Vec<Pos> = reached.collect();
        let distance = |pos: &Pos| (pos.x - case.to.x).pow(2) + (pos.y - case.to.y).pow(2);
        for answer in every_search().flat_map(|it| find(&case.grid, case.from, case.to, it)) {
            let Outcome::NoRoute {
                nearest: Some(nearest),
            } = answer.outcome
            else {
                panic!("{answer:?} in case {}", case.seed);
            };
            assert!(reached.contains(&nearest), "case {}", case.seed);
            assert_eq!(Some(distance(&nearest)), reached.iter().map(distance).min());
            count += 1;
        }
    }
    assert!(count > 1000);
}

#[test]
fn from_a_solid_start_nothing_can_be_reached() {
    let mut searcher = Case::drawn("S#G").begin(Strategy::Tremaux).unwrap();
    for from in [Pos::new(1, 0), Pos::new(i32::MIN, i32::MAX)] {
        let outcome = searcher.find(from, Pos::new(2, 0));
        assert_eq!(outcome, Outcome::NoRoute { nearest: None });
    }
}

#[test]
fn a_search_that_cannot_serve_a_map_names_the_cause() {
    let plain = Features::default();
    let cells = Features {
        has_cells: true,
        ..plain
    };
    let terrain = Features {
        has_terrain: true,
        ..plain
    };
    let locks = Features {
        has_locks: true,
        ..plain
    };
    let [a_star, jumps, theta, wall] = [
        Strategy::AStar,
        Strategy::JumpPoint,
        Strategy::Theta,
        Strategy::Wall,
    ]
    .map(SearchOptions::from);
    let manhattan = |options| SearchOptions {
        heuristic: Some(Heuristic::Manhattan),
        ..options
    };
    for (options, map, cause) in [
        (jumps, terrain, "terrain"),
        (theta, terrain, "terrain"),
        (jumps, locks, "locks"),
        (theta, cells, "cells"),
        (a_star.with_diagonals(), cells, "no diagonals"),
        (wall.with_diagonals(), plain, "diagonals"),
        (manhattan(a_star), cells, "Manhattan"),
        (manhattan(jumps).with_diagonals(), plain, "overestimates"),
    ] {
        let refusal = options.check(map).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_searcher_that_is_used_again_answers_as_a_fresh_one() {
    for case in cases(24) {
        let tiles: Vec<Pos> = case.grid.size().positions().collect();
        for options in every_search() {
            let Some(mut used) = case.begin(options) else {
                continue;
            };
            for turn in 0..8 {
                let from = tiles[turn * 37 % tiles.len()];
                let to = tiles[(turn * 37 + turn * turn * turn) % tiles.len()];
                let mut fresh = Searcher::new(used.map().clone(), options).unwrap();
                assert_eq!(used.find(from, to), fresh.find(from, to), "{options:?}");
                assert_eq!(used.expanded(), fresh.expanded());
            }
        }
    }
}

#[test]
fn remembered_jumps_are_those_that_a_scan_would_make() {
    for case in cases(112).step_by(4) {
        let mut options = SearchOptions::from(Strategy::JumpPoint);
        options.diagonal = case.seed % 8 == 0;
        let mut used = case.begin(options).unwrap();
        for to in case.grid.size().positions() {
            let mut fresh = Searcher::new(used.map().clone(), options).unwrap();
            assert_eq!(
                used.find(case.from, to),
                fresh.find(case.from, to),
                "case {}",
                case.seed
            );
            assert_eq!(used.expanded(), fresh.expanded());
        }
    }
}

#[test]
fn a_grid_of_ones_own_is_searched_like_tiles() {
    for Case { grid, from, to, .. } in cases(80).filter(|case| case.seed % 4 < 2) {
        let cost = |pos| grid.get(pos).cost() as u8 * u8::from(grid.get(pos).is_walkable());
        let map = SearchMap::from_fn(grid.size(), cost);
        assert_eq!(map.features(), Features::of(&grid, None));
        let found = Searcher::new(map, Strategy::AStar).unwrap().find(from, to);
        assert_eq!(found.into_solution(), cheapest_route(&grid, from, to));
    }
}

#[test]
fn breadth_first_takes_the_fewest_steps_whatever_they_cost() {
    for case in cases(80) {
        let found = case.begin(Strategy::BreadthFirst).unwrap().finish();
        let route = found.into_solution().map(|found| found.route);
        let fewest = shortest_route(&case.grid, case.from, case.to);
        assert_eq!(route.map(|it| it.steps()), fewest.map(|it| it.steps()));
    }
}

#[test]
fn costs_and_weights_are_written_as_people_write_them() {
    let far = Cost::DIAGONAL.times(1_000_000);
    assert_eq!(
        format!("{far:.4} {far:.0} {:>4}", Cost::from(10)),
        "1414213.5624 1414214   10"
    );
    assert_eq!(format!("{} {:.1}", Cost::ZERO, Cost::from(100)), "0 100.0");
    for (text, again) in [
        ("1.50", "1.5"),
        (".25", "0.25"),
        ("100", "100"),
        ("0.07", "0.07"),
    ] {
        assert_eq!(text.parse::<Weight>().unwrap().to_string(), again);
    }
    for text in [
        "", ".", "-1", "+1", "1.234", "100.01", "1e1", "1.2.3", "nan", "99999999",
    ] {
        assert!(text.parse::<Weight>().is_err(), "{text}");
    }
}
