//! Backing up to a file, and restoring from one.

use bevy::prelude::*;

use super::{Catalogue, Keeper, Preferences};
use crate::daily::Date;
use crate::game::input::Order;
use crate::game::ui::Notice;
use crate::game::ui::menu::{Menu, Menus};
use crate::game::{FrameSet, platform};

pub fn plugin(app: &mut App) {
    app.add_observer(restore)
        .add_systems(PreUpdate, back_up.in_set(FrameSet::Orders));
}

/// The player has handed the game the text of a backup.
#[derive(Event)]
pub struct BackupReceived(pub String);

fn back_up(mut commands: Commands, mut orders: MessageReader<Order>, keeper: Res<Keeper>) {
    for _ in orders.read().filter(|&&order| order == Order::BackUp) {
        commands.trigger(Notice::new(match keeper.library().back_up() {
            Ok(text) => platform::deliver(&format!("clew-backup-{}", Date::today()), |stem| {
                vec![(format!("{stem}.clew"), text.into_bytes())]
            }),
            Err(problem) => format!("Cannot make a backup: {problem}"),
        }));
    }
}

fn restore(
    backup: On<BackupReceived>,
    mut commands: Commands,
    mut preferences: ResMut<Preferences>,
    mut menus: ResMut<Menus>,
    keeper: Res<Keeper>,
) {
    let library = keeper.library();
    if let Err(problem) = library.restore(&backup.0) {
        return commands.trigger(Notice::new(format!(
            "Cannot restore that backup: {problem}"
        )));
    }
    info!("backup restored");
    preferences.0 = library.settings();
    commands.insert_resource(Catalogue::read(library));
    commands.trigger(Notice::new("The backup has been added to what was here."));
    menus.open(Menu::Games);
}
