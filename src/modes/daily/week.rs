//! The maze of each day.

use crate::date::Date;
use crate::generate::{Algorithm, MapOptions, MapRequest};
use crate::map::Size;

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
        seed: format!("daily-{date}").parse().ok(),
        keys: Some(keys),
        ..MapRequest::default()
    };
    let options = request.resolve();
    (options.expect("every day has room for its keys"), fog)
}
