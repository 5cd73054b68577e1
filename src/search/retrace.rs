//! Reading the route out of a method that has found one.

use super::{Cost, End, method::Method, visits::State};
use crate::map::Slot;

/// Room for this many saves most routes from growing several times.
const USUAL_LENGTH: usize = 100;

/// Follows parents to the start, turns that round, and then follows any to the goal. A route can be millions of tiles
/// long, so it goes a parent at a time.
#[derive(Clone, Debug)]
pub(super) struct Retrace {
    pub slots: Vec<Slot>,
    pub cost: Cost,
    /// The state that was added last, and the end that its parents lead to.
    last: (End, State),
    toward_goal: Option<State>,
}

impl Retrace {
    pub fn new(method: &Method, toward_start: State, toward_goal: Option<State>) -> Self {
        let rest = toward_goal.map_or(Cost::ZERO, |state| method.g(End::Goal, state));
        let mut slots = Vec::with_capacity(USUAL_LENGTH);
        slots.push(toward_start.slot());
        Self {
            slots,
            cost: method.g(End::Start, toward_start) + rest,
            last: (End::Start, toward_start),
            toward_goal,
        }
    }

    /// Does one unit of work, and returns whether the route is whole.
    #[inline]
    pub fn step(&mut self, method: &Method) -> bool {
        let (end, state) = self.last;
        if let Some(parent) = method.parent(end, state) {
            self.slots.push(parent.slot());
            self.last = (end, parent);
            return false;
        }
        if end == End::Start {
            self.slots.reverse();
        }
        let rest = self.toward_goal.take();
        self.last = rest.map_or(self.last, |state| (End::Goal, state));
        rest.is_none()
    }
}
