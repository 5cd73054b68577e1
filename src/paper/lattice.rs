//! Telling whether a map is cells between posts, whose walls can be drawn thin.

use crate::map::{Grid, Layer, Pos, Size, Tile};

/// A map with posts on its even rows and columns, and cells on its odd ones.
pub(super) struct Lattice {
    /// Which tiles are drawn as wall. Both sides are odd.
    pub walls: Layer<bool>,
    /// The column and the row that are left out. A maze with an even side has one line twice.
    seam: Pos,
}

impl Lattice {
    pub fn of(grid: &Grid) -> Option<Self> {
        let is_solid = |x, y| !grid.get(Pos::new(x, y)).is_walkable();
        let (width, height) = (grid.size().width as i32, grid.size().height as i32);
        let seam = Pos::new(
            seam(width, |x| {
                (0..height).all(|y| is_solid(x, y) == is_solid(x - 1, y))
            })?,
            seam(height, |y| {
                (0..width).all(|x| is_solid(x, y) == is_solid(x, y - 1))
            })?,
        );
        let odd = |side: i32| (side as u32 - 1) | 1;
        let size = Size::new(odd(width), odd(height));
        let mut lattice = Self {
            walls: Layer::new(size),
            seam,
        };
        for pos @ Pos { x, y } in size.positions() {
            let tile = lattice.source(pos);
            // The earth round a mask is left blank.
            let is_outside = || tile.around().all(|near| !grid.get(near).is_walkable());
            if grid.get(tile) == Tile::Earth && is_outside() {
                continue;
            }
            let is_wall = is_solid(tile.x, tile.y);
            if x % 2 == y % 2 && is_wall != (x % 2 == 0) {
                return None;
            }
            lattice.walls.set(pos, is_wall);
        }
        Some(lattice)
    }

    /// The tile of the map that is drawn at `pos`.
    pub fn source(&self, pos: Pos) -> Pos {
        pos.offset((pos.x >= self.seam.x).into(), (pos.y >= self.seam.y).into())
    }

    /// Where a tile of the map is drawn.
    pub fn place(&self, pos: Pos) -> Pos {
        pos.offset(
            -i32::from(pos.x >= self.seam.x),
            -i32::from(pos.y >= self.seam.y),
        )
    }
}

/// The line to leave out of `count`, which lies past the end if there is no need.
fn seam(count: i32, repeats_last: impl Fn(i32) -> bool) -> Option<i32> {
    (1..count)
        .filter(|_| count % 2 == 0)
        .find(|&line| repeats_last(line))
        .or((count % 2 == 1).then_some(count))
}
