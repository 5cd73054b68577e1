//! Each thing's picture. `docs/art.md` has the sheets' layouts.

use crate::game::base::{Cell, Sheet};
use crate::game::modes::puzzle::look::emblem;
use crate::game::view::art::LOOP_FRAMES;
use crate::modes::descent::{Feature, Item, MoveKind};
use crate::puzzle::Tile;

const fn cell(index: usize) -> Cell {
    Cell(Sheet::Labyrinth, index)
}

pub const GRASS: [Cell; 2] = [cell(1), cell(2)];
/// Over a figure, these hide it to the waist.
pub const GRASS_FRONT: [Cell; 2] = [cell(3), cell(4)];
pub const AIM: Cell = cell(14);
pub const FLYING_STONE: Cell = cell(15);
pub const SHUTTER: Cell = cell(16);
pub const DOOR: Cell = cell(17);
pub const HORNS: Cell = cell(18);
pub const WARNING: Cell = Cell(Sheet::Props, 16);

/// An item's first cell in the item sheet.
pub fn item_cell(item: Item) -> usize {
    let row = match item {
        Item::Gold(_) => 0,
        Item::Oil => 1,
        Item::Potion => 2,
        Item::Pickaxe => 3,
        Item::Map => 4,
        Item::Sword => 5,
        Item::Shield => 6,
        Item::Stone => 10,
        Item::TripLine => 11,
    };
    LOOP_FRAMES * row
}

pub fn of_item(item: Item) -> Cell {
    Cell(Sheet::Items, item_cell(item))
}

pub fn of_feature(feature: Feature) -> Cell {
    match feature {
        Feature::Pillar => cell(0),
        Feature::Grass => GRASS[0],
        Feature::TripLine => cell(5),
        Feature::BrokenDoor => cell(6),
        Feature::Seal => cell(7),
        Feature::FilledPit => Cell(Sheet::Puzzle, 56),
        Feature::Ice => emblem(Tile::Ice),
        Feature::Crack => emblem(Tile::Crack),
        Feature::Pit => emblem(Tile::Pit),
        Feature::Switch => emblem(Tile::Switch),
        Feature::ShutGate => emblem(Tile::ShutGate),
        Feature::OpenGate => emblem(Tile::OpenGate),
        Feature::Boulder => emblem(Tile::Boulder),
    }
}

/// It points east.
pub fn of_move(kind: MoveKind) -> Option<Cell> {
    Some(cell(match kind {
        MoveKind::Rest => return None,
        MoveKind::Step => 8,
        MoveKind::Charge => 9,
        MoveKind::Thrust => 10,
        MoveKind::Sweep => 11,
        MoveKind::Volley => 12,
        MoveKind::Force => 13,
    }))
}
