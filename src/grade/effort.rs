//! The effort of solving a maze by eye: following the route, and the wrong ways that tempt from it.

use std::cmp::Ordering;

use super::scale::Grade;
use super::terrain::Terrain;
use crate::map::{Grid, Pos};
use crate::search::Route;
use crate::shape::{Cell, Maze};

/// The least effort of each grade from 2 up. Each is about 1.8 times the last.
const LEAST: [u32; 9] = [48, 87, 156, 281, 506, 911, 1640, 2950, 5310];
/// A dead end is seen from this many tiles away, and costs nothing.
const GLANCE: u32 = 4;
/// A fork matters if its wrong way hides this many tiles.
const DEEP: u32 = 3;
/// Only so many places are looked at, so that the time does not depend on a maze's size.
const MOST_PLACES: usize = 1 << 16;

/// What it takes to solve a maze by eye. Locks count as open, but the route fetches their keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// About how many tiles the eye passes over.
    pub tiles: u32,
    /// The wrong ways off the route whose ends cannot be seen.
    pub forks: u32,
}

/// A place off the route, as a flood from the route finds it.
struct Stray<P> {
    place: P,
    from: Origin,
    /// How many tiles the way goes on beyond it.
    beyond: u32,
    /// The quarters of a tile that are hidden at it or beyond.
    hidden: u32,
}

#[derive(Clone, Copy)]
enum Origin {
    /// The route, which this way leaves with a chance of so many quarters.
    Fork(u32),
    Stray(usize),
}

impl Effort {
    /// That of a map whose shortest route is `route`.
    pub fn of_tiles(grid: &Grid, route: &Route) -> Self {
        Self::along(grid, route.tiles())
    }

    /// The same for a maze of cells. A square one has the effort of its map.
    pub fn of_cells(maze: &Maze, route: &Route<Cell>) -> Self {
        match maze.to_map() {
            Some(map) => Self::of_tiles(&map.grid, &route.on_tiles(maze)),
            None => Self::along(maze, route.cells()),
        }
    }

    /// The same for a route on `grid`, which is the plan of `shape` if there is one.
    pub fn on_plan(grid: &Grid, shape: Option<&Maze>, route: &Route) -> Self {
        let Some(maze) = shape else {
            return Self::of_tiles(grid, route);
        };
        let cell_of = |&pos: &Pos| maze.layout().cell_of(pos);
        Self::along(
            maze,
            &Vec::from_iter(route.tiles().iter().take(MOST_PLACES).filter_map(cell_of)),
        )
    }

    /// Its grade.
    pub fn grade(self) -> Grade {
        let passed = LEAST.iter().filter(|&&least| least <= self.tiles).count();
        Grade::new(1 + passed as u8).expect("there are nine bounds")
    }

    /// The effort in the middle of `grade`, by ratio.
    pub(super) fn typical(grade: Grade) -> u32 {
        match usize::from(grade.get()).checked_sub(2) {
            Some(index) => LEAST[index] * 4 / 3,
            None => LEAST[0] * 3 / 4,
        }
    }

    fn along<T: Terrain>(terrain: &T, route: &[T::Place]) -> Self {
        let Some(&goal) = route.last() else {
            return Self::default();
        };
        let route = &route[..route.len().min(MOST_PLACES)];
        let separation = |place| terrain.point(place).distance_squared(terrain.point(goal));
        let is_nearer = |one, other| separation(one).cmp(&separation(other));
        // A step away from the goal takes as much again to believe in.
        let steps = route
            .array_windows()
            .map(|&[from, to]| 1 + u32::from(is_nearer(to, from).is_gt()));
        let mut effort = Self {
            tiles: T::STRIDE * steps.sum::<u32>(),
            forks: 0,
        };

        let mut strays = strays(terrain, route, |wrong, right| {
            match is_nearer(wrong, right) {
                Ordering::Less => 3,
                Ordering::Equal => 2,
                Ordering::Greater => 1,
            }
        });
        let mut sixteenths = 0;
        while let Some(Stray {
            place,
            from,
            beyond,
            mut hidden,
        }) = strays.pop()
        {
            if beyond + T::STRIDE > GLANCE {
                hidden += T::STRIDE * if terrain.is_open_ground(place) { 1 } else { 4 };
            }
            match from {
                Origin::Stray(index) => {
                    let parent = &mut strays[index];
                    parent.beyond = parent.beyond.max(beyond + T::STRIDE);
                    parent.hidden += hidden;
                }
                Origin::Fork(chance) => {
                    // There and back.
                    sixteenths += 2 * chance * hidden;
                    effort.forks += u32::from(hidden >= 4 * DEEP);
                }
            }
        }
        effort.tiles += sixteenths / 16;
        effort
    }
}

/// The places off `route`, nearest first. `chance` weighs a wrong first step against the right one.
fn strays<T: Terrain>(
    terrain: &T,
    route: &[T::Place],
    chance: impl Fn(T::Place, T::Place) -> u32,
) -> Vec<Stray<T::Place>> {
    let mut seen = vec![0_u64; terrain.places().div_ceil(64)];
    let mut is_new = |place| {
        let (word, bit) = (terrain.index(place) / 64, 1 << (terrain.index(place) % 64));
        let before = seen[word];
        seen[word] |= bit;
        before & bit == 0
    };
    route.iter().for_each(|&place| _ = is_new(place));
    let stray = |place, from| Stray {
        place,
        from,
        beyond: 0,
        hidden: 0,
    };
    let mut strays = Vec::new();
    for &[fork, right] in route.array_windows() {
        let wrong = terrain.neighbours(fork).filter(|&place| is_new(place));
        strays.extend(wrong.map(|place| stray(place, Origin::Fork(chance(place, right)))));
    }
    let mut next = 0;
    while next < strays.len() && strays.len() < MOST_PLACES {
        let onward = terrain
            .neighbours(strays[next].place)
            .filter(|&place| is_new(place));
        strays.extend(onward.map(|place| stray(place, Origin::Stray(next))));
        next += 1;
    }
    strays
}
