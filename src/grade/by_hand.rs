//! Whether a maze gives way to a hand that is kept on one wall.

use super::terrain::Terrain;
use crate::map::Keys;

/// Whether either hand, on any wall of the start, finishes in not much more than the steps of `route`.
pub(super) fn is_short_by_hand<T: Terrain>(terrain: &T, route: &[T::Place]) -> bool {
    let &[start, .., goal] = route else {
        return true;
    };
    let most_steps = route.len() * 5 / 4 + 4;
    terrain.neighbours(start).any(|first| {
        [false, true].into_iter().any(|is_left| {
            walk(terrain, [start, first], is_left)
                .take(most_steps)
                .any(|place| place == goal)
        })
    })
}

/// The places that a wall-follower comes to, from this first step on.
fn walk<T: Terrain>(
    terrain: &T,
    [mut from, mut here]: [T::Place; 2],
    is_left: bool,
) -> impl Iterator<Item = T::Place> {
    let mut keys = Keys::NONE;
    std::iter::repeat_with(move || {
        keys = terrain.tile(here).key().map_or(keys, |key| keys.with(key));
        let heading = |place| terrain.point(place) - terrain.point(here);
        let turn = |one, other| heading(one).cross(heading(other)) * if is_left { 1 } else { -1 };
        // Sweeping round from the way back: the first half of the turn, and then the second.
        let next = terrain
            .neighbours(here)
            .filter(|&place| place != from && terrain.tile(place).admits(keys))
            .min_by(|&one, &other| {
                (turn(from, one) <= 0)
                    .cmp(&(turn(from, other) <= 0))
                    .then(0.cmp(&turn(one, other)))
            });
        (from, here) = (here, next.unwrap_or(from));
        from
    })
}
