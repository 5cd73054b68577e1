//! Each search as a few lines of pseudo-code, and which of them a step ran.

use strum::IntoStaticStr;

use super::Lab;
use super::latest::{Act, Reason};
use super::pane::Pane;
use crate::search::{Outcome, SearchOptions, Strategy, Weight};
use crate::text::Message;

/// One line of pseudo-code, at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CodeLine {
    /// How many loops it is inside.
    pub depth: u8,
    /// Its words.
    pub text: Message,
    /// Its part in the step.
    pub light: Light,
}

/// A line's part in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// It did nothing.
    Idle,
    /// It acted.
    Ran,
    /// It acted last.
    Current,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Line {
    Begin,
    While,
    Take,
    Goal,
    Each,
    Add,
    Update,
    Requeue,
    Fail,
    Jump,
    Shortcut,
    BeginBoth,
    WhileBoth,
    Meet,
    Join,
    FindWall,
    Until,
    Rightmost,
    DeadEnd,
    Repeat,
    TakeChalk,
    OutOfLoop,
    Unmarked,
    Retreat,
    NoneLeft,
    Arrive,
    WhileDeadEnd,
    FillIn,
    WalkRest,
}

use Line::*;

fn program(strategy: Strategy) -> &'static [Line] {
    match strategy {
        Strategy::AStar | Strategy::Weighted | Strategy::Dijkstra => {
            &[Begin, While, Take, Goal, Each, Add, Update, Fail]
        }
        Strategy::BreadthFirst | Strategy::Greedy => &[Begin, While, Take, Goal, Each, Add, Fail],
        Strategy::DepthFirst => &[Begin, While, Take, Goal, Each, Add, Requeue, Fail],
        Strategy::JumpPoint => &[Begin, While, Take, Goal, Jump, Add, Update, Fail],
        Strategy::Theta => &[Begin, While, Take, Goal, Each, Shortcut, Add, Update, Fail],
        Strategy::Bidirectional => &[BeginBoth, WhileBoth, Take, Each, Add, Update, Meet, Join],
        Strategy::Wall => &[FindWall, Until, Rightmost, DeadEnd, Repeat, Arrive],
        Strategy::Tremaux => &[
            TakeChalk, Until, OutOfLoop, Unmarked, Retreat, NoneLeft, Arrive,
        ],
        Strategy::Fill => &[WhileDeadEnd, FillIn, WalkRest],
    }
}

impl Line {
    const fn depth(self) -> u8 {
        match self {
            Add | Update | Requeue | Shortcut | Meet => 2,
            Take | Goal | Each | Jump | Rightmost | DeadEnd | Repeat => 1,
            OutOfLoop | Unmarked | Retreat | NoneLeft | FillIn => 1,
            Begin | While | Fail | BeginBoth | WhileBoth | Join => 0,
            FindWall | Until | TakeChalk | Arrive | WhileDeadEnd | WalkRest => 0,
        }
    }

    fn text(self, search: SearchOptions) -> Message {
        match (self, search.strategy.frontier()) {
            (Take, _) => Message::of("code-take", ranked_as(search))
                .with("weight", search.weight_in_use().to_string()),
            (_, Some(kind)) => {
                Message::of("code", self).with("frontier", Message::of("frontier", kind))
            }
            (_, None) => Message::of("code", self),
        }
    }

    /// Whether it acted in the step that `pane` is at.
    fn has_run(self, pane: &Pane) -> bool {
        let latest = &pane.latest;
        match (&pane.outcome, latest.act) {
            (Some(Outcome::Found(_)), _) => matches!(self, Goal | Join | Arrive | WalkRest),
            (Some(_), _) => matches!(self, Fail | Join | Repeat | NoneLeft | WalkRest),
            (None, None) => self == program(pane.options.strategy)[0],
            (None, Some(Act::Filled(_))) => matches!(self, WhileDeadEnd | FillIn),
            (None, Some(Act::Moved(step))) => match step.reason {
                Reason::SeekingWall => self == FindWall,
                Reason::AlongWall => matches!(self, Until | Rightmost),
                Reason::DeadEnd => matches!(self, Until | DeadEnd),
                Reason::Unmarked => matches!(self, Until | Unmarked | WalkRest),
                Reason::OutOfLoop => matches!(self, Until | OutOfLoop | WalkRest),
                Reason::Retreat => matches!(self, Until | Retreat | WalkRest),
            },
            (None, Some(Act::Expanded(_))) => match self {
                While | WhileBoth | Take => true,
                Goal => pane.has_taken_goal(),
                Each | Jump => !pane.has_taken_goal(),
                Shortcut => latest.took_shortcut,
                Add => !latest.added.is_empty(),
                Update | Requeue => !latest.updated.is_empty(),
                Meet => latest.met.is_some(),
                _ => false,
            },
        }
    }
}

/// The plainest search that ranks tiles as this one does.
pub(super) fn ranked_as(search: SearchOptions) -> Strategy {
    match search.strategy {
        Strategy::AStar | Strategy::Weighted | Strategy::JumpPoint | Strategy::Theta => {
            match search.weight_in_use() {
                Weight::ONE => Strategy::AStar,
                _ => Strategy::Weighted,
            }
        }
        other => other,
    }
}

impl Lab {
    /// The pseudo-code of the search in `pane`, lit for this step.
    pub fn code(&self, pane: usize) -> Vec<CodeLine> {
        let Some(search) = self.search(pane) else {
            return Vec::new();
        };
        let running = self.pane(pane).filter(|pane| pane.searcher.is_ok());
        let has_run = |line: &Line| running.is_some_and(|pane| line.has_run(pane));
        let lines = program(search.strategy);
        let current = lines.iter().copied().rfind(has_run);
        let lit = |line: &Line| CodeLine {
            depth: line.depth(),
            text: line.text(search),
            light: match has_run(line) {
                true if Some(*line) == current => Light::Current,
                true => Light::Ran,
                false => Light::Idle,
            },
        };
        lines.iter().map(lit).collect()
    }
}
