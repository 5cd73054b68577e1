//! One value a tile, in a flat array.

use super::{Directions, Pos, Size};

/// A value for every tile of a map. Everything outside the map reads as `T::default()`.
///
/// The array has a margin of default values all round, so the neighbours of any tile are at fixed
/// offsets from it, even on the edge of a map that has no border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer<T> {
    size: Size,
    values: Vec<T>,
}

impl<T: Copy + Default> Layer<T> {
    /// A layer of default values.
    ///
    /// Integers and `bool` come from zeroed memory, so a huge layer of them costs only the pages
    /// that are written to. Other types are filled at once.
    pub fn new(size: Size) -> Self {
        let with_margin = Size::new(size.width + 2, size.height + 2);
        Self {
            size,
            values: vec![T::default(); with_margin.area()],
        }
    }

    /// A layer with `value` on every tile.
    pub fn filled(size: Size, value: T) -> Self {
        let mut layer = Self::new(size);
        for y in 0..size.height {
            layer.row_mut(y).fill(value);
        }
        layer
    }

    /// The size of the map that the layer covers.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The value at `pos`, or the default outside the map.
    #[inline]
    pub fn get(&self, pos: Pos) -> T {
        if self.size.contains(pos) {
            self.values[self.index(pos)]
        } else {
            T::default()
        }
    }

    /// Stores `value` at `pos`. Outside the map it does nothing.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: T) {
        if self.size.contains(pos) {
            let index = self.index(pos);
            self.values[index] = value;
        }
    }

    /// The directions in which the neighbour of `pos` passes `test`. `pos` must be on the map.
    #[inline]
    pub fn neighbours(&self, pos: Pos, test: impl Fn(T) -> bool) -> Directions {
        debug_assert!(self.size.contains(pos));
        let (index, stride) = (self.index(pos), self.stride());
        let around = [index - stride, index + 1, index + stride, index - 1];
        Directions::passing(|direction| test(self.values[around[direction as usize]]))
    }

    /// Row `y`, from left to right. Panics if there is no such row.
    pub fn row(&self, y: u32) -> &[T] {
        &self.values[self.row_range(y)]
    }

    /// Row `y`, to change. Panics if there is no such row.
    pub fn row_mut(&mut self, y: u32) -> &mut [T] {
        let range = self.row_range(y);
        &mut self.values[range]
    }

    fn row_range(&self, y: u32) -> std::ops::Range<usize> {
        assert!(y < self.size.height, "no row {y} in a {} map", self.size);
        let start = self.index(Pos::new(0, y as i32));
        start..start + self.size.width as usize
    }

    #[inline]
    fn stride(&self) -> usize {
        self.size.width as usize + 2
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        (pos.y as u32 as usize + 1) * self.stride() + pos.x as u32 as usize + 1
    }
}
