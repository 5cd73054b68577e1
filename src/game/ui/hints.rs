//! The HUD's line of help in a first maze, at a lock, and on the way to the first beacons.
//!
//! Descent has more to explain, and its own caption.

use bevy::prelude::*;

use super::Caption;
use crate::game::FrameSet;
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::input::{Device, walking_letters};
use crate::game::keeping::{Catalogue, Preferences};
use crate::map::Direction;
use crate::rules::endless::{Journey, Lantern};
use crate::rules::{Game, Level};
use crate::storage::Settings;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, write_hint.in_set(FrameSet::Animate));
}

/// How long a hint stays at the start of a maze, and of a leg.
const MAZE_HINT_STEPS: u32 = 3;
const LEG_HINT_STEPS: u32 = 12;

fn write_hint(
    mut caption: ResMut<Caption>,
    map: Res<CurrentMap>,
    catalogue: Res<Catalogue>,
    device: Res<Device>,
    preferences: Res<Preferences>,
) {
    let hint = match map.game().filter(|_| map.purpose == Purpose::Play) {
        Some(Game::Maze(level)) => in_maze(level, catalogue.is_first_visit, *device, &preferences),
        Some(Game::Endless(journey)) if journey.steps() < MAZE_HINT_STEPS => format!(
            "{} Follow the arrow to the beacon.",
            how_to_walk(*device, &preferences)
        ),
        Some(Game::Endless(journey)) => on_journey(journey).into(),
        _ => return,
    };
    caption.set_if_neq(Caption(hint));
}

/// A sentence on how to move with what the player is holding.
pub fn how_to_walk(device: Device, settings: &Settings) -> String {
    match device {
        Device::Touch => "Swipe to walk.".into(),
        Device::Gamepad => "Walk with the stick or the D-pad.".into(),
        Device::Keyboard => format!("Walk with the arrows or {}.", walking_letters(settings)),
    }
}

fn in_maze(level: &Level, is_first_visit: bool, device: Device, settings: &Settings) -> String {
    let is_locked = |way| {
        let lock = level.grid().get(level.player().step(way)).lock();
        lock.is_some_and(|key| !level.keys().contains(key))
    };
    let walk = || how_to_walk(device, settings);
    match device {
        _ if Direction::ALL.into_iter().any(is_locked) => {
            "Locked. Find the key of the same shape.".into()
        }
        _ if !is_first_visit || level.trail().steps() >= MAZE_HINT_STEPS => String::new(),
        Device::Keyboard => format!("{} Find the glowing door. ? lists the controls.", walk()),
        _ => format!("{} Find the glowing door.", walk()),
    }
}

fn on_journey(journey: &Journey) -> &'static str {
    match journey.beacons_reached() {
        _ if journey.is_over() => "",
        _ if journey.lantern().oil() < Lantern::LOW => "Your lantern is running dry.",
        _ if journey.leg_steps() >= LEG_HINT_STEPS => "",
        0 => "Follow the arrow to the beacon. Every step burns oil.",
        1 => "Each beacon is further than the last. Spare oil is kept.",
        _ => "",
    }
}
