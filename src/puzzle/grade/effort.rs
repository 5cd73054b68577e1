//! How much thought an answer takes. Walking scores nothing, however long the walk.

use super::graph::{SLIP, StateGraph};
use crate::puzzle::distances::Distances;
use crate::puzzle::level::Level;
use crate::puzzle::moves::{Move, Moves};
use crate::puzzle::solver::Unsolved;
use crate::puzzle::state::Cell;
use crate::puzzle::table::StateId;

/// For a wrong move that cannot just be stepped back.
const TRAP: u32 = 2;
/// For a wrong move that nears the exit when the right one does not.
const LURE: u32 = 2;
/// For a wrong move that slides or teleports, and so cannot be judged at a glance.
const LEAP: u32 = 1;
/// For each time that the answer gives up [`RETREAT_LENGTH`] steps of its way to the exit.
const RETREAT: u32 = 3;
const RETREAT_LENGTH: u32 = 3;
/// For each time that the answer goes from new ground back onto its own track.
const RETURN: u32 = 2;
/// A wrong move fools nobody unless play can go on for this long after it.
const PLAUSIBLE: u32 = 2;

/// A shortest answer, and the effort of finding it.
#[derive(Clone, Debug)]
pub(in crate::puzzle) struct Analysis {
    pub answer: Moves,
    pub effort: u32,
}

impl Analysis {
    /// Gives up past `limit` states. Adds the states that it expanded to `work`.
    pub fn of(level: &Level, limit: usize, work: &mut usize) -> Result<Self, Unsolved> {
        let graph = StateGraph::explore(level, limit, work)?;
        let by_eye = Distances::by_eye(level);
        let looks = |id| by_eye.apparent(level, graph.state(id).hero);

        let (mut route, mut answer) = (vec![0], Vec::new());
        loop {
            let options = graph.options(route[answer.len()]);
            // Of equally good moves, a player finds the one that looks best.
            let best = options.min_by_key(|&(_, next)| (graph.to_go(next), looks(next)));
            let Some((step, next)) = best else { break };
            route.push(next);
            answer.push(step);
        }
        let track: Vec<_> = route.iter().map(|&id| graph.state(id).hero).collect();
        let effort = wrong_turns(&graph, &route, looks)
            + RETREAT * retreats(route.iter().map(|&id| looks(id)))
            + RETURN * returns(&track);
        let answer = Moves(answer);
        Ok(Self { answer, effort })
    }
}

/// The points for the worst wrong move at each step of `route`. Each fools a player only once.
fn wrong_turns(graph: &StateGraph, route: &[StateId], looks: impl Fn(StateId) -> u32) -> u32 {
    let mut met: Vec<(Cell, Move)> = Vec::new();
    let mut total = 0;
    for (at, pair) in route.windows(2).enumerate() {
        let (here, right) = (pair[0], pair[1]);
        let previous = route[at.saturating_sub(1)];
        let mut worst = 0;
        for (step, wrong) in graph.options(here) {
            let loss = graph.to_go(wrong) - graph.to_go(right);
            if loss == 0 || wrong == previous {
                continue;
            }
            let lures = looks(wrong) < looks(here).min(looks(right));
            let leaps = graph.state(here).hero().distance(graph.state(wrong).hero()) > 1;
            let points =
                TRAP * u32::from(loss > SLIP) + LURE * u32::from(lures) + LEAP * u32::from(leaps);
            let mistake = (graph.state(here).hero, step);
            if points > 0 && graph.leads_on(here, wrong, PLAUSIBLE) && !met.contains(&mistake) {
                met.push(mistake);
                worst = worst.max(points);
            }
        }
        total += worst;
    }
    total
}

/// How often `distances` climbs by [`RETREAT_LENGTH`], with as long a fall between.
fn retreats(distances: impl Iterator<Item = u32>) -> u32 {
    let (mut count, mut retreating, mut turning_point) = (0, false, u32::MAX);
    for distance in distances {
        if (distance > turning_point) == retreating {
            turning_point = distance;
        } else if distance.abs_diff(turning_point) >= RETREAT_LENGTH {
            (retreating, turning_point) = (!retreating, distance);
            count += u32::from(retreating);
        }
    }
    count
}

/// How often `track` goes from a square that is new to one that it has been on.
fn returns(track: &[Cell]) -> u32 {
    let is_old = |at: usize| track[..at].contains(&track[at]);
    let returning = (1..track.len()).filter(|&at| is_old(at) && !is_old(at - 1));
    returning.count() as u32
}
