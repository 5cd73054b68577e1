//! The searches that have names, and how each ranks a tile.

use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::map::Pos;

/// How many times weighted A* counts its estimate. Its route is at most that many times too long.
const WEIGHT: u32 = 2;

/// An order in which to expand tiles. It is written as in flags and links.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    VariantArray,
    IntoStaticStr,
    EnumString,
    EnumMessage,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Strategy {
    /// A*: a shortest route, looking toward the goal first
    #[default]
    #[strum(serialize = "astar")]
    AStar,
    /// Breadth-first, which is Dijkstra here: a shortest route, looking everywhere
    #[strum(serialize = "bfs")]
    BreadthFirst,
    /// Greedy best-first: always the tile that looks nearest the goal
    Greedy,
    /// A* with its estimate doubled: quicker, and at most twice too long
    Weighted,
}

/// What a search thinks of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs {
    /// The steps from the start, by the best way found so far.
    pub g: u32,
    /// The estimate of the steps that are left: the Manhattan distance, or 0 for breadth-first.
    pub h: u32,
    /// The rank. The open tile with the lowest is expanded next.
    pub f: u32,
}

impl Strategy {
    /// Every strategy, in menu order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The costs of `pos` when it is reached in `g` steps on the way to `goal`.
    pub const fn costs(self, g: u32, pos: Pos, goal: Pos) -> Costs {
        self.rank(g, pos.distance(goal))
    }

    /// The costs of a place that is reached in `g` steps, and seems `h` from the goal.
    pub const fn rank(self, g: u32, h: u32) -> Costs {
        let (h, f) = match self {
            Self::AStar => (h, g + h),
            Self::BreadthFirst => (0, g),
            Self::Greedy => (h, h),
            Self::Weighted => (h, g + WEIGHT * h),
        };
        Costs { g, h, f }
    }
}
