//! The map that the Lab opens on. In a perfect maze an estimate is nearly useless, so this is a dungeon with loops.

use super::LabSetup;
use crate::generate::{Algorithm, MapOptions, MapRequest, Seed, generate};
use crate::map::Size;
use crate::search::{Strategy, find};

/// About two dungeons in five will do, so this many all but never run out.
const CANDIDATES: u64 = 60;
/// Dijkstra's algorithm expands at least this many tiles for each of A*'s.
const LEAD: usize = 4;

/// A* racing Dijkstra's algorithm on a map where it wins by far, chosen from `seed` alone.
pub fn showcase(seed: &Seed) -> LabSetup {
    let candidate = |nth: u64| {
        let request = MapRequest {
            algorithm: Some(Algorithm::Dungeon),
            size: Some(Size::new(29, 21)),
            loops: Some(100),
            seed: Some(Seed::short(seed.value().wrapping_add(nth))),
            ..MapRequest::default()
        };
        request.resolve().ok()
    };
    let chosen = (0..CANDIDATES).filter_map(candidate).find(shines);
    LabSetup {
        rival: Some(Strategy::Dijkstra),
        ..LabSetup::new(chosen.unwrap_or_default())
    }
}

fn shines(options: &MapOptions) -> bool {
    let map = generate(options);
    let expanded = |strategy: Strategy| {
        find(&map.grid, map.entrance, map.exit, strategy.into()).map_or(0, |found| found.expanded)
    };
    expanded(Strategy::Dijkstra) >= LEAD * expanded(Strategy::AStar)
}
