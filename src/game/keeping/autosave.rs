//! Saves the game as it is played, and enters it in the records when it ends.

use std::time::Duration;

use bevy::prelude::*;

use super::Keeper;
use crate::daily::Date;
use crate::game::generation::{BuildLevel, CurrentMap, LevelReady, MapChanged};
use crate::game::level_scope::LevelScopeAppExt;
use crate::game::modes::Clock;
use crate::game::player::Happened;
use crate::game::{FrameSet, platform};
use crate::launch::Launch;
use crate::opened::OpenedMap;
use crate::replay::{Outcome, Replay};
use crate::rules::Event;
use crate::storage::Recorded;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Verdict>()
        .init_resource::<Unsaved>()
        .add_observer(save_before_leaving)
        .add_observer(|_: On<LevelReady>, mut unsaved: ResMut<Unsaved>| unsaved.has_changes = true)
        .add_systems(Update, (keep_game, keep_drawing).in_set(FrameSet::Animate))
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
    /// Without them nothing is written, or an idle window would undo the progress of a busy one.
    has_changes: bool,
    last_save: Duration,
}

fn keep_game(
    mut events: MessageReader<Happened>,
    mut keeper: ResMut<Keeper>,
    mut unsaved: ResMut<Unsaved>,
    mut verdict: ResMut<Verdict>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
) {
    let (Some(replay), Some(game)) = (map.replay(), map.game()) else {
        return events.clear();
    };
    let ends = |event: &&Happened| match event.0 {
        Event::Finished => game.maze().is_some(),
        event => matches!(event, Event::Won | Event::Died(_) | Event::Benighted),
    };
    if events.read().filter(ends).count() > 0 {
        let library = keeper.library();
        let recorded = library.record(replay, game);
        *verdict = Verdict {
            recorded,
            streak: library.records().streak(Date::today()),
        };
        return;
    }
    unsaved.has_changes |= map.is_changed();
    let tiles = match map.launch {
        Launch::Opened { .. } => map.size().area(),
        _ => 0,
    };
    let wait = (platform::SAVE_WAIT + WAIT_PER_ITEM * (replay.action_count() + tiles) as u32)
        .min(LONGEST_WAIT);
    unsaved.save_after(wait, time.elapsed(), &mut keeper, &map, &clock);
}

/// Saves what is painted in the Lab as a game not yet begun, whenever it has a route.
fn keep_drawing(
    mut changes: MessageReader<MapChanged>,
    mut keeper: ResMut<Keeper>,
    mut unsaved: ResMut<Unsaved>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    time: Res<Time<Real>>,
) {
    let Some(lab) = map.lab() else {
        return changes.clear();
    };
    unsaved.has_changes |= changes.read().count() > 0 && lab.is_edited();
    if lab.par().is_ready() {
        unsaved.save_after(LONGEST_WAIT, time.elapsed(), &mut keeper, &map, &clock);
    }
}

/// Runs before the new level takes the old one's place.
fn save_before_leaving(
    _: On<BuildLevel>,
    mut keeper: ResMut<Keeper>,
    mut unsaved: ResMut<Unsaved>,
    map: Option<Res<CurrentMap>>,
    clock: Res<Clock>,
) {
    map.inspect(|map| unsaved.save(&mut keeper, map, &clock));
}

fn save_on_exit(
    exits: MessageReader<AppExit>,
    mut keeper: ResMut<Keeper>,
    mut unsaved: ResMut<Unsaved>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
) {
    if !exits.is_empty() {
        unsaved.save(&mut keeper, &map, &clock);
        keeper.library();
    }
}

impl Unsaved {
    fn save_after(
        &mut self,
        wait: Duration,
        now: Duration,
        keeper: &mut Keeper,
        map: &CurrentMap,
        clock: &Clock,
    ) {
        if self.has_changes && now >= self.last_save + wait && !keeper.is_busy() {
            self.last_save = now;
            self.save(keeper, map, clock);
        }
    }

    fn save(&mut self, keeper: &mut Keeper, map: &CurrentMap, clock: &Clock) {
        if !std::mem::take(&mut self.has_changes) {
            return;
        }
        if let (Some(replay), Some(game)) = (map.replay(), map.game()) {
            let (mut replay, outcome) = (replay.clone(), Outcome::of(game));
            replay.set_elapsed(clock.millis());
            keeper.write(move |library| library.save(&replay, outcome));
        } else if let Some((lab, drawing)) = map.lab().zip(map.finished()) {
            let (drawing, name) = (drawing.clone(), lab.setup().name().to_owned());
            keeper.write(move |library| {
                if let Some(replay) = Replay::new(Launch::Opened {
                    map: OpenedMap::new(drawing, name),
                    fog: false,
                }) {
                    library.save(&replay, Outcome::of(&replay.new_game()));
                }
            });
        }
    }
}
