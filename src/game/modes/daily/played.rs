//! The days that have been played, and the way to any day.

use bevy::prelude::*;

use crate::date::Date;
use crate::game::base::{FrameSet, Intent, Row, Session, button};
use crate::game::shell::saved_games::SavedGames;
use crate::game::shell::scenes::starting;
use crate::modes::daily::{CALENDAR, DATE, Daily, History, date_of};
use crate::msg;
use crate::options::Options;
use crate::session::GameSpec;
use crate::session::storage::Records;

pub fn plugin(app: &mut App) {
    app.init_resource::<Played>().add_systems(
        Update,
        read_history
            .run_if(resource_changed::<SavedGames>)
            .in_set(FrameSet::Describe),
    );
}

/// The records, read once and not by every frame of the title.
#[derive(Resource, Default, Deref)]
pub struct Played(pub History);

pub fn history(records: &Records) -> History {
    History {
        mazes: [false, true].map(|assisted| records.get(assisted)),
        puzzles: [false, true].map(|assisted| records.get(assisted)),
    }
}

fn read_history(mut played: ResMut<Played>, saved: Res<SavedGames>) {
    played.0 = history(&saved.records);
}

/// The day that is on screen, as a game or in its calendar.
pub fn day(session: &Session) -> Option<Date> {
    date_of(session.spec().filter(|_| session.is_of(&Daily))?.setup())
}

pub fn is_calendar(session: &Session) -> bool {
    session.is_of(&Daily) && session.spec().is_some_and(|spec| !spec.is_playable())
}

/// Opens the Daily of `date`, or the calendar at it. With none it is today's.
pub fn opening(date: Option<Date>, as_calendar: bool) -> Intent {
    starting(move |_| {
        GameSpec::new(
            &Daily,
            Options::default()
                .with(&DATE, date)
                .with(&CALENDAR, as_calendar.then_some(true)),
            None,
        )
    })
}

pub fn calendar_button(world: &World) -> Row {
    button(msg!("daily-calendar"), opening(day(world.resource()), true))
}
