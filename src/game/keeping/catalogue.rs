//! What the library holds, read as the title opens, and the orders that pick from it.

use bevy::prelude::*;

use super::{Keeper, Verdict};
use crate::game::FrameSet;
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::input::Order;
use crate::game::modes::{Reopen, Screen, Start};
use crate::game::ui::Notice;

use crate::launch::Launch;
use crate::replay::Replay;
use crate::storage::{Library, Records, ReplayEntry};

pub fn plugin(app: &mut App) {
    app.init_resource::<Catalogue>()
        .add_systems(PreUpdate, take_orders.in_set(FrameSet::Orders))
        .add_systems(
            Update,
            refresh
                .run_if(state_changed::<Screen>.and_eager(in_state(Screen::Title)))
                .in_set(FrameSet::Animate),
        );
}

/// A copy of the library's lists, for menus to show each frame.
#[derive(Resource, Default)]
pub struct Catalogue {
    /// The games that can be continued, from the one played last.
    pub games: Vec<Replay>,
    /// The best results.
    pub records: Records,
    /// Finished games, newest first.
    pub replays: Vec<ReplayEntry>,
    /// Whether nothing had been played when the title was last open.
    pub is_first_visit: bool,
}

impl Catalogue {
    fn read(library: &Library) -> Self {
        let (games, replays) = (library.games_in_progress(), library.recent_replays());
        Self {
            is_first_visit: games.is_empty() && replays.is_empty(),
            games,
            records: library.records(),
            replays,
        }
    }
}

fn refresh(mut catalogue: ResMut<Catalogue>, mut keeper: ResMut<Keeper>) {
    *catalogue = Catalogue::read(keeper.library());
}

fn take_orders(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut keeper: ResMut<Keeper>,
    mut map: ResMut<CurrentMap>,
    catalogue: Res<Catalogue>,
    verdict: Res<Verdict>,
) {
    for &order in orders.read() {
        let entry = match order {
            Order::Continue(index) => {
                // Another window may have played on since the list was read.
                let listed = catalogue.games.get(index);
                match listed.and_then(|game| keeper.library().saved(game.launch())) {
                    Some(saved) => commands.trigger(Reopen(saved, Purpose::Play)),
                    None => {
                        commands.trigger(Notice::new("That game has ended in another window."));
                        commands.insert_resource(Catalogue::read(keeper.library()));
                    }
                }
                continue;
            }
            Order::GiveUp => {
                if let Some((replay, game)) = map.replay().zip(map.game()) {
                    keeper.library().give_up(replay, game);
                }
                map.stop_recording();
                commands.trigger(Start(Launch::Title));
                continue;
            }
            Order::Watch(index) => catalogue.replays.get(index),
            Order::WatchLast => verdict.recorded.replay.as_ref(),
            _ => continue,
        };
        match entry.and_then(|entry| keeper.library().replay(entry)) {
            Some(replay) => commands.trigger(Reopen(replay, Purpose::Watch)),
            None => commands.trigger(Notice::new("That replay is no longer kept.")),
        }
    }
}
