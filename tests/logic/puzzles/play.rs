//! Undo, redo, previews and stars.

use clew::{
    map::{Direction, Pos},
    puzzle::{Event, Move, Play, Preview, Stars, Status},
};

use super::support::*;

#[test]
fn undo_and_redo_pass_through_the_same_states() {
    let mut random = Random::new(4);
    for _ in 0..200 {
        let mut play = Play::new(level(&random.rows()));
        let mut reports = Vec::new();
        for _ in 0..30 {
            let mut events = Vec::new();
            if play.make(random.pick(&Move::ALL), &mut events) {
                reports.push(events);
            }
        }
        let (end, made) = (play.clone(), play.moves());
        for (state, step) in end.history().iter().zip(made.iter()).rev() {
            assert_eq!((play.undo(), play.state()), (Some(*step), state));
        }
        assert_eq!(play.undo(), None);

        for report in reports {
            let mut events = Vec::new();
            assert!(play.redo(&mut events));
            assert_eq!(events, report);
        }
        assert!(!play.redo(&mut ()));
        assert_eq!(play, end);
    }
}

#[test]
fn a_restart_can_be_redone_until_another_move_is_made() {
    let mut play = played(&level("<..>/...."), &moves("EE"));
    play.restart();
    assert_eq!((play.steps(), *play.state()), (0, play.level().start()));
    let [north, east, south, ..] = Move::ALL;
    assert!(!play.make(north, &mut ()));
    assert!(play.make(east, &mut ()));
    assert_eq!(play.undone(), Some(east));
    assert!(play.make(south, &mut ()));
    assert_eq!((play.undone(), play.moves()), (None, moves("ES")));
}

#[test]
fn being_caught_can_be_undone() {
    let (mut play, mut events) = (Play::new(level("<..M>")), Vec::new());
    play.make(Move::Go(Direction::East), &mut events);
    assert_eq!(
        (play.status(), events.pop()),
        (Status::Caught, Some(Event::Caught))
    );
    assert!(!play.make(Move::Wait, &mut ()));
    play.undo();
    assert_eq!(play.status(), Status::Playing);
}

#[test]
fn a_preview_shows_the_minotaurs_steps() {
    let play = Play::new(level("<..M>"));
    let preview = |x, status| Preview {
        hero: Pos::new(x, 0),
        minotaur: vec![Pos::new(2, 0), Pos::new(1, 0)],
        status,
    };
    let (east, wait) = (preview(1, Status::Caught), preview(0, Status::Playing));
    let previews = Move::ALL.map(|step| play.preview(step));
    assert_eq!(previews, [None, Some(east), None, None, Some(wait)]);
}

#[test]
fn stars_are_for_finishing_for_near_par_and_for_par() {
    let stars = |steps| played(&level("<.>"), &moves(steps)).stars(2);
    let expected = [
        None,
        Some(Stars::Par),
        Some(Stars::NearPar),
        Some(Stars::Finished),
    ];
    assert_eq!(["E", "EE", "EWEE", "EW.EE"].map(stars), expected);
    assert_eq!(
        [40, 41, 50, 51].map(|moves| Stars::earned(moves, 40) as u8),
        [3, 2, 2, 1]
    );
}
