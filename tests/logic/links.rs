//! Query strings.

use clew::{
    generate::{Algorithm, MapRequest},
    lab::LabSetup,
    launch::Launch,
    link,
    search::Strategy,
};

use crate::support::request;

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
            let descent = Launch::Descent(options.seed().clone());
            let fog = seed.is_ascii();
            for launch in [Launch::Maze { options, fog }, descent] {
                assert_eq!(link::read(&link::write(&launch)), Ok(launch));
            }
        }
    }
}

#[test]
fn a_link_opens_the_lab_on_the_same_map_and_searches() {
    for search in Strategy::ALL {
        for rival in Strategy::ALL.map(Some).into_iter().chain([None]) {
            let options = request(Algorithm::Wilson, 21, 13, 7).resolve().unwrap();
            let launch = Launch::Lab(LabSetup {
                is_drawing: false,
                opened: None,
                options,
                search,
                rival,
            });
            assert_eq!(link::read(&link::write(&launch)), Ok(launch));
        }
    }
}

#[test]
fn a_link_with_no_options_opens_the_title() {
    assert_eq!(link::read(""), Ok(Launch::Title));
    assert_eq!(link::read("utm_source=chat&fbclid=1"), Ok(Launch::Title));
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
        ("mode=lab&search=dfs", "astar, bfs, greedy, weighted"),
        ("rival=bfs", "belong to the lab"),
        ("mode=lab&fog", "no fog"),
    ] {
        let problem = link::read(query).unwrap_err().to_string();
        assert!(problem.contains(cause), "{query}: {problem}");
    }
}
