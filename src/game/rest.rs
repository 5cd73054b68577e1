//! Lets the processor rest while the game is paused or its window is in the background.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::auto_path::Guide;
use super::generation::{CurrentMap, Purpose};
use super::input::Device;
use super::modes::Watching;
use super::platform;
use super::report::FramesDrawn;
use super::ui::menu::Menus;

pub fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .add_systems(Last, pace_frames);
}

/// The time between frames at rest. Keys and pointers cut it short, but a gamepad does not.
pub const LONGEST_NAP: Duration = Duration::from_secs(1);
/// Long enough after the last input or move for its animation to end.
const SETTLING: Duration = Duration::from_millis(1500);
/// Long enough to read a menu, so that a gamepad does not lag between presses.
const GAMEPAD_SETTLING: Duration = Duration::from_secs(20);

#[derive(Default)]
struct Activity {
    latest: Duration,
    /// The game's turns or the Lab's revision, as they were then.
    progress: u64,
}

fn pace_frames(
    mut settings: ResMut<WinitSettings>,
    mut activity: Local<Activity>,
    mut window_events: MessageReader<WindowEvent>,
    mut gamepad_events: MessageReader<GamepadEvent>,
    window: Single<&Window>,
    gamepads: Query<&Gamepad>,
    (map, guide, drawn): (Res<CurrentMap>, Res<Guide>, Res<FramesDrawn>),
    watching: Option<Res<Watching>>,
    menus: Res<Menus>,
    device: Res<Device>,
    time: Res<Time<Real>>,
) {
    let has_input = window_events.read().count() + gamepad_events.read().count() > 0;
    let progress = map.game().map(|game| game.turns().into());
    let progress = progress
        .or(map.lab().map(|lab| lab.revision()))
        .unwrap_or(0);
    let is_playing_out = guide.is_busy() || watching.is_some_and(|replay| !replay.is_done());
    // What the player has set going goes on in the background, but the title's own show does not.
    let is_at_work = std::mem::replace(&mut activity.progress, progress) != progress
        || map.lab().is_some_and(|lab| !lab.is_caught_up())
        || is_playing_out && !menus.is_pausing();
    if has_input || !drawn.has_shown_map() || is_at_work && map.purpose != Purpose::Backdrop {
        activity.latest = time.elapsed();
    }

    let settling = match *device {
        Device::Gamepad => GAMEPAD_SETTLING,
        _ => SETTLING,
    };
    let is_idle = time.elapsed() - activity.latest > settling;
    let mode = match (
        is_idle && (menus.is_pausing() || !window.focused),
        gamepads.is_empty() || !window.focused,
    ) {
        (false, _) => UpdateMode::Continuous,
        (true, true) => UpdateMode::reactive_low_power(LONGEST_NAP),
        (true, false) => UpdateMode::reactive_low_power(platform::GAMEPAD_NAP),
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}
