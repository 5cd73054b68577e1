//! A map as lines of bits, which are worked on 64 tiles at once.

const WORD: usize = u64::BITS as usize;

/// A bit for each tile. Each line begins a new word, and their number is a multiple of 64 too.
#[derive(Clone, Debug)]
pub(super) struct Bits {
    words: Vec<u64>,
    words_per_line: usize,
}

impl Bits {
    /// The tiles that are open, from `costs` in rows of `width`.
    pub fn of_rows(costs: &[u8], width: usize) -> Self {
        let (rows, words_per_line) = (costs.chunks_exact(width), width.div_ceil(WORD));
        let length = rows.len().next_multiple_of(WORD) * words_per_line;
        let mut words = Vec::with_capacity(length);
        words.extend(rows.flat_map(|row| row.chunks(WORD).map(pack)));
        words.resize(length, 0);
        Self {
            words,
            words_per_line,
        }
    }

    /// Bits of the same shape, with each word made from its index.
    pub fn make_like(&self, word: impl Fn(usize) -> u64) -> Self {
        Self {
            words: (0..self.words.len()).map(word).collect(),
            words_per_line: self.words_per_line,
        }
    }

    /// How many bits there are.
    pub fn count(&self) -> isize {
        (self.words.len() * WORD) as isize
    }

    /// How many bits a line has.
    #[inline]
    pub fn line(&self) -> isize {
        (self.words_per_line * WORD) as isize
    }

    /// The word that is some `lines` from word `index`. Beyond the ends no bit is set.
    #[inline]
    pub fn word(&self, index: usize, lines: isize) -> u64 {
        let index = index.wrapping_add_signed(lines * self.words_per_line as isize);
        self.words.get(index).copied().unwrap_or(0)
    }

    /// The same, with each bit replaced by the one before it.
    #[inline]
    pub fn word_behind(&self, index: usize, lines: isize) -> u64 {
        self.word(index, lines) << 1 | self.word(index.wrapping_sub(1), lines) >> (WORD - 1)
    }

    /// How far after `bit` the next set one is. There must be one.
    #[inline(always)]
    pub fn to_next(&self, bit: usize) -> u32 {
        let mut index = (bit + 1) / WORD;
        let mut word = self.words[index] & u64::MAX << ((bit + 1) % WORD);
        while word == 0 {
            index += 1;
            word = self.words[index];
        }
        (index * WORD + word.trailing_zeros() as usize - bit) as u32
    }

    /// The columns as lines.
    pub fn transposed(&self) -> Self {
        let bands = self.words.chunks_exact(WORD * self.words_per_line);
        let (mut words, words_per_line) = (vec![0; self.words.len()], bands.len());
        for (down, band) in bands.enumerate() {
            for across in 0..self.words_per_line {
                let mut square =
                    std::array::from_fn(|row| band[row * self.words_per_line + across]);
                transpose(&mut square);
                for (column, word) in square.into_iter().enumerate() {
                    words[(across * WORD + column) * words_per_line + down] = word;
                }
            }
        }
        Self {
            words,
            words_per_line,
        }
    }

    /// Every bit in the opposite order.
    pub fn reversed(&self) -> Self {
        self.make_like(|index| self.words[self.words.len() - 1 - index].reverse_bits())
    }
}

/// A bit for each of up to 64 costs, which is set if the tile is open.
fn pack(costs: &[u8]) -> u64 {
    let mut flags = [0; WORD];
    for (flag, &cost) in flags.iter_mut().zip(costs) {
        *flag = u8::from(cost != 0);
    }
    // The product has the low bits of eight bytes side by side in its top one.
    let byte =
        |eight: &[u8; 8]| u64::from_le_bytes(*eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let eights = flags.as_chunks().0.iter().rev();
    eights.fold(0, |word, eight| word << 8 | byte(eight))
}

/// Turns a square of bits over on its diagonal, by swapping two of its quarters, then two of each quarter's, and so on.
fn transpose(square: &mut [u64; WORD]) {
    let mut low_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << half;
        for block in square.chunks_exact_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let difference = (*upper >> half ^ *lower) & low_halves;
                *upper ^= difference << half;
                *lower ^= difference;
            }
        }
    }
}
