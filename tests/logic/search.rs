//! A* against an independent breadth-first search.

use std::task::Poll;

use clew::{
    formats::text,
    generate::Algorithm,
    map::{Grid, Layer, Pos, Size, Tile},
    search::{Flood, Observer, Search, Strategy, find, shortest_route},
};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::support::*;

/// What kinds of case the random pairs turned out to be.
#[derive(Debug, Default)]
struct Cases {
    direct: u32,
    roundabout: u32,
    cut_off: u32,
}

fn assert_shortest_between_random_tiles(
    grid: &Grid,
    rng: &mut Xoshiro256PlusPlus,
    cases: &mut Cases,
) {
    let tiles: Vec<_> = walkable(grid).collect();
    for _ in 0..10 {
        let [from, to] = [(); 2].map(|()| tiles[rng.random_range(0..tiles.len())]);
        let route = shortest_route(grid, from, to);
        let steps = route.as_ref().map(|route| route.steps());
        assert_eq!(
            steps,
            breadth_first_steps(grid, from, to),
            "{from} to {to} in\n{}",
            draw(grid, &[])
        );
        match steps {
            Some(steps) if steps == from.distance(to) => cases.direct += 1,
            Some(_) => cases.roundabout += 1,
            None => cases.cut_off += 1,
        }
        if let Some(route) = route {
            let tiles = route.tiles();
            assert_eq!((tiles[0], tiles[tiles.len() - 1]), (from, to));
            assert!(
                tiles
                    .windows(2)
                    .all(|pair| ways(grid, pair[0]).any(|next| next == pair[1]))
            );
        }
    }
}

#[test]
fn routes_are_shortest_on_every_kind_of_map() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for algorithm in Algorithm::ALL {
        let mut cases = Cases::default();
        for seed in 0..30 {
            let (_, map) = make(looped(
                request(algorithm, 60, 35, seed),
                (seed % 3 * 50) as u8,
            ));
            assert_shortest_between_random_tiles(&map.grid, &mut rng, &mut cases);
        }
        assert!(
            cases.roundabout > 100 && cases.cut_off == 0,
            "{algorithm}: {cases:?}"
        );
    }
}

#[test]
fn routes_are_shortest_among_obstacles_with_no_border() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut cases = Cases::default();
    for _ in 0..300 {
        let size = Size::new(rng.random_range(1..30), rng.random_range(1..30));
        let mut grid = Grid::filled(size, Tile::Floor);
        for pos in size.positions().skip(1).filter(|_| rng.random_ratio(3, 10)) {
            grid.set(pos, Tile::Wall);
        }
        assert_shortest_between_random_tiles(&grid, &mut rng, &mut cases);
    }
    assert!(
        cases.direct.min(cases.roundabout).min(cases.cut_off) > 300,
        "{cases:?}"
    );
}

#[test]
fn open_ground_is_crossed_without_a_wasted_tile() {
    let grid = Grid::filled(Size::new(200, 100), Tile::Floor);
    let mut search = Search::new(&grid, Pos::new(199, 0), Pos::new(0, 99));
    assert_eq!(
        search.finish(&grid).unwrap().tiles().len(),
        search.expanded()
    );
}

#[test]
fn no_route_is_reported_after_one_look_at_each_reachable_tile() {
    let map = text::read("<__#_\n___#>").unwrap();
    let mut search = Search::new(&map.grid, map.entrance, map.exit);
    assert_eq!(search.advance(&map.grid, 12, &mut ()), Poll::Ready(None));
    assert_eq!(search.expanded(), 6);
}

#[test]
fn an_end_that_is_solid_or_off_the_map_has_no_route() {
    let map = text::read("<_#>").unwrap();
    for bad in [
        Pos::new(2, 0),
        Pos::new(-1, 0),
        Pos::new(i32::MAX, i32::MIN),
    ] {
        assert_eq!(shortest_route(&map.grid, map.entrance, bad), None);
        assert_eq!(shortest_route(&map.grid, bad, map.entrance), None);
    }
}

struct Audit {
    parents: Layer<Option<Pos>>,
    closed: Vec<Pos>,
}

impl Observer for Audit {
    fn opened(&mut self, pos: Pos, parent: Pos) {
        assert_eq!(self.closed.last(), Some(&parent));
        self.parents.set(pos, Some(parent));
    }

    fn closed(&mut self, pos: Pos) {
        assert!(!self.closed.contains(&pos), "{pos} was closed twice");
        self.closed.push(pos);
    }
}

#[test]
fn any_slicing_gives_the_same_route_and_the_observer_sees_how() {
    let (_, map) = make(looped(request(Algorithm::Dungeon, 80, 40, 3), 60));
    let whole = shortest_route(&map.grid, map.entrance, map.exit).unwrap();
    for budget in [1, 2, 13, 5000] {
        let mut audit = Audit {
            parents: Layer::new(map.grid.size()),
            closed: Vec::new(),
        };
        let mut search = Search::new(&map.grid, map.entrance, map.exit);
        let mut slices = 1;
        let route = loop {
            match search.advance(&map.grid, budget, &mut audit) {
                Poll::Ready(route) => break route.unwrap(),
                Poll::Pending => slices += 1,
            }
        };
        assert_eq!(route, whole);
        assert_eq!(audit.closed.len(), search.expanded());
        assert!(
            slices * budget >= search.expanded() + route.tiles().len(),
            "tracing is sliced too"
        );
        assert!(
            route
                .tiles()
                .windows(2)
                .all(|pair| audit.parents.get(pair[1]) == Some(pair[0]))
        );
        assert_eq!(search.finish(&map.grid), Some(route));
    }
}

#[test]
fn a_queue_makes_the_same_loop_breadth_first() {
    let grid = Grid::filled(Size::new(20, 10), Tile::Floor);
    let (from, to) = (Pos::new(0, 0), Pos::new(19, 9));
    let answer = find(&grid, from, to, Strategy::BreadthFirst.into()).unwrap();
    assert_eq!(answer.outcome.solution().unwrap().route.steps(), 28);
    assert_eq!(answer.expanded, 200);
}

#[test]
fn a_nearby_flood_gives_true_distances_and_stops_at_its_limit() {
    let (_, map) = make(request(Algorithm::Dungeon, 40, 30, 1));
    let steps_to = |pos| breadth_first_steps(&map.grid, map.entrance, pos).unwrap();
    let mut flood = Flood::nearby(map.entrance, 15);
    while let Some((pos, steps)) = flood.spread(&map.grid) {
        assert_eq!(steps, steps_to(pos));
    }
    assert!(walkable(&map.grid).all(|pos| flood.has_reached(pos) == (steps_to(pos) <= 15)));
}
