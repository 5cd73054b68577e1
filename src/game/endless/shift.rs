//! Keeping up with the window on the endless world.
//!
//! Everything is drawn in the window's own coordinates, which stay small, so an `f32` is as exact
//! a million tiles out as at the start. The price is that whatever remembers a position must move
//! it, or drop it, when the window moves.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::player::Happened;
use crate::rules::Event;

/// The moves of the window that a system has yet to take account of.
#[derive(SystemParam)]
pub struct Shifts<'w, 's> {
    events: MessageReader<'w, 's, Happened>,
}

impl Shifts<'_, '_> {
    /// What to add to a remembered point, if the window has moved since the last call.
    pub fn take(&mut self) -> Option<Vec2> {
        let shifts = self.events.read().filter_map(|event| match event.0 {
            Event::WindowMoved { dx, dy } => Some(IVec2::new(dx, dy).as_vec2()),
            _ => None,
        });
        shifts.reduce(|sum, shift| sum + shift)
    }
}
