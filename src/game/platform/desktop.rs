//! The game as a desktop program.

use std::any::Any;
use std::io::{IsTerminal, stderr};
use std::panic::{self, AssertUnwindSafe};

use bevy::clipboard::Clipboard;
use bevy::ecs::system::NonSendMarker;
use bevy::log::{BoxedFmtLayer, tracing_subscriber};
use bevy::prelude::*;
use bevy::window::{Monitor, OnMonitor, PrimaryMonitor, WindowCreated, WindowMode, WindowResized};
use bevy::winit::WINIT_WINDOWS;
use winit::window::Icon;

use super::{desktop_files, desktop_reader};
use crate::game::base::{Abilities, Notice, Preferences, Session, Share, WebSite};
use crate::game::view::art::Art;
use crate::game::view::art::files::{asset, decode};
use crate::msg;
use crate::rules::Modes;
use crate::session::link::SiteAddress;
use crate::session::storage::{FileStore, SaveStore};
use crate::text::Language;

/// The game's doors to the machine: files, the clipboard and the window.
pub struct PlatformPlugin;

impl Plugin for PlatformPlugin {
    fn build(&self, app: &mut App) {
        let site = std::env::var(SiteAddress::VARIABLE)
            .ok()
            .and_then(|address| address.parse().ok());
        app.insert_resource(WebSite(site))
            .insert_resource(Abilities {
                file_drop: !is_on_wayland(),
                ..default()
            })
            .add_plugins((desktop_files::plugin, desktop_reader::plugin))
            .add_observer(share_command)
            .add_observer(outlive_monitor)
            .add_systems(
                Update,
                (fit_monitor, set_icon.run_if(on_message::<WindowCreated>)),
            )
            .add_systems(
                Update,
                (
                    follow_full_screen,
                    set_full_screen.run_if(resource_changed::<Preferences>),
                )
                    .chain(),
            );
    }
}

/// This is how winit chooses between that and X11.
fn is_on_wayland() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET")
}

/// The most of a monitor that the first window takes, which leaves room for a title and a task bar.
const MOST_OF_MONITOR: f32 = 0.85;

pub fn store(modes: Modes) -> SaveStore {
    SaveStore::new(FileStore::for_user(), modes)
}

fn set_full_screen(mut window: Single<&mut Window>, preferences: Res<Preferences>) {
    window.mode = match preferences.full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
}

/// Turns the setting off or on when the desktop, and not the game, has changed the window.
fn follow_full_screen(
    _: NonSendMarker,
    mut resizes: MessageReader<WindowResized>,
    mut was_full: Local<bool>,
    mut preferences: ResMut<Preferences>,
) {
    let is_full = resizes.read().last().and_then(|resized| {
        WINIT_WINDOWS
            .with_borrow(|winit| Some(winit.get_window(resized.window)?.fullscreen().is_some()))
    });
    if let Some(is_full) = is_full.filter(|&is_full| is_full != *was_full) {
        (*was_full, preferences.full_screen) = (is_full, is_full);
    }
}

/// Bevy despawns a window along with the monitor that it is on, which ends the game.
fn outlive_monitor(link: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(link.entity).try_remove::<OnMonitor>();
}

fn fit_monitor(
    mut window: Single<&mut Window>,
    mut is_fitted: Local<bool>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32 * MOST_OF_MONITOR;
    let (size, is_first) = (window.size(), !std::mem::replace(&mut *is_fitted, true));
    let share = (room / size).min_element();
    if is_first && share < 1.0 {
        let Vec2 {
            x: width,
            y: height,
        } = (size * share).floor();
        window.resolution.set(width, height);
    }
}

/// Keeps the engine's start-up chatter out of the way of the game's own lines.
pub const LOG_FILTER: &str = "bevy_app=warn,bevy_winit=warn,winit=error,sctk_adwaita=off";

pub fn window() -> Window {
    Window {
        title: "Clew".into(),
        // Wayland finds the icon in the desktop entry of this name.
        name: Some("clew".into()),
        ..default()
    }
}

/// The windows belong to the main thread, which the marker keeps this system on.
fn set_icon(_: NonSendMarker) {
    let image = decode(asset!("icon.png"));
    let UVec2 {
        x: width,
        y: height,
    } = image.size();
    let icon = image
        .data
        .and_then(|pixels| Icon::from_rgba(pixels, width, height).ok());
    WINIT_WINDOWS.with_borrow(|winit| {
        for window in winit.windows.values() {
            window.set_window_icon(icon.clone());
        }
    });
}

/// A command that holds a drawn map would fill the window.
const LONGEST_ECHO: usize = 200;

fn share_command(
    share: On<Share>,
    mut commands: Commands,
    mut clipboard: ResMut<Clipboard>,
    session: Res<Session>,
    art: Res<Art>,
) {
    let command = || {
        share
            .game
            .as_ref()
            .or(session.spec())
            .map(|spec| format!("clew play {spec}"))
    };
    let Some(whole) = share
        .result
        .as_ref()
        .map(|result| art.say(result))
        .or_else(command)
    else {
        return;
    };
    // The font has no hollow star.
    let text = whole.replace('☆', "");
    commands.trigger(Notice(match clipboard.set_text(&whole) {
        Ok(()) if text.len() > LONGEST_ECHO => msg!("desktop-copied-command"),
        Ok(()) => msg!("desktop-copied-text", text),
        Err(_) if text.len() > LONGEST_ECHO => msg!("desktop-clipboard-refused"),
        Err(_) => msg!("desktop-clipboard-refused-this", text),
    }));
}

pub fn system_language() -> &'static str {
    Language::of_system()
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
