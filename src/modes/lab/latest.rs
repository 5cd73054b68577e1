//! What a search did in its latest step.

use crate::map::Pos;
use crate::search::{Cost, Event, Visit};

/// The chief thing that a step does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    Expanded(Visit),
    Moved(Move),
    Filled(Pos),
}

/// A walker's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Move {
    pub from: Pos,
    pub to: Pos,
    pub reason: Reason,
}

/// Why a walker went that way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(super) enum Reason {
    SeekingWall,
    AlongWall,
    DeadEnd,
    Unmarked,
    OutOfLoop,
    Retreat,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Latest {
    /// There is none before the first step.
    pub act: Option<Act>,
    /// The tiles that joined the frontier.
    pub added: Vec<Pos>,
    /// Those in it that took a new parent.
    pub updated: Vec<Pos>,
    /// Whether one of either took a parent other than the tile that was expanded.
    pub took_shortcut: bool,
    /// The cost of a better meeting of two frontiers.
    pub met: Option<Cost>,
    pub picked_up_key: bool,
}

impl Latest {
    /// Forgets the step before.
    pub fn begin(&mut self, act: Act) {
        self.added.clear();
        self.updated.clear();
        (self.act, self.met) = (Some(act), None);
        (self.took_shortcut, self.picked_up_key) = (false, false);
    }

    /// Takes note of all but a walker's moves, whose reasons the events do not give.
    pub fn see(&mut self, event: Event) {
        match event {
            Event::Closed(visit) => self.begin(Act::Expanded(visit)),
            Event::Filled(pos) => self.begin(Act::Filled(pos)),
            Event::Opened { visit, old_g } => {
                self.took_shortcut |= visit.parent != self.pos();
                match old_g {
                    None => self.added.push(visit.pos),
                    Some(_) => self.updated.push(visit.pos),
                }
            }
            Event::Met { cost, .. } => self.met = Some(cost),
            Event::Scanned { .. } | Event::Moved { .. } => {}
            Event::Marked { .. } | Event::PickedUp(_) => {}
        }
    }

    /// The tile that the step is about.
    pub fn pos(&self) -> Option<Pos> {
        Some(match self.act? {
            Act::Expanded(Visit { pos, .. }) | Act::Filled(pos) => pos,
            Act::Moved(step) => step.to,
        })
    }

    pub fn last_move(&self) -> Option<Move> {
        match self.act? {
            Act::Moved(step) => Some(step),
            Act::Expanded(_) | Act::Filled(_) => None,
        }
    }
}
