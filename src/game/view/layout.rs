//! Fits the interface to the window, from a phone to 4K.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::game::base::{Device, FrameSet, Preferences, Screen};
use crate::session::storage::UiScale as TextSize;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<MapArea>()
        .add_systems(PreStartup, (measure_window, measure_map_space).chain())
        .add_systems(PreUpdate, measure_window.in_set(FrameSet::Intents))
        .add_systems(PostUpdate, measure_map_space.after(UiSystems::Layout));
}

/// Every screen is designed to fit each of these, in units, the shorter side first.
const SMALLEST_CANVASES: [Vec2; 2] = [Vec2::new(180.0, 180.0), Vec2::new(160.0, 300.0)];
/// With large text, every screen but a workbench fits this too, if it is upright.
const NARROWEST_CANVAS: Vec2 = Vec2::new(120.0, 210.0);
/// A smaller window shows only a corner of the interface. Squeezed further, margins would leave some nodes less
/// than nothing, and Bevy panics at that.
pub const LEAST_CANVAS: f32 = 120.0;
/// A large window shows about this many units on its shorter side.
const ROOMY_CANVAS: f32 = 330.0;
/// Logical pixels a unit below which text is hard to read.
const LEGIBLE: f32 = 1.7;
/// Logical pixels that a finger can hit.
const FINGER: f32 = 46.0;

/// The sizes that follow from the window and the device.
#[derive(Resource, Clone, PartialEq)]
pub struct Layout {
    /// The window's size in physical pixels, and never empty.
    pub window: Vec2,
    /// Physical pixels a unit.
    pub scale: f32,
    /// The height of a button, in units.
    pub button: f32,
    /// What the player is using.
    pub device: Device,
}

/// The pixels that the interface leaves free for the map.
#[derive(Resource, Default)]
pub struct MapArea(pub Rect);

/// The node whose place is the [`MapArea`]. With none, the map has the whole window.
#[derive(Component)]
pub struct MapSpace;

impl Default for Layout {
    fn default() -> Self {
        Self::new(
            Vec2::ONE,
            1.0,
            Device::Keyboard,
            TextSize::Auto,
            Screen::Title,
        )
    }
}

impl Layout {
    fn new(window: Vec2, pixel_ratio: f32, device: Device, size: TextSize, screen: Screen) -> Self {
        let window = window.max(Vec2::ONE);
        let wanted = (pixel_ratio * LEGIBLE)
            .max(window.min_element() / ROOMY_CANVAS)
            .round();
        let sides = Vec2::new(window.min_element(), window.max_element());
        let filling = |canvas: Vec2| (sides / canvas).min_element().floor();
        let largest = filling(SMALLEST_CANVASES[0]).max(filling(SMALLEST_CANVASES[1]));
        let may_be_narrow = window.y > window.x && screen != Screen::Workbench;
        let usual = wanted.min(largest);
        let scale = match size {
            TextSize::Small => usual - 1.0,
            TextSize::Auto => usual,
            TextSize::Large if may_be_narrow => {
                (usual + 1.0).min(largest.max(filling(NARROWEST_CANVAS)))
            }
            TextSize::Large => (usual + 1.0).min(largest),
        }
        .max(1.0);
        let button = if device == Device::Touch {
            (FINGER * pixel_ratio / scale).ceil()
        } else {
            0.0
        };
        Self {
            window,
            scale,
            button: button.max(20.0),
            device,
        }
    }

    /// The window's size in units.
    pub fn canvas(&self) -> Vec2 {
        self.window / self.scale
    }

    /// Whether the player is using a touch screen.
    pub fn is_touch(&self) -> bool {
        self.device == Device::Touch
    }

    /// Whether the HUD has room for more than what matters most.
    pub fn is_wide(&self) -> bool {
        self.canvas().x >= 360.0
    }

    /// Whether the window is taller than it is wide.
    pub fn is_portrait(&self) -> bool {
        self.window.y > self.window.x
    }
}

fn measure_map_space(
    spaces: Query<(&ComputedNode, &UiGlobalTransform), With<MapSpace>>,
    layout: Res<Layout>,
    mut area: ResMut<MapArea>,
) {
    let whole = Rect::from_corners(Vec2::ZERO, layout.window);
    area.0 = spaces.iter().next().map_or(whole, |(node, place)| {
        Rect::from_center_size(place.translation, node.size().max(Vec2::ONE))
    });
}

fn measure_window(
    window: Single<&Window>,
    device: Res<Device>,
    preferences: Res<Preferences>,
    screen: Option<Res<State<Screen>>>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let ratio = window.scale_factor();
    layout.set_if_neq(Layout::new(
        window.physical_size().as_vec2(),
        ratio,
        *device,
        preferences.ui_scale,
        screen.map_or_else(default, |screen| **screen),
    ));
    if ui_scale.0 != layout.scale / ratio {
        ui_scale.0 = layout.scale / ratio;
    }
}
