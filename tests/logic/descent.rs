//! Descent's floors, items, lantern and course by the first rules. The modules test the second.

mod balance;
mod floors;
mod minotaur;
mod moves;
mod picture;
mod promises;
mod stage;
mod terrain;
mod tools;

use clew::{
    generate::Algorithm,
    map::{Pos, Tile},
    modes::descent::{
        DIG, DRINK, DescentEvent, Edition, FINAL_DEPTH, Floor, Hero, Hint, Phase, Run,
    },
    rules::{Action, Event},
};

use crate::{
    bots::{Temper, play},
    scene::*,
};

#[test]
fn ten_thousand_floors_have_a_way_out_and_a_safe_start() {
    for (seed, depth) in (0..500).flat_map(|seed| (1..=20).map(move |depth| (seed, depth))) {
        let Floor {
            mut level,
            monsters,
            items,
            options,
            ..
        } = Floor::new(Edition::First, &seed.into(), depth);
        let mut things: Vec<_> = monsters.iter().map(|monster| monster.pos).collect();
        assert!(
            things.iter().all(|pos| pos.distance(level.player()) > 7),
            "{options}"
        );
        things.extend(items.iter().map(|&(pos, _)| pos));
        things.sort();
        assert!(
            things.windows(2).all(|pair| pair[0] != pair[1]),
            "{options}"
        );
        assert!(
            things
                .iter()
                .all(|&pos| matches!(level.grid().get(pos), Tile::Floor | Tile::Corridor))
        );

        // Without fog, which would only slow the walk.
        level = clew::rules::Level::new(level.map().clone(), level.par());
        let route = level
            .search_to(level.map().exit)
            .finish(level.grid())
            .unwrap();
        for pair in route.tiles().windows(2) {
            level.apply(
                Action::Step(pair[0].direction_to(pair[1]).unwrap()),
                &mut Vec::new(),
            );
        }
        assert!(
            level.is_finished() && level.trail().steps() == level.par(),
            "{options}"
        );
    }
}

#[test]
fn most_floors_are_dungeons_and_all_have_loops() {
    let floors: Vec<_> = (1..=FINAL_DEPTH)
        .map(|depth| Floor::new(Edition::First, &1.into(), depth).options)
        .collect();
    assert_eq!(
        floors
            .iter()
            .filter(|options| options.algorithm() == Algorithm::Dungeon)
            .count(),
        5
    );
    assert!(floors.iter().all(|options| options.loops() > 0));
}

#[test]
fn a_floor_depends_only_on_the_seed_and_its_depth() {
    let floor = Floor::new(Edition::First, &1.into(), 2);
    for temper in [Temper::Careful, Temper::Reckless] {
        let (run, _) = play(temper, 1, |run| run.depth() == 2);
        let places = |monsters: &[clew::modes::descent::Monster]| {
            monsters
                .iter()
                .map(|monster| (monster.kind, monster.pos))
                .collect::<Vec<_>>()
        };
        assert!(run.level().map() == floor.level.map());
        assert_eq!(
            (run.items(), places(run.monsters())),
            (&floor.items[..], places(&floor.monsters))
        );
    }
    assert!(Floor::new(Edition::First, &2.into(), 2).level.map() != floor.level.map());
}

#[test]
fn the_lantern_dims_to_one_tile_and_does_not_kill() {
    let mut run = scene("<__o>", &[]);
    let mut radii = vec![radius(&run)];
    let mut events = Vec::new();
    for _ in 0..2 * Hero::MAX_OIL {
        events.extend(act(&mut run, "."));
        radii.push(radius(&run));
    }
    radii.dedup();
    assert_eq!(
        (radii, events, hearts_lost(&run)),
        (
            vec![6, 5, 4, 3, 1],
            vec![DescentEvent::LanternOut.into()],
            0
        )
    );
    assert_eq!(act(&mut run, "t"), [DescentEvent::ThreadPaid(0).into()]);
    act(&mut run, "EEE");
    assert_eq!(run.hero().oil(), Hero::MAX_OIL / 3 - 1);
}

#[test]
fn the_thread_costs_oil_but_no_turn_and_a_bump_costs_neither() {
    let run = after("<_>", &[], "NtW");
    assert_eq!(
        (run.hero().oil(), run.turns(), run.level().is_assisted()),
        (200, 0, true)
    );
}

