//! The doorways that growth has yet to try.

use std::hint::black_box;

use super::Doorway;
use crate::{
    generate::dice::Dice,
    map::{Direction, MAX_SIDE, Pos},
};

/// How often the list is read ahead, and for how many draws. A try uses two or three.
const TAKES_BETWEEN_LOOKS: u32 = 16;
const DRAWS_AHEAD: usize = 40;

/// A doorway in four bytes, since a large map lists millions.
#[derive(Clone, Copy, Debug)]
struct Packed(u32);

const COORDINATE_BITS: u32 = 15;
const _: () = assert!(MAX_SIDE <= 1 << COORDINATE_BITS);

impl From<Doorway> for Packed {
    #[inline]
    fn from(Doorway { pos, outward }: Doorway) -> Self {
        Self(((outward as u32) << COORDINATE_BITS | pos.y as u32) << COORDINATE_BITS | pos.x as u32)
    }
}

impl From<Packed> for Doorway {
    #[inline]
    fn from(Packed(bits): Packed) -> Self {
        let field = |index: u32| (bits >> (index * COORDINATE_BITS)) % (1 << COORDINATE_BITS);
        Self {
            pos: Pos::new(field(0) as i32, field(1) as i32),
            outward: Direction::ALL[field(2) as usize],
        }
    }
}

/// A bag of doorways, each once for every try that it has left.
#[derive(Clone, Debug, Default)]
pub(super) struct Untried {
    doorways: Vec<Packed>,
    takes: u32,
}

impl Untried {
    #[inline]
    pub fn add(&mut self, doorway: Doorway) {
        self.doorways.push(doorway.into());
    }

    /// Removes any one.
    #[inline]
    pub fn take(&mut self, dice: &mut Dice) -> Option<Doorway> {
        if self.takes.is_multiple_of(TAKES_BETWEEN_LOOKS) {
            self.look_ahead(dice.clone());
        }
        self.takes += 1;
        dice.take(&mut self.doorways).map(Doorway::from)
    }

    /// Brings into the cache, all at once, the parts of the list that the coming draws point to.
    /// Safe Rust has no prefetch.
    fn look_ahead(&self, mut dice: Dice) {
        let mut seen = 0;
        for _ in 0..DRAWS_AHEAD {
            let index = dice.below(self.doorways.len() as u32) as usize;
            seen ^= self.doorways.get(index).map_or(0, |packed| packed.0);
        }
        black_box(seen);
    }
}
