//! The floor and walls that a puzzle's pieces stand on.

use crate::generate::Algorithm;
use crate::map::{self, Grid, Map};
use crate::puzzle::{Element, Elements, Layout, Tile};

/// The scenery of a level that a player made. It must hold still while they paint.
pub const OWN_SCENERY: Algorithm = Algorithm::Division;

/// `layout` as an ordinary map, in which every piece is floor. So is the start, which does nothing.
pub fn floor_plan(layout: &Layout) -> Map {
    let mut grid = Grid::new(layout.size());
    for (pos, tile) in layout.iter() {
        grid.set(
            pos,
            match tile {
                Tile::Wall => map::Tile::Wall,

                Tile::Exit => map::Tile::Exit,
                _ => map::Tile::Floor,
            },
        );
    }
    let [entrance, exit] =
        [Tile::Start, Tile::Exit].map(|end| layout.places_of(end).next().unwrap_or_default());
    Map {
        grid,
        entrance,
        exit,
    }
}

/// The generator whose scenery suits a level that has `elements`.
pub fn scenery_of(elements: Elements) -> Algorithm {
    // A lone wall in a cave would be taken for a boulder.
    match elements
        .iter()
        .max_by_key(|&element| element == Element::Boulders)
    {
        Some(Element::Ice) => Algorithm::Prim,
        Some(Element::Arrows | Element::Boulders) => Algorithm::Division,
        Some(Element::Minotaur | Element::Cracks) => Algorithm::Tunneler,
        Some(Element::Keys | Element::Gates) => Algorithm::Dungeon,
        Some(Element::Portals) | None => Algorithm::Backtracker,
    }
}