#[test]
fn the_thread_is_paid_for_once_a_floor() {
    let mut run = after("<_>", &[], "t");
    assert_eq!((act(&mut run, "tt"), run.hero().oil()), (vec![], 200));
    act(&mut run, "EE1");
    let (oil, cost) = (run.hero().oil(), run.hero().thread_cost());
    assert_eq!(act(&mut run, "t")[0], DescentEvent::ThreadPaid(cost).into());
    assert_eq!(run.hero().oil(), oil - cost);
}

#[test]
fn gold_a_sword_and_a_map_act_when_picked_up() {
    let mut run = after("<$/?#_>", &[], "EE");
    assert_eq!(
        (run.hero().gold(), run.score(), run.hero().attack()),
        (10, 10, 3)
    );
    assert_eq!(run.describe(Pos::new(6, 0)), None);
    assert_eq!(
        run.describe(Pos::new(3, 0)).unwrap().name.to_string(),
        "Map"
    );
    act(&mut run, "E");
    assert_eq!(
        run.describe(Pos::new(6, 0)).unwrap().name.to_string(),
        "Stairs down"
    );
    assert!(run.items().is_empty());
}

#[test]
fn a_shield_stops_one_blow_and_a_potion_is_never_wasted() {
    let mut run = after("><]!+H", &[], "EE");
    assert_eq!(act(&mut run, "q"), [DescentEvent::Refused(DRINK).into()]);
    act(&mut run, "E.");
    assert_eq!((run.hero().inventory().shields, hearts_lost(&run)), (0, 0));
    act(&mut run, ".....Eq");
    assert_eq!((run.hero().inventory().potions, hearts_lost(&run)), (0, 1));
}

#[test]
fn a_pickaxe_digs_one_wall_but_no_lock_or_border_and_never_by_a_bump() {
    let mut run = after("######|#<(A>#|###_##|#    #|######", &[], "E");
    for facing in ["Nd", "Ed"] {
        assert_eq!(
            act(&mut run, facing).last(),
            Some(&DescentEvent::Refused(DIG).into())
        );
    }
    act(&mut run, "SSS");
    assert_eq!(
        (run.hero().inventory().pickaxes, run.dig_target()),
        (1, Some(Pos::new(2, 2)))
    );
    assert_eq!(act(&mut run, "d"), [Event::Dug(Pos::new(2, 2))]);
    assert_eq!(run.level().grid().get(Pos::new(2, 3)), Tile::Wall);
    assert!(
        run.level()
            .search_to(Pos::new(3, 2))
            .finish(run.level().grid())
            .is_some()
    );
    assert_eq!(
        act(&mut run, "Sd").last(),
        Some(&DescentEvent::Refused(DIG).into())
    );
}

#[test]
fn the_eighth_floor_is_a_victory_and_the_stairs_go_on() {
    let floor = Floor {
        depth: FINAL_DEPTH,
        level: level("<>"),
        monsters: Vec::new(),
        ..Floor::new(Edition::First, &1.into(), 1)
    };
    let mut run = Run::on_floor(1.into(), floor, Hero::new(Edition::First));
    assert!(act(&mut run, "E1").ends_with(&[Event::Finished, DescentEvent::Won.into()]));
    assert_eq!((run.phase(), run.score()), (Phase::Victory, 1800));
    act(&mut run, "c");
    run.apply(Action::own(b'e'), &mut Vec::new());
    assert!(matches!(run.phase(), Phase::Choosing(_)));
    assert!(act(&mut run, "2").contains(&Event::NewLevel(9)) && run.has_won());
}

#[test]
fn hints_follow_what_is_at_hand_and_end_with_the_first_floor() {
    for (rows, letters, hint) in [
        ("<#>", "", Some(Hint::Move)),
        ("><___T", "", Some(Hint::Sneak)),
        ("><__H", ".", Some(Hint::Wait)),
        ("><H", ".", Some(Hint::Attack)),
        ("<A>", "....", Some(Hint::FindKey)),
        ("<(#>", "....E", Some(Hint::Dig)),
        ("<>", "E1", None),
    ] {
        assert_eq!(after(rows, &[], letters).hint(), hint, "{rows}");
    }
}

#[test]
fn the_checksum_tells_apart_runs_that_differ_only_in_what_they_remember() {
    let checksum = |letters| after("__<__#>", &[], letters).checksum();
    assert_eq!(checksum("EW.N"), checksum("EW.N"));
    assert_ne!(checksum("EW.N"), checksum("WE.N"));
}
