//! Recursive division: split a chamber with a wall that has one gap, then split both halves.

use std::task::Poll;

use super::{
    Deed, Observer,
    dice::Dice,
    lattice::{Cell, Lattice},
    site::{Progress, Site, Work},
};
use crate::map::{Grid, Pos, Size, Tile};

/// The grid that division starts from: open floor inside a border.
pub(crate) fn open_chamber(size: Size) -> Grid {
    let mut grid = Grid::filled(size, Tile::Wall);
    for y in 1..size.height - 1 {
        grid.row_mut(y)[1..size.width as usize - 1].fill(Tile::Corridor);
    }
    grid
}

/// The open cells from `first` at the top left to `last` at the bottom right.
#[derive(Clone, Copy, Debug)]
struct Chamber {
    first: Cell,
    last: Cell,
}

/// A wall that is being built, one tile of its length a step.
#[derive(Clone, Copy, Debug, Default)]
struct Wall {
    upright: bool,
    /// The two columns of an upright wall, or rows of a level one. They differ only on the seam.
    faces: [i32; 2],
    next: i32,
    end: i32,
    gap: i32,
}

#[derive(Clone, Debug)]
pub(super) struct Division {
    lattice: Lattice,
    chambers: Vec<Chamber>,
    wall: Wall,
    finished_cells: usize,
}

/// Swaps the axes for a level wall, so that one piece of code builds both kinds.
#[inline]
fn turned(pos: Pos, upright: bool) -> Pos {
    if upright { pos } else { Pos::new(pos.y, pos.x) }
}

impl Division {
    pub fn new(size: Size) -> Self {
        let lattice = Lattice::new(size);
        let last = Cell::new(
            lattice.cells.width as i32 - 1,
            lattice.cells.height as i32 - 1,
        );
        Self {
            lattice,
            chambers: vec![Chamber {
                first: Cell::default(),
                last,
            }],
            wall: Wall::default(),
            finished_cells: 0,
        }
    }

    /// Queues the two halves of `chamber` and returns the wall that parts them.
    #[inline]
    fn split(&mut self, chamber: Chamber, dice: &mut Dice) -> Wall {
        let (width, height) = (
            chamber.last.x - chamber.first.x,
            chamber.last.y - chamber.first.y,
        );
        // Cutting the longer side keeps chambers squarish; the coin decides only ties.
        let upright = width + dice.below(2) as i32 > height;
        let turn = |pos| turned(pos, upright);
        let (first, last) = (turn(chamber.first), turn(chamber.last));

        let cut = dice.within(first.x..=last.x - 1);
        let gap = Cell::new(cut, dice.within(first.y..=last.y));
        let (near_last, far_first) = (Cell::new(cut, last.y), Cell::new(cut + 1, first.y));
        self.queue(Chamber {
            first: turn(far_first),
            last: chamber.last,
        });
        self.queue(Chamber {
            first: chamber.first,
            last: turn(near_last),
        });

        let tile = |cell| turn(self.lattice.tile_of(turn(cell)));
        let (near, far) = (tile(near_last), tile(far_first));
        Wall {
            upright,
            faces: [near.x + 1, far.x - 1],
            next: far.y,
            end: near.y + 1,
            gap: tile(gap).y,
        }
    }

    #[inline]
    fn queue(&mut self, chamber: Chamber) {
        let Chamber { first, last } = chamber;
        if first.x < last.x && first.y < last.y {
            self.chambers.push(chamber);
        } else {
            // One cell wide, it is already a passage.
            self.finished_cells += first.distance(last) as usize + 1;
        }
    }
}

impl Work for Division {
    #[inline]
    fn step(&mut self, site: &mut Site<impl Observer>) -> Poll<()> {
        if self.wall.next >= self.wall.end {
            let Some(chamber) = self.chambers.pop() else {
                return Poll::Ready(());
            };
            let [first, last] =
                [chamber.first, chamber.last].map(|cell| self.lattice.tile_of(cell));
            site.observer.outlined(first, last);
            self.wall = self.split(chamber, site.dice);
        }

        let wall = &mut self.wall;
        wall.next += i32::from(wall.next == wall.gap);
        let [near, far] = wall
            .faces
            .map(|face| turned(Pos::new(face, wall.next), wall.upright));
        site.set(near, Tile::Wall);
        if far != near {
            site.set(far, Tile::Wall);
        }
        wall.next += 1;
        wall.next += i32::from(wall.next == wall.gap);
        if wall.next >= wall.end {
            let gap = turned(Pos::new(wall.faces[0], wall.gap), wall.upright);
            site.observer.did(Deed::Divided, gap);
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.finished_cells,
            total: self.lattice.cells.area(),
        }
    }
}
