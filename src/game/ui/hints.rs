//! The HUD's line of help in a first maze, at a lock, and on the way to the first beacons.
//!
//! Descent has more to explain, and its own caption.

use bevy::prelude::*;

use super::Caption;
use crate::game::FrameSet;
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::input::Device;
use crate::game::keeping::Catalogue;
use crate::map::Direction;
use crate::rules::endless::{Journey, Lantern};
use crate::rules::{Game, Level};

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
) {
    let hint = match map.game().filter(|_| map.purpose == Purpose::Play) {
        Some(Game::Maze(level)) => in_maze(level, catalogue.is_first_visit, *device),
        Some(Game::Endless(journey)) => on_journey(journey),
        _ => return,
    };
    caption.set_if_neq(Caption(hint.into()));
}

fn in_maze(level: &Level, is_first_visit: bool, device: Device) -> &'static str {
    let is_locked = |way| {
        let lock = level.grid().get(level.player().step(way)).lock();
        lock.is_some_and(|key| !level.keys().contains(key))
    };
    match device {
        _ if Direction::ALL.into_iter().any(is_locked) => "Locked. Find the key of the same shape.",
        _ if !is_first_visit || level.trail().steps() >= MAZE_HINT_STEPS => "",
        Device::Keyboard => "Walk to the glowing door with the arrows. ? lists the controls.",
        Device::Touch => "Swipe or tap to walk to the glowing door.",
        Device::Gamepad => "Walk to the glowing door with the stick or the D-pad.",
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
