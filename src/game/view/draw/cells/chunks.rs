//! Keeps painted squares of the maze round the camera, as fine as the zoom needs and no finer, so
//! that a frame costs the same on a maze of any size.

use std::hash::BuildHasher;

use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::paint::{SIDE, area, paint};
use crate::game::base::{Ground, LevelScoped, MapChanged, ShownMap};
use crate::game::view::art::Art;
use crate::game::view::camera::patch::Patch;
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, TILE};
use crate::game::view::point::point_of;
use crate::map::{Pos, Size};
use crate::shape::Maze;

/// How many are painted in one frame, at most. Each takes a millisecond or two.
const PER_FRAME: usize = 6;

/// One painted square.
#[derive(Component)]
pub struct CellChunk;

/// Which square: of which copy of the map, and how many times coarser than the art, as a power of two.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Key {
    pane: usize,
    coarseness: u8,
    index: IVec2,
}

struct Chunk {
    entity: Entity,
    /// Of the passages that it shows, if it shows any.
    checksum: Option<u64>,
    /// The change to the map that it was last checked against.
    checked: u64,
}

#[derive(Resource, Default)]
pub struct Chunks {
    kept: HashMap<Key, Chunk>,
    changes: u64,
    /// A change to this makes them all wrong.
    drawn_for: Option<(Size, AssetId<Image>)>,
}

impl Key {
    fn scale(self) -> f32 {
        TILE / (1_u32 << self.coarseness) as f32
    }

    fn checksum(self, maze: &Maze) -> Option<u64> {
        let (corner, size) = area(self.index, self.scale());
        let cells = maze.cells_with_walls(corner, self.scale(), size);
        cells
            .map(|cell| {
                FixedHasher.hash_one((
                    cell,
                    maze.tile(cell) as u8,
                    maze.ways(cell)
                        .map(|way| u64::from(way.0).pow(2))
                        .sum::<u64>(),
                ))
            })
            .reduce(u64::wrapping_add)
    }
}

/// Those that are in view, or within `margin` pixels of it.
fn keys_in_view(ground: Ground, view: &View, margin: f32) -> Vec<Key> {
    // A little coarser than the screen is better than four times the work.
    let coarseness = (TILE / view.tile_px / 1.4).log2().ceil().clamp(0.0, 16.0) as u8;
    let mut keys = Vec::new();
    for pane in 0..ground.copies() {
        let (key, corner) = (
            Key {
                pane,
                coarseness,
                index: IVec2::ZERO,
            },
            point_of(ground.panes.place(pane, Pos::default())),
        );
        let seen = Rect::from_corners(
            view.point_at(Vec2::splat(-margin)) - corner,
            view.point_at(view.window + margin) - corner,
        );
        let seen = seen.intersect(Patch::bounds(ground.grid.size()).as_rect());
        let [first, last] = [seen.min, seen.max].map(|point| {
            ((point + 0.5) * key.scale() / SIDE as f32)
                .floor()
                .as_ivec2()
        });
        for y in (first.y..=last.y).filter(|_| !seen.is_empty()) {
            keys.extend((first.x..=last.x).map(|x| Key {
                index: IVec2::new(x, y),
                ..key
            }));
        }
    }
    keys
}

pub fn stream(
    mut commands: Commands,
    chunks: ResMut<Chunks>,
    mut changes: MessageReader<MapChanged>,
    mut images: ResMut<Assets<Image>>,
    map: ShownMap,
    view: Res<View>,
    art: Res<Art>,
) {
    let (chunks, setting) = (chunks.into_inner(), art.setting(map.scenery()));
    chunks.changes += changes.read().count() as u64;
    let shown = map
        .ground()
        .and_then(|ground| Some((ground, ground.shape?)));
    let now = shown.map(|(ground, _)| (ground.size(), setting.tiles.id()));
    if std::mem::replace(&mut chunks.drawn_for, now) != now {
        chunks
            .kept
            .drain()
            .for_each(|(_, chunk)| commands.entity(chunk.entity).despawn());
    }
    let Some((ground, maze)) = shown else { return };

    // What is missing from the view first, then what may be out of date, then what may come into view.
    let (seen, near) = (
        keys_in_view(ground, &view, 0.0),
        keys_in_view(ground, &view, SIDE as f32 / 2.0),
    );
    let mut due: Vec<_> = near
        .iter()
        .map(|key| {
            (
                !seen.contains(key),
                chunks.kept.get(key).map(|chunk| chunk.checked),
                *key,
            )
        })
        .collect();
    due.retain(|&(_, checked, _)| checked != Some(chunks.changes));
    due.sort_by_key(|&(is_beyond, checked, _)| (is_beyond, checked));
    let mut painted = 0;
    for (.., key) in due {
        let checksum = key.checksum(maze);
        if let Some(chunk) = chunks
            .kept
            .get_mut(&key)
            .filter(|chunk| checksum.is_some() && chunk.checksum == checksum)
        {
            chunk.checked = chunks.changes;
            continue;
        }
        let Some(sheet) = images.get(&setting.tiles) else {
            return;
        };
        let texels = paint(maze, key.index, key.scale(), setting, sheet);
        let image = images.add(
            Patch::over(IRect::new(0, 0, SIDE - 1, SIDE - 1), 1)
                .image(texels, TextureFormat::Rgba8UnormSrgb),
        );
        let middle = (key.index.as_vec2() + 0.5) * SIDE as f32 / key.scale() - 0.5
            + point_of(ground.panes.place(key.pane, Pos::default()));
        let place = Depth::Terrain
            .at(middle)
            .with_scale(Vec3::splat(TILE / key.scale()));
        let entity = commands
            .spawn((LevelScoped, CellChunk, Sprite::from_image(image), place))
            .id();
        chunks
            .kept
            .insert(
                key,
                Chunk {
                    entity,
                    checksum,
                    checked: chunks.changes,
                },
            )
            .inspect(|old| commands.entity(old.entity).despawn());
        painted += 1;
        if painted == PER_FRAME {
            break;
        }
    }
    // Those of another zoom stand in until the view is whole without them.
    let (is_whole, wanted) = (
        seen.iter().all(|key| chunks.kept.contains_key(key)),
        keys_in_view(ground, &view, 2.0 * SIDE as f32),
    );
    for (_, chunk) in chunks
        .kept
        .extract_if(|key, _| is_whole && !wanted.contains(key))
    {
        commands.entity(chunk.entity).despawn();
    }
}
