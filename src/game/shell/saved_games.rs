//! A copy of the store's lists, for menus to show each frame.

use bevy::prelude::*;

use crate::game::base::{Saves, Screen};
use crate::session::replay::Summary;
use crate::session::storage::{Listing, Records, ReplayEntry, SaveStore};

pub fn plugin(app: &mut App) {
    let saved = SavedGames::read(app.world().resource::<Saves>().store());
    app.insert_resource(saved)
        .add_systems(OnEnter(Screen::Title), refresh);
}

/// What the store held when a menu that lists it was last opened.
#[derive(Resource)]
pub struct SavedGames {
    /// The games in progress and the drawings, from the one worked on last.
    pub listings: Vec<Listing>,
    /// The best results.
    pub records: Records,
    /// Finished games, newest first.
    pub replays: Vec<(ReplayEntry, Summary)>,
    /// Whether nothing had been played.
    pub is_first_visit: bool,
}

impl SavedGames {
    fn read(store: &SaveStore) -> Self {
        let (listings, replays) = (store.listings(), store.recent_replays());
        Self {
            is_first_visit: listings.is_empty() && replays.is_empty(),
            listings,
            records: store.records(),
            replays,
        }
    }
}

pub fn refresh(world: &mut World) {
    world.insert_resource(SavedGames::read(world.resource::<Saves>().store()));
}
