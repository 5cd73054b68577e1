//! The puzzle of each day, and the maze that it has under the first rules.

use crate::date::Date;
use crate::generate::{Algorithm, MapOptions, MapRequest, Seed};
use crate::map::Size;
use crate::puzzle::Request;

/// The algorithm, size, keys and fog of each weekday, from Monday. Fog and keys lengthen the walk,
/// so they come with smaller maps.
const WEEK: [(Algorithm, Size, u8, bool); 7] = [
    (Algorithm::Backtracker, Size::new(61, 37), 0, false),
    (Algorithm::Prim, Size::new(61, 37), 2, false),
    (Algorithm::Dungeon, Size::new(81, 37), 2, true),
    (Algorithm::Division, Size::new(61, 37), 1, false),
    (Algorithm::Tunneler, Size::new(51, 31), 1, false),
    (Algorithm::Backtracker, Size::new(39, 21), 1, true),
    (Algorithm::Prim, Size::new(51, 29), 2, true),
];

/// The map of the day, and whether it has fog.
pub fn level_options(date: Date) -> (MapOptions, bool) {
    let (algorithm, size, keys, fog) = WEEK[date.days_from_monday()];
    let request = MapRequest {
        algorithm: Some(algorithm),
        size: Some(size),
        seed: Some(seed_of(date)),
        keys: Some(keys),
        ..MapRequest::default()
    };
    let options = request.resolve();
    (options.expect("every day has room for its keys"), fog)
}

/// The puzzle of the day.
pub fn puzzle_request(date: Date) -> Request {
    Request::for_weekday(date.days_from_monday(), seed_of(date))
}

fn seed_of(date: Date) -> Seed {
    format!("daily-{date}")
        .parse()
        .expect("any text but none is a seed")
}
