//! A drawing of a level, which need not be playable yet.

use super::state::MAX_SIDE;
use super::tile::{Element, Elements, Tile};
use crate::map::{Pos, Size};

/// A rectangle of tiles. An editor changes one, and [`Level::new`](super::Level::new) checks it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: Size,
    tiles: Vec<Tile>,
}

impl Layout {
    /// A layout of `size` with the tile that `tile_at` gives for each square, in reading order.
    pub fn from_fn(size: Size, tile_at: impl FnMut(Pos) -> Tile) -> Self {
        let tiles = size.positions().map(tile_at).collect();
        Self { size, tiles }
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.size
    }

    fn index(&self, pos: Pos) -> Option<usize> {
        let index = || pos.y as usize * self.size.width as usize + pos.x as usize;
        self.size.contains(pos).then(index)
    }

    /// The tile at `pos`. Off the map is wall.
    pub fn get(&self, pos: Pos) -> Tile {
        self.index(pos).map_or(Tile::Wall, |at| self.tiles[at])
    }

    /// Puts `tile` at `pos`, unless that is off the map.
    pub fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(at) = self.index(pos) {
            self.tiles[at] = tile;
        }
    }

    /// Every square and its tile, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Tile)> {
        self.size.positions().zip(self.tiles.iter().copied())
    }

    pub(super) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// The elements that it has a tile of.
    pub fn elements(&self) -> Elements {
        let tiles = self.tiles.iter();
        tiles.filter_map(|tile| tile.element()).collect()
    }

    /// The same layout with floor in place of every tile of `element`.
    #[must_use]
    pub fn without(&self, element: Element) -> Self {
        Self::from_fn(self.size, |pos| match self.get(pos) {
            tile if tile.element() == Some(element) => Tile::Floor,
            tile => tile,
        })
    }

    /// The same layout with wall all round its edge, unless that would make it too large.
    #[must_use]
    pub fn walled(&self) -> Self {
        let is_open = self
            .iter()
            .any(|(pos, tile)| tile != Tile::Wall && !self.size.encloses(pos));
        let fits = |framed: &Self| framed.size.width.max(framed.size.height) <= MAX_SIDE;
        is_open
            .then(|| self.framed())
            .filter(fits)
            .unwrap_or_else(|| self.clone())
    }

    /// The squares that have `tile`, in reading order.
    pub fn places_of(&self, tile: Tile) -> impl Iterator<Item = Pos> {
        self.iter()
            .filter_map(move |(pos, other)| (other == tile).then_some(pos))
    }

    /// The same layout with exactly one tile of wall around what is not wall.
    #[must_use]
    pub fn framed(&self) -> Self {
        let mut open = self.iter().filter(|&(_, tile)| tile != Tile::Wall);
        let Some((first, _)) = open.next() else {
            return self.clone();
        };
        let (mut left, mut right, mut bottom) = (first.x, first.x, first.y);
        for (pos, _) in open {
            (left, right, bottom) = (left.min(pos.x), right.max(pos.x), pos.y);
        }
        let size = Size::new((right - left + 3) as u32, (bottom - first.y + 3) as u32);
        Self::from_fn(size, |pos| self.get(pos.offset(left - 1, first.y - 1)))
    }
}
