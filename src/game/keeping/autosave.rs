//! Saves the game as it is played, and enters it in the records when it ends.

use std::time::Duration;

use bevy::prelude::*;

use super::Keeper;
use crate::game::generation::{BuildLevel, CurrentMap, LevelReady};
use crate::game::level_scope::LevelScopeAppExt;
use crate::game::player::Happened;
use crate::game::{FrameSet, platform};
use crate::replay::Outcome;
use crate::rules::Event;
use crate::storage::Recorded;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Verdict>()
        .init_resource::<Unsaved>()
        .add_observer(save_before_leaving)
        .add_observer(|_: On<LevelReady>, mut unsaved: ResMut<Unsaved>| unsaved.has_moves = true)
        .add_systems(Update, keep_game.in_set(FrameSet::Animate))
        .add_systems(Last, save_on_exit.after(bevy::window::ExitSystems));
}

/// A long game is slower to write, so it is written less often, but always within this.
const LONGEST_WAIT: Duration = Duration::from_millis(700);
/// For each action, and each tile of a map that has no seed.
const WAIT_PER_ITEM: Duration = Duration::from_micros(20);

/// What the records made of the game that has just ended.
#[derive(Resource, Default)]
pub struct Verdict {
    /// The bests that it beat, and its replay.
    pub recorded: Recorded,
    /// The Dailies finished in a row.
    pub streak: u32,
}

#[derive(Resource, Default)]
struct Unsaved {
    has_moves: bool,
    last_save: Duration,
}

fn keep_game(
    mut events: MessageReader<Happened>,
    mut keeper: ResMut<Keeper>,
    mut unsaved: ResMut<Unsaved>,
    mut verdict: ResMut<Verdict>,
    map: Res<CurrentMap>,
    time: Res<Time<Real>>,
) {
    let (Some(replay), Some(game)) = (map.replay(), map.game()) else {
        return events.clear();
    };
    let ends = |event: &&Happened| match event.0 {
        Event::Finished => game.run().is_none(),
        event => matches!(event, Event::Won | Event::Died(_)),
    };
    if events.read().filter(ends).count() > 0 {
        let library = keeper.library();
        let recorded = library.record(replay, game);
        *verdict = Verdict {
            recorded,
            streak: library.records().streak(crate::daily::Date::today()),
        };
        return;
    }
    unsaved.has_moves |= map.is_changed();
    let tiles = if map.options().is_none() {
        map.size().area()
    } else {
        0
    };
    let wait = (platform::SAVE_WAIT + WAIT_PER_ITEM * (replay.action_count() + tiles) as u32)
        .min(LONGEST_WAIT);
    if unsaved.has_moves && time.elapsed() >= unsaved.last_save + wait && !keeper.is_busy() {
        *unsaved = Unsaved {
            has_moves: false,
            last_save: time.elapsed(),
        };
        save(&mut keeper, &map);
    }
}

/// Runs before the new level takes the old one's place.
fn save_before_leaving(
    _: On<BuildLevel>,
    mut keeper: ResMut<Keeper>,
    map: Option<Res<CurrentMap>>,
) {
    map.inspect(|map| save(&mut keeper, map));
}

fn save_on_exit(exits: MessageReader<AppExit>, mut keeper: ResMut<Keeper>, map: Res<CurrentMap>) {
    if !exits.is_empty() {
        save(&mut keeper, &map);
        keeper.library();
    }
}

fn save(keeper: &mut Keeper, map: &CurrentMap) {
    if let (Some(replay), Some(game)) = (map.replay(), map.game()) {
        let (replay, outcome) = (replay.clone(), Outcome::of(game));
        keeper.write(move |library| library.save(&replay, outcome));
    }
}
