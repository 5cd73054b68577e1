//! The time that a game has taken.

use std::fmt;
use std::time::Duration;

use bevy::prelude::*;

use super::Screen;
use crate::game::FrameSet;
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::rest::LONGEST_NAP;
use crate::game::ui::menu::Menus;
use crate::replay::{self, Millis};

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>().add_systems(
        Update,
        run_clock
            .run_if(in_state(Screen::Playing))
            .in_set(FrameSet::Generate),
    );
}

/// Time spent on this game, from the first step and not counting pauses.
#[derive(Resource, Default)]
pub struct Clock(pub Duration);

impl Clock {
    /// The time as replays count it.
    pub fn millis(&self) -> Millis {
        self.0.as_millis() as Millis
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&replay::clock(self.millis()))
    }
}

/// Bevy times a frame when it has been drawn, so a nap in a pause is reported this late.
const FRAMES_LATE: u8 = 2;

fn run_clock(
    mut clock: ResMut<Clock>,
    mut frames_to_skip: Local<u8>,
    map: Res<CurrentMap>,
    menus: Res<Menus>,
    time: Res<Time<Real>>,
) {
    if menus.is_pausing() {
        return *frames_to_skip = FRAMES_LATE;
    }
    if *frames_to_skip > 0 {
        return *frames_to_skip -= 1;
    }
    let is_under_way = map.live_game().is_some_and(|game| game.turns() > 0);
    if is_under_way && map.purpose == Purpose::Play {
        // Frames are far apart while the game rests, and further only if it was suspended.
        clock.0 += time.delta().min(LONGEST_NAP);
    }
}
