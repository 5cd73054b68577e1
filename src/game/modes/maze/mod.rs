//! Maze's menus.

use bevy::prelude::*;

use crate::game::base::{Intent, ModeScreens, Row, Seeds, Session, button, opener};
use crate::game::shell::ending::{last_buttons, level_result, retry_button, share_button};
use crate::game::shell::export::export_button;
use crate::game::shell::files::open_in;
use crate::game::shell::map_form::{graded, map_form, start_chosen_map};
use crate::game::shell::pause::pause_rows;
use crate::game::shell::records::best_runs;
use crate::game::shell::saved_games::SavedGames;
use crate::game::shell::scenes::{another, starting};
use crate::game::shell::title::motto;
use crate::generate::{Algorithm, MapRequest};

use crate::map::Size;
use crate::modes::lab::LabMode;
use crate::modes::maze::{Board, Boards, Maze, grade_of};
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
        (button(label, chosen_maze()), motto()),
        (choose_button(world), msg!("maze-about")),
    ]
}

/// Starts a maze like the one that was last chosen.
pub fn chosen_maze() -> Intent {
    Intent::run(|world| start_chosen_map(world, &Maze).apply(world))
}

pub fn choose_button(world: &World) -> Row {
    opener(msg!("maze-choose-maze"), map_form(world, &Maze))
}

/// Starts a maze of the next grade, or a little larger if the one on screen was not chosen by grade.
fn next_maze() -> Intent {
    starting(|world| {
        let seed = Some(world.resource_mut::<Seeds>().fresh());
        let session = world.resource::<Session>();
        // An opened map has no options, so what follows it is an ordinary maze.
        let like = session.options().cloned().unwrap_or_default();
        let last = session.spec().ok_or_else(Message::default)?.setup().clone();
        let request = MapRequest {
            seed,
            size: None,
            ..like.to_request()
        };
        let options = match grade_of(&last) {
            Some(grade) => graded(world, &request, grade.next().unwrap_or(grade))?,
            None => MapRequest {
                size: Some(next_size(like.size())),
                ..request
            }
            .to_options(),
        };
        GameSpec::new(
            &Maze,
            options.with(FOG, last.options.is_on(FOG)?.then_some(true)),
            None,
        )
    })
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
    pause_rows(
        world,
        Vec::new(),
        vec![button(msg!("new-maze"), another()), other],
    )
}

fn ending(world: &World) -> Vec<Row> {
    let session = world.resource::<Session>();
    let onward = vec![
        button(msg!("maze-next-maze"), next_maze()),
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
    boards.sort_by_key(|(board, _)| {
        (
            board.sides,
            board.difficulty,
            board.grade,
            board.algorithm as usize,
        )
    });
    boards
        .iter()
        .flat_map(|(board, bests)| best_runs(board_name(board), bests))
        .collect()
}

fn board_name(
    &Board {
        algorithm,
        grade,
        difficulty,
        sides,
        keys,
        loops,
        fog,
    }: &Board,
) -> Message {
    let parts = [
        grade.map(|grade| msg!("grade", grade = grade.get())),
        difficulty.map(|difficulty| Message::of("difficulty", difficulty)),
        sides.map(|[long, short]| Message::verbatim(Size::new(long, short))),
        (algorithm != Algorithm::default()).then(|| Message::of("algorithm", algorithm)),
        (keys > 0).then(|| msg!("keys", count = keys)),
        (loops > 0).then(|| msg!("maze-loops-loops", loops)),
        fog.then(|| msg!("maze-fog")),
    ];
    Message::joined(&msg!("list"), parts.into_iter().flatten())
}
