//! Visiting tiles or cells in order of their distance on foot.

use std::collections::VecDeque;

use super::floodable::{Floodable, Window};
use crate::map::{Grid, Pos, Size};

/// A breadth-first flood fill that yields one place at a time, so the caller sets the pace.
///
/// It can carry a `T` from each place to those that it reaches from there.
#[derive(Clone, Debug)]
pub struct Flood<T = (), S: Floodable = Grid> {
    reached: S::Reached,
    max_steps: u32,
    queue: VecDeque<(S::Place, u32, T)>,
}

impl Flood {
    /// Floods at most `max_steps` from `from`, in memory that does not depend on the map's size.
    pub fn nearby(from: Pos, max_steps: u8) -> Self {
        let (radius, side) = (i32::from(max_steps), 2 * u32::from(max_steps) + 1);
        let window = Window::new(from.offset(-radius, -radius), Size::new(side, side));
        let mut flood = Self {
            max_steps: max_steps.into(),
            ..Self::keeping(window)
        };
        flood.pour(from);
        flood
    }

    /// A flood that has yet to be poured on a map of `size`.
    pub(crate) fn of_size(size: Size) -> Self {
        Self::keeping(Window::new(Pos::default(), size))
    }
}

impl<S: Floodable> Flood<(), S> {
    /// Floods all that can be walked to from `from`, which must be on the map.
    pub fn new(space: &S, from: S::Place) -> Self {
        let mut flood = Self::dry(space);
        flood.pour(from);
        flood
    }

    /// The next nearest place and the steps to it, or `None` once the flood has spread its furthest.
    pub fn spread(&mut self, space: &S) -> Option<(S::Place, u32)> {
        self.spread_with(space, |_, _, ()| ())
    }
}

impl<T: Copy + Default, S: Floodable> Flood<T, S> {
    fn keeping(reached: S::Reached) -> Self {
        Self {
            reached,
            max_steps: u32::MAX,
            queue: VecDeque::new(),
        }
    }

    /// A flood that has yet to be poured on `space`.
    pub(crate) fn dry(space: &S) -> Self {
        Self::keeping(space.unreached())
    }

    /// Starts spreading from `from`, round whatever has been reached already.
    pub(crate) fn pour(&mut self, from: S::Place) {
        self.set_reached(from);
        self.queue.push_back((from, 0, T::default()));
    }

    /// Spreads from one place. `carry` gets each new place, its steps and what was carried so far.
    pub(crate) fn spread_with(
        &mut self,
        space: &S,
        mut carry: impl FnMut(S::Place, u32, T) -> T,
    ) -> Option<(S::Place, u32)> {
        let (place, steps, carried) = self.queue.pop_front()?;
        if steps < self.max_steps {
            space.reach_around(&mut self.reached, place, |next| {
                self.queue
                    .push_back((next, steps + 1, carry(next, steps + 1, carried)));
            });
        }
        Some((place, steps))
    }

    /// Whether the flood has come to `place` yet.
    pub fn has_reached(&self, place: S::Place) -> bool {
        S::is_reached(&self.reached, place)
    }

    /// Keeps the flood from coming to `place` from now on.
    pub(crate) fn set_reached(&mut self, place: S::Place) {
        S::reach(&mut self.reached, place);
    }
}
