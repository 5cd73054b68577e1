//! Streams bevy_ecs_tilemap chunks round the camera, so a frame costs the same on any map.

pub mod autotile;
pub mod chunk;

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use self::autotile::Scenery;
use self::chunk::{CHUNK, Chunk};
use crate::game::base::{
    FrameSet, GoalIsBeacon, LevelScopeAppExt, MapChanged, MapShifted, ShownMap, TileChanged,
};
use crate::game::view::art::Art;
use crate::game::view::camera::view::{Detail, View};
use crate::generate::Algorithm;
use crate::map::Pos;
use crate::rules::Sight;

/// Keeps tile entities for the part of the map that is in view, and for no more.
pub struct TilemapSpawnPlugin;

impl Plugin for TilemapSpawnPlugin {
    fn build(&self, app: &mut App) {
        app.init_level_resource::<Chunks>().add_systems(
            Update,
            (refresh_tiles, stream_chunks)
                .chain()
                .in_set(FrameSet::Draw),
        );
    }
}

/// Tiles beyond the view that a chunk is kept for, so that pacing to and fro respawns nothing.
const KEEP_MARGIN: i32 = 8;

#[derive(Resource, Default)]
struct Chunks(HashMap<IVec2, Chunk>);

fn stream_chunks(
    mut commands: Commands,
    mut chunks: ResMut<Chunks>,
    map: ShownMap,
    goal: Res<GoalIsBeacon>,
    view: Res<View>,
    art: Res<Art>,
    mut shifts: MessageReader<MapShifted>,
    mut last_scenery: Local<Algorithm>,
) {
    let scenery = Scenery::of(&map, goal.0).filter(|_| view.detail == Detail::Tiles);
    let is_new_scenery = std::mem::replace(&mut *last_scenery, map.scenery()) != map.scenery();
    let is_stale = (shifts.read().count() > 0) || is_new_scenery || art.is_changed();
    let kept = chunks_over(view.tiles().inflate(KEEP_MARGIN));
    for (_, chunk) in chunks
        .0
        .extract_if(|&index, _| scenery.is_none() || is_stale || !kept.contains(index))
    {
        chunk.despawn(&mut commands);
    }
    let Some(scenery) = scenery else { return };
    let wanted = chunks_over(view.tiles());
    for y in wanted.min.y..=wanted.max.y {
        for x in wanted.min.x..=wanted.max.x {
            let index = IVec2::new(x, y);
            let spawn = || Chunk::spawn(&mut commands, index, &scenery, &art);
            chunks.0.entry(index).or_insert_with(spawn);
        }
    }
}

fn refresh_tiles(
    mut commands: Commands,
    mut changes: MessageReader<TileChanged>,
    mut upheavals: MessageReader<MapChanged>,
    mut storages: Query<&mut TileStorage>,
    mut textures: Query<&mut TileTextureIndex>,
    mut last_sight: Local<Option<u32>>,
    chunks: Res<Chunks>,
    goal: Res<GoalIsBeacon>,
    map: ShownMap,
) {
    let Some(scenery) = Scenery::of(&map, goal.0).filter(|_| !chunks.0.is_empty()) else {
        upheavals.clear();
        return changes.clear();
    };
    if upheavals.read().count() > 0 {
        for (&index, chunk) in &chunks.0 {
            chunk::positions(index).for_each(|pos| {
                chunk.refresh(&mut commands, &mut storages, &mut textures, &scenery, pos)
            });
        }
        return changes.clear();
    }
    // A wall's shape and a floor's shadow depend on the tiles around them.
    let mut stale: HashSet<Pos> = changes
        .read()
        .flat_map(|&TileChanged(pos)| pos.around())
        .collect();
    let sight = scenery.fog.map(Sight::revision);
    if std::mem::replace(&mut *last_sight, sight) != sight {
        let gaps = chunks
            .0
            .iter()
            .flat_map(|(&index, chunk)| chunk.gaps(index, &storages));
        stale.extend(gaps.filter(|&pos| scenery.shows(pos)));
    }
    for pos in stale {
        if let Some(chunk) = chunks.0.get(&IVec2::new(pos.x, pos.y).div_euclid(CHUNK)) {
            chunk.refresh(&mut commands, &mut storages, &mut textures, &scenery, pos);
        }
    }
}

fn chunks_over(tiles: IRect) -> IRect {
    IRect::from_corners(tiles.min.div_euclid(CHUNK), tiles.max.div_euclid(CHUNK))
}
