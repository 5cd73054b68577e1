//! Lets the processor rest while the player stands still, the game is paused or its window is in the background.

use std::time::Duration;

use bevy::input::gamepad::GamepadEvent;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::report::FramesDrawn;
use super::watch::Watching;
use crate::game::auto_path::thread::ThreadState;
use crate::game::base::{
    Device, Exhibit, IS_DESKTOP, Jobs, Menus, Purpose, ScreenReader, Session, Touched,
};
use crate::rules::Rules;

pub fn plugin(app: &mut App) {
    app.init_resource::<WinitSettings>()
        .add_systems(Last, pace_frames);
}

/// The time between frames at rest. Keys and pointers cut it short, but neither a gamepad nor a screen reader does.
pub const LONGEST_NAP: Duration = Duration::from_secs(1);
/// A desktop queues a gamepad's events. A browser only tells how it stands now, so there a press
/// that fell between frames would be lost.
const GAMEPAD_NAP: Duration = Duration::from_millis(if IS_DESKTOP { 250 } else { 25 });
/// The same for a map that is still in view. It is the pace at which the sprites flicker.
const DOZE: Duration = Duration::from_millis(200);
/// A pause for thought, after which the thread's shimmer is not missed.
const THINKING: Duration = Duration::from_secs(6);
/// The title's backdrop is a show of its own, which is worth a while.
const TITLE_SHOW: Duration = Duration::from_secs(45);
/// The most that animation moves on in a frame that follows a nap, and in any other.
const STEP_AFTER_NAP: Duration = Duration::from_millis(20);
const LONGEST_STEP: Duration = Duration::from_millis(250);
/// Bevy times a frame when it has been drawn, so a nap is reported this late.
pub const FRAMES_LATE: u8 = 2;
/// Long enough after the last input or move for its animation to end.
const SETTLING: Duration = Duration::from_millis(1500);
/// Long enough to read a menu, so that a gamepad does not lag between presses.
const GAMEPAD_SETTLING: Duration = Duration::from_secs(20);

#[derive(Default)]
struct Activity {
    latest: Duration,
    /// The game's turns, as they were then.
    progress: u32,
    /// The frames to come whose time may hold a nap.
    drowsy_frames: u8,
}

fn pace_frames(
    mut settings: ResMut<WinitSettings>,
    mut activity: Local<Activity>,
    mut window_events: MessageReader<WindowEvent>,
    mut gamepad_events: MessageReader<GamepadEvent>,
    window: Single<&Window>,
    (gamepads, reader): (Query<&Gamepad>, Res<ScreenReader>),
    mut touches: MessageReader<Touched>,
    (session, thread_state, drawn): (Res<Session>, Res<ThreadState>, Res<FramesDrawn>),
    watching: Option<Res<Watching>>,
    (exhibit, jobs): (Res<Exhibit>, Res<Jobs>),
    menus: Res<Menus>,
    device: Res<Device>,
    (time, mut animation_time): (Res<Time<Real>>, ResMut<Time<Virtual>>),
) {
    let has_input =
        window_events.read().count() + gamepad_events.read().count() + touches.read().count() > 0;
    let progress = session.game().map_or(0, Rules::turns);
    let is_playing_out = thread_state.is_busy() || watching.is_some_and(|replay| !replay.is_done());
    // What the player has set going goes on in the background, but the title's own show does not.
    let is_at_work = std::mem::replace(&mut activity.progress, progress) != progress
        || exhibit.is_busy
        || is_playing_out && !menus.is_pausing();
    if has_input
        || jobs.is_busy()
        || !drawn.has_shown_map()
        || is_at_work && session.purpose != Purpose::Backdrop
    {
        activity.latest = time.elapsed();
    }

    let idle = time.elapsed() - activity.latest;
    let is_polled = window.focused && (!gamepads.is_empty() || reader.is_in_use);
    let is_out_of_play = menus.is_pausing() || !window.focused;
    let (patience, nap) = match (is_out_of_play, *device) {
        (true, Device::Gamepad) => (GAMEPAD_SETTLING, LONGEST_NAP),
        (true, _) => (SETTLING, LONGEST_NAP),
        // Its next press would wait for the nap to end.
        (false, Device::Gamepad) => (Duration::MAX, DOZE),
        (false, _) if session.purpose == Purpose::Backdrop => (TITLE_SHOW, DOZE),
        (false, _) => (THINKING, DOZE),
    };
    let mode = match (idle > patience, is_polled) {
        (false, _) => UpdateMode::Continuous,
        (true, false) => UpdateMode::reactive_low_power(nap),
        (true, true) => UpdateMode::reactive_low_power(nap.min(GAMEPAD_NAP)),
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);

    // Or the tap that ends a nap would be taken for a held key, and its step would be over before it was seen.
    activity.drowsy_frames = match mode {
        UpdateMode::Continuous => activity.drowsy_frames.saturating_sub(1),
        UpdateMode::Reactive { .. } => FRAMES_LATE + 1,
    };
    animation_time.set_max_delta(if activity.drowsy_frames > 0 {
        STEP_AFTER_NAP
    } else {
        LONGEST_STEP
    });
}
