//! The floors of a run.

use super::{FINAL_DEPTH, Item, Monster, population};
use crate::generate::{Algorithm, Dice, MapOptions, MapRequest, Seed, generate};
use crate::map::{Pos, Size};
use crate::rules::Level;
use crate::search::shortest_route;

/// The algorithm, size and keys of each floor. Deeper ones repeat the last five, a little larger.
const LAYOUTS: [(Algorithm, Size, u8); FINAL_DEPTH as usize] = [
    (Algorithm::Dungeon, Size::new(33, 21), 1),
    (Algorithm::Dungeon, Size::new(39, 23), 0),
    (Algorithm::Backtracker, Size::new(23, 15), 0),
    (Algorithm::Dungeon, Size::new(39, 25), 1),
    (Algorithm::Prim, Size::new(23, 17), 1),
    (Algorithm::Dungeon, Size::new(41, 25), 2),
    (Algorithm::Tunneler, Size::new(25, 17), 1),
    (Algorithm::Dungeon, Size::new(43, 27), 3),
];
const REPEATED: u32 = 5;
const LOOPS: u8 = 75;

const MINOTAUR_DEPTH: u32 = 6;
/// The turns that the Minotaur waits on its first floor. Each floor below takes some off.
const LONGEST_DELAY: u32 = 70;
const SHORTEST_DELAY: u32 = 25;
const HASTE_PER_FLOOR: u32 = 5;

/// A level and what is in it.
#[derive(Clone, Hash)]
pub struct Floor {
    /// How far down it is, from 1.
    pub depth: u32,
    /// What its map was made from.
    pub options: MapOptions,
    /// The map, under fog.
    pub level: Level,
    /// The living monsters, in the order in which they act.
    pub monsters: Vec<Monster>,
    /// What has not been picked up.
    pub items: Vec<(Pos, Item)>,
    /// The turns until the Minotaur comes down the stairs, if it has yet to.
    pub minotaur_in: Option<u32>,
}

impl Floor {
    /// The floor at `depth` of the run that `seed` starts. Nothing else has a say in it.
    pub fn new(seed: &Seed, depth: u32) -> Self {
        let options = options(seed, depth);
        let map = generate(&options);
        let route = shortest_route(&map.grid, map.entrance, map.exit)
            .expect("every generated map has a way out");
        let mut dice = Dice::new(seed.derive(format_args!("population {depth}")).value());
        let (monsters, items) = population::scatter(&map, route.tiles(), depth, &mut dice);
        let minotaur_in = minotaur_delay(depth, options.algorithm());
        Self {
            depth,
            options,
            level: Level::new(map, route.steps()).with_fog(),
            monsters,
            items,
            minotaur_in,
        }
    }
}

fn options(seed: &Seed, depth: u32) -> MapOptions {
    let (index, laps) = match depth.checked_sub(FINAL_DEPTH + 1) {
        None => (depth.saturating_sub(1), 0),
        Some(beyond) => (
            FINAL_DEPTH - REPEATED + beyond % REPEATED,
            1 + beyond / REPEATED,
        ),
    };
    let (algorithm, size, keys) = LAYOUTS[index as usize];
    // The cap keeps every floor quick to generate.
    let growth = 2 * laps.min(6);
    let request = MapRequest {
        algorithm: Some(algorithm),
        size: Some(Size::new(size.width + 2 * growth, size.height + growth)),
        seed: Some(seed.derive(format_args!("layout {depth}"))),
        loops: Some(LOOPS),
        keys: Some(keys),
        ..MapRequest::default()
    };
    request
        .resolve()
        .expect("every layout is large enough for its keys")
}

/// The turns before the Minotaur follows the player on to a floor, if it ever does.
fn minotaur_delay(depth: u32, algorithm: Algorithm) -> Option<u32> {
    let haste = depth
        .checked_sub(MINOTAUR_DEPTH)?
        .saturating_mul(HASTE_PER_FLOOR);
    let delay = LONGEST_DELAY.saturating_sub(haste).max(SHORTEST_DELAY);
    (algorithm == Algorithm::Dungeon).then_some(delay)
}
