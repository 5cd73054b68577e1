//! What growth needs to know of the map, in two bits a tile.

use std::hint::black_box;

use super::Rect;
use crate::map::{Pos, Size};

/// The side of a block, whose tiles are the bits of one `u64` in reading order.
const SIDE: i32 = 8;
const FIRST_COLUMN: u64 = 0x0101_0101_0101_0101;

/// The tiles that are no longer earth.
const USED: usize = 0;
/// The used tiles that are not walls.
const OPEN: usize = 1;

/// Growth looks at places all over the map. On the grid a room's ground is a cache line for each
/// row; here it is a few words, and far more of the map stays in the cache.
#[derive(Clone, Debug)]
pub(super) struct Ground {
    blocks_wide: usize,
    /// A block's [`USED`] and [`OPEN`] tiles. An array, unlike a struct, comes from zeroed memory.
    blocks: Vec<[u64; 2]>,
}

impl Ground {
    /// Bare earth. Every position that it is asked about must lie within `size`.
    pub fn new(size: Size) -> Self {
        let blocks = |side: u32| side.div_ceil(SIDE as u32) as usize;
        let (wide, high) = (blocks(size.width), blocks(size.height));
        Self {
            blocks_wide: wide,
            blocks: vec![[0; 2]; wide * high],
        }
    }

    /// Brings the ground at `pos`, which may be off the map, into the cache. Safe Rust has no
    /// prefetch, so it is read.
    #[inline]
    pub fn prefetch(&self, pos: Pos) {
        let block = pos.y / SIDE * self.blocks_wide as i32 + pos.x / SIDE;
        black_box(self.blocks.get(block as usize).map(|block| block[USED]));
    }

    #[inline]
    pub fn is_wall(&self, pos: Pos) -> bool {
        let (x, y, side) = (pos.x as usize, pos.y as usize, SIDE as usize);
        let block = y / side * self.blocks_wide + x / side;
        (self.blocks[block][USED] & !self.blocks[block][OPEN]) >> (y % side * side + x % side) & 1
            == 1
    }

    #[inline]
    pub fn is_earth(&self, area: Rect) -> bool {
        let mut used = 0;
        for_blocks(area, self.blocks_wide, |block, tiles| {
            used |= self.blocks[block][USED] & tiles
        });
        used == 0
    }

    /// Opens `floor`, and walls the earth round it.
    pub fn dig(&mut self, floor: Rect) {
        for_blocks(floor.grown(), self.blocks_wide, |block, tiles| {
            self.blocks[block][USED] |= tiles
        });
        self.open(floor);
    }

    /// Opens `area`, which must be in use already.
    pub fn open(&mut self, area: Rect) {
        for_blocks(area, self.blocks_wide, |block, tiles| {
            self.blocks[block][OPEN] |= tiles
        });
    }
}

/// Calls `visit` with each block that `area` touches, and the tiles that it covers there.
#[inline]
fn for_blocks(area: Rect, blocks_wide: usize, mut visit: impl FnMut(usize, u64)) {
    let (min, max) = area.corners();
    // How many lines of a block lie before `first`, and how many after `last`.
    let margins = |block: i32, first: i32, last: i32| {
        let start = block * SIDE;
        ((first - start).max(0), (start + SIDE - 1 - last).max(0))
    };
    for y in min.y / SIDE..max.y / SIDE + 1 {
        let (above, below) = margins(y, min.y, max.y);
        let rows = u64::MAX << (above * SIDE) & u64::MAX >> (below * SIDE);
        for x in min.x / SIDE..max.x / SIDE + 1 {
            let (left, right) = margins(x, min.x, max.x);
            let columns = u64::from(u8::MAX << left & u8::MAX >> right) * FIRST_COLUMN;
            visit(y as usize * blocks_wide + x as usize, rows & columns);
        }
    }
}
