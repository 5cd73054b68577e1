//! The HUD's line of help on the way to the first beacons.

use bevy::prelude::*;

use crate::game::generation::{CurrentMap, Purpose};
use crate::game::ui::Caption;
use crate::rules::endless::{Journey, Lantern};

/// How long a hint stays on a new leg.
const HINT_STEPS: u32 = 12;

pub fn write_caption(mut caption: ResMut<Caption>, map: Res<CurrentMap>) {
    if let Some(journey) = map.journey().filter(|_| map.purpose == Purpose::Play) {
        caption.set_if_neq(Caption(hint(journey).into()));
    }
}

fn hint(journey: &Journey) -> &'static str {
    match journey.beacons_reached() {
        _ if journey.is_over() => "",
        _ if journey.lantern().oil() < Lantern::LOW => "Your lantern is guttering.",
        _ if journey.leg_steps() >= HINT_STEPS => "",
        0 => "Follow the arrow to the beacon. Every step burns oil.",
        1 => "Each beacon is further than the last. Spare oil is kept.",
        _ => "",
    }
}
