//! How a day went: at its end, when it is opened again, and among the records.

use bevy::prelude::*;

use super::played::{Played, calendar_button, day, history};
use crate::date::Date;
use crate::game::base::{
    Clock, Intent, Menu, MenuKind, Menus, Row, Saves, Screen, Session, Share, Started, button,
    figure,
};
use crate::game::modes::maze::study_button;
use crate::game::modes::puzzle;
use crate::game::shell::ending::{
    assisted_note, last_buttons, level_result, retry_button, title_button,
};
use crate::game::shell::records::best_runs;
use crate::modes::daily::History;
use crate::msg;
use crate::rules::{LevelResult, clock};
use crate::session::storage::Records;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.add_observer(show_result);
}

const RESULT: Menu = Menu::new("daily-result", MenuKind::Dialog, result_rows);
const DAYS_LISTED: usize = 7;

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
    let Some(date) = day(&session).filter(|_| !is_leaving && session.replay().is_some()) else {
        return;
    };
    played.0 = history(&saves.store().records());
    let is_finished = match session.is_one_level() {
        true => played.result(date).is_some(),
        false => played.solved(date).is_some(),
    };
    if is_finished {
        menus.open(RESULT);
    }
}

fn plain_figure(name: Message, value: impl ToString) -> Row {
    Row::Figure(name, Message::verbatim(value), Some(Color::NONE))
}

/// The streak, and the button that copies the day's result: its `maze`'s, or else its puzzle's.
fn boast_rows(world: &World, maze: Option<&LevelResult>) -> Vec<Row> {
    let (played, today) = (world.resource::<Played>(), Date::today());
    let streak = played.streak(today);
    let result = day(world.resource()).and_then(|date| match maze {
        Some(result) => Some(History::boast(date, result, streak)),
        None => played.boast_of_puzzle(date, today),
    });
    let streak = (streak > 0).then(|| plain_figure(msg!("daily-streak"), streak));
    streak
        .into_iter()
        .chain([button(
            msg!("daily-copy-result"),
            Intent::trigger(Share { result, game: None }),
        )])
        .collect()
}

pub fn ending(world: &World) -> Vec<Row> {
    let session = world.resource::<Session>();
    match session.walked_level() {
        Some(level) => {
            let result = LevelResult::of(level, world.resource::<Clock>().millis());
            [
                level_result(world),
                boast_rows(world, Some(&result)),
                vec![retry_button()],
                last_buttons(world),
                vec![study_button(session)],
            ]
            .concat()
        }
        None => [
            puzzle::pages::result_rows(world),
            boast_rows(world, None),
            vec![puzzle::pages::retry_button(), calendar_button(world)],
            last_buttons(world),
        ]
        .concat(),
    }
}

fn result_rows(world: &World, _: usize) -> Vec<Row> {
    let (session, played) = (world.resource::<Session>(), world.resource::<Played>());
    let mut rows = Vec::from_iter(session.spec().map(|spec| Row::Heading(spec.title())));
    let date = day(session);
    if let Some(result) = date
        .and_then(|date| played.result(date))
        .filter(|_| session.is_one_level())
    {
        rows.push(Row::Stars(result.stars));
        rows.extend(result.assisted.then(assisted_note));
        rows.extend([
            plain_figure(msg!("your-steps"), result.steps),
            plain_figure(msg!("par"), result.par),
            plain_figure(msg!("time"), clock(result.millis)),
        ]);
        rows.extend(boast_rows(world, Some(&result)));
    } else if let Some((solved, assisted)) = date.and_then(|date| played.solved(date)) {
        rows.push(Row::Stars(solved.best.stars));
        let hints =
            (solved.hints > 0).then(|| Row::Note(msg!("puzzle-hints", count = solved.hints)));
        rows.extend(assisted.then(assisted_note).or(hints));
        rows.extend([
            plain_figure(msg!("puzzle-your-moves"), solved.best.moves),
            plain_figure(msg!("par"), solved.par),
        ]);
        rows.extend(boast_rows(world, None));
    }
    rows.extend([
        button(msg!("daily-play-again"), Intent::Back),
        calendar_button(world),
        title_button(),
    ]);
    rows
}

pub fn records(records: &Records, assisted: bool) -> Vec<Row> {
    let (history, table) = (history(records), usize::from(assisted));
    let mut rows = vec![figure(msg!("daily-streak"), history.streak(Date::today()))];
    for day in std::iter::successors(Some(Date::today()), |day| day.previous()).take(DAYS_LISTED) {
        let name = || Message::verbatim(day);
        rows.extend(history.puzzles[table].0.get(&day).map(|solved| {
            Row::Figure(
                name(),
                msg!(
                    "puzzle-moves-and-par",
                    count = solved.best.moves,
                    par = solved.par
                ),
                None,
            )
        }));
        rows.extend(
            history.mazes[table]
                .0
                .get(&day)
                .into_iter()
                .flat_map(|bests| best_runs(name(), bests)),
        );
    }
    rows
}
