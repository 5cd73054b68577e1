//! Fog: one small texture of what is seen and remembered, lit by a shader from the hero's lantern.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::overlay::{Effect, Overlay, Overlays};
use crate::game::base::{CameraPolicy, FrameSet, MapShifted, Motion, ShownMap};
use crate::game::view::camera::patch::Patch;
use crate::game::view::camera::view::{Detail, View};
use crate::game::view::depth::{Depth, TILE};
use crate::game::view::point::point_of;
use crate::map::Tile;
use crate::rules::{Level, Sight};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_fog, draw_fog).chain().in_set(FrameSet::Draw));
}

const FADE_SECS: f32 = 0.14;
/// How fast the light's reach eases to a new radius.
const DIMMING_RATE: f32 = 3.0;

/// The fog over all that has been seen. Beyond it nothing is drawn, and the window is black.
#[derive(Component)]
pub struct Fog {
    /// The patch and revision of the sight that `texels` show.
    painted: Option<(Patch, u32)>,
    /// Visible and seen now, then visible and seen before.
    texels: Vec<[u8; 4]>,
    /// The least rectangle that holds the patch's seen tiles.
    seen: Rect,
    fade: f32,
    radius: f32,
}

fn spawn_fog(
    mut commands: Commands,
    mut overlays: Overlays,
    fog: Option<Single<Entity, With<Fog>>>,
    map: ShownMap,
) {
    match (fog, map.fog()) {
        (Some(fog), None) => commands.entity(*fog).despawn(),
        (None, Some(sight)) => {
            commands.spawn((
                overlays.create(Effect::Fog),
                Fog {
                    painted: None,
                    texels: Vec::new(),
                    seen: Rect::default(),
                    fade: 0.0,
                    radius: sight.radius().into(),
                },
            ));
        }
        _ => {}
    }
}

fn draw_fog(
    fog: Single<(&mut Fog, &Overlay, &mut Transform)>,
    policy: Res<CameraPolicy>,
    mut shifts: MessageReader<MapShifted>,
    mut overlays: Overlays,
    map: ShownMap,
    view: Res<View>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let Some(hero) = policy.hero else { return };
    let (mut fog, overlay, mut transform) = fog.into_inner();
    let Some((level, sight)) = map.level().and_then(|level| Some((level, level.sight()?))) else {
        return;
    };

    if shifts.read().count() > 0 {
        fog.painted = None;
    }
    let patch = view.patch;
    if fog.painted != Some((patch, sight.revision())) {
        fog.repaint(patch, level, sight);
        let mut image = patch.image(fog.texels.clone(), TextureFormat::Rgba8Unorm);
        image.sampler = ImageSampler::linear();
        overlays.paint(overlay, image);
    }
    fog.fade = (fog.fade + time.delta_secs() / FADE_SECS).min(1.0);
    fog.radius
        .smooth_nudge(&sight.radius().into(), DIMMING_RATE, time.delta_secs());

    let tiles = patch.tiles().as_rect().inflate(0.5);
    let region = tiles.min.extend(tiles.width()).extend(tiles.height());
    let flicker = 1.0 + 0.02 * (motion.secs * 7.0).sin() * (motion.secs * 3.0).sin();
    let lantern = hero.extend((fog.radius + 0.7) * flicker).extend(fog.fade);
    overlays.set(overlay, [region, lantern]);
    // Shading is most of a frame's cost, so it is spared wherever there are no tiles.
    let cover = match view.detail {
        Detail::Tiles if map.shape().is_none() => fog.seen.inflate(0.6),
        _ => tiles.inflate(1.0),
    };
    let size = cover.size() * TILE;
    *transform = Depth::Fog.at(cover.center()).with_scale(size.extend(1.0));
}

impl Fog {
    /// Keeps what was on screen as the start of a new fade.
    fn repaint(&mut self, patch: Patch, level: &Level, sight: &Sight) {
        let old_patch = self
            .painted
            .replace((patch, sight.revision()))
            .map(|(patch, _)| patch);
        let fade = std::mem::take(&mut self.fade);
        let faded = |now: u8, before: u8| f32::from(before).lerp(now.into(), fade) as u8;
        let texel = |pos| {
            let is_seen = sight.is_seen(pos)
                && (level.shape().is_some() || level.grid().get(pos) != Tile::Earth);
            let [visible, seen] = [sight.is_visible(pos), is_seen].map(|is| 255 * u8::from(is));
            match old_patch
                .and_then(|old| old.texel_of(pos))
                .map(|index| self.texels[index])
            {
                Some(old) => [visible, seen, faded(old[0], old[2]), faded(old[1], old[3])],
                None => [visible, seen, visible, seen],
            }
        };
        self.texels = patch.samples().map(texel).collect();
        let seen = patch.samples().filter(|&pos| sight.is_seen(pos));
        self.seen = seen
            .map(|pos| Rect::from_center_size(point_of(pos), Vec2::ZERO))
            .reduce(|all, tile| all.union(tile))
            .unwrap_or_default();
    }
}
