//! What a search remembers of each tile that it has reached.

use std::hint::cold_path;

use super::{
    Cost,
    sides::{STRAIGHT, around},
};
use crate::{
    map::{Keys, Slot},
    shape::Sides,
};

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

    #[inline]
    fn table(self) -> usize {
        self.keys().bits().into()
    }
}

/// A state's `g`, and whether it is closed. A better one is a higher number: 0 is unreached, which is how fresh memory
/// starts, then come the open ones from dear to cheap, then the closed ones. One comparison tells if an offer is of use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Standing(u64);

impl Standing {
    const CLOSED: u64 = 1 << 63;
    /// The lowest of a state that has been reached.
    pub const DEAREST: Self = Self(1);

    #[inline]
    pub fn open(g: Cost) -> Self {
        Self(Self::CLOSED - 1 - g.0.min(Self::CLOSED - 2))
    }

    #[inline]
    pub fn just_above(self) -> Self {
        Self(self.0 + 1)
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

/// A standing in two halves, and a parent. It is plain numbers because those start as zeroed memory, so a short search
/// on a huge map touches little of it.
type Record = [u32; 3];

#[inline(always)]
fn standing_in(&[low, high, _]: &Record) -> Standing {
    Standing(u64::from(high) << 32 | u64::from(low))
}

#[inline(always)]
fn record(Standing(standing): Standing, parent: u32) -> Record {
    [standing as u32, (standing >> 32) as u32, parent]
}

/// For each set of keys that has been held, a record for every slot.
#[derive(Clone, Debug)]
pub(super) struct Visits {
    slots: usize,
    tables: [Vec<Record>; Keys::SETS],
    /// What to wipe for the next search. It may repeat a state, and stops growing once wiping everything would be quicker.
    reached: Vec<State>,
}

impl Visits {
    pub fn new(slots: usize) -> Self {
        Self {
            slots,
            tables: Default::default(),
            reached: Vec::new(),
        }
    }

    #[inline]
    fn lists_all_reached(&self) -> bool {
        self.reached.len() < self.slots / 8
    }

    /// Whether no search has begun since it was made.
    pub fn is_new(&self) -> bool {
        self.tables.iter().all(Vec::is_empty)
    }

    /// Forgets every visit, and keeps the memory.
    pub fn clear(&mut self) {
        if self.lists_all_reached() {
            for state in &self.reached {
                self.tables[state.table()][state.slot().0] = Record::default();
            }
        } else {
            self.tables
                .iter_mut()
                .for_each(|table| table.fill(Record::default()));
        }
        self.reached.clear();
    }

    #[inline(always)]
    pub fn standing(&self, state: State) -> Standing {
        let record = self.tables[state.table()].get(state.slot().0);
        record.map_or(Standing(0), standing_in)
    }

    /// Those of the `ways` from `state` to a standing below a bar, on a map of tiles with this `stride`.
    #[inline(always)]
    pub fn below(
        &self,
        state: State,
        stride: usize,
        ways: Sides,
        [straight, diagonal]: [Standing; 2],
    ) -> Sides {
        let table = &self.tables[state.table()];
        if table.is_empty() {
            return ways;
        }
        let records = around(table, state.slot(), stride);
        let below = |first: usize, bar| {
            let bit = |side: usize| u8::from(standing_in(records[side]) < bar) << side;
            bit(first) | bit(first + 1) | bit(first + 2) | bit(first + 3)
        };
        // A passage has no diagonals.
        let has_diagonals = ways.0 > STRAIGHT.0;
        Sides(ways.0 & (below(0, straight) | if has_diagonals { below(4, diagonal) } else { 0 }))
    }

    /// The parent of a state that has been reached. The first of a search has none.
    #[inline(always)]
    pub fn parent(&self, state: State) -> Option<State> {
        let [.., parent] = self.tables[state.table()][state.slot().0];
        (parent != state.0).then_some(State(parent))
    }

    /// Notes a way to `state`. The first of a search is its own parent.
    #[inline(always)]
    pub fn open(&mut self, state: State, g: Cost, parent: State) {
        if self.lists_all_reached() {
            self.reached.push(state);
        }
        let table = &mut self.tables[state.table()];
        if table.is_empty() {
            cold_path();
            *table = vec![Record::default(); self.slots];
        }
        table[state.slot().0] = record(Standing::open(g), parent.0);
    }

    /// Closes a state that has been reached, and gives its standing before.
    #[inline(always)]
    pub fn close(&mut self, state: State) -> Standing {
        let entry = &mut self.tables[state.table()][state.slot().0];
        let before = standing_in(entry);
        *entry = record(Standing(before.0 | Standing::CLOSED), entry[2]);
        before
    }

    /// Every state that has been reached at `slot`.
    pub fn at(&self, slot: Slot) -> impl Iterator<Item = State> {
        let states = (0..Keys::SETS as u8).map(move |bits| State::new(slot, Keys::from_bits(bits)));
        states.filter(|&state| self.standing(state).is_reached())
    }
}
