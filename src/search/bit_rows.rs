//! Rows and columns as bits, so that a jump looks at 64 tiles at once.

use crate::map::{Direction, Pos, Size};

const WORD: usize = u64::BITS as usize;

/// A bit for each tile of a map and of its margin. Each line begins a new word.
#[derive(Clone, Debug)]
struct BitLines {
    words: Vec<u64>,
    words_per_line: usize,
}

impl BitLines {
    fn new(lines: usize, length: usize) -> Self {
        let words_per_line = length.div_ceil(WORD);
        Self {
            words: vec![0; lines * words_per_line],
            words_per_line,
        }
    }

    /// The number of the bit that is `along` a `line`.
    #[inline]
    fn bit(&self, line: usize, along: usize) -> usize {
        line * self.words_per_line * WORD + along
    }

    /// From the open tiles, those that stop a scan forward or backward along a line: walls, and jump points,
    /// where the line beside has just opened up.
    fn stops(&self, is_forward: bool) -> Self {
        let word = |index: usize| self.words.get(index).copied().unwrap_or(0);
        let openings = |index: usize| {
            let behind = match is_forward {
                true => word(index) << 1 | word(index.wrapping_sub(1)) >> (WORD - 1),
                false => word(index) >> 1 | word(index.wrapping_add(1)) << (WORD - 1),
            };
            word(index) & !behind
        };
        let stops = |index: usize| {
            let beside = index.wrapping_sub(self.words_per_line);
            !word(index) | openings(beside) | openings(index + self.words_per_line)
        };
        Self {
            words: (0..self.words.len()).map(stops).collect(),
            words_per_line: self.words_per_line,
        }
    }

    /// How far after `bit` the next set one is. The margin sees that there is one.
    #[inline]
    fn to_next(&self, bit: usize) -> u32 {
        let (mut index, skipped) = ((bit + 1) / WORD, (bit + 1) % WORD);
        let mut word = self.words[index] & u64::MAX << skipped;
        while word == 0 {
            index += 1;
            word = self.words[index];
        }
        (index * WORD + word.trailing_zeros() as usize - bit) as u32
    }

    /// How far before `bit` the last set one is.
    #[inline]
    fn to_previous(&self, bit: usize) -> u32 {
        let mut index = bit / WORD;
        let mut word = self.words[index] & !(u64::MAX << (bit % WORD));
        while word == 0 {
            index -= 1;
            word = self.words[index];
        }
        (bit - index * WORD - word.ilog2() as usize) as u32
    }
}

/// For each direction, the tiles that stop a straight jump: half a byte a tile in all.
#[derive(Clone, Debug)]
pub(super) struct Stops([BitLines; 4]);

impl Stops {
    /// `costs` has a value for each slot of a map of `size`, which is 0 for a wall.
    pub fn new(size: Size, costs: &[u8]) -> Self {
        let (width, height) = (size.width as usize + 2, size.height as usize + 2);
        let (mut rows, mut columns) = (BitLines::new(height, width), BitLines::new(width, height));
        for (y, row) in costs.chunks_exact(width).enumerate() {
            for (x, &cost) in row.iter().enumerate() {
                let (in_rows, in_columns) = (rows.bit(y, x), columns.bit(x, y));
                rows.words[in_rows / WORD] |= u64::from(cost != 0) << (x % WORD);
                columns.words[in_columns / WORD] |= u64::from(cost != 0) << (y % WORD);
            }
        }
        Self([
            columns.stops(false),
            rows.stops(true),
            columns.stops(true),
            rows.stops(false),
        ])
    }

    /// The steps from `pos` to the first wall or jump point in `direction`.
    #[inline(always)]
    pub fn distance(&self, pos: Pos, direction: Direction) -> u32 {
        let lines = &self.0[direction as usize];
        let (x, y) = (pos.x as usize + 1, pos.y as usize + 1);
        match direction {
            Direction::North => lines.to_previous(lines.bit(x, y)),
            Direction::East => lines.to_next(lines.bit(y, x)),
            Direction::South => lines.to_next(lines.bit(x, y)),
            Direction::West => lines.to_previous(lines.bit(y, x)),
        }
    }
}
