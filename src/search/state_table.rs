//! The states of a whole map, which are read from its tiles as a search comes to them.

use super::tile_state::TileState;
use crate::map::{Keys, Slot, Tile};

/// How many tiles are read at once. More would waste work on a short search, and fewer would
/// interrupt a long one more often.
const RUN_LENGTH: usize = 256;

/// A table for each set of keys, made when the search first holds that set. A generated map's keys
/// come in one order, so it needs one table more than it has keys.
///
/// They are plain bytes because those start as zeroed memory, so a short search on a huge map
/// touches little of it.
#[derive(Clone, Debug, Default)]
pub(super) struct StateTables([Vec<u8>; Keys::SETS]);

impl StateTables {
    /// The table for a walker among `tiles` who holds `keys`.
    #[inline]
    pub fn holding<'a>(&'a mut self, tiles: &'a [Tile], keys: Keys) -> StateTable<'a> {
        let states = &mut self.0[usize::from(keys.bits())];
        if states.is_empty() {
            *states = vec![TileState::BLANK.0; tiles.len()];
        }
        StateTable {
            states,
            tiles,
            keys,
        }
    }
}

/// A state for each slot of a grid. It only borrows them, so a loop can keep it in registers.
pub(super) struct StateTable<'a> {
    states: &'a mut [u8],
    tiles: &'a [Tile],
    pub keys: Keys,
}

impl StateTable<'_> {
    /// The state at `slot`, which is never blank.
    #[inline(always)]
    pub fn look_at(&mut self, slot: Slot) -> TileState {
        match self.get(slot) {
            TileState::BLANK => read_run(self.states, self.tiles, self.keys, slot),
            state => state,
        }
    }

    /// The state at `slot`, which is blank unless it or one near it has been looked at.
    #[inline(always)]
    pub fn get(&self, Slot(index): Slot) -> TileState {
        TileState(self.states[index])
    }

    /// Changes the state at `slot`, which must have been looked at.
    #[inline(always)]
    pub fn set(&mut self, Slot(index): Slot, state: TileState) {
        self.states[index] = state.0;
    }
}

/// Fills in the run of states that holds the slot, and returns the slot's own. As a method, it would
/// force the table out of registers.
#[cold]
#[inline(never)]
fn read_run(states: &mut [u8], tiles: &[Tile], keys: Keys, Slot(index): Slot) -> TileState {
    let start = index - index % RUN_LENGTH;
    let run = start..tiles.len().min(start + RUN_LENGTH);
    for (state, &tile) in states[run.clone()].iter_mut().zip(&tiles[run]) {
        *state = TileState::unreached(tile, keys).0;
    }
    TileState(states[index])
}
