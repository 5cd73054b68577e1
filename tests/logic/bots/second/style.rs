//! What sets one bot apart from another.

use clew::{
    modes::descent::{Boon, LAY_LINE, SHUT_DOOR, SHUTTER, THROW},
    rules::Action,
};

/// What a bot does on a floor besides finding the way out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Greed {
    /// Nothing, but for what lies right by its way.
    None,
    /// It fetches what is worth the time that is left.
    Weighed,
    /// It fetches whatever it sees.
    InView,
    /// It enters every room, kills every monster and takes every item.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Stone,
    Line,
    Shutter,
    Door,
}

impl Tool {
    pub const ALL: [Self; 4] = [Self::Stone, Self::Line, Self::Shutter, Self::Door];

    pub fn of(action: Action) -> Option<Self> {
        match action {
            LAY_LINE => Some(Self::Line),
            SHUTTER => Some(Self::Shutter),
            SHUT_DOOR => Some(Self::Door),
            _ => THROW.contains(&action).then_some(Self::Stone),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub name: &'static str,
    /// The turns that it looks ahead. At 1 it heeds the moves that are shown, and no more.
    pub foresight: u32,
    /// How much it fears harm, in percent.
    pub caution: i32,
    pub greed: Greed,
    /// Whether it backs into a doorway to fight.
    pub holds_doors: bool,
    /// By `Tool as usize`.
    pub tools: [bool; Tool::ALL.len()],
    /// A boon that it starts with, to measure that boon's worth.
    pub gift: Option<Boon>,
}

pub const PLANNER: Style = Style {
    name: "Planner",
    foresight: 3,
    caution: 100,
    greed: Greed::Weighed,
    holds_doors: false,
    tools: [true; 4],
    gift: None,
};

pub const CLEARER: Style = Style {
    name: "Clearer",
    greed: Greed::All,
    ..PLANNER
};

pub const DOORKEEPER: Style = Style {
    name: "Doorkeeper",
    greed: Greed::InView,
    holds_doors: true,
    tools: [false; 4],
    ..PLANNER
};

pub const RUNNER: Style = Style {
    name: "Runner",
    greed: Greed::None,
    holds_doors: false,
    ..DOORKEEPER
};

impl Style {
    pub fn uses(&self, tool: Tool) -> bool {
        self.tools[tool as usize]
    }

    pub fn without(mut self, tool: Tool) -> Self {
        self.tools[tool as usize] = false;
        self
    }

    /// The planner, but for a tool that has been taken from it.
    pub fn at_its_best(self) -> Self {
        Self {
            name: self.name,
            tools: if self.tools.contains(&true) {
                self.tools
            } else {
                PLANNER.tools
            },
            ..PLANNER
        }
    }
}
