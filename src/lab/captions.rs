//! What each step of a generator does, in plain words.

use crate::generate::{Algorithm, Deed};

/// What is about to happen, for step 0.
pub(super) fn opening(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Backtracker => {
            "The backtracker walks at random, and goes back when it is stuck."
        }
        Algorithm::Prim => "Prim's algorithm grows one tree, a random frontier cell at a time.",
        Algorithm::Division => {
            "Division starts with one open chamber, and splits it again and again."
        }
        Algorithm::Tunneler => "The tunneler digs short runs that never touch another passage.",
        Algorithm::Dungeon => "A dungeon grows from one room, by trying others at its walls.",
        Algorithm::Kruskal => {
            "Kruskal's algorithm takes the walls in random order, and merges sets."
        }
        Algorithm::Wilson => "Wilson's algorithm adds random walks, with their loops erased.",
        Algorithm::Eller => {
            "Eller's algorithm makes one row at a time, and remembers only its sets."
        }
    }
}

pub(super) fn deed(deed: Deed) -> &'static str {
    match deed {
        Deed::Began => "Open the first place. Everything else will join on to it.",
        Deed::Advanced => "Open the wall to a random unvisited neighbour, and move there.",
        Deed::Backtracked => "No way on from there: go back to the fork on top of the stack.",
        Deed::Attached => {
            "Join a random frontier cell to the tree. Its new neighbours join the frontier."
        }
        Deed::Divided => "Split the chamber with a wall, and leave one gap.",
        Deed::Dug => "Dig one more tile, which touches no other passage.",
        Deed::BrokeThrough => "The exit's corner was shut off, so dig through to it.",
        Deed::Merged => "This wall parts two sets: open it, and they become one.",
        Deed::AvoidedLoop => "Both sides are in one set: keep the wall, or there would be a loop.",
        Deed::BeganRow => "Start a row. A cell with no opening above is a set of its own.",
        Deed::KeptApart => "This wall parts two sets, but the coin says to keep it.",
        Deed::Dropped => {
            "The coin says to open this cell downward. Its set goes on in the next row."
        }
        Deed::HadToDrop => "This set has no way down yet, so its last cell must open one.",
        Deed::KeptFloor => "The coin says to keep the wall below this cell.",
        Deed::BeganWalk => "Start a random walk from a cell that is not in the maze yet.",
        Deed::Walked => "Step to a random neighbour.",
        Deed::ErasedLoop => "The walk has met itself: erase the loop.",
        Deed::MetTree => "The walk has met the maze, so it will become a passage.",
        Deed::CarvedWalk => "Carve the next cell of the walk into the maze.",
        Deed::TriedRoom { fits: true } => {
            "Try a room at a random doorway. The ground is unused, so build it."
        }
        Deed::TriedRoom { fits: false } => {
            "Try a room at a random doorway. It does not fit, so refuse it."
        }
        Deed::TriedCorridor { fits: true } => {
            "Try a corridor, with space for a room at its end. It fits, so build it."
        }
        Deed::TriedCorridor { fits: false } => {
            "Try a corridor, with space for a room at its end. It does not fit."
        }
        Deed::Trimmed => "Fill in a corridor that leads nowhere.",
        Deed::Looped => "Open a dead end, which makes a loop.",
        Deed::AddedShortcut => "Dig a shortcut between neighbours that are far apart on foot.",
        Deed::PlacedEnds => "Place the start and the goal far apart.",
        Deed::Locked => "Lock the way here, and hide the key in a side passage before it.",
        Deed::Cleared => "This layout has no place for every key: wipe it and start again.",
    }
}
