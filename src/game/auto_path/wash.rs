//! Paints A*'s explored tiles. Their times go into a texture once, and a shader plays them.

use bevy::asset::embedded_asset;
use bevy::prelude::*;
use bevy::render::render_resource::{AsBindGroup, TextureFormat};
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

use super::Guide;
use crate::game::FrameSet;
use crate::game::camera::{Patch, View};
use crate::game::draw::Depth;
use crate::game::level_scope::LevelScoped;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "wash.wgsl");
    app.add_plugins(Material2dPlugin::<WashMaterial>::default())
        .add_systems(Update, draw_wash.in_set(FrameSet::Draw));
}

/// Below this many pixels a tile, open and closed tiles are too small to differ in shape.
const SHAPES_FROM_PX: f32 = 8.0;

/// The wash over one patch of the map.
#[derive(Component)]
pub struct Wash {
    patch: Patch,
    material: Handle<WashMaterial>,
}

fn draw_wash(
    mut commands: Commands,
    mut materials: ResMut<Assets<WashMaterial>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    wash: Option<Single<(Entity, &mut Wash, &mut Transform)>>,
    guide: Res<Guide>,
    view: Res<View>,
) {
    let Some(show) = guide.show() else {
        if let Some(wash) = wash {
            commands.entity(wash.0).despawn();
        }
        return;
    };
    let patch = view.patch;
    let mut paint = || {
        let times = patch.samples().map(|pos| show.times(patch.probes(pos)));
        let texels = times
            .map(|[opened, closed]| [opened, closed, 0, 0])
            .collect();
        images.add(patch.image(texels, TextureFormat::Rgba8Unorm))
    };
    let has_shapes = f32::from(view.tile_px >= SHAPES_FROM_PX);
    let clock = Vec4::new(show.now(), show.opacity(), has_shapes, 0.0);

    let Some((_, mut wash, mut transform)) = wash.map(Single::into_inner) else {
        let material = materials.add(WashMaterial {
            clock,
            times: paint(),
        });
        commands.spawn((
            LevelScoped,
            Mesh2d(meshes.add(Rectangle::default())),
            MeshMaterial2d(material.clone()),
            patch.transform(Depth::Wash),
            Wash { patch, material },
        ));
        return;
    };
    let Some(mut material) = materials.get_mut(&wash.material) else {
        return;
    };
    material.clock = clock;
    if wash.patch != patch {
        (wash.patch, material.times, *transform) = (patch, paint(), patch.transform(Depth::Wash));
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct WashMaterial {
    /// The time, the opacity, and 1 for shapes. WebGL2 wants uniforms in blocks of four floats.
    #[uniform(0)]
    clock: Vec4,
    /// Red is when a tile was opened, and green when it was closed.
    #[texture(1)]
    times: Handle<Image>,
}

impl Material2d for WashMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://clew/game/auto_path/wash.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}
