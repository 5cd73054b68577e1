//! Watching a replay: its actions go through the same door as a player's.

use std::time::Duration;

use bevy::prelude::*;

use super::Clock;
use crate::game::FrameSet;
use crate::game::auto_path::Guide;
use crate::game::generation::BuildLevel;
use crate::game::input::Order;
use crate::game::platform;
use crate::game::player::Turns;
use crate::game::ui::Notice;
use crate::game::ui::menu::Menus;
use crate::rules::Action;
use crate::session::replay::Playback;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<BuildLevel>, mut commands: Commands| {
        commands.remove_resource::<Watching>()
    })
    .add_systems(
        Update,
        (play_back, save_replay)
            .run_if(resource_exists::<Watching>)
            .in_set(FrameSet::Act),
    );
}

const SPEEDS: [u32; 3] = [1, 4, 16];

/// The replay on screen.
#[derive(Resource)]
pub struct Watching {
    playback: Playback,
    gear: usize,
}

impl Watching {
    pub(super) fn new(playback: Playback) -> Self {
        Self { playback, gear: 0 }
    }

    /// How many times faster than life it is going.
    pub fn speed(&self) -> u32 {
        SPEEDS[self.gear % SPEEDS.len()]
    }

    /// Whether its last action has been shown.
    pub fn is_done(&self) -> bool {
        self.playback.is_done()
    }
}

fn play_back(
    mut orders: MessageReader<Order>,
    mut watching: ResMut<Watching>,
    mut turns: Turns,
    mut guide: ResMut<Guide>,
    menus: Res<Menus>,
    time: Res<Time>,
) {
    watching.gear += orders
        .read()
        .filter(|&&order| order == Order::ToggleAutoWalk)
        .count();
    if menus.top().is_some() || turns.map().game().is_none() {
        return;
    }
    // Help taken before a restart has no action of its own to show for it.
    let was_helped = watching.playback.replay().is_assisted() && turns.map().maze().is_some();
    if was_helped && turns.level().is_some_and(|level| !level.is_assisted()) {
        turns.apply(Action::CallThread);
    }
    let end = Duration::from_millis(watching.playback.replay().elapsed());
    let now = Clock((turns.clock.0 + time.delta() * watching.speed()).min(end));
    while let Some(action) = watching.playback.next_due(now.millis()) {
        // A new floor replaces everything on screen, so it has a frame to itself.
        let is_new_floor = matches!(action, Action::Choose(_));
        turns.apply(action);
        if let (Action::CallThread, Some(level)) = (action, turns.level()) {
            guide.call(level);
        }
        if is_new_floor {
            break;
        }
    }
    *turns.clock = now;
}

fn save_replay(mut commands: Commands, mut orders: MessageReader<Order>, watching: Res<Watching>) {
    let replay = watching.playback.replay();
    let asked = orders.read().filter(|&&order| order == Order::SaveReplay);
    for &outcome in asked.filter_map(|_| replay.recorded_outcome()) {
        let file = |stem: &str| vec![(format!("{stem}.clew"), replay.encode(outcome).into_bytes())];
        commands.trigger(Notice::new(platform::deliver("clew-replay", file)));
    }
}
