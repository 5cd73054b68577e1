//! What a finished walk through fog can fairly be held to, since nobody could have known the shortest way.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap};
use std::iter::successors;

use super::Level;
use crate::map::{Direction, Pos};

/// How strongly each of the good explorers is drawn to the exit: the steps that it would walk to get one nearer.
const PULLS: [u32; 3] = [1, 2, 4];

/// What a good explorer spends who has had no luck. Past `enough` it is not counted.
pub(super) fn explorer_cost(level: &Level, enough: u32) -> u32 {
    PULLS.into_iter().fold(0, |most, pull| {
        if most < enough {
            most.max(explore(level, pull, enough))
        } else {
            most
        }
    })
}

/// The cost of the steps that showed nothing new, and were not the cheapest known way to something that did.
pub(super) fn needless_cost(walked: &Level) -> u32 {
    let mut level = walked.afresh().with_fog();
    let mut seen = BTreeSet::from_iter(in_view(&level));
    let (mut from, mut spent, mut needless) = (level.player(), 0, 0);
    for &to in &walked.trail().tiles()[1..] {
        let keys = level.keys();
        step(&mut level, to);
        spent += level.grid().get(to).cost();
        let new = Vec::from_iter(in_view(&level).filter(|pos| !seen.contains(pos)));
        if new.is_empty() && level.keys() == keys && !level.is_finished() {
            continue;
        }
        let was_open = |pos| pos == to || seen.contains(&pos) && level.grid().get(pos).admits(keys);
        let best = best_way(&level, from, was_open, |_| 0, |pos| pos == to);
        needless += spent - level.grid().cost_of_entering(best);
        seen.extend(new);
        (from, spent) = (to, 0);
    }
    needless
}

/// Walks to each key that it sees, and otherwise to the edge of the known that promises most.
fn explore(walked: &Level, pull: u32, enough: u32) -> u32 {
    let (mut level, exit, mut way) = (walked.afresh().with_fog(), walked.map().exit, Vec::new());
    while !level.is_finished() && level.spent() < enough {
        let is_open = |pos| level.is_known(pos) && level.grid().get(pos).admits(level.keys());
        let has_key = |pos| level.key_at(pos).is_some();
        let is_worthwhile = |pos| pos == exit || has_key(pos) || borders_the_unknown(&level, pos);
        if !way.first().is_some_and(|&goal| is_worthwhile(goal)) {
            let key = in_view(&level).find(|&pos| has_key(pos));
            way = best_way(
                &level,
                level.player(),
                is_open,
                |pos| pull * pos.distance(key.unwrap_or(exit)),
                is_worthwhile,
            );
        }
        let Some(to) = way.pop() else { break };
        step(&mut level, to);
    }
    level.spent().max(level.par())
}

fn in_view(level: &Level) -> impl Iterator<Item = Pos> {
    level.sight().into_iter().flat_map(|sight| sight.visible())
}

fn step(level: &mut Level, to: Pos) {
    let action = level
        .action_to(to)
        .expect("each tile of a walk is a step from the last");
    level.apply(action, &mut Vec::new());
}

/// Whether a step from `pos` might lead somewhere that has not been seen.
pub(super) fn borders_the_unknown(level: &Level, pos: Pos) -> bool {
    let is_unknown = |next| level.grid().size().contains(next) && !level.is_known(next);
    match level.shape() {
        Some(maze) => maze.ways_from(pos).into_iter().any(is_unknown),
        None => Direction::ALL
            .into_iter()
            .any(|way| is_unknown(pos.step(way))),
    }
}

/// The tiles to the goal whose cost and `estimate` together are least, goal first and without `from`.
/// These searches are many and short, so unlike those of `search` it keeps nothing the size of the map.
pub(super) fn best_way(
    level: &Level,
    from: Pos,
    is_open: impl Fn(Pos) -> bool,
    estimate: impl Fn(Pos) -> u32,
    is_goal: impl Fn(Pos) -> bool,
) -> Vec<Pos> {
    let stride = if level.shape().is_some() { 2 } else { 1 };
    let (mut parents, mut open) = (
        BTreeMap::from([(from, from)]),
        BinaryHeap::from([(Reverse(0), 0, from)]),
    );
    while let Some((_, walked, pos)) = open.pop() {
        if is_goal(pos) {
            return successors(Some(pos), |pos| Some(parents[pos]))
                .take_while(|&pos| pos != from)
                .collect();
        }
        for next in level.ways(pos) {
            if is_open(next) && !parents.contains_key(&next) {
                // A tile costs the same from every side, so it is first reached from the cheapest.
                parents.insert(next, pos);
                let walked = walked + stride * level.grid().get(next).cost();
                open.push((Reverse(walked + estimate(next)), walked, next));
            }
        }
    }
    Vec::new()
}
