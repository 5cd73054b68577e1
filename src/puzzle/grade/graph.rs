//! The states near a level's answer, and how far each is from winning.

use crate::puzzle::level::Level;
use crate::puzzle::moves::Move;
use crate::puzzle::rules::Status;
use crate::puzzle::solver::Unsolved;
use crate::puzzle::state::State;
use crate::puzzle::table::{StateId, StateTable};

/// A step there and back. A mistake that costs no more than this is only a slip.
pub(super) const SLIP: u32 = 2;
/// In place of a successor: the move is barred, changes nothing, or is caught at once.
const POINTLESS: StateId = StateId::MAX;
const FAR: u32 = u32::MAX / 2;

/// Every state within par and a slip of the start, which is state 0.
pub(super) struct StateGraph {
    table: StateTable,
    /// By [`Move::ALL`]. The deepest states have no entry.
    successors: Vec<[StateId; 5]>,
    to_go: Vec<u32>,
}

impl StateGraph {
    /// Gives up past `limit` states. Adds the states that it expanded to `work`.
    pub fn explore(level: &Level, limit: usize, work: &mut usize) -> Result<Self, Unsolved> {
        let mut table = StateTable::starting_with(&level.start());
        let mut successors = Vec::with_capacity(512);
        let (mut depth, mut last_depth) = (0, FAR);
        while depth < last_depth && successors.len() < table.states().len() {
            depth += 1;
            for id in successors.len()..table.states().len() {
                let state = table.states()[id];
                let mut row = [POINTLESS; 5];
                for (entry, step) in row.iter_mut().zip(Move::ALL) {
                    let Some(next) = level.successor(&state, step, &mut ()) else {
                        continue;
                    };
                    match level.status(&next) {
                        Status::Caught => continue,
                        Status::Playing if step == Move::Wait && next == state => continue,
                        Status::Playing => {}
                        Status::Won => last_depth = last_depth.min(depth + SLIP),
                    }
                    *entry = table.insert(&next).0;
                }
                successors.push(row);
                *work += 1;
                if table.states().len() > limit {
                    return Err(Unsolved::TooManyStates);
                }
            }
        }
        if last_depth == FAR {
            return Err(Unsolved::NoWayOut);
        }
        let to_go = moves_to_go(level, table.states(), &successors);
        Ok(Self {
            table,
            successors,
            to_go,
        })
    }

    pub fn state(&self, id: StateId) -> &State {
        &self.table.states()[id as usize]
    }

    /// The fewest moves to win. It is exact on any route within a slip of par, and high elsewhere.
    pub fn to_go(&self, id: StateId) -> u32 {
        self.to_go[id as usize]
    }

    /// The moves worth considering from a state, and where they lead.
    pub fn options(&self, id: StateId) -> impl Iterator<Item = (Move, StateId)> {
        let row = self.successors.get(id as usize).unwrap_or(&[POINTLESS; 5]);
        let options = Move::ALL.into_iter().zip(*row);
        options.filter(|&(_, next)| next != POINTLESS)
    }

    /// Whether play can go on for `moves` more from `id`, without turning back to `from`.
    pub fn leads_on(&self, from: StateId, id: StateId, moves: u32) -> bool {
        let onward = |(_, next)| next != from && self.leads_on(id, next, moves - 1);
        moves == 0 || self.options(id).any(onward)
    }
}

/// A sweep from the deepest state back settles every route that only goes deeper. Each move that
/// does not go deeper wastes one at least, so a sweep more for each move of a slip is enough.
fn moves_to_go(level: &Level, states: &[State], successors: &[[StateId; 5]]) -> Vec<u32> {
    let at_first = |state| match level.status(state) {
        Status::Won => 0,
        _ => FAR,
    };
    let mut to_go: Vec<u32> = states.iter().map(at_first).collect();
    for _ in 0..=SLIP {
        for (id, row) in successors.iter().enumerate().rev() {
            let onward = row.iter().filter_map(|&next| to_go.get(next as usize));
            to_go[id] = onward.fold(to_go[id], |best, moves| best.min(moves + 1));
        }
    }
    to_go
}
