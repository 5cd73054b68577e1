//! A hint cannot be forgotten, so it counts in every later try at its day.

use bevy::prelude::*;

use crate::game::base::{FrameSet, GameEvent, LevelReady, Saves, Session};
use crate::game::player::help::act;
use crate::modes::puzzle::{HINT, PuzzleEvent, PuzzleGame};
use crate::session::storage::Aid;

pub fn plugin(app: &mut App) {
    app.add_observer(carry_over)
        .add_systems(Update, remember.in_set(FrameSet::Animate));
}

fn remember(mut events: MessageReader<GameEvent>, session: Res<Session>, saves: Res<Saves>) {
    for _ in events
        .read()
        .filter(|event| event.0.own() == Some(PuzzleEvent::Hinted))
    {
        session
            .replay()
            .inspect(|replay| saves.store().post_help(replay.spec(), Aid::Hint));
    }
}

fn carry_over(_: On<LevelReady>, mut commands: Commands, session: Res<Session>, saves: Res<Saves>) {
    if let Some((game, replay)) = session.game_as::<PuzzleGame>().zip(session.replay())
        && game.hints() == 0
        && saves.store().was_helped(replay.spec(), Aid::Hint)
    {
        commands.queue(act(HINT));
    }
}
