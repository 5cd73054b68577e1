//! The states that a search has met, numbered in the order that it met them.

use super::state::State;

/// A state's number in a [`StateTable`]. The first is 0.
pub(super) type StateId = u32;

const VACANT: StateId = StateId::MAX;

/// An open-addressed set that stores each state once.
#[derive(Clone, Debug)]
pub(super) struct StateTable {
    states: Vec<State>,
    /// A power of two long, and at most half full.
    slots: Vec<StateId>,
}

impl StateTable {
    pub fn starting_with(state: &State) -> Self {
        let mut table = Self {
            states: Vec::with_capacity(512),
            slots: vec![VACANT; 2048],
        };
        table.insert(state);
        table
    }

    pub fn states(&self) -> &[State] {
        &self.states
    }

    /// The number of `state`, and whether it is new.
    #[inline]
    pub fn insert(&mut self, state: &State) -> (StateId, bool) {
        let slot = self.slot_of(state);
        if self.slots[slot] != VACANT {
            return (self.slots[slot], false);
        }
        let id = self.states.len() as StateId;
        self.slots[slot] = id;
        self.states.push(*state);
        if self.states.len() * 2 > self.slots.len() {
            self.grow();
        }
        (id, true)
    }

    /// The slot that holds `state`, or the vacant one where it belongs.
    #[inline]
    fn slot_of(&self, state: &State) -> usize {
        let mut slot = (state.hash() >> (64 - self.slots.len().trailing_zeros())) as usize;
        while self.slots[slot] != VACANT && self.states[self.slots[slot] as usize] != *state {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![VACANT; self.slots.len() * 2];
        for id in 0..self.states.len() {
            let slot = self.slot_of(&self.states[id]);
            self.slots[slot] = id as StateId;
        }
    }
}
