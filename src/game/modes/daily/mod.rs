//! The Daily's menus.

use bevy::prelude::*;

use super::maze::{another_maze, choose_button, new_maze_button, study_button};
use crate::date::Date;
use crate::game::base::{
    Clock, FrameSet, HudModel, Intent, Menu, MenuKind, Menus, ModeScreens, Place, Press, Row,
    Saves, Screen, Session, Share, Shortcut, Shortcuts, Started, button, figure,
};
use crate::game::shell::ending::{
    assisted_note, last_buttons, level_result, retry_button, title_button,
};
use crate::game::shell::pause::pause_rows;
use crate::game::shell::records::best_runs;
use crate::game::shell::saved_games::SavedGames;
use crate::game::shell::scenes::starting;
use crate::modes::daily::{Daily, History, date_of};
use crate::msg;
use crate::rules::{LevelResult, clock};
use crate::session::GameSpec;
use crate::session::storage::Records;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    let pause = |world: &World| {
        pause_rows(
            world,
            Vec::new(),
            vec![new_maze_button(), choose_button(world)],
        )
    };
    ModeScreens {
        title: Some(title),
        pause: Some(pause),
        ending: Some(ending),
        records: Some(records),
        ..default()
    }
    .add(app, &Daily);
    Shortcuts::add(
        app,
        [Shortcut::new(
            "new",
            &[Press::Bound("new")],
            Place::PlayOrEnd,
            another_maze(|size| size),
        )
        .only_in(&Daily)],
    );
    app.init_resource::<Played>()
        .add_observer(show_result)
        .add_systems(
            Update,
            (
                read_history.run_if(resource_changed::<SavedGames>),
                name_the_day,
            )
                .in_set(FrameSet::DescribeMode),
        );
}

const RESULT: Menu = Menu::new("daily-result", MenuKind::Dialog, result_rows);
const DAYS_LISTED: usize = 7;

/// The records, read once and not by every frame of the title.
#[derive(Resource, Default, Deref)]
struct Played(History);

fn history(records: &Records) -> History {
    History([false, true].map(|assisted| records.get(assisted)))
}

fn read_history(mut played: ResMut<Played>, saved: Res<SavedGames>) {
    played.0 = history(&saved.records);
}

fn day(session: &Session) -> Option<Date> {
    date_of(session.spec().filter(|_| session.is_of(&Daily))?.setup())
}

fn name_the_day(mut hud: ResMut<HudModel>, session: Res<Session>) {
    if let Some((date, figure)) = day(&session).zip(hud.figures.last_mut()) {
        (figure.short, figure.long) = (
            msg!("mode-daily"),
            msg!(
                "dotted",
                first = msg!("mode-daily"),
                rest = date.to_string()
            ),
        );
    }
}

/// Whoever asks for a day that they have finished is shown how it went.
fn show_result(
    _: On<Started>,
    mut menus: ResMut<Menus>,
    mut played: ResMut<Played>,
    session: Res<Session>,
    saves: Res<Saves>,
    next: Res<NextState<Screen>>,
) {
    let is_leaving = matches!(*next, NextState::Pending(Screen::Title));
    let Some(date) = day(&session).filter(|_| !is_leaving) else {
        return;
    };
    played.0 = history(&saves.store().records());
    if played.result(date).is_some() {
        menus.open(RESULT);
    }
}

fn title(world: &World) -> Vec<(Row, Message)> {
    let label = world
        .resource::<Played>()
        .result(Date::today())
        .map_or(msg!("mode-daily"), |_| msg!("daily-done"));
    vec![(
        button(label, starting(|_| GameSpec::new(&Daily, default(), None))),
        msg!("daily-about"),
    )]
}

/// The streak, and the button that copies `result`.
fn boast_rows(world: &World, result: &LevelResult) -> Vec<Row> {
    let streak = world.resource::<Played>().streak(Date::today());
    let boast = day(world.resource()).map(|date| History::boast(date, result, streak));
    let streak = (streak > 0).then(|| {
        Row::Figure(
            msg!("daily-streak"),
            Message::verbatim(streak),
            Some(Color::NONE),
        )
    });
    streak
        .into_iter()
        .chain([button(
            msg!("daily-copy-result"),
            Intent::trigger(Share(boast)),
        )])
        .collect()
}

fn ending(world: &World) -> Vec<Row> {
    let session = world.resource::<Session>();
    let result = session
        .level()
        .map(|level| LevelResult::of(level, world.resource::<Clock>().millis()));
    let boast = result
        .map(|result| boast_rows(world, &result))
        .unwrap_or_default();
    [
        level_result(world),
        boast,
        vec![retry_button()],
        last_buttons(world),
        vec![study_button(session)],
    ]
    .concat()
}

fn result_rows(world: &World, _: usize) -> Vec<Row> {
    let session = world.resource::<Session>();
    let mut rows: Vec<_> = session
        .spec()
        .map(|spec| Row::Heading(spec.title()))
        .into_iter()
        .collect();
    if let Some(result) = day(session).and_then(|date| world.resource::<Played>().result(date)) {
        let figure = |name, value| Row::Figure(name, value, Some(Color::NONE));
        rows.push(Row::Stars(result.stars));
        rows.extend(result.assisted.then(assisted_note));
        rows.extend([
            figure(msg!("your-steps"), Message::verbatim(result.steps)),
            figure(msg!("par"), Message::verbatim(result.par)),
            figure(msg!("time"), Message::verbatim(clock(result.millis))),
        ]);
        rows.extend(boast_rows(world, &result));
    }
    rows.extend([
        button(msg!("daily-play-again"), Intent::Back),
        title_button(),
    ]);
    rows
}

fn records(records: &Records, assisted: bool) -> Vec<Row> {
    let history = history(records);
    let days = std::iter::successors(Some(Date::today()), |day| day.previous()).take(DAYS_LISTED);
    let results = days.filter_map(|day| {
        Some(best_runs(
            Message::verbatim(day),
            history.0[usize::from(assisted)].0.get(&day)?,
        ))
    });
    [figure(msg!("daily-streak"), history.streak(Date::today()))]
        .into_iter()
        .chain(results.flatten())
        .collect()
}
