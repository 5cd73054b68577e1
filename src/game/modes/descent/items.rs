//! Items on the ground.

use bevy::prelude::*;

use crate::game::base::{LevelReady, Session};
use crate::game::view::art::{Art, LOOP_FRAMES};
use crate::game::view::draw::pickups::Pickup;
use crate::modes::descent::{Item, Run};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_items);
}

/// An item's first cell in the item sheet.
pub fn item_cell(item: Item) -> usize {
    let row = match item {
        Item::Gold(_) => 0,
        Item::Oil => 1,
        Item::Potion => 2,
        Item::Pickaxe => 3,
        Item::Map => 4,
        Item::Sword => 5,
        Item::Shield => 6,
    };
    LOOP_FRAMES * row
}

fn spawn_items(_: On<LevelReady>, mut commands: Commands, session: Res<Session>, art: Res<Art>) {
    for &(pos, item) in session.game_as::<Run>().into_iter().flat_map(Run::items) {
        commands.spawn(Pickup::bundle(pos, item_cell(item), &art));
    }
}
