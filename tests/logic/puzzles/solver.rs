//! Par is exact, from any state, however the work is divided.

use std::task::Poll;

use clew::puzzle::{Advice, Adviser, Elements, Level, Move, Play, Solver, Unsolved};

use super::{reference::World, support::*};

#[test]
fn the_minotaur_needs_patience() {
    let level: Level = PATIENCE.parse().unwrap();
    let known = moves("WSWWNWWSWWWNNEENNWWNN.SSEESSWWSSEEENE.ESEENNENNWNNE");
    assert_wins(&level, &known);
    assert_eq!(level.solve().unwrap().steps(), 51);
}

#[test]
fn par_agrees_with_breadth_first_search_on_random_levels() {
    let mut random = Random::new(2);
    let (mut solved, mut mattered) = (0, Elements::NONE);
    for _ in 0..4000 {
        let rows = random.rows();
        let (level, expected) = (level(&rows), World::new(&rows).par());
        match level.solve() {
            Ok(answer) => {
                assert_eq!(Some(answer.steps()), expected, "{rows}");
                assert_wins(&level, &answer);
                solved += 1;
            }
            Err(why) => assert_eq!((why, expected), (Unsolved::NoWayOut, None), "{rows}"),
        }
        for element in level.elements().iter() {
            if !mattered.contains(element) && par(level.layout().without(element)) != expected {
                mattered = mattered.with(element);
            }
        }
    }
    assert!((1500..3500).contains(&solved), "{solved} had a way out");
    assert_eq!(mattered, Elements::ALL);
}

#[test]
fn advice_is_the_shortest_way_or_the_last_state_with_one() {
    let mut random = Random::new(3);
    let mut undone = 0;
    for _ in 0..600 {
        let rows = random.rows();
        let (mut play, mut worlds) = (Play::new(level(&rows)), vec![World::new(&rows)]);
        for _ in 0..12 {
            let step = random.pick(&Move::ALL);
            play.make(step, &mut ());
            worlds.extend(worlds[worlds.len() - 1].after(step.symbol()));
        }
        let mut pars = worlds.iter().map(World::par).enumerate().rev();
        let last = pars.find_map(|(made, par)| Some((made as u32, par?)));
        let mut adviser = Adviser::new(&play);
        let mut slices = std::iter::repeat_with(|| adviser.advance(3, &mut ()));
        match slices.find(Poll::is_ready).unwrap() {
            Poll::Ready(Ok(Advice::WayOut(way))) => {
                assert_eq!(Some((play.steps(), way.steps())), last, "{rows}");
                assert_wins(play.level(), &[&play.moves()[..], &way[..]].concat());
            }
            Poll::Ready(Ok(Advice::UndoTo(made))) => {
                assert_eq!(Some(made), last.map(|(made, _)| made), "{rows}");
                assert!(made < play.steps());
                undone += 1;
            }
            other => assert_eq!((other, last), (Poll::Ready(Err(Unsolved::NoWayOut)), None)),
        }
    }
    assert!(undone > 50, "only {undone} plays went wrong");
}

#[test]
fn following_hints_makes_par() {
    let mut play = Play::new(PATIENCE.parse().unwrap());
    while let Some(hint) = Adviser::new(&play).finish().unwrap().hint() {
        assert!(play.make(hint, &mut ()));
    }
    assert_eq!(
        (play.steps(), play.state().hero()),
        (51, play.level().exit())
    );
}

#[test]
fn a_search_keeps_to_its_budget_and_shows_each_state() {
    let level: Level = PATIENCE.parse().unwrap();
    let (mut solver, mut seen) = (Solver::new(&level, &level.start()), Vec::new());
    let mut slices = 1;
    while solver.advance(5, &mut seen).is_pending() {
        assert_eq!(seen.len(), 5 * slices);
        slices += 1;
    }
    assert!(slices > 10);
    assert_eq!(
        (seen[0], seen.len()),
        (level.start().hero(), solver.expanded())
    );
    assert_eq!(solver.finish(), level.solve());
}

#[test]
fn too_many_states_are_refused() {
    let rows = format!("<{}/A/>", "xxxxxxxxx/x".repeat(9));
    assert_eq!(level(&rows).solve(), Err(Unsolved::TooManyStates));
}

#[test]
fn an_exit_that_is_walled_off_needs_no_search() {
    let level = level("<xxxx#./xxxxx#>");
    let mut solver = Solver::new(&level, &level.start());
    assert_eq!(
        (solver.finish(), solver.expanded()),
        (Err(Unsolved::NoWayOut), 0)
    );
}
