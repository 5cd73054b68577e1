//! A square over the map, shaded from a small texture of the tiles under it.
//!
//! Fog, A*'s wash and the Lab's marks share this one material, since each type of material adds a
//! dozen systems to every frame and their code to the download.

use bevy::asset::{load_internal_asset, uuid_handle};
use bevy::ecs::system::SystemParam;
use bevy::mesh::MeshVertexBufferLayoutRef;
use bevy::prelude::*;
use bevy::render::render_resource::{
    AsBindGroup, BlendComponent, BlendFactor, BlendOperation, BlendState, RenderPipelineDescriptor,
    SpecializedMeshPipelineError,
};
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

use crate::game::base::LevelScoped;
use crate::game::view::art::Art;

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, FOG, "fog.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, WASH, "wash.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, MARKS, "marks.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<OverlayMaterial>::default());
}

const FOG: Handle<Shader> = uuid_handle!("6d1c0b5e-3f7a-4c52-9a41-c1e3f0a60001");
const WASH: Handle<Shader> = uuid_handle!("6d1c0b5e-3f7a-4c52-9a41-c1e3f0a60002");
const MARKS: Handle<Shader> = uuid_handle!("6d1c0b5e-3f7a-4c52-9a41-c1e3f0a60003");

/// Source times destination, twice, so that 0.5 leaves a colour as it is and more brightens it.
/// That keeps the art's contrast where a veil would not.
const LIGHT: BlendState = BlendState {
    color: BlendComponent {
        src_factor: BlendFactor::Dst,
        dst_factor: BlendFactor::Src,
        operation: BlendOperation::Add,
    },
    alpha: BlendComponent::OVER,
};

/// Which shader an overlay has. Each says what its texels and settings mean.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effect {
    Fog,
    Search,
    Marks,
}

/// The material of an overlay's entity.
pub type Overlay = MeshMaterial2d<OverlayMaterial>;

#[derive(SystemParam)]
pub struct Overlays<'w> {
    materials: ResMut<'w, Assets<OverlayMaterial>>,
    meshes: ResMut<'w, Assets<Mesh>>,
    images: ResMut<'w, Assets<Image>>,
    art: Res<'w, Art>,
}

impl Overlays<'_> {
    /// A unit square, to be painted and then stretched over the map.
    pub fn create(&mut self, effect: Effect) -> impl Bundle + use<> {
        let material = OverlayMaterial {
            effect,
            settings: default(),
            texels: default(),
            shapes: self.art.marks.image.clone(),
        };
        (
            LevelScoped,
            Mesh2d(self.meshes.add(Rectangle::default())),
            MeshMaterial2d(self.materials.add(material)),
        )
    }

    pub fn paint(&mut self, overlay: &Overlay, texels: Image) {
        if let Some(mut material) = self.materials.get_mut(overlay) {
            material.texels = self.images.add(texels);
        }
    }

    pub fn set(&mut self, overlay: &Overlay, settings: [Vec4; 2]) {
        if let Some(mut material) = self.materials.get_mut(overlay) {
            material.settings = settings;
        }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Effect)]
pub struct OverlayMaterial {
    effect: Effect,
    /// WebGL2 wants uniforms in blocks of four floats.
    #[uniform(0)]
    settings: [Vec4; 2],
    #[texture(1)]
    #[sampler(2)]
    texels: Handle<Image>,
    #[texture(3)]
    shapes: Handle<Image>,
}

impl From<&OverlayMaterial> for Effect {
    fn from(material: &OverlayMaterial) -> Self {
        material.effect
    }
}

impl Material2d for OverlayMaterial {
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let (shader, blend) = match key.bind_group_data {
            Effect::Fog => (FOG, LIGHT),
            Effect::Search => (WASH, BlendState::ALPHA_BLENDING),
            Effect::Marks => (MARKS, BlendState::ALPHA_BLENDING),
        };
        if let Some(stage) = &mut pipeline.fragment {
            stage.shader = shader;
            for target in stage.targets.iter_mut().flatten() {
                target.blend = Some(blend);
            }
        }
        Ok(())
    }
}
