//! The walking that every bot shares. It reads no tile that the player has not seen.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use clew::{
    map::{Direction, Layer, Pos},
    modes::endless::{Find, Journey, Thing},
};

/// The oil that a tile of distance through the unknown is taken to need.
const UNKNOWN_COST: u32 = 2;
/// The oil that a point is worth.
pub const OIL_PER_POINT: u32 = 6;
/// How far a thing may be, in oil, and still be thought about.
const TEMPTING: u32 = 24;

/// The cheapest ways from the player over known ground.
pub struct Ways {
    /// One more than the oil that each tile takes, or 0 if no way is known.
    costs: Layer<u16>,
    reached: Vec<Pos>,
}

impl Ways {
    /// They end at a beacon, since stepping on one takes it.
    pub fn new(journey: &Journey) -> Self {
        let (level, beacons) = (journey.level(), journey.beacons());
        let mut ways = Self {
            costs: Layer::new(level.grid().size()),
            reached: Vec::new(),
        };
        let mut queue = BinaryHeap::from([Reverse((0, level.player()))]);
        ways.costs.set(level.player(), 1);
        while let Some(Reverse((cost, pos))) = queue.pop() {
            ways.reached.push(pos);
            if cost > journey.lantern().oil() || beacons.iter().any(|it| it.pos == pos) {
                continue;
            }
            for next in Direction::ALL.map(|way| pos.step(way)) {
                let is_open = level.is_known(next) && level.grid().get(next).is_walkable();
                if is_open && ways.cost(next).is_none() {
                    let cost = cost + journey.ground_at(next).burn;
                    ways.costs.set(next, cost as u16 + 1);
                    queue.push(Reverse((cost, next)));
                }
            }
        }
        ways
    }

    pub fn cost(&self, pos: Pos) -> Option<u32> {
        u32::from(self.costs.get(pos)).checked_sub(1)
    }

    /// The steps to `goal`, which must have a cost.
    pub fn to(&self, journey: &Journey, goal: Pos) -> Vec<Direction> {
        let beacons = journey.beacons();
        let (mut steps, mut here) = (Vec::new(), goal);
        while self.cost(here) != Some(0) {
            let is_open = |way: &Direction| beacons.iter().all(|it| it.pos != here.step(*way));
            let backs = Direction::ALL.into_iter().filter(is_open);
            let back = backs.min_by_key(|&way| self.costs.get(here.step(way)).wrapping_sub(1));
            let back = back.unwrap();
            steps.push(back.opposite());
            here = here.step(back);
        }
        steps.reverse();
        steps
    }

    /// The beacon or the edge of the known that promises the cheapest way, and that way's cost.
    fn toward(&self, journey: &Journey, beacon: Pos) -> Option<(u32, Pos)> {
        let (level, beacons) = (journey.level(), journey.beacons());
        let is_edge = |pos: Pos| {
            let is_unknown = |way| !level.is_known(pos.step(way));
            Direction::ALL.into_iter().any(is_unknown) && beacons.iter().all(|it| it.pos != pos)
        };
        let ends = self.reached[1..].iter().copied();
        let guess = |pos: Pos| {
            let rate = UNKNOWN_COST + journey.ground_at(pos).burn - 1;
            self.cost(pos).unwrap() + rate * pos.distance(beacon)
        };
        ends.filter(|&pos| pos == beacon || is_edge(pos))
            .map(|pos| (guess(pos), pos))
            .min()
    }
}

/// What picking `find` up gains, in oil, if the detour is affordable.
fn gain(journey: &Journey, find: Find, to_it: u32, detour: u32, need: u32) -> Option<u32> {
    let (oil, capacity) = (journey.lantern().oil(), journey.lantern().capacity());
    let left = oil.checked_sub(to_it)?;
    // Oil that would leave no room for the beacon's is free to spend.
    let free = (oil + journey.next_refill()?).saturating_sub(need + capacity);
    let (value, is_affordable) = match find.thing {
        Thing::Oil => (find.amount.min(capacity - left), true),
        Thing::Gold => (
            find.amount * OIL_PER_POINT + free,
            need * 3 / 2 + detour < oil,
        ),
        Thing::Map => (need.min(80) / 5, need * 3 / 2 + detour < oil),
    };
    value.checked_sub(detour).filter(|_| is_affordable)
}

/// The next few steps toward `beacon`, or all of those to a thing that is worth turning aside for.
pub fn steps_toward(journey: &Journey, beacon: Pos, takes_things: bool) -> Vec<Direction> {
    let ways = Ways::new(journey);
    let Some((need, edge)) = ways.toward(journey, beacon) else {
        // Nothing is in reach, so the last of the oil goes anywhere.
        let level = journey.level();
        return Vec::from_iter(Direction::ALL.into_iter().find(|&way| level.can_step(way)));
    };
    let mut onward = ways.to(journey, edge);
    let path = Vec::from_iter(onward.iter().scan(journey.level().player(), |pos, &way| {
        *pos = pos.step(way);
        Some(*pos)
    }));
    let tempting = journey.finds().into_iter().filter_map(|find| {
        let to_it = ways
            .cost(find.pos)
            .filter(|&it| takes_things && it <= TEMPTING)?;
        let aside = ways.to(journey, find.pos);
        let shared = aside.iter().zip(&onward).take_while(|(a, b)| a == b);
        let fork = shared.count().checked_sub(1).map(|last| path[last]);
        let detour = 2 * (to_it - fork.and_then(|pos| ways.cost(pos)).unwrap_or(0));
        Some((gain(journey, find, to_it, detour, need)?, aside))
    });
    if let Some((_, aside)) = tempting.max_by_key(|(gain, _)| *gain) {
        return aside;
    }
    onward.truncate(3);
    onward
}
