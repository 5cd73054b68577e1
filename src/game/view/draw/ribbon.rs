//! Draws a route as one continuous line, at any zoom and of any length.

use std::ops::RangeInclusive;

use bevy::asset::embedded_asset;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

use super::ribbon_shape;
use crate::game::base::{LevelScoped, Motion, ShownMap};
use crate::game::view::camera::patch::Patch;
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, TILE};
use crate::map::Pos;

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "ribbon.wgsl");
    app.add_plugins(Material2dPlugin::<RibbonMaterial>::default());
}

/// Tiles from one pulse to the next, when they are close enough to see.
const PULSE_SPACING: f32 = 8.0;

/// How a [`Ribbon`] looks.
#[derive(Clone, Copy, PartialEq)]
pub struct Style {
    core: Srgba,
    edge: Srgba,
    /// In art pixels, glow included.
    width: f32,
    pulses: bool,
    depth: Depth,
    /// How far it keeps to one side, in tiles.
    lane: f32,
}

impl Style {
    pub const THREAD: Self = Self {
        core: Srgba::rgb(1.0, 0.76, 0.2),
        edge: Srgba::rgb(0.36, 0.17, 0.05),
        width: 7.0,
        pulses: true,
        depth: Depth::Thread,
        lane: 0.0,
    };
    /// Thinner and paler than the thread, so that both show where they run together.
    pub const TRAIL: Self = Self {
        core: Srgba::rgb(1.0, 0.96, 0.9),
        edge: Srgba::rgb(0.81, 0.2, 0.22),
        width: 3.4,
        pulses: false,
        depth: Depth::Trail,
        lane: 0.0,
    };
    /// The thread as the debrief shows it: still, and wide enough to frame the trail.
    pub const PAR: Self = Self {
        width: 13.0,
        pulses: false,
        ..Self::THREAD
    };

    /// The thread as the Lab shows it: slim, so that arrows and costs can be read beside it.
    pub const ROUTE: Self = Self {
        width: 5.0,
        ..Self::THREAD
    };

    /// A part of the thread that is to be walked after others: thin, dull and still.
    pub const LATER: Self = Self {
        core: Srgba::rgb(0.86, 0.8, 0.66),
        edge: Srgba::rgb(0.2, 0.13, 0.1),
        width: 2.6,
        pulses: false,
        depth: Depth::Marks,
        lane: 0.0,
    };

    /// The way that something is coming after the player.
    pub const HUNTER: Self = Self {
        core: Srgba::rgb(0.93, 0.25, 0.25),
        edge: Srgba::rgb(0.25, 0.03, 0.06),
        pulses: true,
        ..Self::LATER
    };

    /// The same, keeping `lane` tiles to one side, so that the way there and the way back both show.
    #[must_use]
    pub fn in_lane(self, lane: f32) -> Self {
        Self { lane, ..self }
    }

    pub fn colour(self) -> Color {
        self.core.into()
    }
}

/// A line on the map. Its mesh covers only the camera's [`Patch`].
#[derive(Component)]
pub struct Ribbon {
    style: Style,
    mesh: Handle<Mesh>,
    material: Handle<RibbonMaterial>,
    /// The patch, zoom and revision that the mesh was made for.
    made_for: Option<(Patch, i32, u32)>,
    /// Distances are sent relative to this, since an `f32` is too coarse a million steps along.
    base: usize,
}

#[derive(Clone, Copy)]
enum Course<'a> {
    Steps(&'a [Pos]),
    Corners(&'a [Pos]),
}

#[derive(SystemParam)]
pub struct Ribbons<'w> {
    meshes: ResMut<'w, Assets<Mesh>>,
    materials: ResMut<'w, Assets<RibbonMaterial>>,
    view: Res<'w, View>,
    motion: Res<'w, Motion>,
    map: ShownMap<'w>,
}

impl Ribbons<'_> {
    /// A ribbon that shows nothing until it is drawn.
    pub fn create(&mut self, style: Style) -> impl Bundle + use<> {
        let mesh = self
            .meshes
            .add(ribbon_shape::mesh(&[], None, &self.view, 0.0, 0.0, 0));
        let material = self.materials.add(RibbonMaterial {
            core: style.core.into(),
            edge: style.edge.into(),
            shown: Vec4::ZERO,
        });
        (
            LevelScoped,
            Mesh2d(mesh.clone()),
            MeshMaterial2d(material.clone()),
            NoFrustumCulling,
            style.depth.at(Vec2::ZERO),
            Ribbon {
                style,
                mesh,
                material,
                made_for: None,
                base: 0,
            },
        )
    }

    /// Shows the stretch of `tiles` between the indices `shown`, with pulses flowing toward index
    /// 0. Only a new `revision` or a new view costs a new mesh.
    pub fn draw(
        &mut self,
        ribbon: &mut Ribbon,
        tiles: &[Pos],
        revision: u32,
        shown: RangeInclusive<f64>,
    ) {
        self.draw_line(ribbon, Course::Steps(tiles), revision, shown);
    }

    /// The same for all of a line whose `corners` may lie any way from each other. It is at most `length` tiles long.
    pub fn draw_through(
        &mut self,
        ribbon: &mut Ribbon,
        corners: &[Pos],
        revision: u32,
        length: f64,
    ) {
        self.draw_line(ribbon, Course::Corners(corners), revision, 0.0..=length);
    }

    fn draw_line(
        &mut self,
        ribbon: &mut Ribbon,
        course: Course,
        revision: u32,
        shown: RangeInclusive<f64>,
    ) {
        let view = &*self.view;
        let spacing = PULSE_SPACING * ((TILE / view.tile_px) as u32).next_power_of_two() as f32;
        // While the camera zooms, the old mesh serves until the scale has changed by a quarter.
        let zoom = (view.tile_px.log2() * 3.0).round() as i32;
        let wanted = Some((view.patch, zoom, revision));
        if ribbon.made_for != wanted {
            ribbon.made_for = wanted;
            ribbon.base = (*shown.end() as usize).next_multiple_of(spacing as usize);
            let width_px = ribbon.style.width * (view.tile_px / TILE).max(view.ui_px * 0.22);
            if let Some(mut mesh) = self.meshes.get_mut(&ribbon.mesh) {
                let (lane, base) = (ribbon.style.lane, ribbon.base);
                *mesh = match course {
                    Course::Steps(tiles) => {
                        ribbon_shape::mesh(tiles, self.map.ground(), view, width_px, lane, base)
                    }
                    Course::Corners(corners) => {
                        ribbon_shape::mesh_through_corners(corners, view, width_px, base)
                    }
                };
            }
        }
        let [from, to] = [shown.start(), shown.end()].map(|end| (end - ribbon.base as f64) as f32);
        let is_close = view.tile_px >= TILE / 2.0;
        let shown = Vec4::new(
            from,
            to,
            if ribbon.style.pulses && !self.motion.is_reduced {
                spacing
            } else {
                0.0
            },
            f32::from(is_close),
        );
        if let Some(mut material) = self.materials.get_mut(&ribbon.material)
            && material.shown != shown
        {
            material.shown = shown;
        }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
struct RibbonMaterial {
    #[uniform(0)]
    core: LinearRgba,
    #[uniform(0)]
    edge: LinearRgba,
    /// The first and last distance shown, the distance between pulses, and 1 for fine detail.
    #[uniform(0)]
    shown: Vec4,
}

impl Material2d for RibbonMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://clew/game/view/draw/ribbon.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}
