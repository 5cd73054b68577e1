//! Telling a level's walls from its floor.

use super::{
    level::{Level, Object, TileId, means_solid},
    tileset::sprite_id,
};
use crate::{
    formats::{
        OpenError, OpenOptions, Opened,
        ends::{self, Sketch},
        legend,
        symbols::{BLANK, Origin, SymbolGrid},
    },
    map::{Grid, Pos, Size, Tile},
};

/// The walls are the tiles that the tileset calls solid and those of a layer named for walls. Where
/// there are none, or the options name tiles, the level is read as any other grid of symbols.
pub(super) fn open(level: Level, options: &OpenOptions) -> Result<Opened, OpenError> {
    let mut ground = vec![Tile::Corridor; usize::from(TileId::MAX) + 1];
    for &id in &level.solid_tiles {
        ground[usize::from(id)] = Tile::Wall;
    }
    if level.has_our_tileset {
        for tile in [Tile::Earth, Tile::Floor] {
            ground[sprite_id(tile)] = tile;
        }
    }

    let (size, mut grid, mut on_top) = (level.size, None, Vec::new());
    let mut knows_walls = !level.solid_tiles.is_empty();
    for layer in level.layers {
        let is_named_for_walls = means_solid(&layer.name);
        let tiles = layer.into_tiles(size)?;
        // A full layer has its floor in it too, whatever its name.
        let is_all_wall = is_named_for_walls && tiles.contains(&0);
        knows_walls |= is_all_wall;
        let grid = grid.get_or_insert_with(|| Grid::filled(size, Tile::Corridor));
        for (ids, y) in tiles.chunks(size.width as usize).zip(0..) {
            for (tile, &id) in grid.row_mut(y).iter_mut().zip(ids) {
                if id != 0 && tile.is_walkable() {
                    *tile = if is_all_wall {
                        Tile::Wall
                    } else {
                        ground[usize::from(id)]
                    };
                }
            }
        }
        on_top = overlay(on_top, tiles);
    }
    let grid = grid.ok_or(OpenError::Unsupported(
        "a Tiled level that has no tile layer",
    ))?;

    let [across, down] = level.tile_size;
    let place = |object: &Object| {
        let [x, y] = object.centre;
        Some((
            Pos::new((x / across).floor() as i32, (y / down).floor() as i32),
            object.tile?,
        ))
    };
    let objects: Vec<(Pos, Tile)> = level.objects.iter().filter_map(place).collect();
    let first = |tile| {
        objects
            .iter()
            .find(|object| object.1 == tile)
            .map(|object| object.0)
    };
    let stated_ends = [Tile::Entrance, Tile::Exit].map(first);
    if knows_walls && !options.names_symbols() {
        drop(on_top);
        let mut sketch = furnish(grid, &objects, options.invert);
        sketch.stated_ends = stated_ends;
        return ends::choose(sketch, options);
    }
    drop(grid);
    let options = OpenOptions {
        from: options
            .from
            .or(stated_ends[0].filter(|_| options.start.is_none())),
        to: options
            .to
            .or(stated_ends[1].filter(|_| options.goal.is_none())),
        ..options.clone()
    };
    legend::read(symbols(on_top, size)?, &options)
}

/// The tiles that show when `upper` lies on `lower`, which may be no layer yet.
fn overlay(lower: Vec<TileId>, mut upper: Vec<TileId>) -> Vec<TileId> {
    for (shown, under) in upper.iter_mut().zip(lower) {
        *shown = if *shown == 0 { under } else { *shown };
    }
    upper
}

fn furnish(mut grid: Grid, objects: &[(Pos, Tile)], invert: bool) -> Sketch {
    for y in (0..grid.size().height).filter(|_| invert) {
        for tile in grid.row_mut(y) {
            *tile = if tile.is_walkable() {
                Tile::Wall
            } else {
                Tile::Corridor
            };
        }
    }
    for &(pos, tile) in objects {
        // The start is only stated, and so may share its tile with a key.
        if tile != Tile::Entrance && matches!(grid.get(pos), Tile::Floor | Tile::Corridor) {
            grid.set(pos, tile);
        }
    }
    grid.into()
}

fn symbols(tiles: Vec<TileId>, size: Size) -> Result<SymbolGrid, OpenError> {
    let mut grid = SymbolGrid::default();
    grid.origin = Origin::Tileset;
    let mut known = vec![None; usize::from(TileId::MAX) + 1];
    known[0] = Some(BLANK);
    for (ids, line) in tiles.chunks(size.width as usize).zip(1..) {
        let mut row = Vec::with_capacity(ids.len());
        for &id in ids {
            let symbol = match known[usize::from(id)] {
                Some(symbol) => symbol,
                None => grid
                    .intern(&id.to_string())
                    .map_err(|fault| fault.at(line, row.len()))?,
            };
            known[usize::from(id)] = Some(symbol);
            row.push(symbol);
        }
        grid.push(line, row)?;
    }
    Ok(grid)
}
