//! Paints A*'s explored tiles. Their times go into a texture once, and a shader plays them.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::Guide;
use super::show::Show;
use crate::game::FrameSet;
use crate::game::camera::{Patch, View};
use crate::game::draw::Depth;
use crate::game::draw::overlay::{Effect, Overlay, Overlays};
use crate::game::generation::CurrentMap;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn_wash, draw_wash).chain().in_set(FrameSet::Draw),
    );
}

/// Below this many pixels a tile, open and closed tiles are too small to differ in shape.
const SHAPES_FROM_PX: f32 = 8.0;

/// The wash over one patch of the map.
#[derive(Component)]
pub struct Wash {
    /// The patch, and the revision of the guide whose search is shown.
    painted: Option<(Patch, u32)>,
}

fn spawn_wash(
    mut commands: Commands,
    mut overlays: Overlays,
    wash: Option<Single<Entity, With<Wash>>>,
    guide: Res<Guide>,
) {
    match (wash, guide.show()) {
        (Some(wash), None) => commands.entity(*wash).despawn(),
        (None, Some(_)) => {
            _ = commands.spawn((Wash { painted: None }, overlays.create(Effect::Wash)))
        }
        _ => {}
    }
}

fn draw_wash(
    wash: Single<(&mut Wash, &Overlay, &mut Transform)>,
    mut overlays: Overlays,
    map: Res<CurrentMap>,
    guide: Res<Guide>,
    view: Res<View>,
) {
    let Some((show, level)) = guide.show().zip(map.level()) else {
        return;
    };
    let ((mut wash, overlay, mut transform), patch) = (wash.into_inner(), view.patch);
    let wanted = Some((patch, guide.revision()));
    if std::mem::replace(&mut wash.painted, wanted) != wanted {
        let texel = |pos| {
            let opened = match patch.stride {
                1 => show.opened(level, pos),
                _ => Show::NEVER,
            };
            [opened, show.closed(patch.probes(pos)), 0, 0]
        };
        let texels = patch.samples().map(texel).collect();
        overlays.paint(overlay, patch.image(texels, TextureFormat::Rgba8Unorm));
        *transform = patch.transform(Depth::Wash);
    }
    let has_shapes = f32::from(view.tile_px >= SHAPES_FROM_PX);
    let clock = Vec4::new(show.now(), show.opacity(), has_shapes, 0.0);
    overlays.set(overlay, [clock, Vec4::ZERO]);
}
