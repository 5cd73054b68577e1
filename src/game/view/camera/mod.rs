//! Frames a small map whole, follows the hero through a big one, and keeps pixels crisp.

pub mod patch;
pub mod view;
pub mod zoom;

use bevy::camera::ScalingMode;
use bevy::prelude::*;

use self::view::View;
use self::zoom::comfortable_tile_px;
use super::art::Art;
use super::depth::{Depth, TILE};
use super::layout::{Layout, MapArea};
use crate::game::base::{
    CameraOrder, CameraPolicy, FrameSet, Intent, LevelScopeAppExt, Menus, Motion, Place, Press,
    Purpose, Screen, Shortcut, Shortcuts, ShownMap,
};
use crate::map::Size;

pub fn plugin(app: &mut App) {
    Shortcuts::add(
        app,
        [
            Shortcut::new(
                "map",
                &[Press::Bound("map"), Press::Pad(GamepadButton::Select)],
                Place::Map,
                Intent::message(CameraOrder::ToggleMap),
            ),
            Shortcut::new(
                "zoom-in",
                &[Press::Key("+"), Press::Key("=")],
                Place::Map,
                Intent::message(CameraOrder::Zoom(1)),
            )
            .repeating(),
            Shortcut::new(
                "zoom-out",
                &[Press::Key("-")],
                Place::Map,
                Intent::message(CameraOrder::Zoom(-1)),
            )
            .repeating(),
        ],
    );
    app.init_resource::<View>()
        .init_level_resource::<Framing>()
        .init_level_resource::<Focus>()
        .add_systems(Startup, spawn_camera)
        .add_systems(
            Update,
            (take_orders, aim, move_camera)
                .chain()
                .in_set(FrameSet::Aim),
        );
}

/// The share of the distance left that the camera closes each second, as an exponential rate.
const FOLLOW_RATE: f32 = 9.0;
/// However fast the hero goes, the camera trails by no more than this share of the window.
const MOST_LAG: f32 = 0.3;
/// Tiles of open ground shown beyond the map's edge.
const EDGE_MARGIN: f32 = 0.75;

/// Until a new level's interface has been laid out, the camera cuts rather than glides.
const FRAMES_TO_MEASURE: u8 = 3;

/// What the player has asked of the camera on this level.
#[derive(Resource, Default)]
struct Framing {
    tile_px: Option<f32>,
    whole_map: bool,
    /// The zoom that the camera is heading for.
    target_px: Option<f32>,
    /// The furthest that the light has reached. Dimming it does not bring the camera closer.
    widest_light: u8,
    frames: u8,
}

/// The point to look at when there is no hero to follow. By default, the middle of the map.
#[derive(Resource, Default)]
pub struct Focus(pub Option<Vec2>);

impl Focus {
    /// Slides the map along with a pointer that has moved by this many pixels over `area`.
    pub fn drag(&mut self, by: Vec2, view: &View, area: Rect) {
        self.0 = Some(self.0.unwrap_or_else(|| view.point_at(area.center())) - by / view.tile_px);
    }
}

fn spawn_camera(mut commands: Commands) {
    // Multisampling would bleed neighbouring cells into a sprite, and doubles the frame's cost.
    commands.spawn((Camera2d, Msaa::Off));
}

fn take_orders(
    mut orders: MessageReader<CameraOrder>,
    mut framing: ResMut<Framing>,
    menus: Res<Menus>,
    map: ShownMap,
    area: Res<MapArea>,
    layout: Res<Layout>,
) {
    let Some(size) = map.ground().map(|ground| ground.size()) else {
        return;
    };
    for order in orders.read().filter(|_| menus.top().is_none()) {
        match (*order, framing.target_px) {
            (CameraOrder::ToggleMap, _) => framing.whole_map = !framing.whole_map,
            (CameraOrder::Zoom(steps), Some(now)) => {
                let area = area.0.size();
                let tile_px = zoom::stepped(now, steps, zoom::fit(size, area), area, layout.scale);
                *framing = Framing {
                    tile_px: Some(tile_px),
                    whole_map: false,
                    target_px: Some(tile_px),
                    ..*framing
                };
            }
            _ => {}
        }
    }
}

