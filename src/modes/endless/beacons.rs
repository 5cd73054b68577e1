//! Where the beacons stand.

use super::{Terrain, WorldPos};
use crate::generate::{Dice, Seed};
use crate::map::{Direction, Pos};

/// Each beacon is this many tiles further from the last than the last was from the one before.
const GROWTH: u32 = 20;
const FURTHEST: u32 = 300;
/// The start lies within this many tiles of the origin, either way on both axes. No part of the
/// world is special, and this keeps any code from supposing that one is.
const START_RANGE: i32 = 2_000_000;

/// The beacon that a journey sets out from.
pub fn first(seed: &Seed) -> WorldPos {
    let mut dice = Dice::new(seed.derive("start").value());
    let [x, y] = [(); 2].map(|()| dice.within(-START_RANGE..=START_RANGE));
    on_floor(seed, Pos::new(x, y))
}

/// Beacon `number`, counting from 1, given the one before it.
pub fn next(seed: &Seed, number: u32, last: WorldPos) -> WorldPos {
    // One bearing for the whole journey, so that it wanders but never comes back on itself.
    let bearing = Direction::ALL[Dice::new(seed.derive("bearing").value()).below(4) as usize];
    let distance = number.saturating_mul(GROWTH).min(FURTHEST) as i32;
    let mut dice = Dice::new(seed.derive(format_args!("beacon {number}")).value());
    let aside = dice.within(-distance * 2 / 3..=distance * 2 / 3);
    let ahead = last.0.steps(bearing, distance - aside.abs());
    on_floor(seed, ahead.steps(bearing.clockwise(), aside))
}

fn on_floor(seed: &Seed, aim: Pos) -> WorldPos {
    let (region, within) = WorldPos(aim).split();
    region.tile(Terrain::new(seed, region).floor_near(within))
}
