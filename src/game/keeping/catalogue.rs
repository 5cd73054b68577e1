//! What the library holds, read as a menu that lists it opens, and the orders that pick from it.

use bevy::prelude::*;

use super::{Keeper, Verdict};
use crate::game::FrameSet;
use crate::game::generation::CurrentMap;
use crate::game::input::Order;
use crate::game::modes::{Reopen, Watch};
use crate::game::ui::Notice;
use crate::game::ui::menu::{Menu, Menus};
use crate::storage::{Library, Listing, Records, ReplayEntry};

pub fn plugin(app: &mut App) {
    let catalogue = Catalogue::read(app.world().resource::<Keeper>().library());
    app.insert_resource(catalogue)
        .add_systems(PreUpdate, take_orders.in_set(FrameSet::Orders))
        .add_systems(Update, refresh.in_set(FrameSet::Animate));
}

/// A copy of the library's lists, for menus to show each frame.
#[derive(Resource)]
pub struct Catalogue {
    /// The games in progress and the drawings, from the one worked on last.
    pub listings: Vec<Listing>,
    /// The best results.
    pub records: Records,
    /// Finished games, newest first.
    pub replays: Vec<ReplayEntry>,
    /// Whether nothing had been played when it was read.
    pub is_first_visit: bool,
}

impl Catalogue {
    pub(super) fn read(library: &Library) -> Self {
        let (listings, replays) = (library.listings(), library.recent_replays());
        Self {
            is_first_visit: listings.is_empty() && replays.is_empty(),
            listings,
            records: library.records(),
            replays,
        }
    }
}

fn refresh(
    mut catalogue: ResMut<Catalogue>,
    mut last: Local<Option<Menu>>,
    menus: Res<Menus>,
    keeper: Res<Keeper>,
) {
    let has_opened = std::mem::replace(&mut *last, menus.top()) != menus.top();
    if has_opened
        && matches!(
            menus.top(),
            Some(Menu::Main | Menu::Games | Menu::DailyResult(_))
        )
    {
        *catalogue = Catalogue::read(keeper.library());
    }
}

fn take_orders(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut map: ResMut<CurrentMap>,
    mut verdict: ResMut<Verdict>,
    mut catalogue: ResMut<Catalogue>,
    mut menus: ResMut<Menus>,
    keeper: Res<Keeper>,
) {
    let library = keeper.library();
    for &order in orders.read() {
        let entry = match order {
            Order::Continue(index)
                if let Some(Listing { id, .. }) = catalogue.listings.get(index) =>
            {
                // Another window may have played on since the list was read.
                match library.open(id) {
                    Some(work) => commands.trigger(Reopen(Some(id.clone()), work)),
                    None => {
                        commands
                            .trigger(Notice::new("Another window has finished or changed that."));
                        *catalogue = Catalogue::read(library);
                        menus.back_to(Menu::Games);
                    }
                }
                continue;
            }
            Order::Delete(index)
                if let Some(Listing { id, .. }) = catalogue.listings.get(index) =>
            {
                library.delete(id);
                menus.back_to(Menu::Games);
                continue;
            }
            Order::GiveUp if let Some((replay, game)) = map.replay().zip(map.game()) => {
                verdict.recorded = library.give_up(replay, game);
                map.give_up();
                menus.replace(Menu::RunEnd);
                continue;
            }
            Order::Watch(index) => catalogue.replays.get(index),
            Order::WatchLast => verdict.recorded.replay.as_ref(),
            _ => continue,
        };
        match entry.and_then(|entry| library.replay(entry)) {
            Some(replay) => commands.trigger(Watch(replay)),
            None => commands.trigger(Notice::new("That replay is no longer kept.")),
        }
    }
}
