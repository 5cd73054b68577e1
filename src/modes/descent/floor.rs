//! The floors of a run.

use std::task::Poll;

use super::bands::Contents;
use super::labyrinth::Labyrinth;
use super::{Edition, Extra, FINAL_DEPTH, Feature, Ground, Item, Monster, Trick, population};
use crate::generate::{Algorithm, Dice, MapOptions, MapRequest, Seed, generate};
use crate::map::{Map, Pos, Size};
use crate::rules::Level;
use crate::search::{Search, shortest_route};

/// How many drawn rooms each floor has across and down. Deeper ones are like the last.
const ROOMS: [(u32, u32); FINAL_DEPTH as usize - 1] =
    [(3, 2), (4, 2), (3, 3), (3, 3), (4, 3), (4, 3), (4, 3)];

/// By the first rules, the algorithm, size and keys of each floor. Deeper ones repeat the last five,
/// a little larger.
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

/// The turns added to the first floor's countdown, for reading hints and trying things.
const FIRST_FLOOR_GRACE: u32 = 20;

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
    /// What its map was made from, or the maze of its drawn rooms.
    pub options: MapOptions,
    /// The map, under fog.
    pub level: Level,
    /// The living monsters, in the order in which they act.
    pub monsters: Vec<Monster>,
    /// What has not been picked up.
    pub items: Vec<(Pos, Item)>,
    /// The turns until the Minotaur comes down the stairs, if it has yet to.
    pub minotaur_in: Option<u32>,
    /// The rules that it is played by.
    pub edition: Extra<Edition>,
    /// Its features. [`Floor::lay`] sets them.
    pub ground: Extra<Ground>,
    /// What has happened since he came.
    pub hunt: Extra<Hunt>,
}

/// How the Minotaur's hunt stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hunt {
    pub(super) pack_in: Option<u32>,
    /// How many of his pack have come.
    pub(super) called: u16,
    pub(super) tricks: Vec<Trick>,
}

impl Floor {
    /// The floor at `depth` of the run that `seed` starts. Nothing else has a say in it.
    pub fn new(edition: Edition, seed: &Seed, depth: u32) -> Self {
        let mut dice = Dice::new(seed.derive(format_args!("population {depth}")).value());
        let floor = if edition.rules().has_drawn_rooms {
            Self::of_drawn_rooms(seed, depth, &mut dice)
        } else {
            Self::generated(seed, depth, &mut dice)
        };
        Self {
            edition: Extra(edition),
            ..floor
        }
    }

    /// Gives the floor its features, and tells the level which of them hide what is behind.
    pub fn lay(&mut self, ground: Ground) {
        let grass = ground.all().filter(|&(_, it)| it == Feature::Grass);
        self.level.screen(grass.map(|(pos, _)| pos));
        *self.ground = ground;
    }

    pub(super) fn is_showdown(&self) -> bool {
        self.edition.rules().has_drawn_rooms && self.depth.is_multiple_of(FINAL_DEPTH)
    }

    fn bare(depth: u32, options: MapOptions, map: Map, par: u32) -> Self {
        Self {
            depth,
            options,
            level: Level::new(map, par).with_fog(),
            monsters: Vec::new(),
            items: Vec::new(),
            minotaur_in: None,
            edition: Extra::default(),
            ground: Extra::default(),
            hunt: Extra::default(),
        }
    }

    fn of_drawn_rooms(seed: &Seed, depth: u32, dice: &mut Dice) -> Self {
        let (across, down) = ROOMS[(depth as usize).clamp(1, ROOMS.len()) - 1];
        // With no dead ends, there is nearly always a way round the Minotaur.
        let options = resolve(
            seed,
            depth,
            Algorithm::Kruskal,
            Size::new(2 * across + 1, 2 * down + 1),
            0,
            100,
        );
        let labyrinth = if depth.is_multiple_of(FINAL_DEPTH) {
            Labyrinth::arena(dice)
        } else {
            Labyrinth::of_rooms(&generate(&options).grid, depth, dice)
        };
        let Contents {
            monsters, items, ..
        } = Contents::of(&labyrinth, depth, dice);
        let par = plain_par(&labyrinth.map, &labyrinth.ground);
        let mut floor = Self {
            monsters,
            items,
            minotaur_in: Some(par * 3 / 2 + if depth == 1 { FIRST_FLOOR_GRACE } else { 0 }),
            ..Self::bare(depth, options, labyrinth.map, par)
        };
        floor.lay(labyrinth.ground);
        floor
    }

    fn generated(seed: &Seed, depth: u32, dice: &mut Dice) -> Self {
        let options = options(seed, depth);
        let map = generate(&options);
        let route = shortest_route(&map.grid, map.entrance, map.exit)
            .expect("every generated map has a way out");
        let (monsters, items) = population::scatter(&map, route.tiles(), depth, dice);
        Self {
            monsters,
            items,
            minotaur_in: minotaur_delay(depth, options.algorithm()),
            ..Self::bare(depth, options, map, route.steps())
        }
    }
}

/// The steps of the shortest way out that keeps to plain ground.
fn plain_par(map: &Map, ground: &Ground) -> u32 {
    let is_plain = |pos| pos == map.exit || ground.at(pos).is_none_or(Feature::is_plain);
    let mut search = Search::new(&map.grid, map.entrance, map.exit);
    match search.advance_within(&map.grid, is_plain, usize::MAX, &mut ()) {
        Poll::Ready(Some(route)) => route.steps(),
        _ => unreachable!("plain floor joins the doors of every drawn room"),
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
    let size = Size::new(size.width + 2 * growth, size.height + growth);
    resolve(seed, depth, algorithm, size, keys, LOOPS)
}

fn resolve(
    seed: &Seed,
    depth: u32,
    algorithm: Algorithm,
    size: Size,
    keys: u8,
    loops: u8,
) -> MapOptions {
    let request = MapRequest {
        algorithm: Some(algorithm),
        size: Some(size),
        seed: Some(seed.derive(format_args!("layout {depth}"))),
        loops: Some(loops),
        keys: Some(keys),
        ..MapRequest::default()
    };
    request
        .resolve()
        .expect("every layout is large enough for its keys")
}

/// By the first rules, the turns before the Minotaur follows the player on to a floor, if it ever does.
fn minotaur_delay(depth: u32, algorithm: Algorithm) -> Option<u32> {
    let haste = depth
        .checked_sub(MINOTAUR_DEPTH)?
        .saturating_mul(HASTE_PER_FLOOR);
    let delay = LONGEST_DELAY.saturating_sub(haste).max(SHORTEST_DELAY);
    (algorithm == Algorithm::Dungeon).then_some(delay)
}
