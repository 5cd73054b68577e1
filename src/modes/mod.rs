//! The ways to play. Each is a folder here, a folder in `game/modes/`, and a line in each one's list.

pub mod daily;
pub mod descent;
pub mod endless;
pub mod lab;
pub mod maze;
pub mod puzzle;

use crate::rules::Modes;

/// Every mode, in the order of the title screen.
pub const ALL: Modes = &[
    &maze::Maze,
    &puzzle::Puzzles,
    &daily::Daily,
    &descent::Descent,
    &endless::Endless,
    &lab::LabMode,
];
