//! Terrain in pixels: a darker ground for a higher cost, with its digit where there is room.

/// Too coloured to be read back as wall, and dark enough to print as black.
pub const DIGIT_INK: [u8; 3] = [90, 60, 10];

/// The digits 2 to 9, in five rows of three bits.
const DIGITS: [u16; 8] = [
    0b111_001_111_100_111,
    0b111_001_111_001_111,
    0b101_101_111_001_001,
    0b111_100_111_001_111,
    0b111_100_111_101_111,
    0b111_001_001_001_001,
    0b111_101_111_101_111,
    0b111_101_111_001_111,
];

/// The pixels of the digit of terrain's `cost`, on a tile of `side` pixels. A small tile gets none.
pub fn digit_pixels(cost: u32, side: usize) -> impl Iterator<Item = [usize; 2]> {
    let dot = side / 7;
    let (left, top) = ((side - 3 * dot) / 2, (side - 5 * dot) / 2);
    let is_inked = move |&[x, y]: &[usize; 2]| {
        DIGITS[cost as usize - 2] >> (14 - 3 * (y / dot) - x / dot) & 1 == 1
    };
    let pixels = (0..5 * dot).flat_map(move |y| (0..3 * dot).map(move |x| [x, y]));
    pixels
        .filter(is_inked)
        .map(move |[x, y]| [left + x, top + y])
}
