//! Query strings.

use clew::{
    generate::{Algorithm, MapRequest, SEED},
    modes::{
        self,
        descent::Descent,
        lab::{LabMode, LabSetup},
        maze::Maze,
    },
    options::Options,
    rules::FOG,
    search::Strategy,
    session::{GameSpec, link},
};

use crate::support::{linked, request};

#[test]
fn a_link_reproduces_every_option_and_any_seed() {
    for algorithm in Algorithm::ALL {
        for seed in [
            "7",
            "18446744073709551615",
            "<b>&\"",
            "a b+c=%41#",
            "迷路",
            "",
        ] {
            let request = MapRequest {
                seed: seed.parse().ok(),
                loops: Some(30),
                keys: Some(1),
                run_length: Some(9),
                room_chance: Some(75),
                max_features: Some(120),
                ..request(algorithm, 40, 31, 0)
            };
            let options = request.resolve().unwrap();
            let fog = seed.is_ascii();
            let asked = options.to_request().to_options().with(FOG, Some(fog));
            let maze = GameSpec::new(&Maze, asked, None).unwrap();
            assert_eq!(
                (maze.map_options(), maze.setup().options.is_on(FOG)),
                (Some(options.clone()), Ok(fog))
            );
            let descent =
                GameSpec::new(&Descent, Options::default().with(SEED, Some(seed)), None).unwrap();
            assert_eq!(descent.setup().seed().as_ref(), Some(options.seed()));
            for spec in [maze, descent] {
                assert_eq!(linked(&link::write(&spec)), spec);
            }
        }
    }
}

#[test]
fn a_link_opens_the_lab_on_the_same_map_and_searches() {
    for search in Strategy::ALL {
        for rival in Strategy::ALL.map(Some).into_iter().chain([None]) {
            let options = request(Algorithm::Wilson, 21, 13, 7).resolve().unwrap();
            let setup = LabSetup {
                search: search.into(),
                rival,
                ..LabSetup::new(options)
            };
            let spec = GameSpec::new(&LabMode, setup.to_options(), None).unwrap();
            let read = linked(&link::write(&spec));
            assert_eq!((LabSetup::read(read.setup()), read), (Ok(setup), spec));
        }
    }
}

#[test]
fn a_link_with_no_options_opens_the_title() {
    assert_eq!(link::read(modes::ALL, ""), Ok(None));
    assert_eq!(link::read(modes::ALL, "utm_source=chat&fbclid=1"), Ok(None));
}

#[test]
fn a_bad_link_names_the_cause() {
    for (query, cause) in [
        ("size=banana", "size=banana"),
        ("size=3x3", "5 to 16384"),
        ("algorithm=magic", "backtracker, prim"),
        ("loops=300", "0 to 100"),
        ("loops=101", "0 to 100"),
        ("mode=golf", "mode=golf"),
        ("mode=lab&search=beam", "astar, bfs, greedy, weighted"),
        ("rival=bfs", "add the mode lab"),
        ("mode=lab&fog", "no fog"),
    ] {
        let problem = link::read(modes::ALL, query).unwrap_err().to_string();
        assert!(problem.contains(cause), "{query}: {problem}");
    }
}
