//! Finding a map's rooms from its tiles.

use super::{Direction, Grid, Pos, Size, Tile};

/// The floor of a room, without its walls and doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    /// Its top left tile.
    pub corner: Pos,
    /// Its width and height.
    pub size: Size,
}

impl Room {
    /// The tile in its middle.
    pub fn centre(self) -> Pos {
        let Size { width, height } = self.size;
        self.corner.offset(width as i32 / 2, height as i32 / 2)
    }

    /// Its tiles, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        let places = self.size.positions();
        places.map(move |pos| self.corner.offset(pos.x, pos.y))
    }
}

impl Grid {
    /// Each rectangle of [`Tile::Floor`] and what stands on it, in the reading order of their corners.
    /// Of the generators, only the dungeon lays floor.
    pub fn rooms(&self) -> impl Iterator<Item = Room> {
        let is_in_room = |pos| match self.get(pos) {
            Tile::Floor => true,
            Tile::Earth | Tile::Wall | Tile::Corridor => false,
            tile => !tile.is_doorway() && ground_under(self, pos) == Tile::Floor,
        };
        let is_corner = move |&pos: &Pos| {
            is_in_room(pos) && !is_in_room(pos.offset(-1, 0)) && !is_in_room(pos.offset(0, -1))
        };
        self.size()
            .positions()
            .filter(is_corner)
            .map(move |corner| {
                let length = |side| {
                    let tiles = (0..).take_while(|&steps| is_in_room(corner.steps(side, steps)));
                    tiles.count() as u32
                };
                let size = Size::new(length(Direction::East), length(Direction::South));
                Room { corner, size }
            })
    }
}

/// The plain tile that would lie at `pos` if nothing stood there.
pub(crate) fn ground_under(grid: &Grid, pos: Pos) -> Tile {
    let is_in_room = !grid
        .neighbours(grid.slot(pos), |tile| tile == Tile::Floor)
        .is_empty();
    if is_in_room {
        Tile::Floor
    } else {
        Tile::Corridor
    }
}
