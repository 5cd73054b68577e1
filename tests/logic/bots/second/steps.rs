//! Distances over the ground that a bot knows, where a slide on ice is one step.

use clew::{
    map::{Direction, Layer, Pos, Tile},
    modes::descent::{Feature, Run},
};

/// What getting past a boulder counts as.
const BOULDER_STEPS: u16 = 12;

/// The steps for each tile, plus 1. It is 0 where there is no way.
pub struct Steps(Layer<u16>);

fn is_open(known: &Run, pos: Pos) -> bool {
    let level = known.level();
    level.grid().get(pos).admits(level.keys())
        && level.is_known(pos)
        && !matches!(
            known.feature_at(pos),
            Some(Feature::Pit | Feature::ShutGate | Feature::Seal)
        )
}

fn slides_on(known: &Run, pos: Pos, way: Direction) -> bool {
    let next = pos.step(way);
    known.feature_at(pos) == Some(Feature::Ice)
        && is_open(known, next)
        && known.feature_at(next) != Some(Feature::Boulder)
}

/// Where a step from `from` ends, if it can be taken.
pub fn landing(known: &Run, from: Pos, way: Direction) -> Option<Pos> {
    let mut pos = Some(from.step(way)).filter(|&pos| is_open(known, pos))?;
    while slides_on(known, pos, way) {
        pos = pos.step(way);
    }
    Some(pos)
}

impl Steps {
    pub fn from(known: &Run, start: Pos) -> Self {
        Self::spread(known, start, |pos, way, reach| {
            landing(known, pos, way).into_iter().for_each(reach);
        })
    }

    pub fn to(known: &Run, goal: Pos) -> Self {
        Self::spread(known, goal, |pos, way, reach| {
            let mut from = pos.step(way.opposite());
            while !slides_on(known, pos, way) && is_open(known, from) {
                reach(from);
                if known.feature_at(from) != Some(Feature::Ice) {
                    break;
                }
                from = from.step(way.opposite());
            }
        })
    }

    fn spread(known: &Run, start: Pos, each: impl Fn(Pos, Direction, &mut dyn FnMut(Pos))) -> Self {
        let grid = known.level().grid();
        let mut steps = Layer::new(grid.size());
        steps.set(start, 1_u16);
        let (mut queue, mut next) = (vec![start], 0);
        while let Some(&pos) = queue.get(next) {
            next += 1;
            for way in Direction::ALL {
                each(pos, way, &mut |other| {
                    let is_boulder = known.feature_at(other) == Some(Feature::Boulder);
                    let new = steps.get(pos) + if is_boulder { BOULDER_STEPS } else { 1 };
                    if steps.get(other) == 0 || new < steps.get(other) {
                        steps.set(other, new);
                        // Nothing lies beyond the stairs.
                        queue.extend((grid.get(other) != Tile::Exit).then_some(other));
                    }
                });
            }
        }
        Self(steps)
    }

    pub fn at(&self, pos: Pos) -> Option<i32> {
        self.0.get(pos).checked_sub(1).map(i32::from)
    }
}
