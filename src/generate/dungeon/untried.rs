//! The doorways that growth has yet to try.

use super::{doorway::Doorway, ground::Ground};
use crate::{
    generate::dice::Dice,
    map::{Direction, MAX_SIDE, Pos},
};

/// The most doorways that are drawn at once, so that their cache misses overlap.
const BATCH: usize = 128;
/// A batch takes one doorway for each this many on the list, and at least one.
const LISTED_A_DRAW: usize = 8192;
/// About the middle of a room, in tiles beyond its doorway.
const ROOM_MIDDLE: i32 = 5;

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
    drawn: Vec<Packed>,
}

impl Untried {
    #[inline]
    pub fn add(&mut self, doorway: Doorway) {
        self.doorways.push(doorway.into());
    }

    /// Removes any one, to be tried on `ground`.
    #[inline]
    pub fn take(&mut self, dice: &mut Dice, ground: &Ground) -> Option<Doorway> {
        if self.drawn.is_empty() {
            self.draw_batch(dice, ground);
        }
        self.drawn.pop().map(Doorway::from)
    }

    fn draw_batch(&mut self, dice: &mut Dice, ground: &Ground) {
        for _ in 0..self.doorways.len().div_ceil(LISTED_A_DRAW).min(BATCH) {
            self.drawn.extend(dice.take(&mut self.doorways));
        }
        for &packed in &self.drawn {
            let doorway = Doorway::from(packed);
            ground.prefetch(doorway.pos);
            for side in doorway.outward.sides() {
                ground.prefetch(doorway.beyond(ROOM_MIDDLE).steps(side, ROOM_MIDDLE));
            }
        }
    }
}
