//! The pieces of a puzzle that is being played, as they stand or part of the way through a turn.

use bevy::prelude::*;

use super::animation::{Animation, Turn, along};
use super::look::{DUST, SPRAY, boulder};
use crate::game::base::{Motion, Screen, Session};
use crate::game::view::art::loop_frame;
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::point::point_of;
use crate::map::Pos;
use crate::modes::puzzle::PuzzleGame;
use crate::puzzle::{Event, Ground, Level, State, Status, Tile};

const TRAIL_SECS: f32 = 1.5;

pub fn draw(
    mut board: ResMut<Board>,
    mut trail_secs: Local<f32>,
    session: Res<Session>,
    animation: Res<Animation>,
    screen: Res<bevy::prelude::State<Screen>>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let Some(play) = session.game_as::<PuzzleGame>().map(PuzzleGame::play) else {
        return;
    };
    let (level, turn) = (play.level(), animation.turn());
    let [from, to] = turn.map_or([play.state(); 2], |turn| [&turn.from, &turn.to]);
    for (pos, tile) in level.layout().iter() {
        let share = turn.map_or(1.0, |turn| share_changed(turn, pos, tile));
        let [before, after] = [from, to].map(|state| f32::from(is_changed(level, state, pos)));
        match level.ground(if share > 0.0 { to } else { from }, pos) {
            Ground::FilledPit => board.filled_pit(pos),
            _ => board.fixture(level.layout(), pos, before.lerp(after, share), &motion),
        }
    }
    draw_boulders(&mut board, [from, to], turn);
    if let Some((start, end)) = from.minotaur().zip(to.minotaur()) {
        let (mut at, mut frame) = (point_of(start), loop_frame(&motion, 0) % 2);
        at = at.lerp(point_of(end), turn.and_then(Turn::rewound).unwrap_or(0.0));
        for (event, share) in turn.into_iter().flat_map(Turn::begun) {
            if let Event::MinotaurStepped(leg) = event {
                (at, frame) = (
                    along(leg, EaseFunction::SmoothStep.sample_clamped(share)),
                    (share * 4.0) as usize,
                );
            }
        }
        // He stands over whoever he has caught, so that both can be seen.
        let has_caught = level.status(to) == Status::Caught && at == point_of(to.hero());
        board.minotaur(
            at - Vec2::Y * 0.35 * f32::from(has_caught),
            point_of(to.hero()),
            frame,
        );
    }
    if let Some(turn) = turn.filter(|_| !motion.is_reduced) {
        draw_spray(&mut board, turn);
    }
    *trail_secs = if *screen == Screen::Debrief {
        *trail_secs + time.delta_secs()
    } else {
        0.0
    };
    if *trail_secs > 0.0 {
        board.trail(
            &level.route(level.start(), &play.moves()),
            (*trail_secs / TRAIL_SECS).min(1.0),
        );
    }
}

/// Whether the tile at `pos` has been set off.
fn is_changed(level: &Level, state: &State, pos: Pos) -> bool {
    match level.ground(state, pos) {
        Ground::Switch => state.gates_swapped(),
        ground => ground != level.ground(&level.start(), pos),
    }
}

/// How far the tile at `pos` has gone toward what this turn makes of it.
fn share_changed(turn: &Turn, pos: Pos, tile: Tile) -> f32 {
    let changes_it = |&(event, _): &(Event, f32)| match event {
        Event::CrackFell(at) | Event::PitFilled(at) => at == pos,
        Event::GatesSwapped(_) => matches!(tile, Tile::Switch | Tile::ShutGate | Tile::OpenGate),
        Event::KeyTaken(..) => matches!(tile, Tile::Key(_) | Tile::Lock(_)),
        _ => false,
    };
    turn.rewound()
        .or_else(|| Some(turn.begun().find(changes_it)?.1))
        .unwrap_or(0.0)
}

fn draw_boulders(board: &mut Board, [from, to]: [&State; 2], turn: Option<&Turn>) {
    let has = |state: &State, pos| state.boulders().any(|other| other == pos);
    if let Some(share) = turn.and_then(Turn::rewound) {
        let mut left = from.boulders().filter(|&pos| !has(to, pos));
        for pos in to.boulders() {
            let was = (!has(from, pos))
                .then(|| left.next())
                .flatten()
                .unwrap_or(pos);
            board.put(
                boulder(0),
                point_of(was).lerp(point_of(pos), share),
                Depth::Pickups,
            );
        }
        return;
    }
    for pos in from.boulders() {
        let (mut at, mut frame, mut size) = (point_of(pos), 0, 1.0);
        for (event, share) in turn.into_iter().flat_map(Turn::begun) {
            match event {
                Event::BoulderMoved(leg) if leg.from == pos => {
                    (at, frame) = (along(leg, share), (share * 4.0) as usize)
                }
                Event::PitFilled(pit) if at == point_of(pit) => size = 1.0 - share,
                _ => {}
            }
        }
        board.put(boulder(frame), at, Depth::Pickups).scale *= size;
    }
}

/// Ice flies up behind a slide, and dust from what falls.
fn draw_spray(board: &mut Board, turn: &Turn) {
    for (event, share) in turn.begun().filter(|&(_, share)| share < 1.0) {
        match event {
            Event::Slid(leg) => {
                let behind = (point_of(leg.from) - point_of(leg.to)).normalize_or_zero();
                for (cell, tiles) in SPRAY.into_iter().zip([0.6, 1.2]) {
                    board.put(
                        cell,
                        along(leg, share) + behind * tiles + Vec2::Y * 0.2,
                        Depth::Pickups,
                    );
                }
            }
            Event::CrackFell(pos) | Event::PitFilled(pos) => {
                board
                    .put(DUST, point_of(pos) - Vec2::Y * 0.4 * share, Depth::Pickups)
                    .colour = Color::WHITE.with_alpha(0.7 * (1.0 - share));
            }
            _ => {}
        }
    }
}
