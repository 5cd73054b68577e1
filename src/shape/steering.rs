//! Taking any passage with four keys.

use super::{Point, UNIT};
use crate::map::Direction;

/// A way that lies further than this from where the player aims is not meant: about 70 degrees.
const LEAST_AGREEMENT: i64 = UNIT as i64 * UNIT as i64 / 3;

impl From<Direction> for Point {
    /// One [`UNIT`] that way.
    fn from(direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        Self::new(dx * UNIT, dy * UNIT)
    }
}

/// A key for each of `headings`, as near to it as can be. Keys are shared only if there are over four.
pub fn keys_for(headings: &[Point]) -> Vec<Direction> {
    let nth = |choice: usize| {
        (0..headings.len()).map(move |place| Direction::ALL[choice >> (2 * place) & 3])
    };
    let fault = |&choice: &usize| {
        let sharing: usize = Direction::ALL
            .into_iter()
            .map(|key| nth(choice).filter(|&other| other == key).count().pow(2))
            .sum();
        // Squared, so that two keys a little off are better than one that is right and one that is not.
        (
            sharing,
            nth(choice)
                .zip(headings)
                .map(|(key, &heading)| Point::from(key).distance_squared(heading))
                .sum::<u64>(),
        )
    };
    (0..1 << (2 * headings.len()))
        .min_by_key(fault)
        .map(|choice| nth(choice).collect())
        .unwrap_or_default()
}

/// Which of `headings` a stick or a spare key means when it points along `aim`, one [`UNIT`] long.
pub fn nearest_way(headings: &[Point], aim: Point) -> Option<usize> {
    let agreement = |&index: &usize| headings[index].dot(aim);
    (0..headings.len())
        .max_by_key(agreement)
        .filter(|index| agreement(index) > LEAST_AGREEMENT)
}
