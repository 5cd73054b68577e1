//! Measured difficulty, and mazes that are chosen by it.

use std::fs;

use clew::generate::{Algorithm, MapRequest, ShapedOptions, generate, generate_shaped};
use clew::grade::{Effort, Grade, choose};
use clew::map::{Map, Pos, Size};
use clew::modes::{self, lab::LabSetup};
use clew::search::{shortest_route, solve};
use clew::session::link;
use clew::shape::GridKind;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::Value;

use crate::cli::{assert_fails, clew};

fn seeded(algorithm: Algorithm, seed: u64) -> MapRequest {
    MapRequest {
        algorithm: Some(algorithm),
        seed: Some(seed.into()),
        ..MapRequest::default()
    }
}

fn effort_of(map: &Map) -> Effort {
    Effort::of_tiles(
        &map.grid,
        &shortest_route(&map.grid, map.entrance, map.exit).unwrap(),
    )
}

fn drawn(text: &str) -> Effort {
    effort_of(
        &clew::formats::open(text.as_bytes(), &Default::default())
            .unwrap()
            .map,
    )
}

#[test]
fn a_wrong_way_costs_more_if_it_is_deep_and_if_it_tempts() {
    let effort = |tiles, forks| Effort { tiles, forks };
    assert_eq!(
        drawn("S.......E\n#.#######\n#.#######\n#.#######\n"),
        effort(8, 0),
        "its end is in sight"
    );
    // Four of its eight tiles are hidden. They are walked there and back one time in four.
    assert_eq!(
        drawn("S.......E\n#.#######\n#.......#\n#########\n"),
        effort(8 + 2, 1)
    );
    // Here it is three times in four, and the route's first two steps lead away.
    assert_eq!(
        drawn("###########\nS........#E\n.#########.\n...........\n"),
        effort(14 + 2 + 6, 1)
    );
}

/// The second measure: the steps of a walker with chalk, who favours the goal's direction two times
/// in three, and turns back from a dead end that is two tiles off. It knows nothing of the route.
fn walked(map: &Map, dice: &mut Xoshiro256PlusPlus) -> u32 {
    let ways = |pos: Pos| map.grid.ways_from(pos).iter().map(move |way| pos.step(way));
    let is_stub = |from: Pos, to: Pos| {
        to != map.exit
            && ways(to).all(|end| end == from || end != map.exit && ways(end).count() == 1)
    };
    let index = |pos: Pos| pos.y as usize * map.grid.size().width as usize + pos.x as usize;
    let (mut marked, mut path, mut steps) =
        (vec![false; map.grid.size().area()], vec![map.entrance], 0);
    while let Some(&here) = path.last().filter(|&&here| here != map.exit) {
        marked[index(here)] = true;
        let mut open =
            Vec::from_iter(ways(here).filter(|&to| !marked[index(to)] && !is_stub(here, to)));
        open.sort_by_key(|to| (to.x - map.exit.x).pow(2) + (to.y - map.exit.y).pow(2));
        match open.len() {
            0 => _ = path.pop(),
            _ if dice.random_ratio(1, 3) => path.push(open[0]),
            count => path.push(open[dice.random_range(0..count)]),
        }
        steps += 1;
    }
    steps
}

#[test]
fn the_next_grade_is_harder_for_a_walker_whatever_made_them() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    // A walker must tread all of a room that the eye takes in at once, so it is no judge of those.
    let algorithms = Algorithm::ALL
        .into_iter()
        .filter(|it| ![Algorithm::Dungeon, Algorithm::Tunneler].contains(it));
    let cases = Vec::from_iter(
        algorithms.flat_map(|algorithm| (0..3).map(move |seed| seeded(algorithm, seed))),
    );
    let mut mean_steps = |request: &MapRequest, grade| {
        let map = generate(&choose(request, grade, None).unwrap().resolve().unwrap());
        (0..40).map(|_| walked(&map, &mut dice)).sum::<u32>()
    };
    let steps = Vec::from_iter(
        Grade::all()
            .map(|grade| Vec::from_iter(cases.iter().map(|request| mean_steps(request, grade)))),
    );
    let pairs = steps.array_windows().flat_map(|[easier, harder]| {
        easier
            .iter()
            .flat_map(|one| harder.iter().map(move |other| one < other))
    });
    let (right, all) = pairs.fold((0, 0), |(right, all), is_right| {
        (right + u32::from(is_right), all + 1)
    });
    println!("{right} of {all} pairs");
    assert!(right * 100 >= all * 95, "{right} of {all}");
}

