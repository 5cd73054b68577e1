//! Each rule in a level of a line or two, and what a move reports.

use clew::{
    map::{Direction, Key, Pos},
    puzzle::{Event, Event::*, Ground, Leg, Move, Play},
};

use super::{reference::World, support::*};

/// The play after `steps`, and what the last of them did.
fn last_move(rows: &str, steps: &str) -> (Play, Vec<Event>) {
    let steps = moves(steps);
    let (last, before) = steps.split_last().unwrap();
    let (mut play, mut events) = (played(&level(rows), before), Vec::new());
    play.make(*last, &mut events);
    (play, events)
}

fn events(rows: &str, steps: &str) -> Vec<Event> {
    last_move(rows, steps).1
}

fn at(x: i32) -> Pos {
    Pos::new(x, 0)
}

/// Along the top row.
fn leg(from: i32, to: i32) -> Leg {
    let (from, to) = (at(from), at(to));
    Leg { from, to }
}

fn step(from: i32) -> Event {
    Stepped(leg(from, from + 1))
}

const BARRED_EAST: [Event; 1] = [Barred(Direction::East)];

#[test]
fn a_barred_move_is_no_move_and_the_minotaur_stays() {
    for rows in [
        "<#.M>", "<O.M>", "<[.M>", "<A.M>", "<w.M>", "<M..>", "<oM.>",
    ] {
        let (play, events) = last_move(rows, "E");
        assert_eq!((play.steps(), &events[..]), (0, &BARRED_EAST[..]), "{rows}");
    }
}

#[test]
fn a_slide_ends_off_the_ice_or_before_what_bars_it() {
    for rows in [
        "<~~#>", "<~~O>", "<~~w>", "<~~o.>", "<~~[>", "<~.~>", "<~n~>",
    ] {
        assert_eq!(events(rows, "E"), [step(0), Slid(leg(1, 2))], "{rows}");
    }
    assert_eq!(events("<~~>", "E"), [step(0), Slid(leg(1, 3)), Won]);
}

#[test]
fn an_arrow_can_be_crossed_but_not_left_backward() {
    assert_eq!(events("<n.>", "EE"), [step(1)]);
    assert_eq!(events("<e.>", "EW"), [Barred(Direction::West)]);
}

#[test]
fn a_portal_ends_the_move_on_its_twin_even_in_the_minotaurs_arms() {
    let through = [step(0), Slid(leg(1, 2)), Teleported(leg(2, 4))];
    assert_eq!(events("<~1#1~>", "E"), through);
    let ambush = [step(0), Teleported(leg(1, 3)), Caught];
    assert_eq!(events("<1#1M>", ".E"), ambush);
}

#[test]
fn a_switch_swaps_the_gates_each_time_that_a_move_ends_on_it() {
    let (play, events) = last_move("<![]>", "E");
    assert_eq!(events, [step(0), GatesSwapped(at(1))]);
    let gates = |play: &Play| [play.ground(at(2)), play.ground(at(3))];
    assert_eq!(gates(&play), [Ground::OpenGate, Ground::ShutGate]);
    let (play, _) = last_move("<![]>", "EWE");
    assert_eq!(gates(&play), [Ground::ShutGate, Ground::OpenGate]);
}

#[test]
fn waiting_sets_off_nothing() {
    for rows in ["<!>", "<x>", "<11>"] {
        assert_eq!(events(rows, "E."), [Waited], "{rows}");
    }
}

#[test]
fn a_crack_falls_when_it_is_left_and_a_boulder_mends_it() {
    assert_eq!(events("<x.>", "EE"), [step(1), CrackFell(at(1))]);
    let (play, events) = last_move("<xo./#.../>###", "ESEENW");
    assert_eq!(events[1..], [BoulderMoved(leg(2, 1)), PitFilled(at(1))]);
    assert_eq!(play.ground(at(1)), Ground::FilledPit);
    assert_eq!(play.state().boulders().count(), 0);
}

#[test]
fn a_boulder_goes_only_onto_floor_ice_or_a_pit() {
    for beyond in ["#", ">", "o", "x", "e", "!", "]", "a", "11"] {
        let rows = format!("<o{beyond}{}", if beyond == ">" { "" } else { ">" });
        assert_eq!(events(&rows, "E"), BARRED_EAST, "{rows}");
    }
    for rows in ["<o~~#>", "<o~.~>", "<o~~x>"] {
        assert_eq!(events(rows, "E"), [step(0), BoulderMoved(leg(1, 3))]);
    }
}

#[test]
fn a_push_on_ice_does_not_slide_the_hero() {
    assert_eq!(events("<o~#>", "EE"), BARRED_EAST);
    let (play, _) = last_move("..../<o~#/#.~./##>#", "ENES");
    assert_eq!(play.state().hero(), Pos::new(2, 1));
}

#[test]
fn a_key_is_taken_once_and_opens_its_locks_for_the_minotaur_too() {
    let (play, events) = last_move("<a..AM>", "E");
    let freed = [MinotaurStepped(leg(5, 4)), MinotaurStepped(leg(4, 3))];
    assert_eq!(events[1..], [KeyTaken(Key::A, at(1)), freed[0], freed[1]]);
    assert_eq!(play.ground(at(1)), Ground::TakenKey(Key::A));
    assert_eq!(play.ground(at(4)), Ground::OpenLock(Key::A));
    assert_eq!(last_move("<a>", "EWE").1, [step(0)]);
}

#[test]
fn the_minotaur_prefers_the_row_and_ignores_what_is_under_him() {
    let minotaur = |rows| last_move(rows, ".").0.state().minotaur().unwrap();
    assert_eq!(minotaur("<..>/..../...M"), Pos::new(1, 2));
    assert_eq!(minotaur("<..>/..../..#M"), Pos::new(2, 1));
    for rows in ["<.~~M>", "<.eeM>", "<.x!M>", "<.11M>"] {
        assert_eq!(minotaur(rows), at(2), "{rows}");
    }
    assert_eq!(minotaur("<..oM>"), at(4));
}

#[test]
fn the_exit_wins_before_the_minotaur_moves() {
    assert_eq!(events("<>M", "E"), [step(0), Won]);
    assert_eq!(events("<>M", "EW"), []);
}

#[test]
fn random_play_matches_the_plain_rules_move_for_move() {
    let mut random = Random::new(1);
    let place = |pos: Pos| (pos.x, pos.y);
    for _ in 0..2000 {
        let rows = random.rows();
        let (mut play, mut world) = (Play::new(level(&rows)), World::new(&rows));
        for _ in 0..60 {
            let step = random.pick(&Move::ALL);
            let next = world.after(step.symbol());
            assert_eq!(play.make(step, &mut ()), next.is_some(), "{rows}");
            world = next.unwrap_or(world);
            let state = play.state();
            assert_eq!(place(state.hero()), world.hero, "{rows}");
            assert_eq!(state.minotaur().map(place), world.minotaur, "{rows}");
            assert!(state.boulders().map(place).eq(world.boulders.clone()));
        }
        for pos in play.level().size().positions() {
            assert_eq!(play.ground(pos).is_solid(), world.is_solid(place(pos)));
        }
    }
}