fn aim(
    mut view: ResMut<View>,
    mut framing: ResMut<Framing>,
    mut policy: ResMut<CameraPolicy>,
    map: ShownMap,
    area: Res<MapArea>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    mut free_focus: ResMut<Focus>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    view.centre += std::mem::take(&mut policy.shift);
    let Some(size) = map.ground().map(|grid| grid.size()) else {
        return;
    };
    let (area, screen) = (area.0, **screen);
    let comfortable = comfortable_tile_px(layout.window);
    let fit = if screen == Screen::Workbench {
        zoom::snug_fit(size, area.size())
    } else {
        zoom::fit(size, area.size())
    };
    let fog = map.fog();
    let has_fog = fog.is_some();
    let usual = if screen == Screen::Workbench {
        fit.min(2.0 * comfortable)
    } else if policy.keeps_its_distance {
        comfortable
    } else if let Some(sight) = fog {
        framing.widest_light = framing.widest_light.max(sight.radius());
        zoom::lantern_tile_px(layout.window, area.size(), framing.widest_light)
    } else {
        zoom::usual(fit, comfortable)
    };
    let wants_whole_map = framing.whole_map || policy.is_a_blur || screen == Screen::Debrief;
    let overview = policy.overview.filter(|_| wants_whole_map);
    let target_px = if map.purpose == Purpose::Backdrop {
        comfortable
    } else if let Some(Vec2 { x, y }) = overview.map(|tiles| tiles.size()) {
        zoom::fit(Size::new(x as u32, y as u32), area.size()).min(usual)
    } else if wants_whole_map {
        fit.min(usual)
    } else {
        framing.tile_px.unwrap_or(usual)
    };

    let middle = (UVec2::new(size.width, size.height).as_vec2() - 1.0) / 2.0;
    let overhang = middle - area.half_size() / target_px;
    let roam = Vec2::select(
        overhang.cmpgt(Vec2::ZERO),
        overhang + 0.5 + EDGE_MARGIN,
        Vec2::ZERO,
    );
    // Under fog the hero stays in the middle, since where the map ends is not yet known.
    let roam = if has_fog && !wants_whole_map {
        middle
    } else {
        roam
    };
    let subject = policy
        .hero
        .filter(|_| map.purpose != Purpose::Backdrop)
        .or(free_focus.0)
        .unwrap_or(middle);
    let focus = overview.map_or(subject.clamp(middle - roam, middle + roam), |tiles| {
        tiles.center()
    });
    // Or a drag past the edge would have to be dragged back before the map moved.
    if roam != Vec2::ZERO && free_focus.0.is_some() {
        free_focus.0 = Some(focus);
    }
    let target = focus + (layout.window / 2.0 - area.center()) / target_px;

    let was_px = framing.target_px.replace(target_px);
    framing.frames = framing.frames.saturating_add(1);
    let is_cut =
        framing.frames <= FRAMES_TO_MEASURE || motion.is_reduced && was_px != Some(target_px);
    let ease = if is_cut {
        1.0
    } else {
        1.0 - (-FOLLOW_RATE * time.delta_secs()).exp()
    };
    // Easing the span, not the scale, keeps the subject on screen through a deep zoom.
    let tile_px = view.tile_px.recip().lerp(target_px.recip(), ease).recip();
    let tile_px = if (tile_px / target_px - 1.0).abs() < 0.004 {
        target_px
    } else {
        tile_px
    };
    let most_lag = layout.window * MOST_LAG / tile_px;
    let centre = target + ((view.centre - target) * (1.0 - ease)).clamp(-most_lag, most_lag);
    view.look(centre, tile_px, target_px, size, &layout);
    view.shows_whole_map = roam == Vec2::ZERO || overview.is_some();
}

fn move_camera(
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
    mut clear: ResMut<ClearColor>,
    view: Res<View>,
    map: ShownMap,
    art: Res<Art>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    *transform = Depth::Terrain.at(view.point_at(view.window / 2.0));
    if let Projection::Orthographic(projection) = &mut *projection {
        let Vec2 {
            x: width,
            y: height,
        } = view.window / view.tile_px * TILE;
        projection.scaling_mode = ScalingMode::Fixed { width, height };
    }
    clear.0 = match map.fog() {
        Some(_) => Color::BLACK,
        None => art.setting(map.scenery()).earth.into(),
    };
}
