//! A seed must keep its map, across platforms and upgrades.
//!
//! After changing a generator on purpose, rewrite the catalogue with
//! `cargo test --no-default-features --test logic rewrite_the_catalogue -- --ignored`.

use clew::generate::{Algorithm, MapRequest, Seed};

use crate::support::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/logic/catalogue.txt");

fn entries() -> Vec<String> {
    let requests = Algorithm::ALL.into_iter().flat_map(|algorithm| {
        [
            request(algorithm, 41, 29, 7),
            request(algorithm, 150, 50, u64::MAX),
            looped(request(algorithm, 60, 61, 0), 35),
            MapRequest {
                seed: "Ariadne’s thread".parse().ok(),
                run_length: Some(8),
                room_chance: Some(40),
                max_features: Some(25),
                ..request(algorithm, 81, 40, 0)
            },
        ]
    });
    requests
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
#[ignore = "rewrites the catalogue; run it only when maps are meant to change"]
fn rewrite_the_catalogue() -> std::io::Result<()> {
    std::fs::write(PATH, entries().join("\n") + "\n")
}
