//! What a mode adds to the menus. One that adds nothing can still be played, saved and replayed.

use bevy::prelude::*;

use super::{FileReceived, Row, Session};
use crate::rules::Mode;
use crate::session::storage::Records;
use crate::text::Message;

/// One mode's part of each shared menu.
#[derive(Clone, Copy, Default)]
pub struct ModeScreens {
    /// Its buttons on the title, each with what to say while it has the focus. By default it has
    /// one, which starts it.
    pub title: Option<fn(&World) -> Vec<(Row, Message)>>,
    /// What it has in store for a player who has begun it. With no game to continue, the title leads with this.
    pub next: Option<fn(&World) -> Option<Row>>,
    /// Its pause menu.
    pub pause: Option<fn(&World) -> Vec<Row>>,
    /// The page at the end of one of its games.
    pub ending: Option<fn(&World) -> Vec<Row>>,
    /// Its list of controls.
    pub controls: Option<fn(&World) -> Vec<Row>>,
    /// Its table of records, with help or without.
    pub records: Option<fn(&Records, bool) -> Vec<Row>>,
    /// Takes a file of a kind that only it reads, and says whether it was one.
    pub open_file: Option<fn(&mut World, &FileReceived) -> bool>,
}

#[derive(Resource, Default)]
struct Registry(Vec<(&'static dyn Mode, ModeScreens)>);

impl ModeScreens {
    /// Makes these the screens of `mode`.
    pub fn add(self, app: &mut App, mode: &'static dyn Mode) {
        app.world_mut()
            .get_resource_or_init::<Registry>()
            .0
            .push((mode, self));
    }

    /// The screens of `mode`.
    pub fn of(world: &World, mode: &dyn Mode) -> Self {
        let mut all = world
            .get_resource::<Registry>()
            .into_iter()
            .flat_map(|registry| &registry.0);
        all.find(|(owner, _)| owner.name() == mode.name())
            .map(|&(_, screens)| screens)
            .unwrap_or_default()
    }

    /// The screens of the mode that is being played.
    pub fn current(world: &World) -> Self {
        world
            .resource::<Session>()
            .spec()
            .map(|spec| Self::of(world, spec.mode()))
            .unwrap_or_default()
    }
}
