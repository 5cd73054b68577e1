//! The game as a desktop program.

use std::any::Any;
use std::io::{IsTerminal, stderr};
use std::panic::{self, AssertUnwindSafe};

use bevy::clipboard::Clipboard;
use bevy::log::{BoxedFmtLayer, tracing_subscriber};
use bevy::prelude::*;

use crate::game::FrameSet;
use crate::game::generation::CurrentMap;
use crate::game::input::Order;
use crate::game::ui::Notice;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, share_command.in_set(FrameSet::Orders));
}

/// A desktop program has a way out of its own.
pub const CAN_QUIT: bool = true;

/// Keeps the engine's start-up chatter out of the way of the game's own lines.
pub const LOG_FILTER: &str = "bevy_app=warn,bevy_winit=warn,winit=error";

pub fn window() -> Window {
    Window {
        title: "Clew".into(),
        name: Some("clew".into()),
        ..default()
    }
}

/// A desktop has a keyboard, and its player types straight into the focused field.
pub fn ask_text(_label: &str, _value: &str) {}

fn share_command(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut clipboard: ResMut<Clipboard>,
    map: Res<CurrentMap>,
) {
    for _ in orders.read().filter(|&&order| order == Order::Share) {
        let command = format!("clew play {}", map.launch);
        commands.trigger(match clipboard.set_text(&command) {
            Ok(()) => Notice::new(format!("Copied: {command}")),
            Err(_) => Notice::new(format!(
                "The clipboard refused it. To share this game: {command}"
            )),
        });
    }
}

/// Colours the log only for a terminal, so that scripts can read it.
pub fn log_format(_: &mut App) -> Option<BoxedFmtLayer> {
    let layer = tracing_subscriber::fmt::layer().with_writer(stderr);
    Some(Box::new(layer.with_ansi(stderr().is_terminal())))
}

/// Bevy reports a machine that cannot show the game by panicking with these words.
const START_FAILURES: [(&str, &str); 3] = [
    (
        "Failed to build event loop",
        "there is no display to open the game's window on",
    ),
    ("Unable to find a GPU", NO_ADAPTER),
    (
        "libxkbcommon",
        "the keyboard library libxkbcommon-x11 is not installed",
    ),
];
const NO_ADAPTER: &str =
    "no graphics adapter was found; install a Vulkan, Metal or DirectX 12 driver";

/// Runs `play`, turning those panics into a sentence and leaving all others as they are.
pub fn explain_start_failures(play: impl FnOnce() -> AppExit) -> Result<AppExit, String> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if start_failure(info.payload()).is_none() {
            report(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(play)).map_err(|payload| {
        start_failure(&*payload)
            .unwrap_or_else(|| panic::resume_unwind(payload))
            .to_owned()
    })
}

fn start_failure(payload: &(dyn Any + Send)) -> Option<&'static str> {
    let message = payload.downcast_ref::<String>()?;
    START_FAILURES
        .iter()
        .find(|(words, _)| message.contains(words))
        .map(|&(_, cause)| cause)
}
