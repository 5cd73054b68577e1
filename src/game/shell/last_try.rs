//! The way back to a game of one level that was restarted or left for another.

use bevy::prelude::*;

use super::scenes::Reopen;
use crate::game::base::{
    Clock, Device, Intent, Load, Notice, Place, Press, Session, Shortcut, Shortcuts,
};
use crate::msg;
use crate::rules::Rules;
use crate::session::replay::Replay;
use crate::session::storage::Reopened;

pub fn plugin(app: &mut App) {
    Shortcuts::add(
        app,
        [Shortcut::new(
            "last-try",
            &[Press::Key("U"), Press::Chord("Z")],
            Place::Play,
            Intent::system(go_back),
        )],
    );
    app.init_resource::<LastTry>().add_observer(remember);
}

/// The one that was last left part of the way through. It is saved too.
#[derive(Resource, Default)]
pub struct LastTry(pub Option<Replay>);

fn remember(
    load: On<Load>,
    mut commands: Commands,
    mut last: ResMut<LastTry>,
    session: Res<Session>,
    clock: Res<Clock>,
    device: Res<Device>,
) {
    let Some(next) = load
        .replay
        .as_ref()
        .filter(|next| next.spec().is_one_level())
    else {
        return last.0 = None;
    };
    let steps = session
        .live_game()
        .filter(|_| session.is_one_level())
        .map_or(0, Rules::turns);
    let Some(mut left) = session
        .replay()
        .filter(|left| steps > 0 && !next.continues(left))
        .cloned()
    else {
        return;
    };
    left.set_elapsed(clock.millis());
    last.0 = Some(left);
    let steps = msg!("steps", count = steps);
    commands.trigger(Notice(match *device {
        Device::Keyboard => msg!("last-try-key", steps),
        _ => msg!("last-try-menu", steps),
    }));
}

pub fn go_back(mut commands: Commands, mut last: ResMut<LastTry>) {
    if let Some(replay) = last.0.take() {
        commands.trigger(Reopen(None, Reopened::Game(replay)));
    }
}
