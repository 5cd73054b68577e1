//! The colours. Each also reads as the grey that it prints as.

/// A colour.
pub type Rgb = [u8; 3];

/// Bare paper.
pub const WHITE: Rgb = [255; 3];
/// Walls and words.
pub const BLACK: Rgb = [0; 3];
/// Words that matter less.
pub const QUIET: Rgb = [0x55; 3];
/// Ground that cannot be walked on.
pub const GROUND: Rgb = [0xcc; 3];
/// The answer.
pub const ROUTE: Rgb = [0xf0, 0x96, 0x14];
/// The way in.
pub const START: Rgb = [0x14, 0x87, 0x3c];
/// The way out.
pub const FINISH: Rgb = [0xc8, 0x28, 0x32];
/// Each key and its locks.
pub const KEYS: [Rgb; 3] = [[0xa0, 0x32, 0x9b], [0x0a, 0x7d, 0x8c], [0x28, 0x50, 0xc8]];

/// Terrain of this cost, from 2 to 9. Each is darker than the last, and none is too dark to write on.
pub const fn terrain(cost: u32) -> Rgb {
    let grey = 255 - 11 * cost as u8;
    [grey + 12, grey, grey - 24]
}
