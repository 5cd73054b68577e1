//! Watching a replay: its actions go through the same door as a player's.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::auto_path::thread::ThreadState;
use crate::game::base::{
    Clock, Deliver, FrameSet, HudButton, HudModel, Icon, Intent, Load, Menus, Notice, Place, Press,
    Purpose, Saves, Shortcut, Shortcuts, Turns,
};
use crate::msg;
use crate::rules::{Action, Event};
use crate::session::replay::Playback;
use crate::session::storage::ReplayEntry;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<Load>, mut commands: Commands| commands.remove_resource::<Watching>())
        .add_systems(
            Update,
            (
                play_back.in_set(FrameSet::Act),
                describe.in_set(FrameSet::DescribeMode),
            )
                .run_if(resource_exists::<Watching>),
        );
    let faster = Intent::system(|mut watching: If<ResMut<Watching>>| watching.gear += 1);
    Shortcuts::add(
        app,
        [Shortcut::new(
            "faster",
            &[Press::Bound("walk"), Press::Pad(GamepadButton::West)],
            Place::Replay,
            faster,
        )],
    );
}

/// Leaves whatever is showing to watch this replay.
pub fn watching(entry: ReplayEntry) -> Intent {
    Intent::run(move |world| {
        let Some(replay) = world.resource::<Saves>().store().replay(&entry) else {
            return world.trigger(Notice(msg!("watch-that-replay-no")));
        };
        world.trigger(Load {
            spec: Some(replay.spec().clone()),
            purpose: Purpose::Watch,
            ..default()
        });
        world.flush();
        world.insert_resource(Watching {
            playback: Playback::new(replay),
            gear: 0,
        });
    })
}

/// A replay has its own thread, and the key that would walk it changes the speed.
fn describe(mut hud: ResMut<HudModel>, watching: Res<Watching>) {
    let faster = HudButton {
        icon: Some(Icon::Walk),
        ..HudButton::new("faster", msg!("watch-speed", speed = watching.speed()))
    };
    hud.bar.splice(..2, [faster]);
}

const LONGEST_THOUGHT: Duration = Duration::from_millis(600);
const SPEEDS: [u32; 3] = [1, 4, 16];

/// The replay on screen.
#[derive(Resource)]
pub struct Watching {
    playback: Playback,
    gear: usize,
}

impl Watching {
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
    mut watching: ResMut<Watching>,
    mut turns: Turns,
    mut thread_state: ResMut<ThreadState>,
    menus: Res<Menus>,
    time: Res<Time>,
) {
    if menus.top().is_some() || turns.session().game().is_none() {
        return;
    }
    // Help taken before a restart has no action of its own to show for it.
    let was_helped = watching.playback.replay().was_helped_before()
        || watching.playback.replay().is_assisted() && turns.session().is_one_level();
    if was_helped && turns.level().is_some_and(|level| !level.is_assisted()) {
        turns.apply(Action::CallThread);
    }
    // Nobody wants to watch a player think.
    if let Some(next) = watching
        .playback
        .next_time()
        .filter(|_| turns.session().walked_level().is_none())
    {
        turns.clock.0 = turns
            .clock
            .0
            .max(Duration::from_millis(next).saturating_sub(LONGEST_THOUGHT));
    }
    let end = Duration::from_millis(watching.playback.replay().elapsed());
    let now = Clock((turns.clock.0 + time.delta() * watching.speed()).min(end));
    while let Some(action) = watching.playback.next_due(now.millis()) {
        turns.apply(action);
        if let (Action::CallThread, Some(level)) = (action, turns.session().walked_level()) {
            thread_state.call(level);
        }
        // A new level replaces everything on screen, so it has a frame to itself.
        if turns
            .events()
            .iter()
            .any(|event| matches!(event, Event::NewLevel(_)))
        {
            break;
        }
    }
    *turns.clock = now;
}

pub fn save_replay(mut commands: Commands, watching: If<Res<Watching>>) {
    let replay = watching.playback.replay();
    if let Some(outcome) = replay.recorded_outcome() {
        commands.trigger(Deliver::clew_file(
            "clew-replay".into(),
            replay.encode(outcome.clone()),
        ));
    }
}
