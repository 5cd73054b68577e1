//! A random order that needs no list.

use super::dice::Dice;

const ROUNDS: usize = 4;

/// Yields every number below a power of two once, by scrambling a counter with steps that can each
/// be undone. Shuffling a list of a large maze's walls would cost a cache miss for every one.
#[derive(Clone, Debug)]
pub(super) struct Shuffle {
    /// An odd factor and an addend for each round.
    rounds: [(u32, u32); ROUNDS],
    mask: u32,
    shift: u32,
    drawn: u32,
}

impl Shuffle {
    /// An order of the numbers below `count`, mixed with fewer than as many that are not.
    pub fn covering(count: u32, dice: &mut Dice) -> Self {
        let length = count.next_power_of_two();
        Self {
            rounds: [(); ROUNDS].map(|()| (dice.below(length) | 1, dice.below(length))),
            mask: length - 1,
            shift: length.ilog2().div_ceil(2),
            drawn: 0,
        }
    }

    /// The next `COUNT` numbers, worked out together. After the last, the order starts again.
    #[inline]
    pub fn draw<const COUNT: usize>(&mut self) -> [u32; COUNT] {
        let mut numbers = [0; COUNT];
        for (number, counter) in numbers.iter_mut().zip(self.drawn..) {
            *number = self
                .rounds
                .iter()
                .fold(counter, |number, &(factor, addend)| {
                    let mixed = number.wrapping_mul(factor).wrapping_add(addend) & self.mask;
                    mixed ^ mixed >> self.shift
                });
        }
        self.drawn += COUNT as u32;
        numbers
    }
}
