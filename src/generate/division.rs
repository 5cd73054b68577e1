//! Recursive division: split a chamber with a wall that has one gap, then split both halves.

use std::{hint::select_unpredictable, task::Poll};

use super::{
    Observer, Operation,
    canvas::{Canvas, Progress, Work},
    dice::Dice,
    lattice::{Cell, Lattice, seamless_tile_of, swapped_if},
    pile::Pile,
    quick_dice::QuickDice,
};
use crate::map::{Direction, Pos, Size, Tile};

/// The tiles of the shortest wall, from its start. Every wall is laid in pieces of this length.
const PIECE: [i32; 3] = [0, 1, 2];
const PIECE_LENGTH: i32 = PIECE.len() as i32;

/// The open cells from `first` at the top left to `last` at the bottom right.
#[derive(Clone, Copy, Debug)]
struct Chamber {
    first: Cell,
    last: Cell,
}

/// What is left to build of a wall.
#[derive(Clone, Copy, Debug)]
struct Wall {
    /// The top or left end.
    start: Pos,
    direction: Direction,
    length: i32,
    /// The tiles from `start` to the gap.
    gap: i32,
    /// Whether it lies on the seam, and so has a second line of tiles.
    is_thick: bool,
}

impl Wall {
    /// Lays the far end of the wall, and gives the rest. Most are short enough to finish at once.
    #[inline(always)]
    fn build(self, canvas: &mut Canvas<impl Observer>) -> Option<Self> {
        if self.is_thick {
            let across = if self.direction == Direction::South {
                Direction::East
            } else {
                Direction::South
            };
            self.build_line(canvas, self.start.step(across));
        }
        self.build_line(canvas, self.start);
        if !self.is_short() {
            return Some(Self {
                length: self.length - PIECE_LENGTH,
                ..self
            });
        }
        canvas.observer.did(
            Operation::Divided,
            self.start.steps(self.direction, self.gap),
        );
        None
    }

    /// Pieces may overlap: laying a tile twice is cheaper than a loop of unpredictable length.
    #[inline(always)]
    fn build_line(self, canvas: &mut Canvas<impl Observer>, start: Pos) {
        let far_piece = [self.length - 3, self.length - 2, self.length - 1];
        canvas.set_along(start, self.direction, far_piece, Tile::Wall);
        if self.is_short() {
            canvas.set_along(start, self.direction, PIECE, Tile::Wall);
            canvas.set_along(start, self.direction, [self.gap], Tile::Corridor);
        }
    }

    #[inline]
    fn is_short(self) -> bool {
        self.length <= 2 * PIECE_LENGTH
    }
}

#[derive(Clone, Debug)]
pub(super) struct Division {
    lattice: Lattice,
    dice: QuickDice,
    chambers: Pile<Chamber>,
    unfinished: Option<Wall>,
    tiles_walled: usize,
}

impl Division {
    pub fn new(size: Size, dice: &mut Dice) -> Self {
        let lattice = Lattice::new(size);
        let whole = Chamber {
            first: Cell::default(),
            last: Cell::new(
                lattice.cells.width as i32 - 1,
                lattice.cells.height as i32 - 1,
            ),
        };
        let mut chambers = Pile::new();
        chambers.push_if(whole.last.x > 0 && whole.last.y > 0, whole);
        Self {
            lattice,
            dice: QuickDice::new(dice),
            chambers,
            unfinished: None,
            tiles_walled: 0,
        }
    }

    /// Queues the two halves of `chamber` and returns the wall that parts them. `tile_of` is also
    /// told whether the cell's axes are swapped.
    #[inline(always)]
    fn split(&mut self, chamber: Chamber, tile_of: impl Fn(Cell, bool) -> Pos) -> Wall {
        let mut roll = self.dice.roll();
        let span = chamber.last.offset(-chamber.first.x, -chamber.first.y);
        // Cutting the longer side keeps chambers squarish; the coin decides only ties.
        let is_level = span.x + (roll.below(2) as i32) <= span.y;
        // From here on the axes are those in which the wall is upright.
        let turn = |pos| swapped_if(pos, is_level);
        let (first, last) = (turn(chamber.first), turn(chamber.last));
        let tile_of = |cell| tile_of(cell, is_level);

        let cut = first.x + roll.below((last.x - first.x) as u32) as i32;
        let gap = Cell::new(
            cut,
            first.y + roll.below((last.y - first.y) as u32 + 1) as i32,
        );
        let (near_last, far_first) = (Cell::new(cut, last.y), Cell::new(cut + 1, first.y));
        let near = Chamber {
            last: turn(near_last),
            ..chamber
        };
        let far = Chamber {
            first: turn(far_first),
            ..chamber
        };
        // A half that is one cell wide is already a passage.
        let halves = [(cut + 1 < last.x, far), (first.x < cut, near)];
        self.chambers
            .push_each_if(2, far, |half| halves[usize::from(half)]);

        let (near, far) = (tile_of(near_last), tile_of(far_first));
        let length = near.y - far.y + 1;
        self.tiles_walled += length as usize - 1;
        Wall {
            start: turn(Pos::new(near.x + 1, far.y)),
            direction: select_unpredictable(is_level, Direction::East, Direction::South),
            length,
            gap: tile_of(gap).y - far.y,
            is_thick: far.x - near.x > 2,
        }
    }
}

impl Work for Division {
    #[inline]
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if let Some(wall) = self.unfinished {
            self.unfinished = wall.build(canvas);
            return Poll::Pending;
        }
        let Some(chamber) = self.chambers.pop() else {
            return Poll::Ready(());
        };
        canvas.observer.outlined(
            self.lattice.tile_of(chamber.first),
            self.lattice.tile_of(chamber.last),
        );
        // The usual case gets its own copy of the work, compiled with no test for the seam.
        let lattice = self.lattice;
        let rest = if lattice.has_seam() {
            self.split(chamber, |cell, is_swapped| {
                lattice.swapped_if(is_swapped).tile_of(cell)
            })
            .build(canvas)
        } else {
            self.split(chamber, |cell, _| seamless_tile_of(cell))
                .build(canvas)
        };
        if let Some(rest) = rest {
            self.unfinished = Some(rest);
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.tiles_walled,
            // Half of a perfect maze's four tiles a cell are wall.
            total: 2 * self.lattice.cells.area(),
        }
    }
}
