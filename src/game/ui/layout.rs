//! Fits the interface to the window, from a phone to 4K.

use bevy::prelude::*;

use crate::game::FrameSet;
use crate::game::input::Device;
use crate::game::keeping::Preferences;
use crate::game::modes::Screen;
use crate::storage::UiScale as TextSize;

pub fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .add_systems(PreStartup, measure_window)
        .add_systems(PreUpdate, measure_window.in_set(FrameSet::Orders));
}

/// Every screen is designed to fit this many units each way.
const SMALLEST_CANVAS: f32 = 180.0;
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

impl Default for Layout {
    fn default() -> Self {
        Self::new(Vec2::ONE, 1.0, Device::Keyboard, TextSize::Auto)
    }
}

impl Layout {
    pub(super) const TOP_BAR: f32 = 17.0;
    /// The debrief's width beside the map, and its height less its buttons under the map.
    pub(super) const SIDE_PANEL: Vec2 = Vec2::new(176.0, 108.0);

    fn new(window: Vec2, pixel_ratio: f32, device: Device, size: TextSize) -> Self {
        let window = window.max(Vec2::ONE);
        let wanted = (pixel_ratio * LEGIBLE)
            .max(window.min_element() / ROOMY_CANVAS)
            .round();
        let largest = (window.min_element() / SMALLEST_CANVAS).floor();
        let notch = match size {
            TextSize::Small => -1.0,
            TextSize::Auto => 0.0,
            TextSize::Large => 1.0,
        };
        let scale = (wanted.min(largest) + notch).min(largest).max(1.0);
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

    /// The pixels that the interface leaves free for the map on `screen`.
    pub fn map_area(&self, screen: Screen) -> Rect {
        const MARGIN: f32 = 6.0;
        let (before, after) = match screen {
            Screen::Starting | Screen::Title | Screen::Lab => (Vec2::ZERO, Vec2::ZERO),
            Screen::Playing => (Vec2::Y * Self::TOP_BAR, Vec2::Y * self.button),
            Screen::Debrief if self.is_portrait() => (
                Vec2::splat(MARGIN),
                Vec2::new(MARGIN, Self::SIDE_PANEL.y + 4.0 * self.button + MARGIN),
            ),
            Screen::Debrief => (
                Vec2::splat(MARGIN),
                Vec2::new(Self::SIDE_PANEL.x + 2.0 * MARGIN, MARGIN),
            ),
        };
        let min = before * self.scale;
        Rect {
            min,
            max: (self.window - after * self.scale).max(min + 1.0),
        }
    }
}

fn measure_window(
    window: Single<&Window>,
    device: Res<Device>,
    preferences: Res<Preferences>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let ratio = window.scale_factor();
    layout.set_if_neq(Layout::new(
        window.physical_size().as_vec2(),
        ratio,
        *device,
        preferences.ui_scale,
    ));
    if ui_scale.0 != layout.scale / ratio {
        ui_scale.0 = layout.scale / ratio;
    }
}
