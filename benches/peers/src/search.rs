//! A* beside the fastest searches.

/// Prints a row for each kind of map.
pub fn compare() {}
