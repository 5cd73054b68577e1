//! The time that a game has taken.

use bevy::prelude::*;

use super::rest::{FRAMES_LATE, LONGEST_NAP};
use crate::game::base::{Clock, FrameSet, Menus, Purpose, Screen, Session};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        run_clock
            .run_if(in_state(Screen::Playing))
            .in_set(FrameSet::Generate),
    );
}

fn run_clock(
    mut clock: ResMut<Clock>,
    mut frames_to_skip: Local<u8>,
    session: Res<Session>,
    menus: Res<Menus>,
    time: Res<Time<Real>>,
) {
    if menus.is_pausing() {
        return *frames_to_skip = FRAMES_LATE;
    }
    if *frames_to_skip > 0 {
        return *frames_to_skip -= 1;
    }
    let is_under_way = session.live_game().is_some_and(|game| game.turns() > 0);
    if is_under_way && session.purpose == Purpose::Play {
        // Frames are far apart while the game rests, and further only if it was suspended.
        clock.0 += time.delta().min(LONGEST_NAP);
    }
}
