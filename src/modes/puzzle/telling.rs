//! A puzzle in words, for a player who cannot see it.

use crate::map::{Direction, Pos};
use crate::msg;
use crate::puzzle::{Event, Ground, Level, Move, Play, State};
use crate::rules::{Landmark, LandmarkKind, Surroundings, Way, key_name, lock_name, way_name};
use crate::text::Message;

/// What each move would do, as the screen shows it, and the whole board.
pub(super) fn surroundings(play: &Play) -> Surroundings {
    let (here, size) = (play.state().hero(), play.level().size());
    let way = |key| {
        let (outcome, next) = (
            told_of_move(play.level(), play.state(), Move::Go(key)),
            here.step(key),
        );
        (outcome.is_some() || play.ground(next) != Ground::Wall).then(|| Way {
            key,
            is_open: outcome.is_some(),
            about: outcome.unwrap_or_else(|| name_at(play, next)),
        })
    };
    let landmark = |(pos, _)| {
        let kind = match play.ground(pos) {
            _ if pos == here => return None,
            _ if Some(pos) == play.state().minotaur() => LandmarkKind::Threat,
            Ground::Exit => LandmarkKind::Goal,
            _ if has_boulder(play, pos) => LandmarkKind::Other,
            Ground::Key(_) | Ground::Lock(_) | Ground::Portal(_) | Ground::Switch | Ground::Pit => {
                LandmarkKind::Other
            }
            _ => return None,
        };
        Some(Landmark::new(kind, pos, name_at(play, pos)))
    };
    let mut landmarks: Vec<_> = play.level().layout().iter().filter_map(landmark).collect();
    landmarks.sort_by_key(|landmark| here.distance(landmark.pos));
    Surroundings {
        here,
        ways: Direction::ALL.into_iter().filter_map(way).collect(),
        landmarks,
        rows: (0..size.height).map(|y| row(play, y)).collect(),
    }
}

/// What `step` does from `state`, beyond a plain step. It is `None` if the move cannot be made.
pub fn told_of_move(level: &Level, state: &State, step: Move) -> Option<Message> {
    let mut events = Vec::new();
    level.successor(state, step, &mut events)?;
    Some(Message::joined(
        &msg!("list"),
        events.into_iter().filter_map(told),
    ))
}

fn told(event: Event) -> Option<Message> {
    Some(match event {
        Event::Stepped(_) | Event::Barred(_) | Event::Waited | Event::MinotaurStepped(_) => {
            return None;
        }
        // With the step on to the ice.
        Event::Slid(leg) => msg!("puzzle-told-slide", tiles = leg.from.distance(leg.to) + 1),
        Event::CrackFell(_) => msg!("puzzle-told-crack"),
        Event::BoulderMoved(leg) => msg!("puzzle-told-push", tiles = leg.from.distance(leg.to)),
        Event::PitFilled(_) => msg!("puzzle-told-fill"),
        Event::Teleported(_) => msg!("puzzle-told-portal"),
        Event::GatesSwapped(_) => msg!("puzzle-told-gates"),
        Event::KeyTaken(key, _) => key_name(key),
        Event::Caught => msg!("puzzle-told-caught"),
        Event::Won => msg!("told-exit"),
    })
}

/// From the left, with like tiles counted together.
fn row(play: &Play, y: u32) -> Message {
    let names: Vec<_> = (0..play.level().size().width)
        .map(|x| name_at(play, Pos::new(x as i32, y as i32)))
        .collect();
    let runs = names.chunk_by(Message::eq).map(|run| match run.len() {
        1 => run[0].clone(),
        tiles => msg!("puzzle-told-run", tiles, name = &run[0]),
    });
    msg!(
        "puzzle-told-row",
        number = y + 1,
        tiles = Message::joined(&msg!("list"), runs)
    )
}

fn has_boulder(play: &Play, pos: Pos) -> bool {
    play.state().boulders().any(|boulder| boulder == pos)
}

fn name_at(play: &Play, pos: Pos) -> Message {
    let plain = |name| Message::of("puzzle-tile", name);
    match play.ground(pos) {
        _ if Some(pos) == play.state().minotaur() => plain("minotaur"),
        _ if pos == play.state().hero() => plain("hero"),
        _ if has_boulder(play, pos) => plain("boulder"),
        Ground::Wall => plain("wall"),
        Ground::Floor | Ground::FilledPit => plain("floor"),
        Ground::TakenKey(_) => plain("plinth"),
        Ground::OpenLock(_) => plain("open-lock"),
        Ground::Ice => plain("ice"),
        Ground::Switch => plain("switch"),
        Ground::ShutGate => plain("shut-gate"),
        Ground::OpenGate => plain("open-gate"),
        Ground::Crack => plain("crack"),
        Ground::Pit => plain("pit"),
        Ground::Exit => msg!("told-exit"),
        Ground::Arrow(way) => msg!("puzzle-told-arrow", way = way_name(way)),
        Ground::Portal(pair) => msg!("puzzle-told-portal-number", number = pair as u8 + 1),
        Ground::Key(key) => key_name(key),
        Ground::Lock(key) => lock_name(key),
    }
}
