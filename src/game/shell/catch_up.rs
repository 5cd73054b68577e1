//! Brings a window up to date when the player returns from playing the same game in another.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::scenes::reopening;
use crate::game::base::{FrameSet, Intent, MenuInput, Notice, Saves, Session, Steer};
use crate::msg;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        catch_up.after(FrameSet::Input).before(FrameSet::Menus),
    );
}

/// Nobody plays in another window in less. Not every browser reports the change of focus.
const ABSENCE: Duration = Duration::from_secs(1);

fn catch_up(
    mut commands: Commands,
    mut focus: MessageReader<WindowFocused>,
    (mut steering, mut intents, mut inputs): (
        ResMut<Messages<Steer>>,
        ResMut<Messages<Intent>>,
        ResMut<Messages<MenuInput>>,
    ),
    mut last_input: Local<Duration>,
    session: Res<Session>,
    saves: Res<Saves>,
    time: Res<Time<Real>>,
) {
    let has_input = !(steering.is_empty() && intents.is_empty() && inputs.is_empty());
    let was_away =
        has_input && time.elapsed() - std::mem::replace(&mut *last_input, time.elapsed()) > ABSENCE;
    let is_back = focus.read().filter(|event| event.focused).count() > 0 || was_away;
    let Some(replay) = session
        .replay()
        .filter(|_| is_back && session.game().is_some())
    else {
        return;
    };

    let store = saves.store();
    let further = match replay.spec().is_one_level() {
        false if replay.action_count() == 0 && store.bookmark().is_none() => {
            store.furthest(replay.spec())
        }
        _ => store.overtaken(replay),
    };
    if let Some(further) = reopening(store, further) {
        // The input was meant for a position that no longer holds.
        steering.clear();
        intents.clear();
        inputs.clear();
        commands.trigger(further);
        commands.trigger(Notice(msg!("catch-up-you-have-played")));
    }
}
