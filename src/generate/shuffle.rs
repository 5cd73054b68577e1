//! A random order that needs no list.

use super::dice::Dice;

const ROUNDS: usize = 4;
/// Many numbers are shuffled in blocks of this many, so that what they index stays in the cache.
const BLOCK: u32 = 1 << 16;
/// The blocks take turns to yield this many, so none is ever far ahead of another.
const TURN: u32 = BLOCK / 16;

/// Yields every number below a limit once, by scrambling a counter with steps that can each be
/// undone. Shuffling a list of a large maze's walls would cost a cache miss for every one.
#[derive(Clone, Debug)]
pub(super) struct Shuffle {
    /// An odd factor and an addend for each round.
    rounds: [(u32, u32); ROUNDS],
    mask: u32,
    shift: u32,
    blocks: u32,
    drawn: u32,
}

impl Shuffle {
    /// An order of the numbers below `count`, mixed with fewer than as many that are not.
    pub fn covering(count: u32, dice: &mut Dice) -> Self {
        let length = count.next_power_of_two().min(BLOCK);
        Self {
            rounds: [(); ROUNDS].map(|()| (dice.below(length) | 1, dice.below(length))),
            mask: length - 1,
            shift: length.ilog2().div_ceil(2),
            blocks: count.div_ceil(BLOCK),
            drawn: 0,
        }
    }

    /// The next `COUNT` numbers, worked out together. After the last, the order starts again.
    #[inline]
    pub fn draw<const COUNT: usize>(&mut self) -> [u32; COUNT] {
        const { assert!(TURN.is_multiple_of(COUNT as u32)) };
        let turn = self.drawn / TURN;
        let block = turn % self.blocks;
        let first = turn / self.blocks * TURN + self.drawn % TURN;
        // Each block has an order of its own, or the maze would repeat.
        let rounds = self
            .rounds
            .map(|(factor, addend)| (factor, addend + block * factor));

        let mut numbers = [0; COUNT];
        for (number, counter) in numbers.iter_mut().zip(first..) {
            let within = rounds.iter().fold(counter, |number, &(factor, addend)| {
                let mixed = number.wrapping_mul(factor).wrapping_add(addend) & self.mask;
                mixed ^ mixed >> self.shift
            });
            *number = block * BLOCK + within;
        }
        self.drawn += COUNT as u32;
        numbers
    }
}
