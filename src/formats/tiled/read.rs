//! Telling a level's walls from its floor.

use super::{
    level::{Level, TileId, TileIds, means_solid},
    tileset::sprite_id,
};
use crate::msg;
use crate::{
    formats::{
        OpenError, OpenOptions, Opened,
        ends::{self, Sketch},
        legend,
        symbols::{BLANK, Origin, SymbolGrid},
    },
    map::{Grid, Pos, Size, Tile},
};

const TILE_IDS: usize = TileId::MAX as usize + 1;

struct Layer {
    tiles: TileIds,
    is_all_wall: bool,
}

/// The walls are the tiles that the tileset calls solid and those of a layer named for walls. Where
/// there are none, or the options name tiles, the level is read as any other grid of symbols.
pub(super) fn open(mut level: Level, options: &OpenOptions) -> Result<Opened, OpenError> {
    let mut layers = Vec::new();
    for layer in std::mem::take(&mut level.layers) {
        let is_named_for_walls = means_solid(&layer.name);
        let tiles = layer.into_tiles(level.size)?;
        // A full layer has its floor in it too, whatever its name.
        let is_all_wall = is_named_for_walls && tiles.iter().any(|id| id == 0);
        layers.push(Layer { tiles, is_all_wall });
    }
    if layers.is_empty() {
        return Err(OpenError::Unsupported(msg!("file-kind-no-layer")));
    }
    let first = |end| {
        placed(&level)
            .find(|&(_, tile)| tile == end)
            .map(|(pos, _)| pos)
    };
    let [start, goal] = [Tile::Entrance, Tile::Exit].map(first);

    let knows_walls = !level.solid_tiles.is_empty() || layers.iter().any(|layer| layer.is_all_wall);
    if knows_walls && !options.names_symbols() {
        let mut sketch = Sketch::from(tiles(&level, layers, options.invert));
        sketch.stated_ends = [start, goal];
        return ends::choose(sketch, options);
    }
    let options = OpenOptions {
        from: options.from.or(start.filter(|_| options.start.is_none())),
        to: options.to.or(goal.filter(|_| options.goal.is_none())),
        ..options.clone()
    };
    legend::read(symbols(layers, level.size)?, &options)
}

/// The objects that mean something, and their places.
fn placed(level: &Level) -> impl Iterator<Item = (Pos, Tile)> {
    level.objects.iter().filter_map(|object| {
        let [x, y] =
            [0, 1].map(|axis| (object.centre[axis] / level.tile_size[axis]).floor() as i32);
        Some((Pos::new(x, y), object.tile?))
    })
}

fn tiles(level: &Level, layers: Vec<Layer>, invert: bool) -> Grid {
    let mut ground = vec![Tile::Corridor; TILE_IDS];
    for &id in &level.solid_tiles {
        ground[usize::from(id)] = Tile::Wall;
    }
    if let Some(tileset) = level.our_tileset {
        for tile in tileset.terrain().chain([Tile::Earth, Tile::Floor]) {
            ground[sprite_id(tile)] = tile;
        }
    }
    let mut grid = Grid::filled(level.size, Tile::Corridor);
    for layer in layers {
        let mut ids = layer.tiles.iter();
        for y in 0..level.size.height {
            for (tile, id) in grid.row_mut(y).iter_mut().zip(&mut ids) {
                if id != 0 && tile.is_walkable() {
                    *tile = if layer.is_all_wall {
                        Tile::Wall
                    } else {
                        ground[usize::from(id)]
                    };
                }
            }
        }
    }
    for y in (0..level.size.height).filter(|_| invert) {
        for tile in grid.row_mut(y) {
            *tile = if tile.is_walkable() {
                Tile::Wall
            } else {
                Tile::Corridor
            };
        }
    }
    for (pos, tile) in placed(level) {
        // The start is only stated, and so may share its tile with a key.
        if tile != Tile::Entrance && matches!(grid.get(pos), Tile::Floor | Tile::Corridor) {
            grid.set(pos, tile);
        }
    }
    grid
}

/// The topmost tile in each place, named by its number.
fn symbols(layers: Vec<Layer>, size: Size) -> Result<SymbolGrid, OpenError> {
    let mut grid = SymbolGrid::default();
    grid.origin = Origin::Tileset;
    let mut known = vec![None; TILE_IDS];
    known[0] = Some(BLANK);
    let mut layers: Vec<_> = layers.iter().map(|layer| layer.tiles.iter()).collect();
    for line in 1..=size.height as usize {
        let mut row = vec![BLANK; size.width as usize];
        for (x, symbol) in row.iter_mut().enumerate() {
            let ids = layers.iter_mut().filter_map(Iterator::next);
            let id = ids.fold(0, |below, id| if id == 0 { below } else { id });
            *symbol = match known[usize::from(id)] {
                Some(symbol) => symbol,
                None => grid
                    .intern(&id.to_string())
                    .map_err(|fault| fault.at(line, x))?,
            };
            known[usize::from(id)] = Some(*symbol);
        }
        grid.push(line, row)?;
    }
    Ok(grid)
}
