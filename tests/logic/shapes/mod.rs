//! Mazes on every grid and in every outline.

mod cli;
mod drawings;
mod geometry;
mod graphs;
mod masks;
mod mazes;
mod plans;
mod searching;
mod support;

use clew::{
    generate::{Ends, MapRequest, Seed, ShapedOptions},
    shape::{GridKind, Outline},
};

use support::*;

/// The lines of the catalogue of seeds for shaped mazes.
pub fn catalogue() -> Vec<String> {
    let mut requests = Vec::new();
    for grid in GridKind::ALL {
        for (algorithm, ends) in ShapedOptions::ALGORITHMS.into_iter().zip(Ends::ALL) {
            let plain = MapRequest {
                ends: Some(ends),
                ..request(grid, algorithm, 61, 41, 7)
            };
            let keyed = MapRequest {
                loops: Some(40),
                keys: Some(2),
                mask: Some("star".into()),
                ..plain.clone()
            };
            requests.extend(
                [plain, keyed]
                    .into_iter()
                    .filter(|it| it.shaping_option().is_some()),
            );
        }
    }
    let texts = [
        "ABCDEFGHIJKLM NOPQRSTUVWXYZ",
        "0123456789 ÆØÀÁÂÃÄÅÇ!?.,:'-+=/()&♥",
    ];
    requests.extend(Outline::ALL.map(|outline| outlined(GridKind::Hex, outline.name())));
    requests.extend(texts.map(|text| lettered(GridKind::Square, text)));
    let entry = |request: MapRequest| {
        let maze = make(&request);
        let cells = maze.layout().cells().map(|cell| {
            let (centre, mut ways) = (
                maze.layout().centre(cell),
                Vec::from_iter(maze.ways(cell).map(|to| to.0)),
            );
            ways.sort_unstable();
            format!(
                "{} {} {} {ways:?}",
                centre.x,
                centre.y,
                maze.tile(cell) as u8
            )
        });
        let hash = cells.collect::<String>().parse::<Seed>().unwrap().value();
        format!("{hash:016x} {}", request.to_options())
    };
    requests.into_iter().map(entry).collect()
}
