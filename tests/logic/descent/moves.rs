//! Monsters show their moves, and keep to them.

use clew::modes::descent::{Boon, MonsterKind, MonsterState, MoveKind, Phase};

use super::stage::*;
use crate::scene::hearts_lost;

#[test]
fn a_monster_spends_a_move_noticing_and_then_marks_its_tiles() {
    for (rows, kind, tiles) in [
        (">...|..<H|....", MoveKind::Charge, &[(1, 1), (2, 1)][..]),
        (">...|.<.G|....", MoveKind::Thrust, &[(1, 1), (2, 1)]),
        (
            ">...|.<.R|....",
            MoveKind::Charge,
            &[(0, 1), (1, 1), (2, 1)],
        ),
        (
            ">...|.<.S|....",
            MoveKind::Volley,
            &[(1, 0), (1, 1), (1, 2)],
        ),
    ] {
        let mut run = after(rows, "");
        act(&mut run, ".");
        assert_eq!(marked(&run), [], "{rows}");
        act(&mut run, ".");
        let shown = run.next_move(&run.monsters()[0]);
        assert_eq!((shown.kind, &marked(&run)[..]), (kind, tiles), "{rows}");
        act(&mut run, ".");
        assert_eq!(hearts_lost(&run), shown.damage, "{rows}");
    }
}

#[test]
fn a_line_is_dodged_sideways_and_a_volley_along_it() {
    let lost = |rows, letters| hearts_lost(&after(rows, letters));
    assert_eq!([lost(">...|..<G", "..N"), lost(">...|..<G", "..W")], [0, 2]);
    assert_eq!([lost(">...|.<.S", "..N"), lost(">...|.<.S", "..W")], [2, 0]);
}

#[test]
fn a_guard_and_a_slinger_together_leave_no_step_safe() {
    let rows = ">.....|..<G.S|......";
    for step in ["N", "S", "W", "."] {
        assert!(
            hearts_lost(&after(rows, &format!("..{step}"))) > 0,
            "{step}"
        );
    }
}

#[test]
fn a_dodged_attack_hits_whoever_else_is_there() {
    let run = after(">...|H<.R", "..N");
    assert_eq!(run.monsters().len(), 1);
    assert_eq!(run.monsters()[0].kind, MonsterKind::Boar);
}

#[test]
fn a_blow_knocks_a_monster_back_with_its_move_unless_something_is_behind_it() {
    let open = after("><G.", "..E");
    assert_eq!((places(&open), hearts_lost(&open)), (vec![(3, 0)], 2));
    let slammed = after("><G#", "..E");
    assert_eq!(
        (slammed.monsters()[0].health, hearts_lost(&slammed)),
        (1, 0)
    );
    assert_eq!(places(&after("><T.", "E")), [(2, 0)]);
}

#[test]
fn a_boar_that_misses_is_dazed_by_the_wall() {
    let run = after(">...|.<.R", "..N");
    assert_eq!(places(&run), [(0, 1)]);
    assert_eq!(run.monsters()[0].state, MonsterState::Stunned { turns: 3 });
}

#[test]
fn a_troll_can_be_crept_up_on_but_wakes_when_robbed() {
    assert!(after("><...$T", "EEE.").monsters()[0].state.is_sleeping());
    let run = after("><...$T", "EEE.E");
    assert_eq!(run.next_move(&run.monsters()[0]).kind, MoveKind::Sweep);
}

#[test]
fn grass_hides_the_player_and_what_is_behind_it() {
    let run = after("><\"...R", "E...");
    assert!(run.is_hidden() && run.visible_monsters().count() == 1);
    assert_eq!(run.monsters()[0].state, MonsterState::Idle);
    assert_eq!(after("><\"...R", "").visible_monsters().count(), 0);
    assert!(!after("><\"..H", "E").monsters()[0].state.is_unaware());
}

#[test]
fn a_death_names_its_cause_and_keeps_the_last_turns() {
    let run = after("><G", &".".repeat(20));
    let Phase::Dead(cause) = run.phase() else {
        panic!("alive")
    };
    assert_eq!(cause.killer, MonsterKind::Guard);
    let turns: Vec<_> = run.last_turns().collect();
    assert_eq!(
        turns.iter().map(|it| it.health).collect::<Vec<_>>(),
        [6, 4, 4, 2, 2]
    );
    let last = turns[4];
    assert_eq!(
        (last.turn, &last.wounds[..]),
        (run.turns(), &[(MonsterKind::Guard, 2)][..])
    );
    assert!(last.monsters[0].1.tiles.contains(&last.player));
}

#[test]
fn a_lunge_strikes_from_two_tiles_and_a_matador_stuns_what_misses() {
    assert!(gifted(&[Boon::Lunge], "><.H", ".E").monsters().is_empty());
    assert_eq!(after("><.H", ".E").monsters().len(), 1);
    let dodged = |boons| gifted(boons, ">...|..<G", "..N").monsters()[0].state;
    assert_eq!(dodged(&[]), MonsterState::Resting);
    assert!(matches!(
        dodged(&[Boon::Matador]),
        MonsterState::Stunned { .. }
    ));
}
