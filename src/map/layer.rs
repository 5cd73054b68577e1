//! One value a tile, in a flat array.

use std::{
    hash::{Hash, Hasher},
    ops::{Index, IndexMut, Range},
};

use super::{Direction, Directions, Pos, Size};

/// Where a tile's value lies in any [`Layer`] of one size. Hot loops step from slot to slot, which
/// saves a multiplication and a test for the map's edge at every access.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Slot(pub(crate) usize);

/// What a step in one direction adds to a [`Slot`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offset(i32);

impl Slot {
    /// The slot `count` steps of `offset` away, which must be on the map or in its margin.
    #[inline]
    pub(crate) fn along(self, Offset(offset): Offset, count: i32) -> Self {
        Self(self.0.wrapping_add_signed(offset as isize * count as isize))
    }
}

impl Size {
    /// The slot of `pos` in any layer of this size. It must be on the map or in its margin.
    #[inline]
    pub(crate) fn slot(self, pos: Pos) -> Slot {
        Slot((pos.y + 1) as usize * (self.width as usize + 2) + (pos.x + 1) as usize)
    }

    /// The position of `slot` in any layer of this size.
    #[inline]
    pub(crate) fn pos_of(self, slot: Slot) -> Pos {
        // Every slot fits 32 bits, which divide faster than 64. Saturating shows the compiler
        // that the stride is not zero.
        let (index, stride) = (slot.0 as u32, self.width.saturating_add(2));
        Pos::new((index % stride) as i32 - 1, (index / stride) as i32 - 1)
    }
}

/// A value for every tile of a map. Everything outside the map reads as `T::default()`.
///
/// The array has a margin of default values all round, so the neighbours of any tile are at fixed
/// offsets from it, even on the edge of a map that has no border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layer<T> {
    size: Size,
    offsets: [Offset; 4],
    values: Vec<T>,
}

impl<T: Copy + Default> Layer<T> {
    /// A layer of default values.
    ///
    /// Integers and `bool` come from zeroed memory, so a huge layer of them costs only the pages
    /// that are written to. Other types are filled at once.
    pub fn new(size: Size) -> Self {
        Self::flooded(size, T::default())
    }

    /// A layer with `value` in its margin too.
    fn flooded(size: Size, value: T) -> Self {
        let with_margin = Size::new(size.width + 2, size.height + 2);
        let stride = with_margin.width as i32;
        Self {
            size,
            offsets: [-stride, 1, stride, -1].map(Offset),
            values: vec![value; with_margin.area()],
        }
    }

    /// A layer with `value` on every tile.
    pub fn filled(size: Size, value: T) -> Self {
        let mut layer = Self::flooded(size, value);
        let (stride, last) = (layer.stride(), size.height as usize + 1);
        for (y, row) in layer.values.chunks_exact_mut(stride).enumerate() {
            if y == 0 || y == last {
                row.fill(T::default());
            }
            (row[0], row[stride - 1]) = (T::default(), T::default());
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
            self[self.slot(pos)]
        } else {
            T::default()
        }
    }

    /// Stores `value` at `pos`. Outside the map it does nothing.
    #[inline]
    pub fn set(&mut self, pos: Pos, value: T) {
        if self.size.contains(pos) {
            let slot = self.slot(pos);
            self[slot] = value;
        }
    }

    /// The slot of `pos`, which must be on the map.
    #[inline]
    pub fn slot(&self, pos: Pos) -> Slot {
        debug_assert!(self.size.contains(pos));
        self.size.slot(pos)
    }

    /// How far apart the slots of a tile and the one below it are.
    #[inline]
    pub(crate) fn stride(&self) -> usize {
        self.size.width as usize + 2
    }

    /// Every value, the margin's included, in the order of their slots.
    #[inline]
    pub(crate) fn as_slice(&self) -> &[T] {
        &self.values
    }

    /// Every value, as [`Self::as_slice`] gives them.
    pub(crate) fn into_values(self) -> Vec<T> {
        self.values
    }

    /// The slot one step from `slot`. It may lie in the margin, which is only for reading.
    #[inline]
    pub fn beside(&self, slot: Slot, direction: Direction) -> Slot {
        slot.along(self.offset(direction), 1)
    }

    /// The directions in which the neighbour of `slot` passes `test`.
    #[inline]
    pub fn neighbours(&self, slot: Slot, test: impl Fn(T) -> bool) -> Directions {
        Directions::passing(|direction| test(self[self.beside(slot, direction)]))
    }

    #[inline]
    pub(crate) fn offset(&self, direction: Direction) -> Offset {
        self.offsets[direction as usize]
    }

    /// The `COUNT` values from `slot` eastward, which must end on the map or in its margin.
    #[inline]
    pub(crate) fn run<const COUNT: usize>(&self, slot: Slot) -> &[T; COUNT] {
        let run = self.values[slot.0..].first_chunk();
        run.expect("the run ends in the layer")
    }

    /// The position of `slot`. It costs a division.
    #[inline]
    pub(crate) fn pos_of(&self, slot: Slot) -> Pos {
        self.size.pos_of(slot)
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

    fn row_range(&self, y: u32) -> Range<usize> {
        assert!(y < self.size.height, "no row {y} in a {} map", self.size);
        let Slot(start) = self.slot(Pos::new(0, y as i32));
        start..start + self.size.width as usize
    }
}

impl<T: Hash> Hash for Layer<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // The offsets follow from the size.
        self.size.hash(state);
        self.values.hash(state);
    }
}

impl<T> Index<Slot> for Layer<T> {
    type Output = T;

    #[inline]
    fn index(&self, slot: Slot) -> &T {
        &self.values[slot.0]
    }
}

impl<T> IndexMut<Slot> for Layer<T> {
    #[inline]
    fn index_mut(&mut self, slot: Slot) -> &mut T {
        &mut self.values[slot.0]
    }
}
