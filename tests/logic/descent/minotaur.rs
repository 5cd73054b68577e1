//! The Minotaur's hunt, and the showdown.

use clew::{
    map::Pos,
    modes::descent::{
        DescentEvent, Edition, FINAL_DEPTH, Feature, Floor, Item, MonsterKind, Phase, Run, Trick,
    },
};

use super::stage::*;
use crate::scene::hearts_lost;

fn showdown(rows: &str) -> Run {
    let mut floor = Floor {
        depth: FINAL_DEPTH,
        ..floor(rows)
    };
    floor.ground.put(floor.level.map().exit, Feature::Seal);
    run_on(floor, &[])
}

#[test]
fn he_comes_to_every_floor_when_the_countdown_says_and_then_his_pack() {
    for depth in 2..=FINAL_DEPTH {
        let floor = Floor {
            monsters: Vec::new(),
            ..Floor::new(Edition::Second, &3.into(), depth)
        };
        let mut run = run_on(floor, &[]);
        let turns = run.countdown().unwrap();
        assert_eq!(turns, run.level().par() * 3 / 2);
        act(&mut run, &".".repeat(turns as usize - 1));
        assert_eq!(
            (run.countdown(), run.minotaur(), run.pack_countdown()),
            (Some(1), None, None)
        );
        act(&mut run, ".");
        assert!(
            run.countdown().is_none() && run.minotaur().is_some() && run.pack_countdown().is_some()
        );
    }
    let mut run = after("><.O....M", ".");
    let turns = run.pack_countdown().unwrap();
    act(&mut run, &".".repeat(turns as usize - 1));
    assert_eq!((run.pack_countdown(), run.monsters().len()), (Some(1), 1));
    act(&mut run, ".");
    assert!(run.monsters()[1].is_of_pack());
}

#[test]
fn darkness_doubles_the_countdown_and_keeps_him_from_resting() {
    let counted = |letters| {
        let mut run = run_on(
            Floor {
                minotaur_in: Some(20),
                ..floor("<#>")
            },
            &[],
        );
        let is_warned = act(&mut run, letters).contains(&DescentEvent::MinotaurNear);
        (run.countdown(), is_warned)
    };
    assert_eq!(
        [counted("..."), counted("h..")],
        [(Some(17), false), (Some(14), true)]
    );
    let rows = format!("><{}M", ".".repeat(20));
    let walked = |letters| 22 - places(&after(&rows, letters))[0].0;
    assert_eq!([walked("........"), walked("h.......")], [6, 7]);
}

#[test]
fn he_walks_his_thread_round_pits_and_over_ice() {
    let mut run = after("><#...#..|#.#.O~~~M|#...#####", ".");
    let route = run.minotaur_route();
    assert_eq!(
        (route[0], route.last()),
        (Pos::new(8, 1), Some(&Pos::new(1, 0)))
    );
    let mut walked = vec![route[0]];
    while run.marked_tiles().is_empty() {
        act(&mut run, ".");
        walked.push(run.minotaur().unwrap().pos);
    }
    walked.dedup();
    assert_eq!(walked, route[..walked.len()]);
    assert_eq!(walked.last(), Some(&Pos::new(1, 2)));
}

#[test]
fn a_shut_door_costs_him_five_turns_and_is_broken_for_good() {
    let door = Pos::new(3, 0);
    let mut run = after("><.+M", ".");
    for _ in 0..4 {
        assert_eq!(act(&mut run, "."), [DescentEvent::DoorBattered(door)]);
    }
    assert!(act(&mut run, "E").contains(&DescentEvent::DoorBroken(door)));
    assert_eq!(run.door_to_shut(), None);
}

#[test]
fn in_a_dead_end_his_blow_lets_the_player_slip_past() {
    let run = after("<M..>", "..EEEE");
    assert_eq!(hearts_lost(&run), 3);
    assert!(matches!(run.phase(), Phase::Shopping(_)));
}

#[test]
fn a_pit_only_sends_him_back_to_the_stairs() {
    let run = after(">...|O<.M", ".N");
    assert_eq!((run.minotaur(), run.countdown().is_some()), (None, true));
}

#[test]
fn each_trick_wounds_him_in_a_showdown_and_a_wall_or_a_blow_does_not() {
    for (rows, letters, tricks) in [
        (">...|I<.M", ".N", &[Trick::Pillar][..]),
        (">...|O<.M", ".N", &[Trick::Pit]),
        (">...|o<.M", ".N", &[Trick::Boulder]),
        (">...|.<oM", "E", &[Trick::Boulder]),
        (">...|[<.M", ".N", &[Trick::Gate]),
        (">...|.<.M", "lN", &[Trick::TripLine]),
        (">...|#<.M", ".N", &[]),
        (">...|.<M.", "Ee", &[]),
    ] {
        let mut run = showdown(rows);
        act(&mut run, letters);
        assert_eq!(run.tricks_played(), tricks, "{rows}");
    }
}

#[test]
fn he_is_not_wounded_twice_by_one_trick() {
    let mut run = showdown(">###|.<oM");
    let events = act(&mut run, "EEE");
    let mishaps = events
        .iter()
        .filter(|it| matches!(it, DescentEvent::Mishap { .. }));
    assert_eq!(
        (mishaps.count(), run.minotaur().unwrap().health),
        (3, Trick::TO_WIN - 1)
    );
}

#[test]
fn only_he_can_use_up_a_trip_line_in_a_showdown() {
    let mut run = showdown(">..<..R");
    act(&mut run, "lWW");
    assert_eq!(run.item_at(Pos::new(3, 0)), Some(Item::TripLine));
    assert_eq!(
        (player(&run), run.monsters()[0].kind),
        ((1, 0), MonsterKind::Boar)
    );
}

#[test]
fn every_arena_has_enough_tricks_that_cannot_run_out() {
    for seed in 0..50 {
        let floor = Floor::new(Edition::Second, &seed.into(), FINAL_DEPTH);
        let count = |feature| floor.ground.all().filter(|it| it.1 == feature).count();
        let lasting = [
            count(Feature::Pillar) > 0,
            count(Feature::Pit) > count(Feature::Boulder),
            count(Feature::ShutGate) > 0 && count(Feature::OpenGate) > 0,
            floor.items.iter().any(|it| it.1 == Item::TripLine),
        ];
        assert_eq!(lasting, [true; Trick::TO_WIN as usize]);
        assert_eq!(floor.ground.at(floor.level.map().exit), Some(Feature::Seal));
    }
}
