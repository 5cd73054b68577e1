//! One square of tile entities: a layer of terrain under a sparse layer of props.

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::autotile::Scenery;
use crate::game::base::LevelScoped;
use crate::game::view::art::Art;
use crate::game::view::depth::{Depth, TILE};
use crate::map::Pos;

/// Small, because changing one tile rebuilds its whole chunk's mesh.
pub const CHUNK: IVec2 = IVec2::splat(16);

pub struct Chunk {
    terrain: Entity,
    props: Entity,
}

impl Chunk {
    pub fn spawn(commands: &mut Commands, index: IVec2, scenery: &Scenery, art: &Art) -> Self {
        // A region of the endless world is a whole number of chunks, so one sheet serves.
        let terrain_sheet = &art
            .setting(scenery.ground.algorithm_at(corner(index)))
            .tiles;
        let cells: Vec<_> = positions(index).map(|pos| scenery.cells(pos)).collect();
        let layer = |nth: usize| cells.iter().map(move |cells| cells[nth]);
        Self {
            terrain: spawn_layer(commands, index, terrain_sheet, Depth::Terrain, layer(0)),
            props: spawn_layer(commands, index, &art.props.image, Depth::Props, layer(1)),
        }
    }

    pub fn despawn(self, commands: &mut Commands) {
        commands.entity(self.terrain).despawn();
        commands.entity(self.props).despawn();
    }

    /// The tiles of this chunk, which is at `index`, that have no terrain.
    pub fn gaps(
        &self,
        index: IVec2,
        storages: &Query<&mut TileStorage>,
    ) -> impl Iterator<Item = Pos> {
        let storage = storages.get(self.terrain).ok();
        positions(index)
            .filter(move |&pos| storage.is_some_and(|tiles| tiles.get(&slot_of(pos)).is_none()))
    }

    /// Brings both layers at `pos` into line with the map.
    pub fn refresh(
        &self,
        commands: &mut Commands,
        storages: &mut Query<&mut TileStorage>,
        textures: &mut Query<&mut TileTextureIndex>,
        scenery: &Scenery,
        pos: Pos,
    ) {
        let slot = slot_of(pos);
        for (layer, cell) in [self.terrain, self.props]
            .into_iter()
            .zip(scenery.cells(pos))
        {
            let Ok(mut storage) = storages.get_mut(layer) else {
                continue;
            };
            match (storage.get(&slot), cell) {
                (Some(tile), Some(cell)) => {
                    if let Ok(mut texture) = textures.get_mut(tile) {
                        texture.set_if_neq(cell);
                    }
                }
                (None, Some(cell)) => storage.set(&slot, spawn_tile(commands, layer, slot, cell)),
                (Some(tile), None) => {
                    storage.remove(&slot);
                    commands.entity(tile).despawn();
                }
                (None, None) => {}
            }
        }
    }
}

fn spawn_layer(
    commands: &mut Commands,
    index: IVec2,
    sheet: &Handle<Image>,
    depth: Depth,
    cells: impl Iterator<Item = Option<TileTextureIndex>>,
) -> Entity {
    let size = TilemapSize::from(CHUNK.as_uvec2());
    let layer = commands.spawn(LevelScoped).id();
    let mut storage = TileStorage::empty(size);
    for (pos, cell) in positions(index).zip(cells) {
        if let Some(cell) = cell {
            storage.set(
                &slot_of(pos),
                spawn_tile(commands, layer, slot_of(pos), cell),
            );
        }
    }
    let bottom_left = corner(index).offset(0, CHUNK.y - 1);
    commands.entity(layer).insert(TilemapBundle {
        size,
        storage,
        grid_size: TilemapGridSize::new(TILE, TILE),
        tile_size: TilemapTileSize::new(TILE, TILE),
        texture: TilemapTexture::Single(sheet.clone()),
        transform: depth.at_tile(bottom_left),
        render_settings: TilemapRenderSettings {
            render_chunk_size: CHUNK.as_uvec2(),
            ..default()
        },
        ..default()
    });
    layer
}

fn spawn_tile(
    commands: &mut Commands,
    layer: Entity,
    position: TilePos,
    texture_index: TileTextureIndex,
) -> Entity {
    let tile = TileBundle {
        position,
        texture_index,
        tilemap_id: TilemapId(layer),
        ..default()
    };
    // As a child it goes with its tilemap; an orphaned tile would panic the renderer.
    commands.spawn((tile, ChildOf(layer))).id()
}

/// Every tile of the chunk at `index`.
pub fn positions(index: IVec2) -> impl Iterator<Item = Pos> {
    (0..CHUNK.element_product()).map(move |i| corner(index).offset(i % CHUNK.x, i / CHUNK.x))
}

fn corner(index: IVec2) -> Pos {
    Pos::new(index.x * CHUNK.x, index.y * CHUNK.y)
}

/// Map rows count downward and tilemap rows upward.
fn slot_of(pos: Pos) -> TilePos {
    let within = IVec2::new(pos.x, pos.y).rem_euclid(CHUNK);
    TilePos::new(within.x as u32, (CHUNK.y - 1 - within.y) as u32)
}
