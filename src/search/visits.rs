//! What a search remembers of each tile that it has reached.

use super::Cost;
use crate::map::{Keys, Slot};

const SLOT_BITS: u32 = 29;

/// A slot, and the keys that go with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State(u32);

impl State {
    #[inline]
    pub fn new(Slot(index): Slot, keys: Keys) -> Self {
        Self(index as u32 | u32::from(keys.bits()) << SLOT_BITS)
    }

    #[inline]
    pub fn slot(self) -> Slot {
        Slot(self.0 as usize % (1 << SLOT_BITS))
    }

    #[inline]
    pub fn keys(self) -> Keys {
        Keys::from_bits((self.0 >> SLOT_BITS) as u8)
    }
}

/// A state's `g`, and whether it is closed. A better one is a higher number: 0 is unreached, which is how fresh memory
/// starts, then come the open ones from dear to cheap, then the closed ones. One comparison tells if an offer is of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing(u64);

impl Standing {
    const CLOSED: u64 = 1 << 63;
    const DEAREST: u64 = Self::CLOSED - 2;

    #[inline]
    pub fn open(g: Cost) -> Self {
        Self(Self::CLOSED - 1 - g.0.min(Self::DEAREST))
    }

    #[inline]
    pub fn is_reached(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn is_closed(self) -> bool {
        self.0 >= Self::CLOSED
    }

    /// The `g` of a state that has been reached.
    #[inline]
    pub fn g(self) -> Cost {
        Cost(Self::CLOSED - 1 - self.0 % Self::CLOSED)
    }
}

/// For each set of keys that has been held, the standing and the parent of every slot. They are plain numbers because
/// those start as zeroed memory, so a short search on a huge map touches little of it.
#[derive(Clone, Debug)]
pub(super) struct Visits {
    slots: usize,
    standings: [Vec<u64>; Keys::SETS],
    parents: [Vec<u32>; Keys::SETS],
    /// What to wipe for the next search. It stops growing once wiping everything would be quicker.
    reached: Vec<State>,
}

impl Visits {
    pub fn new(slots: usize) -> Self {
        Self {
            slots,
            standings: Default::default(),
            parents: Default::default(),
            reached: Vec::new(),
        }
    }

    #[inline]
    fn lists_all_reached(&self) -> bool {
        self.reached.len() < self.slots / 8
    }

    /// Forgets every visit, and keeps the memory.
    pub fn clear(&mut self) {
        if self.lists_all_reached() {
            for state in &self.reached {
                self.standings[usize::from(state.keys().bits())][state.slot().0] = 0;
            }
        } else {
            self.standings.iter_mut().for_each(|table| table.fill(0));
        }
        self.reached.clear();
    }

    #[inline]
    pub fn standing(&self, state: State) -> Standing {
        let table = &self.standings[usize::from(state.keys().bits())];
        Standing(table.get(state.slot().0).copied().unwrap_or(0))
    }

    /// The parent of a state that has been reached. The first of a search has none.
    #[inline]
    pub fn parent(&self, state: State) -> Option<State> {
        let parent = State(self.parents[usize::from(state.keys().bits())][state.slot().0]);
        (parent != state).then_some(parent)
    }

    /// Notes a way to `state`. The first of a search is its own parent.
    #[inline]
    pub fn open(&mut self, state: State, g: Cost, parent: State) {
        let (set, Slot(index)) = (usize::from(state.keys().bits()), state.slot());
        if self.standings[set].is_empty() {
            self.make_tables(set);
        }
        if self.standings[set][index] == 0 && self.lists_all_reached() {
            self.reached.push(state);
        }
        self.standings[set][index] = Standing::open(g).0;
        self.parents[set][index] = parent.0;
    }

    #[cold]
    fn make_tables(&mut self, set: usize) {
        (self.standings[set], self.parents[set]) = (vec![0; self.slots], vec![0; self.slots]);
    }

    /// Closes a state that has been reached.
    #[inline]
    pub fn close(&mut self, state: State) {
        self.standings[usize::from(state.keys().bits())][state.slot().0] |= Standing::CLOSED;
    }

    /// Every state that has been reached at `slot`.
    pub fn at(&self, slot: Slot) -> impl Iterator<Item = State> {
        let states = (0..Keys::SETS as u8).map(move |bits| State::new(slot, Keys::from_bits(bits)));
        states.filter(|&state| self.standing(state).is_reached())
    }
}
