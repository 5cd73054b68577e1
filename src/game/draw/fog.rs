//! Fog: one small texture of what is seen and remembered, lit by a shader from the hero's lantern.

use bevy::asset::embedded_asset;
use bevy::image::ImageSampler;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState, RenderPipelineDescriptor,
    SpecializedMeshPipelineError, TextureFormat,
};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use super::Depth;
use crate::game::FrameSet;
use crate::game::art::TILE;
use crate::game::camera::{Patch, View};
use crate::game::endless::Shifts;
use crate::game::generation::CurrentMap;
use crate::game::keeping::Motion;
use crate::game::level_scope::LevelScoped;
use crate::game::modes::Screen;
use crate::game::player::Hero;
use crate::map::{Grid, Tile};
use crate::rules::Sight;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "fog.wgsl");
    app.add_plugins(Material2dPlugin::<FogMaterial>::default())
        .add_systems(Update, (spawn_fog, draw_fog).chain().in_set(FrameSet::Draw));
}

const FADE_SECS: f32 = 0.14;
/// How fast the light's reach eases to a new radius.
const DIMMING_RATE: f32 = 3.0;

/// The fog over the whole window.
#[derive(Component)]
pub struct Fog {
    material: Handle<FogMaterial>,
    /// The patch and revision of the sight that `texels` show.
    painted: Option<(Patch, u32)>,
    /// Visible and seen now, then visible and seen before.
    texels: Vec<[u8; 4]>,
    fade: f32,
    radius: f32,
}

fn spawn_fog(
    mut commands: Commands,
    mut materials: ResMut<Assets<FogMaterial>>,
    mut meshes: ResMut<Assets<Mesh>>,
    fog: Option<Single<Entity, With<Fog>>>,
    map: Res<CurrentMap>,
    screen: Res<State<Screen>>,
) {
    match (fog, map.level().and_then(|level| screen.fog_over(level))) {
        (Some(fog), None) => commands.entity(*fog).despawn(),
        (None, Some(sight)) => {
            let material = materials.add(FogMaterial::default());
            commands.spawn((
                LevelScoped,
                Mesh2d(meshes.add(Rectangle::default())),
                MeshMaterial2d(material.clone()),
                Fog {
                    material,
                    painted: None,
                    texels: Vec::new(),
                    fade: 0.0,
                    radius: sight.radius().into(),
                },
            ));
        }
        _ => {}
    }
}

fn draw_fog(
    fog: Single<(&mut Fog, &mut Transform)>,
    hero: Single<&Hero>,
    mut shifts: Shifts,
    mut materials: ResMut<Assets<FogMaterial>>,
    mut images: ResMut<Assets<Image>>,
    map: Res<CurrentMap>,
    view: Res<View>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let (mut fog, mut transform) = fog.into_inner();
    let Some((level, sight)) = map.level().and_then(|level| Some((level, level.sight()?))) else {
        return;
    };
    let Some(mut material) = materials.get_mut(&fog.material) else {
        return;
    };
    if shifts.take().is_some() {
        fog.painted = None;
    }
    let patch = view.patch;
    if fog.painted != Some((patch, sight.revision())) {
        fog.repaint(patch, level.grid(), sight);
        let mut image = patch.image(fog.texels.clone(), TextureFormat::Rgba8Unorm);
        image.sampler = ImageSampler::linear();
        material.sight = images.add(image);
    }
    fog.fade = (fog.fade + time.delta_secs() / FADE_SECS).min(1.0);
    fog.radius
        .smooth_nudge(&sight.radius().into(), DIMMING_RATE, time.delta_secs());

    let tiles = patch.tiles().as_rect().inflate(0.5);
    material.region = tiles.min.extend(tiles.width()).extend(tiles.height());
    let flicker = 1.0 + 0.02 * (motion.secs * 7.0).sin() * (motion.secs * 3.0).sin();
    material.lantern = hero
        .at
        .extend((fog.radius + 0.7) * flicker)
        .extend(fog.fade);
    let cover = (view.window + 4.0) / view.tile_px * TILE;
    *transform = Depth::Fog.at(view.centre).with_scale(cover.extend(1.0));
}

impl Fog {
    /// Keeps what was on screen as the start of a new fade.
    fn repaint(&mut self, patch: Patch, grid: &Grid, sight: &Sight) {
        let old_patch = self
            .painted
            .replace((patch, sight.revision()))
            .map(|(patch, _)| patch);
        let fade = std::mem::take(&mut self.fade);
        let faded = |now: u8, before: u8| f32::from(before).lerp(now.into(), fade) as u8;
        let texel = |pos| {
            let is_seen = sight.is_seen(pos) && grid.get(pos) != Tile::Earth;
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
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
struct FogMaterial {
    /// The corner and size of the texture, in tiles.
    #[uniform(0)]
    region: Vec4,
    /// The light's place and reach, and how far the fade has come.
    #[uniform(0)]
    lantern: Vec4,
    #[texture(1)]
    #[sampler(2)]
    sight: Handle<Image>,
}

impl Material2d for FogMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://clew/game/draw/fog.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    /// Light multiplies what is under it, which keeps the art's contrast where a veil would not.
    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        // Source times destination, twice, so that 0.5 leaves a colour as it is and more brightens it.
        let color = BlendComponent {
            src_factor: BlendFactor::Dst,
            dst_factor: BlendFactor::Src,
            operation: BlendOperation::Add,
        };
        for target in pipeline
            .fragment
            .iter_mut()
            .flat_map(|stage| &mut stage.targets)
            .flatten()
        {
            target.blend = Some(BlendState {
                color,
                alpha: BlendComponent::OVER,
            });
        }
        Ok(())
    }
}
