//! Play, pause and speed.

use bevy::prelude::*;

use crate::game::base::{Exhibit, Menus};
use crate::game::view::camera::Focus;
use crate::game::view::point::point_of;
use crate::modes::lab::{Lab, Step};

/// Steps a second. One notch past the last is instant.
const SPEEDS: [u32; 14] = [
    1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 2_000, 10_000, 50_000, 250_000,
];
/// The speed starts at whatever shows a whole map in about this long.
const USUAL_SECS: usize = 12;
/// A lesson is for the shape of a search, so it starts quicker.
const LESSON_SPEED: usize = 15;
/// Beyond this many steps a second, following the current tile would be a blur.
const FOLLOWED_SPEED: u32 = 60;

#[derive(Resource)]
pub struct Transport {
    pub is_playing: bool,
    /// Whether the camera keeps to the current tile, which it does until the map is dragged.
    pub is_following: bool,
    /// An index into [`SPEEDS`], once the player has chosen one.
    notch: Option<usize>,
    owed: f32,
}

impl Default for Transport {
    fn default() -> Self {
        Self {
            is_playing: true,
            is_following: true,
            notch: None,
            owed: 0.0,
        }
    }
}

impl Transport {
    /// Steps a second, or `None` for instant.
    pub fn speed(&self, lab: &Lab) -> Option<u32> {
        SPEEDS.get(self.notch(lab)).copied()
    }

    pub fn change_speed(&mut self, lab: &Lab, by: isize) {
        self.notch = Some(self.notch(lab).saturating_add_signed(by).min(SPEEDS.len()));
    }

    /// Plays or pauses. Playing from the end starts again.
    pub fn toggle(&mut self, lab: &mut Lab) {
        self.is_playing ^= true;
        self.is_following = true;
        if self.is_playing && is_at_end(lab) {
            lab.seek(0);
        }
    }

    pub fn seek(&mut self, lab: &mut Lab, step: Step) {
        (self.is_playing, self.is_following) = (false, true);
        lab.seek(step);
    }

    fn notch(&self, lab: &Lab) -> usize {
        let slowest = lab.lesson().map_or(4, |_| LESSON_SPEED);
        let wanted = (lab.grid().size().area() / 3 / USUAL_SECS).max(slowest);
        self.notch.unwrap_or_else(|| {
            SPEEDS
                .partition_point(|&speed| (speed as usize) < wanted)
                .min(SPEEDS.len() - 1)
        })
    }
}

pub fn is_at_end(lab: &Lab) -> bool {
    lab.length() == Some(lab.target())
}

pub fn play(
    mut exhibit: ResMut<Exhibit>,
    mut transport: ResMut<Transport>,
    mut focus: ResMut<Focus>,
    menus: Res<Menus>,
    time: Res<Time>,
) {
    let Some(lab) = exhibit.get_mut::<Lab>() else {
        return;
    };
    let speed = transport.speed(lab);
    let can_follow = !transport.is_playing || speed.is_some_and(|speed| speed <= FOLLOWED_SPEED);
    if let Some(current) = lab
        .current(0)
        .filter(|_| transport.is_following && can_follow)
    {
        focus.0 = Some(point_of(current));
    }
    // Waiting for the last seek keeps a slow machine from falling ever further behind.
    if !transport.is_playing || menus.top().is_some() || !lab.is_caught_up() {
        return;
    }
    transport.is_playing = !is_at_end(lab);
    transport.owed = transport.owed.fract() + speed.unwrap_or(0) as f32 * time.delta_secs();
    lab.seek(speed.map_or(Step::MAX, |_| {
        lab.target().saturating_add(transport.owed as Step)
    }));
}
