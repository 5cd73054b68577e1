//! Share: hands the player what someone else needs to play this game, or their Daily's result.

use bevy::prelude::*;

use super::FrameSet;
use super::generation::CurrentMap;
use super::input::Order;
use super::keeping::{Catalogue, Verdict};
use super::modes::Clock;
use super::platform::Sharing;
use super::ui::menu::{Menu, Menus};
use crate::daily::Date;
use crate::launch::Launch;
use crate::storage::LevelResult;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, share.in_set(FrameSet::Orders));
}

fn share(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    verdict: Res<Verdict>,
    catalogue: Res<Catalogue>,
    menus: Res<Menus>,
) {
    for _ in orders.read().filter(|&&order| order == Order::Share) {
        let result = match (&map.launch, map.level().filter(|level| level.is_finished())) {
            _ if let Some(Menu::DailyResult(date)) = menus.top() => {
                let streak = catalogue.records.streak(Date::today());
                catalogue
                    .records
                    .daily_result(date)
                    .map(|result| result.daily_text(date, streak))
            }
            (&Launch::Daily(date), Some(level)) => {
                Some(LevelResult::of(level, clock.millis()).daily_text(date, verdict.streak))
            }
            _ => None,
        };
        commands.trigger(Sharing { result });
    }
}
