//! Maze's menus.

use bevy::prelude::*;

use crate::game::base::{Intent, ModeScreens, Row, Seeds, Session, button, opener};
use crate::game::shell::ending::{last_buttons, level_result, retry_button, share_button};
use crate::game::shell::export::export_button;
use crate::game::shell::files::open_in;
use crate::game::shell::map_form::{map_form, start_chosen_map};
use crate::game::shell::pause::pause_rows;
use crate::game::shell::records::best_runs;
use crate::game::shell::saved_games::SavedGames;
use crate::game::shell::scenes::starting;
use crate::game::shell::title::motto;
use crate::generate::{Algorithm, MapRequest};
use crate::grade::{GRADE, Grade};
use crate::map::Size;
use crate::modes::lab::LabMode;
use crate::modes::maze::{Board, Boards, Maze};
use crate::msg;
use crate::rules::{FOG, next_size};
use crate::session::GameSpec;
use crate::session::storage::Records;
use crate::text::Message;

pub fn plugin(app: &mut App) {
    let screens = ModeScreens {
        title: Some(title),
        pause: Some(pause),
        ending: Some(ending),
        records: Some(records),
        ..default()
    };
    screens.add(app, &Maze);
}

fn title(world: &World) -> Vec<(Row, Message)> {
    let label = if world.resource::<SavedGames>().listings.is_empty() {
        msg!("play")
    } else {
        msg!("new-maze")
    };
    vec![
        (button(label, start_chosen_map(world, &Maze)), motto()),
        (choose_button(world), msg!("maze-about")),
    ]
}

pub fn choose_button(world: &World) -> Row {
    opener(msg!("maze-choose-maze"), map_form(world, &Maze))
}

/// How a maze compares with the one before it.
#[derive(Clone, Copy, PartialEq)]
pub enum Challenge {
    Same,
    /// Of the next grade if it was chosen by grade, and otherwise a little larger.
    Greater,
}

/// Starts a maze like the one on screen from a new seed.
pub fn another_maze(challenge: Challenge) -> Intent {
    starting(move |world| {
        let seed = Some(world.resource_mut::<Seeds>().fresh());
        let session = world.resource::<Session>();
        // An opened map has no options, so what follows it is an ordinary maze.
        let like = session.options().cloned().unwrap_or_default();
        let last = session
            .spec()
            .map(|spec| spec.setup().options.clone())
            .unwrap_or_default();
        let (size, grade) = match (last.get::<Grade>(&GRADE)?, challenge) {
            (None, Challenge::Same) => (Some(like.size()), None),
            (None, Challenge::Greater) => (Some(next_size(like.size())), None),
            (Some(grade), Challenge::Same) => (None, Some(grade)),
            (Some(grade), Challenge::Greater) => {
                (None, Grade::new(grade.get() + 1).or(Some(grade)))
            }
        };
        let request = MapRequest {
            size,
            seed,
            ..like.to_request()
        };
        let options = request.to_options().with(&GRADE, grade);
        GameSpec::new(
            &Maze,
            options.with(FOG, last.is_on(FOG)?.then_some(true)),
            None,
        )
    })
}

pub fn new_maze_button() -> Row {
    button(msg!("new-maze"), another_maze(Challenge::Same))
}

/// The way to the Lab, on the map that is on screen.
pub fn study_button(session: &Session) -> Row {
    let options = session
        .options()
        .map(|map| map.to_request().to_options())
        .unwrap_or_default();
    match session.spec().and_then(|spec| spec.setup().map.clone()) {
        Some(map) => open_in(&LabMode, map),
        None => button(
            msg!("maze-how-was-this"),
            starting(move |_| GameSpec::new(&LabMode, options.clone(), None)),
        ),
    }
}

fn pause(world: &World) -> Vec<Row> {
    let session = world.resource::<Session>();
    let other = if session.options().is_some() {
        choose_button(world)
    } else {
        study_button(session)
    };
    pause_rows(world, Vec::new(), vec![new_maze_button(), other])
}

fn ending(world: &World) -> Vec<Row> {
    let session = world.resource::<Session>();
    let onward = vec![
        button(msg!("maze-next-maze"), another_maze(Challenge::Greater)),
        retry_button(),
        share_button(session).unwrap_or_else(export_button),
    ];
    [
        level_result(world),
        onward,
        last_buttons(world),
        vec![study_button(session)],
    ]
    .concat()
}

fn records(records: &Records, assisted: bool) -> Vec<Row> {
    let Boards(mut boards) = records.get(assisted);
    boards.sort_by_key(|(board, _)| (board.sides, board.difficulty, board.algorithm as usize));
    boards
        .iter()
        .flat_map(|(board, bests)| best_runs(board_name(board), bests))
        .collect()
}

fn board_name(
    &Board {
        algorithm,
        difficulty,
        sides,
        keys,
        loops,
        fog,
    }: &Board,
) -> Message {
    let parts = [
        difficulty.map(|difficulty| Message::of("difficulty", difficulty)),
        sides.map(|[long, short]| Message::verbatim(Size::new(long, short))),
        (algorithm != Algorithm::default()).then(|| Message::of("algorithm", algorithm)),
        (keys > 0).then(|| msg!("keys", count = keys)),
        (loops > 0).then(|| msg!("maze-loops-loops", loops)),
        fog.then(|| msg!("maze-fog")),
    ];
    Message::joined(&msg!("list"), parts.into_iter().flatten())
}
