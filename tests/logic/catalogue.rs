//! A seed must keep its map, across platforms and upgrades.
//!
//! After changing a generator or Descent on purpose, rewrite the catalogue and the recorded games with
//! `cargo test --no-default-features --test logic rewrite_the_catalogue -- --ignored`.

use clew::{
    daily::{self, Date},
    generate::{Algorithm, MapRequest, Seed},
    rules::descent::{Floor, Hero, Run},
};

use crate::{
    bots::{Temper, play},
    scene::{action_of, letter_of},
    support::*,
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/logic/catalogue.txt");

const RUN_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/logic/descent_run.txt");
const RUN_SEED: u64 = 1;

fn entries() -> Vec<String> {
    maps().into_iter().chain(floors()).collect()
}

fn floors() -> impl Iterator<Item = String> {
    (1..=10).map(|depth| {
        let floor = Floor::new(&7.into(), depth);
        let checksum = Run::on_floor(7.into(), floor, Hero::default()).checksum();
        format!("{checksum:016x} descent --seed 7, floor {depth}")
    })
}

/// The seed, the careful bot's actions through two floors, and the checksum on reaching the third.
fn recording() -> String {
    let (run, actions) = play(Temper::Careful, RUN_SEED, |run| run.depth() == 3);
    let letters: String = actions.into_iter().map(letter_of).collect();
    format!("{RUN_SEED}\n{letters}\n{:016x}\n", run.checksum())
}

fn maps() -> Vec<String> {
    let requests = Algorithm::ALL.into_iter().flat_map(|algorithm| {
        [
            request(algorithm, 41, 29, 7),
            request(algorithm, 150, 50, u64::MAX),
            looped(request(algorithm, 60, 61, 0), 35),
            keyed(looped(request(algorithm, 61, 30, 5), 60), 3),
            MapRequest {
                seed: "Ariadne’s thread".parse().ok(),
                run_length: Some(8),
                room_chance: Some(40),
                max_features: Some(25),
                ..request(algorithm, 81, 40, 0)
            },
        ]
    });
    let week = (0..7).map(|day| daily::level_options(Date::from_unix_seconds(day * 86_400)));
    requests
        .chain(week.map(|(options, _)| options.to_request()))
        .map(make)
        .map(|(options, map)| {
            // A text seed's value is a hash that never changes, which is all that is needed here.
            let hash = draw(&map.grid, &[]).parse::<Seed>().unwrap().value();
            format!("{hash:016x} {options}")
        })
        .collect()
}

#[test]
fn every_seed_in_the_catalogue_keeps_its_map() {
    let catalogue = std::fs::read_to_string(PATH).unwrap();
    assert_eq!(entries(), catalogue.lines().collect::<Vec<_>>());
}

#[test]
fn the_recorded_run_replays_to_its_checksum() {
    let recorded = std::fs::read_to_string(RUN_PATH).unwrap();
    let lines: Vec<_> = recorded.lines().collect();
    let mut run = Run::new(lines[0].parse().unwrap());
    for letter in lines[1].chars() {
        run.apply(action_of(letter), &mut Vec::new());
    }
    assert_eq!(
        (run.depth(), format!("{:016x}", run.checksum()).as_str()),
        (3, lines[2])
    );
}

#[test]
#[ignore = "rewrites the catalogue; run it only when maps are meant to change"]
fn rewrite_the_catalogue() -> std::io::Result<()> {
    crate::keeping::fixtures::rewrite()?;
    std::fs::write(RUN_PATH, recording())?;
    std::fs::write(PATH, entries().join("\n") + "\n")
}
