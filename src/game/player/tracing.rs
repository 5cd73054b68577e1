//! Tracing the way as on paper: the hero follows a mouse or a finger that is dragged from them.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use crate::game::base::{Gesture, Menus, Turns};
use crate::game::view::camera::view::View;
use crate::game::view::point::spot;
use crate::map::Pos;
use crate::rules::ways_nearby;

/// How far from the hero a drag may start: in tiles, or in units of the interface if that is more.
const GRIP_TILES: f32 = 1.0;
const GRIP_UNITS: f32 = 14.0;
/// How many steps the hero looks ahead. It is enough for a quick hand, and too few to solve anything.
const LOOK_AHEAD: usize = 5;
/// How much nearer the pointer each step must bring them, in tiles, so that a trembling hand takes none.
const WORTH_A_STEP: f32 = 0.3;

/// The button or finger that is down.
#[derive(Resource, Default)]
pub struct Tracing {
    /// Whether it is tracing, once it has moved.
    is_on: Option<bool>,
    has_rested: bool,
    /// Whether it traced in this frame, though it may have lifted since.
    has_traced: bool,
}

impl Tracing {
    pub fn has_the_finger(&self) -> bool {
        self.has_traced
    }
}

pub fn trace(
    mut gestures: MessageReader<Gesture>,
    mut tracing: ResMut<Tracing>,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    menus: Res<Menus>,
    view: Res<View>,
) {
    let mut has_swiped = false;
    tracing.has_traced = false;
    for &gesture in gestures.read() {
        let level = turns
            .session()
            .walked_level()
            .filter(|_| turns.heeds_player(&menus) && turns.game().is_some());
        match (gesture, level) {
            (Gesture::Rest, _) => tracing.has_rested = true,
            (Gesture::Swipe(_), _) => has_swiped = true,
            (Gesture::Lift, _) => (tracing.is_on, tracing.has_rested) = (None, false),
            (Gesture::Drag { start, to, .. }, Some(level)) => {
                let place = |pos: Pos| spot(turns.session().shape(), pos);
                let grip = (GRIP_TILES * view.tile_px).max(GRIP_UNITS * view.ui_px);
                // Among squares, a flick that happens to start on the hero is still a swipe.
                let is_meant = !has_swiped || tracing.has_rested || level.shape().is_some();
                if !*tracing.is_on.get_or_insert(
                    is_meant && view.pixel_of(place(level.player())).distance(start) <= grip,
                ) {
                    continue;
                }
                let fault = |way: &Vec<Pos>| {
                    place(way[way.len() - 1]).distance(view.point_at(to))
                        + WORTH_A_STEP * way.len() as f32
                };
                let way = ways_nearby(level, LOOK_AHEAD)
                    .into_iter()
                    .min_by(|a, b| fault(a).total_cmp(&fault(b)));
                (*autopilot, tracing.has_traced) = (Autopilot::Off, true);
                if way
                    .into_iter()
                    .flatten()
                    .skip(1)
                    .try_for_each(|next| turns.walk_to(next))
                    .is_break()
                {
                    // Something has happened that the player should look at before they go on.
                    tracing.is_on = Some(false);
                }
            }
            _ => {}
        }
    }
}
