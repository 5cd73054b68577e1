//! Each monster does what its description says, and can be outwitted.

use clew::{
    map::Pos,
    modes::descent::{DescentEvent, Edition, Floor, Hero, MonsterKind, MonsterState, Phase, Run},
    rules::{Action, Event},
};

use crate::scene::*;

fn state(run: &Run) -> MonsterState {
    run.monsters()[0].state
}

const DEN: &str = "<___$T|>#####";

#[test]
fn a_troll_wakes_at_two_footsteps_in_a_row() {
    let mut run = after(DEN, &[], "EE");
    assert_eq!(state(&run), MonsterState::Asleep);
    assert!(act(&mut run, "E").iter().any(|event| event.interrupts()));
    assert_eq!(state(&run), MonsterState::Stirring);
    act(&mut run, "E.");
    assert_eq!(hearts_lost(&run), 3);
    act(&mut run, ".");
    assert_eq!(hearts_lost(&run), 3, "it acts only every other turn");
}

#[test]
fn a_troll_can_be_robbed_on_tiptoe() {
    let run = after(DEN, &[], "EEE.E.W.W");
    assert_eq!(
        (state(&run), run.hero().gold(), hearts_lost(&run)),
        (MonsterState::Asleep, 10, 0)
    );
}

#[test]
fn a_sleeper_is_announced_once() {
    let events = act(&mut scene("<_______T|>", &[]), "EEWWEEWWEE");
    assert_eq!(
        events
            .iter()
            .filter(|event| matches!(event.own(), Some(DescentEvent::Sighted(_))))
            .count(),
        1
    );
}

#[test]
fn a_guard_sees_only_ahead_and_falls_to_a_blow_from_behind() {
    assert_eq!(state(&after("G___<>", &[], ".")), MonsterState::Hunting);
    let mut run = after("><G_|####", &[], "E");
    assert!(run.monsters().is_empty() && hearts_lost(&run) == 0);
    run = after("><_G__", &[], "...");
    assert_eq!(
        (state(&run), run.monsters()[0].pos.x),
        (MonsterState::Patrolling, 5)
    );
    act(&mut run, ".");
    assert_eq!(state(&run), MonsterState::Hunting, "it has turned round");
}

#[test]
fn whoever_closes_the_gap_to_a_hound_is_struck_first() {
    let patient = after("><__H", &[], "...E");
    assert!(patient.monsters().is_empty() && hearts_lost(&patient) == 0);
    assert_eq!(hearts_lost(&after("><__H", &[], "EE")), 1);
}

#[test]
fn a_hound_follows_round_corners_but_not_through_a_closed_door() {
    assert_eq!(
        hearts_lost(&after("<___H|_####|____>", &[], ".SSEE....")),
        1
    );
    assert_eq!(state(&after("><_+H", &[], "E...")), MonsterState::Idle);
}

const PEN: &str = "_<___R|>_____";

#[test]
fn a_boar_shows_its_line_and_gores_whoever_stays_on_it() {
    let mut run = after(PEN, &[], "..");
    let line: Vec<_> = run.charge_line(&run.monsters()[0]).collect();
    assert_eq!(line, [4, 3, 2, 1, 0].map(|x| Pos::new(x, 0)));
    act(&mut run, ".");
    assert_eq!(hearts_lost(&run), 0);
    act(&mut run, ".");
    assert_eq!((hearts_lost(&run), run.monsters()[0].pos.x), (3, 2));
}

#[test]
fn a_boar_that_misses_stuns_itself_and_tramples_what_is_in_its_way() {
    let run = after(PEN, &[], "...S");
    assert_eq!(
        (state(&run), hearts_lost(&run)),
        (MonsterState::Stunned { turns: 3 }, 0)
    );
    let run = after("T___<___R|>________", &[], "...S");
    assert_eq!(run.monsters()[0].health, run.monsters()[0].max_health - 3);
}

#[test]
fn the_minotaur_opens_doors_and_can_be_outrun() {
    let mut run = scene("M+_<____________>", &[]);
    assert!(act(&mut run, "EEEEEEEEEEEE").contains(&Event::DoorOpened(Pos::new(1, 0))));
    assert_eq!((run.monsters()[0].pos.x, hearts_lost(&run)), (8, 0));
}

#[test]
fn the_minotaur_cannot_be_hurt_but_can_be_slipped_past_after_its_blow() {
    let mut run = after("<M__>", &[], "E");
    assert_eq!(
        (hearts_lost(&run), run.monsters()[0].health),
        (3, run.monsters()[0].max_health)
    );
    act(&mut run, "EEEE");
    assert!(run.level().is_finished() && hearts_lost(&run) == 3);
}

/// A run on a floor with no other monster, one turn before the Minotaur is due.
fn awaiting_the_minotaur() -> Run {
    let floor = Floor {
        monsters: Vec::new(),
        ..Floor::new(Edition::First, &1.into(), 6)
    };
    let mut run = Run::on_floor(1.into(), floor, Hero::new(Edition::First));
    assert!(act(&mut run, &".".repeat(69)).contains(&DescentEvent::MinotaurNear.into()));
    assert!(run.monsters().is_empty());
    run
}

#[test]
fn the_minotaur_comes_down_the_stairs_of_a_deep_floor_after_a_warning() {
    let mut run = awaiting_the_minotaur();
    let stairs = run.level().player();
    let way = run.level().grid().ways_from(stairs).member(0);
    run.apply(Action::Step(way), &mut Vec::new());
    let minotaur = run.monsters()[0];
    assert_eq!(
        (minotaur.kind, minotaur.pos),
        (MonsterKind::Minotaur, stairs)
    );
}

#[test]
fn standing_on_the_stairs_does_not_keep_the_minotaur_out() {
    let mut run = awaiting_the_minotaur();
    act(&mut run, ".");
    assert_eq!(run.monsters()[0].pos.distance(run.level().player()), 1);
    assert_eq!(hearts_lost(&run), 0, "the player has a turn to run");
}

#[test]
fn monsters_see_in_the_dark_and_death_ends_the_run() {
    let mut run = dark_scene("><____H", &[]);
    act(&mut run, ".");
    assert_eq!(
        (run.visible_monsters().count(), state(&run)),
        (0, MonsterState::Hunting)
    );
    act(&mut run, &".".repeat(20));
    let Phase::Dead(cause) = run.phase() else {
        panic!("still alive")
    };
    assert_eq!(cause.message().to_string(), "Mauled by a hound in the dark");
    assert_eq!(act(&mut run, "W.1c"), []);
}
