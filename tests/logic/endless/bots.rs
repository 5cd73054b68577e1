//! Bots that walk alike, and differ only in which beacon they make for.

use clew::{
    modes::endless::{Beacon, Edition, Journey, Land},
    rules::Action,
};

use super::walker::{OIL_PER_POINT, steps_toward};

/// How a bot chooses, which it does once at the start of each leg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Nearest,
    Middle,
    Farthest,
    /// Weighs worth against distance and oil, as though all land were alike.
    WeighsBlind,
    /// Weighs the land too: the one underfoot, and the beacon's.
    Weighs,
}

/// The oil that 100 tiles of distance are expected to take.
fn stretch(land: Option<Land>) -> u32 {
    match land {
        Some(Land::Ruins) => 135,
        Some(Land::Hedges) => 190,
        Some(Land::Ice) => 255,
        Some(Land::Caves) => 165,
        Some(Land::Crypt) => 145,
        None => 175,
    }
}

/// What making for `beacon` is worth in oil, summed over twenty ways that the walk could go.
fn prospect(journey: &Journey, beacon: Beacon, lands: [Option<Land>; 2]) -> u32 {
    let (lantern, refill) = (journey.lantern(), journey.next_refill().unwrap());
    // The further it is, the more of the way is through land that is not known.
    let known = beacon.distance.min(40);
    let usual = (known * (stretch(lands[0]) + stretch(lands[1])) / 2
        + (beacon.distance - known) * stretch(None))
        / 100;
    // Later beacons hold less and less, and not all of it will become points.
    let later = refill * refill / 10;
    let outcomes = [
        65, 70, 75, 80, 83, 86, 89, 92, 95, 98, 101, 104, 108, 112, 117, 123, 130, 140, 155, 180,
    ]
    .map(|percent| {
        let left = lantern.oil().checked_sub(usual * percent / 100)?;
        Some(
            beacon.worth * OIL_PER_POINT + (left + refill).min(lantern.capacity()) * 7 / 10 + later,
        )
    });
    outcomes.into_iter().flatten().sum()
}

impl Choice {
    /// Which of the journey's beacons it makes for.
    pub fn choose(self, journey: &Journey) -> usize {
        let beacons = journey.beacons();
        let mut by_distance = Vec::from_iter(0..beacons.len());
        by_distance.sort_by_key(|&nth| beacons[nth].distance);
        let best = |lands: &dyn Fn(Beacon) -> [Option<Land>; 2]| {
            let worth = |&nth: &usize| prospect(journey, beacons[nth], lands(beacons[nth]));
            by_distance.iter().copied().rev().max_by_key(worth).unwrap()
        };
        match self {
            Self::Nearest => by_distance[0],
            Self::Middle => by_distance[1],
            Self::Farthest => by_distance[2],
            Self::WeighsBlind => best(&|_| [None; 2]),
            Self::Weighs => best(&|beacon| [journey.land(), beacon.land]),
        }
    }
}

/// A whole journey by a bot.
pub struct Trip {
    pub journey: Journey,
    pub actions: Vec<Action>,
    /// How often it chose the nearest beacon, the middle one and the farthest.
    pub picks: [u32; 3],
    /// How many beacons it had reached when the lantern was first low.
    pub first_low: u32,
}

pub fn travel(edition: &'static Edition, seed: u64, choice: Choice, takes_things: bool) -> Trip {
    let mut trip = Trip {
        journey: Journey::new(seed.into(), edition),
        actions: Vec::new(),
        picks: [0; 3],
        first_low: u32::MAX,
    };
    let journey = &mut trip.journey;
    while !journey.is_over() {
        let (leg, nth, beacons) = (
            journey.beacons_reached(),
            choice.choose(journey),
            journey.beacons(),
        );
        let nearer = beacons
            .iter()
            .filter(|it| it.distance < beacons[nth].distance);
        trip.picks[nearer.count()] += 1;
        while !journey.is_over() && journey.beacons_reached() == leg {
            for heading in steps_toward(journey, journey.beacons()[nth].pos, takes_things) {
                if journey.is_over() {
                    break;
                }
                journey.apply(Action::Step(heading), &mut Vec::new());
                trip.actions.push(Action::Step(heading));
                if journey.lantern().is_low() {
                    trip.first_low = trip.first_low.min(leg);
                }
            }
        }
    }
    trip
}
