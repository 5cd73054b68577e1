//! What can be seen of a [`Searcher`](super::Searcher) at work.

use super::{Cost, Costs};
use crate::map::{Keys, Pos};

/// The end that a search spreads from. Only the bidirectional one has both.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum End {
    /// The start.
    #[default]
    Start,
    /// The goal.
    Goal,
}

/// What a search holds about a tile that it has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit {
    /// The tile.
    pub pos: Pos,
    /// The keys brought to it, or from [`End::Goal`] those that must be. A tile is visited once for each set.
    pub keys: Keys,
    /// The end from which it was reached.
    pub from: End,
    /// The tile that it was reached from, unless it is that end. Jump points and Theta* may have it far away.
    pub parent: Option<Pos>,
    /// Where the way from the parent turns, if it does. Only a jump can.
    pub bend: Option<Pos>,
    /// Its `g`, `h` and `f`.
    pub costs: Costs,
    /// Whether it has been expanded. If not, it waits in the frontier.
    pub is_closed: bool,
}

/// One thing that a search did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A tile left the frontier, to be expanded. What it opens follows.
    Closed(Visit),
    /// A tile joined the frontier, or took a new parent there.
    Opened {
        /// What it is now.
        visit: Visit,
        /// Its `g` before, if it was open already.
        old_g: Option<Cost>,
    },
    /// A jump looked along a row, a column or a diagonal.
    Scanned {
        /// Where it looked from.
        from: Pos,
        /// The last open tile that it saw.
        to: Pos,
    },
    /// The two halves of a bidirectional search touched, in a cheaper route than any before.
    Met {
        /// Where.
        pos: Pos,
        /// What that route costs.
        cost: Cost,
    },
    /// A walker took a step.
    Moved {
        /// The tile left.
        from: Pos,
        /// The tile entered.
        to: Pos,
    },
    /// Trémaux's walker marked the passage of the step just taken.
    Marked {
        /// The tile left.
        from: Pos,
        /// The tile entered.
        to: Pos,
        /// The marks that it has now: 1 or 2.
        marks: u8,
    },
    /// A walker picked up a key, and now holds these. Any marks are rubbed out.
    PickedUp(Keys),
    /// A dead end was filled in.
    Filled(Pos),
}

/// Watches a [`Searcher`](super::Searcher). A closure that takes an [`Event`] is one. `()` watches nothing and costs nothing.
pub trait Watcher {
    /// Whether the events are worth making.
    const IS_WATCHING: bool = true;

    /// Takes note of `event`.
    fn see(&mut self, event: Event);
}

impl Watcher for () {
    const IS_WATCHING: bool = false;

    fn see(&mut self, _: Event) {}
}

impl<F: FnMut(Event)> Watcher for F {
    fn see(&mut self, event: Event) {
        self(event);
    }
}

/// Shows `watcher` an event, which is not even made if nobody is watching.
#[inline(always)]
pub(super) fn show<W: Watcher>(watcher: &mut W, event: impl FnOnce() -> Event) {
    if W::IS_WATCHING {
        watcher.see(event());
    }
}
