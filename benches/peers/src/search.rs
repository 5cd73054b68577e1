//! A* beside the fastest searches found, between random pairs of tiles.
//!
//! Clew allocates for each search and is timed to a finished route. A peer keeps its memory from
//! one search to the next where it can, and is timed only to its own form of route.

use std::{cell::RefCell, iter, rc::Rc};

use clew::{
    generate::Algorithm,
    map::{Pos, Size},
    search::shortest_route,
};
use grid_search_cardinal::{
    CanEnter, ICoord, Path, UCoord,
    point_to_point::{
        Context,
        expand::{Expand, JumpPoint, Sequential},
    },
};
use pathfinding::prelude::{astar, bfs_bidirectional};

use crate::{
    course::{Course, Terrain},
    plain_map::PlainMap,
    timing::{Contender, milliseconds, race, verdict},
};

/// How many times faster Clew is to be than the best peer on each map.
const GOAL: u32 = 3;

/// The terrain, the tiles a side, and the pairs on each seed's map. Short searches vary the most.
const COURSES: [(Terrain, u32, usize); 4] = [
    (Terrain::Generated(Algorithm::Backtracker), 2001, 5),
    (Terrain::Generated(Algorithm::Prim), 2001, 5),
    (Terrain::Generated(Algorithm::Dungeon), 1001, 20),
    (Terrain::Obstacles { percent: 25 }, 1001, 20),
];

/// Prints a row for each kind of map, with the mean time of one search.
pub fn compare() {
    println!(
        "\n| Map | Clew A\\* | grid_search_cardinal 0.4.0 A\\* | Its jump point search \
         | pathfinding 4.17.0 A\\* | Its bidirectional BFS | Ratio to the best | Goal |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    for (terrain, side, pairs) in COURSES {
        let course = &Course::new(terrain, side, pairs);
        let jump_point_context = match terrain {
            Terrain::Generated(Algorithm::Dungeon) | Terrain::Obstacles { .. } => ContextUse::Fresh,
            Terrain::Generated(_) => ContextUse::Reused,
        };
        let mut contenders = [
            clew(course),
            cardinal("A*", course, Sequential, ContextUse::Reused),
            cardinal("jump point", course, JumpPoint, jump_point_context),
            pathfinding_a_star(course),
            pathfinding_bidirectional(course),
        ];
        let times = race(&mut contenders, course.leg_numbers());
        let best_peer = times[1..].iter().min().expect("there are peers");
        let ratio = best_peer.div_duration_f64(times[0]);
        let cells: Vec<_> = times.into_iter().map(milliseconds).collect();
        println!(
            "| {terrain}, {side}x{side} | {} | {ratio:.1}x | {GOAL}x{} |",
            cells.join(" | "),
            verdict(ratio >= f64::from(GOAL)),
        );
    }
}

fn clew(course: &Course) -> Contender<'_> {
    Contender::new(
        "Clew",
        |number| {
            let leg = course.leg(number);
            shortest_route(&leg.map.grid, leg.from, leg.to).expect("there is a route")
        },
        |number, route| course.leg(number).assert_shortest(route.into_tiles()),
    )
}

/// Whether grid_search_cardinal keeps its context between searches.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ContextUse {
    Reused,
    /// In rooms and among obstacles, its jump point search can allocate without bound in a context
    /// that has been used. Making the new one is not timed.
    Fresh,
}

fn cardinal<'a>(
    name: &'a str,
    course: &'a Course,
    expand: impl Expand + Copy + 'a,
    context_use: ContextUse,
) -> Contender<'a> {
    let Size { width, height } = course.size();
    let new_context = move || Context::new(UCoord::new(width, height));
    let memory = Rc::new(RefCell::new((new_context(), Path::default())));
    let memory_to_check = memory.clone();
    Contender::new(
        name,
        move |number| {
            let leg = course.leg(number);
            let [from, to] = [leg.from, leg.to].map(|pos| ICoord::new(pos.x, pos.y));
            let (context, path) = &mut *memory.borrow_mut();
            context
                .point_to_point_search_path(expand, &leg.map.plain, from, to, path)
                .expect("there is a route");
        },
        move |number, ()| {
            let leg = course.leg(number);
            let (context, path) = &mut *memory_to_check.borrow_mut();
            let coords = path.iter().map(|step| step.to_coord);
            let onward = coords.map(|coord| Pos::new(coord.x, coord.y));
            leg.assert_shortest(iter::once(leg.from).chain(onward));
            if context_use == ContextUse::Fresh {
                *context = new_context();
            }
        },
    )
}

impl CanEnter for PlainMap {
    fn can_enter(&self, coord: ICoord) -> bool {
        self.is_open(self.index(Pos::new(coord.x, coord.y)))
    }
}

fn pathfinding_a_star(course: &Course) -> Contender<'_> {
    pathfinding("A*", course, |map, from, to| {
        let goal = map.pos(to);
        let found = astar(
            &from,
            |&tile| map.ways(tile).map(|next| (next, 1)),
            |&tile| map.pos(tile).distance(goal),
            |&tile| tile == to,
        );
        found.map(|(tiles, _cost)| tiles)
    })
}

fn pathfinding_bidirectional(course: &Course) -> Contender<'_> {
    pathfinding("bidirectional BFS", course, |map, from, to| {
        let ways = |&tile: &u32| map.ways(tile);
        bfs_bidirectional(&from, &to, ways, ways)
    })
}

/// The crate hashes its nodes, so they are indices, which hash faster than positions.
fn pathfinding<'a>(
    name: &'a str,
    course: &'a Course,
    search: fn(&PlainMap, u32, u32) -> Option<Vec<u32>>,
) -> Contender<'a> {
    Contender::new(
        name,
        move |number| {
            let leg = course.leg(number);
            let map = &leg.map.plain;
            search(map, map.index(leg.from), map.index(leg.to)).expect("there is a route")
        },
        |number, tiles| {
            let leg = course.leg(number);
            leg.assert_shortest(tiles.into_iter().map(|tile| leg.map.plain.pos(tile)));
        },
    )
}
