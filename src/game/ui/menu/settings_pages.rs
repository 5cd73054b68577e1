//! The menus of settings and of keys, and the list of controls.

use super::forms::{Choice, turned};
use super::parts::{button, choice, control_list, on_off};
use super::{Control, Menu, Row};
use crate::game::input::{BINDINGS, Binding, Device, Order, walking_letters};
use crate::rules::{Action, Game};
use crate::storage::{Settings, UiScale};

const VOLUME_STEP: i8 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsChoice {
    Volume,
    UiScale,
    ReducedMotion,
    HighContrast,
    FullScreen,
}

pub fn turn(settings: &mut Settings, choice: SettingsChoice, by: isize) {
    match choice {
        SettingsChoice::Volume => {
            settings.volume_percent = settings
                .volume_percent
                .saturating_add_signed(by as i8 * VOLUME_STEP)
                .min(100);
        }
        SettingsChoice::UiScale => settings.ui_scale = turned(&UiScale::ALL, settings.ui_scale, by),
        SettingsChoice::ReducedMotion => settings.reduced_motion ^= true,
        SettingsChoice::HighContrast => settings.high_contrast ^= true,
        SettingsChoice::FullScreen => settings.full_screen ^= true,
    }
}

pub fn settings(settings: &Settings) -> Vec<Row> {
    use SettingsChoice::*;
    let row = |label, which, value: &str| choice(label, Choice::Settings(which), value);
    vec![
        Row::Heading("Settings".into()),
        row("Volume", Volume, &format!("{}%", settings.volume_percent)),
        row("Text size", UiScale, &format!("{:?}", settings.ui_scale)),
        row(
            "Motion",
            ReducedMotion,
            if settings.reduced_motion {
                "reduced"
            } else {
                "full"
            },
        ),
        row(
            "Contrast",
            HighContrast,
            if settings.high_contrast {
                "high"
            } else {
                "normal"
            },
        ),
        row("Full screen", FullScreen, on_off(settings.full_screen)),
        button("Change keys", Order::Open(Menu::Keys)),
        button("Controls", Order::Open(Menu::Controls)),
        Row::Aside(concat!("Clew ", env!("CARGO_PKG_VERSION")).into()),
        button("Back", Order::Back),
    ]
}

pub fn keys(settings: &Settings) -> Vec<Row> {
    let binding = |(index, binding): (usize, &Binding)| {
        Row::Control(
            binding.label.into(),
            Control::Key(index, binding.key(settings).into()),
        )
    };
    let mut rows = vec![
        Row::Heading("Keys".into()),
        Row::Note("The arrows always walk too.".into()),
    ];
    rows.extend(BINDINGS.iter().enumerate().map(binding));
    rows.extend([
        button("Reset all", Order::ResetKeys),
        button("Back", Order::Back),
    ]);
    rows
}

pub fn await_key(index: usize) -> Vec<Row> {
    vec![
        Row::Heading(BINDINGS[index].label.into()),
        Row::Note("Press its new key.".into()),
        button("Cancel", Order::Back),
    ]
}

pub fn controls(device: Device, settings: &Settings, game: Option<&Game>) -> Vec<Row> {
    let keys = format!("Arrows, {}", walking_letters(settings));
    let moving: &[(&str, &str)] = match device {
        Device::Keyboard => &[
            (&keys, "Walk"),
            ("Shift + move", "Run to a fork"),
            ("Click", "Travel there"),
            ("Wheel, + -", "Zoom"),
        ],
        Device::Gamepad => &[
            ("D-pad, stick", "Walk"),
            ("RT + move", "Run to a fork"),
            ("Right stick", "Zoom"),
        ],
        Device::Touch => &[
            ("Swipe", "Run to a fork"),
            ("Tap", "Travel there"),
            ("Pinch", "Zoom"),
            ("Thread", "A* finds the way"),
            ("Walk", "Follow the thread"),
        ],
    };
    let always = [
        (Order::ToggleThread, "Show the thread"),
        (Order::ToggleAutoWalk, "Walk the thread"),
        (Order::ToggleMap, "Whole map"),
        (Order::Back, "Pause"),
    ];
    let in_mode: &[_] = match game {
        Some(Game::Endless(_)) => &[],
        Some(Game::Descent(_)) => &[
            (Order::Explore, "Explore the fog"),
            (Order::Act(Action::Wait), "Wait a turn"),
            (Order::Act(Action::Drink), "Drink a potion"),
            (Order::Act(Action::Dig), "Dig a wall"),
        ],
        _ => &[
            (Order::Explore, "Explore the fog"),
            (Order::NewMaze, "New maze"),
            (Order::Restart, "Restart"),
        ],
    };
    let orders = always
        .iter()
        .chain(in_mode)
        .filter_map(|&(order, effect)| Some((device.name_of(order, settings)?, effect)));
    let inspecting = (device == Device::Touch && matches!(game, Some(Game::Descent(_))))
        .then_some(("Hold", "What is this?"));
    control_list(moving.iter().copied().chain(inspecting).chain(orders))
}
