//! The searches that have names.

use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

/// A way to look for a route. It is written as in flags and links.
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
    /// A*: a cheapest route, looking toward the goal first
    #[default]
    #[strum(serialize = "astar")]
    AStar,
    /// Breadth-first: a route of fewest steps, whatever they cost
    #[strum(serialize = "bfs")]
    BreadthFirst,
    /// Greedy best-first: always the tile that looks nearest the goal
    Greedy,
    /// A* with its estimate doubled: quicker, and at most twice too long
    Weighted,
    /// Dijkstra's algorithm: a cheapest route, looking everywhere
    Dijkstra,
    /// Depth-first: always the newest tile, for a route of any length
    #[strum(serialize = "dfs")]
    DepthFirst,
    /// Dijkstra's algorithm from both ends at once: a cheapest route
    Bidirectional,
    /// Jump point search: a cheapest route, leaping over open ground
    #[strum(serialize = "jps")]
    JumpPoint,
    /// Theta*: straight lines at any angle
    Theta,
    /// Walk with the right hand on the wall, which may go round for ever
    Wall,
    /// Trémaux's method: walk, and mark each passage
    Tremaux,
    /// Fill in the dead ends, and walk what is left
    Fill,
}

/// How a search keeps the tiles that it has reached but not expanded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FrontierKind {
    /// The oldest leaves first.
    Queue,
    /// The newest leaves first.
    Stack,
    /// The lowest `f` leaves first.
    Heap,
}

impl Strategy {
    /// Every strategy, in menu order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// Its frontier. The methods of a person in a maze have none.
    pub const fn frontier(self) -> Option<FrontierKind> {
        match self {
            Self::BreadthFirst => Some(FrontierKind::Queue),
            Self::DepthFirst => Some(FrontierKind::Stack),
            Self::AStar
            | Self::Greedy
            | Self::Weighted
            | Self::Dijkstra
            | Self::Bidirectional
            | Self::JumpPoint
            | Self::Theta => Some(FrontierKind::Heap),
            Self::Wall | Self::Tremaux | Self::Fill => None,
        }
    }

    /// Whether it estimates the way that is left.
    pub const fn uses_heuristic(self) -> bool {
        self.uses_weight() || matches!(self, Self::Greedy | Self::JumpPoint)
    }

    /// Whether its estimate can be given a weight.
    pub const fn uses_weight(self) -> bool {
        matches!(self, Self::AStar | Self::Weighted | Self::Theta)
    }

    /// Whether it has ties in `f` to break.
    pub const fn uses_ties(self) -> bool {
        matches!(self.frontier(), Some(FrontierKind::Heap))
    }
}
