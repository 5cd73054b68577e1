//! Where the beacons stand.

use std::ops::RangeInclusive;

use super::{Spacing, World, WorldPos};
use crate::generate::Dice;
use crate::map::{Direction, Pos};

/// The start lies within this many tiles of the origin, either way on both axes. No part of the
/// world is special, and this keeps any code from supposing that one is.
const START_RANGE: i32 = 2_000_000;
/// The percentage of its distance by which each beacon of a fan lies to the right. The gaps keep
/// their arrows apart.
const SECTORS: [RangeInclusive<i32>; 3] = [-80..=-50, -20..=20, 50..=80];
/// How many sites each beacon of a fan has, in case the first is walled off.
const SITES: usize = 4;

/// The beacon that a journey sets out from.
pub fn first(world: &World) -> WorldPos {
    let mut dice = Dice::new(world.seed.derive("start").value());
    loop {
        let [x, y] = [(); 2].map(|()| dice.within(-START_RANGE..=START_RANGE));
        let aim = WorldPos(Pos::new(x, y));
        if world.ground(aim.split().0).is_gentle() {
            return world.floor_near(aim);
        }
    }
}

/// For each beacon of leg `number`, which counts from 1 and starts at `last`, the sites that it may have.
pub fn sites(world: &World, number: u32, last: WorldPos) -> Vec<Vec<WorldPos>> {
    let seed = &world.seed;
    // One bearing for the whole journey, so that it wanders but never comes back on itself.
    let bearing = Direction::ALL[Dice::new(seed.derive("bearing").value()).below(4) as usize];
    let place = |distance: i32, aside: i32| {
        let ahead = last.0.steps(bearing, distance - aside.abs());
        world.floor_near(WorldPos(ahead.steps(bearing.clockwise(), aside)))
    };
    let mut dice = Dice::new(seed.derive(format_args!("beacon {number}")).value());
    match &world.edition.spacing {
        &Spacing::Growing { by, up_to } => {
            let distance = number.saturating_mul(by).min(up_to) as i32;
            let aside = dice.within(-distance * 2 / 3..=distance * 2 / 3);
            vec![vec![place(distance, aside)]]
        }
        Spacing::Fan(ranges) => {
            let mut sectors = SECTORS.to_vec();
            let in_a_sector = |range: &RangeInclusive<i32>| {
                let sector = dice.take(&mut sectors).expect("each range has a sector");
                let site = |_| {
                    let distance = dice.within(range.clone());
                    place(distance, distance * dice.within(sector.clone()) / 100)
                };
                (0..SITES).map(site).collect()
            };
            ranges.iter().map(in_a_sector).collect()
        }
    }
}
