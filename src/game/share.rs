//! Share: hands the player what someone else needs to play this game, or their Daily's result.

use bevy::prelude::*;

use super::FrameSet;
use super::generation::CurrentMap;
use super::input::Order;
use super::keeping::Verdict;
use super::modes::Clock;
use super::platform::Sharing;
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
) {
    for _ in orders.read().filter(|&&order| order == Order::Share) {
        let result = match (&map.launch, map.level().filter(|level| level.is_finished())) {
            (&Launch::Daily(date), Some(level)) => {
                Some(LevelResult::of(level, clock.millis()).daily_text(date, verdict.streak))
            }
            _ => None,
        };
        commands.trigger(Sharing { result });
    }
}
