//! Everything that a move can change, packed small enough to search over.

use crate::map::{Direction, Keys, Pos};

/// The longest side of a level, in tiles.
pub const MAX_SIDE: u32 = 64;
/// The most boulders in a level.
pub const MAX_BOULDERS: usize = 16;
/// The most cracks in a level.
pub const MAX_CRACKS: usize = 128;

/// A square, as an index into rows with wall all around, so that a step needs no test of the edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cell(u16);

impl Cell {
    /// One column of wall serves both the end of a row and the start of the next.
    const ROW: i32 = MAX_SIDE as i32 + 1;
    /// Where an absent Minotaur or boulder is. It sorts last.
    pub const NOWHERE: Self = Self(u16::MAX);
    const SUNK: u16 = 1 << 15;

    /// How many cells a level of `height` rows takes.
    pub const fn count(height: u32) -> usize {
        (height as usize + 2) * Self::ROW as usize
    }

    #[inline]
    pub const fn at(pos: Pos) -> Self {
        Self(((pos.y + 1) * Self::ROW + pos.x + 1) as u16)
    }

    #[inline]
    pub const fn pos(self) -> Pos {
        Pos::new(self.0 as i32 % Self::ROW - 1, self.0 as i32 / Self::ROW - 1)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn step(self, direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        Self((self.0 as i32 + dy * Self::ROW + dx) as u16)
    }

    /// Where a boulder is once it has filled the pit here.
    #[inline]
    pub const fn sunk(self) -> Self {
        Self(self.0 | Self::SUNK)
    }
}

/// A moment in a level: where everyone is, and what has been set off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) hero: Cell,
    pub(super) minotaur: Cell,
    pub(super) keys: Keys,
    pub(super) gates_swapped: bool,
    /// Sorted, so that swapping two boulders makes no new state.
    pub(super) boulders: [Cell; MAX_BOULDERS],
    /// A bit for each crack that has become a pit.
    fallen: [u64; MAX_CRACKS / 64],
}

impl State {
    pub(super) const EMPTY: Self = Self {
        hero: Cell::NOWHERE,
        minotaur: Cell::NOWHERE,
        keys: Keys::NONE,
        gates_swapped: false,
        boulders: [Cell::NOWHERE; MAX_BOULDERS],
        fallen: [0; MAX_CRACKS / 64],
    };

    /// Where the hero is.
    pub fn hero(&self) -> Pos {
        self.hero.pos()
    }

    /// Where the Minotaur is, if the level has him.
    pub fn minotaur(&self) -> Option<Pos> {
        (self.minotaur != Cell::NOWHERE).then(|| self.minotaur.pos())
    }

    /// Where the boulders are that have not filled a pit, in reading order.
    pub fn boulders(&self) -> impl Iterator<Item = Pos> {
        let standing = self.boulders.into_iter().take_while(|c| c.0 < Cell::SUNK);
        standing.map(Cell::pos)
    }

    /// The keys taken.
    pub fn keys(&self) -> Keys {
        self.keys
    }

    /// Whether each gate is the opposite of how it started.
    pub fn gates_swapped(&self) -> bool {
        self.gates_swapped
    }

    #[inline]
    pub(super) fn has_boulder(&self, cell: Cell) -> bool {
        let not_before = self.boulders.iter().find(|&&boulder| boulder >= cell);
        not_before == Some(&cell)
    }

    pub(super) fn move_boulder(&mut self, from: Cell, to: Cell) {
        let boulders = &mut self.boulders;
        let Some(mut at) = boulders.iter().position(|&boulder| boulder == from) else {
            return;
        };
        while at > 0 && boulders[at - 1] > to {
            boulders[at] = boulders[at - 1];
            at -= 1;
        }
        while at + 1 < MAX_BOULDERS && boulders[at + 1] < to {
            boulders[at] = boulders[at + 1];
            at += 1;
        }
        boulders[at] = to;
    }

    #[inline]
    pub(super) fn has_fallen(&self, crack: u8) -> bool {
        self.fallen[usize::from(crack / 64)] >> (crack % 64) & 1 != 0
    }

    pub(super) fn fell(&mut self, crack: u8) {
        self.fallen[usize::from(crack / 64)] |= 1 << (crack % 64);
    }

    /// A hash whose high bits depend on the whole state.
    #[inline]
    pub(super) fn hash(&self) -> u64 {
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        let flags = u64::from(self.keys.bits()) << 1 | u64::from(self.gates_swapped);
        let actors = u64::from(self.hero.0) | u64::from(self.minotaur.0) << 16 | flags << 32;
        let boulders = self.boulders.iter().take_while(|&&c| c != Cell::NOWHERE);
        let hash = boulders.fold(mix(0, actors), |hash, cell| mix(hash, cell.0.into()));
        self.fallen.into_iter().fold(hash, mix)
    }
}
