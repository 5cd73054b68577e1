//! The stretch from one beacon to the next, and the level that it is played on.

use super::{WorldPos, window::Window};
use crate::map::{Grid, Map, Pos, Tile};
use crate::rules::Level;
use crate::search::shortest_route;

/// A beacon is fair if the shortest way to it is at most this percentage of its distance. The
/// player is told only the distance, so one that is walled off would be a trap.
const FAIR_STRETCH: u32 = 170;

/// The beacons that burn, of which the player will reach one.
#[derive(Clone, Hash)]
pub struct Leg {
    /// The beacon that it sets out from.
    pub start: WorldPos,
    /// Where each burns, and the shortest way to it from the start.
    pub lit: Vec<(WorldPos, u32)>,
    /// Which of them the thread leads to.
    pub goal: usize,
}

impl Leg {
    /// Lights a beacon on the first fair one of each list of `sites`, or on the least unfair. The
    /// `grid` is that of a `window` which holds them all.
    pub fn new(start: WorldPos, sites: &[Vec<WorldPos>], window: Window, grid: &Grid) -> Self {
        let with_par = |&site: &WorldPos| {
            (
                site,
                steps_between(grid, window.local(start), window.local(site)),
            )
        };
        let stretch = |&(site, par): &(WorldPos, u32)| par * 100 / start.0.distance(site.0).max(1);
        let fairest = |sites: &Vec<WorldPos>| {
            let measured = sites.iter().map(with_par);
            let fair = measured.clone().find(|site| stretch(site) <= FAIR_STRETCH);
            let fairest = fair.or_else(|| measured.min_by_key(stretch));
            fairest.expect("a beacon has a site")
        };
        let lit: Vec<_> = sites.iter().map(fairest).collect();
        let goal = (0..lit.len()).min_by_key(|&nth| lit[nth].1);
        Self {
            start,
            goal: goal.expect("a beacon burns"),
            lit,
        }
    }

    pub fn beacons(&self) -> Vec<WorldPos> {
        self.lit.iter().map(|&(tile, _)| tile).collect()
    }

    /// Which beacon is fewest steps from the player of `level`. The goal wins a tie.
    pub fn nearest_on_foot(&self, window: Window, level: &Level) -> usize {
        let steps = |tile| steps_between(level.grid(), level.player(), window.local(tile));
        let order = |&nth: &usize| (steps(self.lit[nth].0), nth != self.goal);
        match self.lit.len() {
            1 => self.goal,
            count => (0..count).min_by_key(order).unwrap_or(self.goal),
        }
    }

    /// Stands its beacons on `grid` as exits, those `behind` as entrances, and the player at `here`.
    pub fn level(
        &self,
        window: Window,
        mut grid: Grid,
        behind: &[WorldPos],
        here: WorldPos,
    ) -> Level {
        for &beacon in behind {
            grid.set(window.local(beacon), Tile::Entrance);
        }
        for &(beacon, _) in &self.lit {
            grid.set(window.local(beacon), Tile::Exit);
        }
        let (goal, par) = self.lit[self.goal];
        let map = Map {
            grid,
            entrance: window.local(here),
            exit: window.local(goal),
        };
        Level::new(map, par)
    }
}

fn steps_between(grid: &Grid, from: Pos, to: Pos) -> u32 {
    let route = shortest_route(grid, from, to);
    route.expect("a window is connected").steps()
}