#[test]
fn every_generator_and_grid_meets_its_grade_and_keeps_to_its_choice() {
    let plain = Algorithm::ALL.map(|algorithm| seeded(algorithm, 7));
    let shaped = GridKind::ALL
        .into_iter()
        .zip(ShapedOptions::ALGORITHMS.into_iter().cycle())
        .flat_map(|(grid, algorithm)| {
            let request = MapRequest {
                grid: Some(grid),
                ..seeded(algorithm, 7)
            };
            [
                MapRequest {
                    mask: Some("heart".into()),
                    keys: Some(1),
                    loops: Some(10),
                    ..request.clone()
                },
                request,
            ]
        });
    for request in plain.into_iter().chain(shaped) {
        let is_roomy = request.mask.is_some() || request.algorithm == Some(Algorithm::Dungeon);
        for grade in Grade::all().skip(if is_roomy { 3 } else { 0 }) {
            let name = format!("grade {grade} of {}", request.to_options());
            let chosen =
                choose(&request, grade, None).unwrap_or_else(|why| panic!("{name}: {why}"));
            let effort = match chosen.resolve() {
                Ok(options) => effort_of(&generate(&options)),
                Err(_) => {
                    let maze = generate_shaped(&chosen.resolve_shaped(None).unwrap()).unwrap();
                    Effort::of_cells(&maze, &solve(&maze).unwrap())
                }
            };
            assert!(
                effort.grade() == grade && effort.forks >= grade.get().into(),
                "{name}"
            );
            assert_eq!(choose(&chosen, grade, None), Ok(chosen), "{name}");
        }
    }
}

#[test]
fn a_huge_maze_is_the_hardest_unless_its_ends_are_close() {
    let request = MapRequest {
        size: Some(Size::new(1001, 1001)),
        ..seeded(Algorithm::Prim, 1)
    };
    let mut map = generate(&request.resolve().unwrap());
    assert_eq!(effort_of(&map).grade(), Grade::HARDEST);
    map.exit = map.entrance;
    assert_eq!(effort_of(&map).grade(), Grade::EASIEST);
}

#[test]
fn a_graded_link_names_the_maze_that_was_chosen_and_the_next_is_as_hard() {
    let read = |query: &str| link::read(modes::ALL, query).unwrap().unwrap();
    let spec = read("grade=6&seed=1");
    assert_eq!(read(&link::write(&spec)), spec);
    for spec in (0..20).map(|seed| spec.with_seed(seed.into()).unwrap()) {
        assert_eq!(
            effort_of(&generate(&spec.map_options().unwrap()))
                .grade()
                .get(),
            6
        );
    }
    let lab = LabSetup::read(read("mode=lab&grade=6&seed=1").setup()).unwrap();
    assert_eq!(Some(lab.options), spec.map_options());
    // Another site has added its own to a link from 1.0.
    assert_eq!(read("size=21x13&seed=1&grade=6"), read("size=21x13&seed=1"));
}

#[test]
fn the_command_line_makes_and_measures_the_same_grade() {
    for args in [
        "--algorithm kruskal",
        "--size 31x21",
        "--grid round",
        "--mask fish",
        "--keys 2",
    ] {
        let maze = clew(&format!("generate --grade 5 --seed 3 {args}"), "").out;
        let report: Value = serde_json::from_str(&clew("solve - --json", &maze).out).unwrap();
        assert_eq!(report["grade"], 5, "{args}");
    }
    for (args, cause) in [
        ("generate --grade 11", "from 1 to 10"),
        (
            "generate --grade 9 --size 21x13 --seed 1",
            "the nearest was grade",
        ),
        ("generate --grade 9 --size 2001x2001", "501x501"),
        ("generate --grade 3 --difficulty hard", "only one"),
        ("generate --grade 3 --grid hex --algorithm eller", "eller"),
        ("play - --grade 3", "opened as it is"),
        ("play --mode descent --grade 3", "grade"),
        ("generate --count 3", "--output"),
        ("generate --count 3 -o -", "must name a file"),
    ] {
        assert_fails(&clew(args, "S.E"), 2, cause);
    }
}

#[test]
fn a_batch_is_numbered_and_begins_with_its_own_seed() {
    let folder = tempfile::tempdir().unwrap();
    let made = clew(
        &format!(
            "generate --count 12 --grade 3 --seed 5 -o {}",
            folder.path().join("week.1.txt").display()
        ),
        "",
    );
    assert_eq!(made.code, 0);
    let mut mazes = Vec::from_iter((1..=12).map(|number| {
        fs::read_to_string(folder.path().join(format!("week.1-{number:02}.txt"))).unwrap()
    }));
    assert_eq!(mazes[0], clew("generate --grade 3 --seed 5", "").out);
    mazes.sort();
    mazes.dedup();
    assert_eq!(
        (mazes.len(), fs::read_dir(folder.path()).unwrap().count()),
        (12, 12)
    );
}
