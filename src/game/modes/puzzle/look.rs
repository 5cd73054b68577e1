//! Each tile's picture. `docs/art.md` has the sheet's layout.

use bevy::prelude::*;

use crate::game::base::{Cell, Motion, Sheet};
use crate::game::view::art::{LOOP_FRAMES, loop_frame};
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::draw::pickups::key_cell;
use crate::game::view::point::point_of;
use crate::map::{Direction, Pos};
use crate::puzzle::{Layout, Tile};

const fn cell(index: usize) -> Cell {
    Cell(Sheet::Puzzle, index)
}

const CHEQUER: Color = Color::linear_rgba(1.0, 1.0, 1.0, 0.018);

const ARROWS: usize = 16;
const PORTALS: usize = 32;
const SWITCH: usize = 44;
const GATE: usize = 48;
const CRACK: usize = 52;
const PIT: usize = 55;
const LOCKS: usize = 64;
const OPEN_LOCKS: usize = 67;
const FILLED_PIT: Cell = cell(56);
const PLINTH: Cell = cell(61);
const HERO: Cell = Cell(Sheet::Hero, 12);

/// A whole tile, for tinting.
pub const SQUARE: Cell = Cell(Sheet::Marks, 5);
pub const SPRAY: [Cell; 2] = [cell(46), cell(47)];
pub const HOOFPRINT: Cell = cell(62);
pub const DANGER: Cell = cell(63);
pub const CHEVRON: Cell = cell(70);
pub const CURSOR: Cell = cell(71);
pub const HOURGLASS: Cell = cell(74);
pub const DUST: Cell = cell(75);
/// Locked, open, finished, and finished in par.
pub const PADS: [Cell; 4] = [cell(80), cell(81), cell(82), cell(83)];

pub fn stars(earned: u8) -> Cell {
    cell(84 + usize::from(earned.min(3)))
}

pub fn boulder(frame: usize) -> Cell {
    cell(57 + frame % LOOP_FRAMES)
}

fn minotaur(frame: usize) -> Cell {
    Cell(Sheet::Monsters, 16 + frame % LOOP_FRAMES)
}

/// What stands for `tile` in a menu or a palette.
pub fn emblem(tile: Tile) -> Cell {
    picture(tile, 0.0, 0)
}

/// `change` runs from 0, as the level begins, to 1 once the tile has been set off.
fn picture(tile: Tile, change: f32, frame: usize) -> Cell {
    let stage = |share: f32| (share * 3.0).round() as usize;
    match tile {
        Tile::Wall => cell(72),
        Tile::Floor => cell(73),
        Tile::Ice => cell(0),
        Tile::Start => HERO,
        Tile::Exit => Cell(Sheet::Exit, frame),
        Tile::Arrow(direction) => cell(ARROWS + LOOP_FRAMES * direction as usize + frame),
        Tile::Portal(pair) => cell(PORTALS + LOOP_FRAMES * pair as usize + frame),
        Tile::Switch => cell(SWITCH + usize::from(change > 0.0)),
        Tile::ShutGate => cell(GATE + stage(change)),
        Tile::OpenGate => cell(GATE + stage(1.0 - change)),
        Tile::Crack => cell(CRACK + stage(change)),
        Tile::Pit => cell(PIT),
        Tile::Boulder => boulder(0),
        Tile::Key(key) => Cell(Sheet::Items, key_cell(key) + frame),
        Tile::Lock(key) => cell(LOCKS + key as usize),
        Tile::Minotaur => minotaur(frame),
    }
}

impl Board {
    /// Draws what never moves from `pos`, as far as it has gone through its one `change`.
    pub fn fixture(&mut self, layout: &Layout, pos: Pos, change: f32, motion: &Motion) {
        let (tile, at) = (layout.get(pos), point_of(pos));
        let own = picture(tile, change, loop_frame(motion, 0));
        // Moves are counted out by eye, and some floors do not show where one tile ends.
        if !matches!(tile, Tile::Wall | Tile::Ice) && (pos.x + pos.y) % 2 == 0 {
            self.put(SQUARE, at, Depth::Props).colour = CHEQUER;
        }
        // What is used up rises and fades.
        let mut leave = |under, depth| {
            self.put(under, at, Depth::Props);
            if change < 1.0 {
                self.put(own, at - Vec2::Y * change * 0.5, depth).colour =
                    Color::WHITE.with_alpha(1.0 - change);
            }
        };
        match tile {
            Tile::Wall
            | Tile::Floor
            | Tile::Start
            | Tile::Exit
            | Tile::Boulder
            | Tile::Minotaur => {}
            Tile::Key(_) => leave(PLINTH, Depth::Pickups),
            Tile::Lock(key) => leave(cell(OPEN_LOCKS + key as usize), Depth::Props),
            Tile::Ice => {
                let joined = Direction::ALL
                    .into_iter()
                    .filter(|&way| layout.get(pos.step(way)) == Tile::Ice);
                self.put(
                    cell(joined.map(|way| 1 << way as usize).sum()),
                    at,
                    Depth::Props,
                );
            }
            _ => _ = self.put(own, at, Depth::Props),
        }
    }

    /// Draws a pit that a boulder has filled.
    pub fn filled_pit(&mut self, pos: Pos) {
        self.put(FILLED_PIT, point_of(pos), Depth::Props);
    }

    /// Draws the Minotaur, with his eyes on `prey`.
    pub fn minotaur(&mut self, at: Vec2, prey: Vec2, frame: usize) {
        self.put(minotaur(frame), at, Depth::Monsters).scale.x =
            if prey.x < at.x { -1.0 } else { 1.0 };
    }

    /// Draws `layout` as it is before the first move, less the hero.
    pub fn still_life(&mut self, layout: &Layout, motion: &Motion) {
        for (pos, tile) in layout.iter() {
            self.fixture(layout, pos, 0.0, motion);
            if matches!(tile, Tile::Exit | Tile::Boulder | Tile::Minotaur) {
                self.put(
                    picture(tile, 0.0, loop_frame(motion, 0)),
                    point_of(pos),
                    Depth::Exit,
                );
            }
        }
    }
}
