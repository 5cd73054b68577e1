//! Puzzles: small mazes that are hard because of their rules.
//!
//! ```
//! use clew::puzzle::{Level, Play, Stars};
//!
//! let level: Level = "clew puzzle 1\n<~~~#\n###>#".parse()?;
//! let answer = level.solve()?;
//! assert_eq!(answer.to_string(), "ES");
//!
//! let mut play = Play::new(level);
//! for &step in answer.iter() {
//!     play.make(step, &mut ());
//! }
//! assert_eq!(play.stars(answer.steps()), Some(Stars::Par));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
pub mod campaign;
mod code;
mod dice;
mod distances;
mod event;
mod figure;
mod generator;
mod grade;
mod layout;
mod level;
mod moves;
mod options;
mod play;
mod route;
mod rules;
mod solver;
mod state;
mod table;
mod text;
mod tile;
mod week;

pub use advice::{Advice, Adviser};
pub use code::CodeError;
pub use event::{Event, Leg, Observer};
pub use figure::PuzzleFigure;
pub use generator::{Generated, Generator, Request};
pub use layout::Layout;
pub use level::{Level, LevelError, MAX_NAME};
pub use moves::{Move, Moves, ParseMovesError};
pub use options::{ELEMENTS, LAYOUT};
pub use play::{Play, Preview, Stars};
pub use route::Stretch;
pub use rules::{Ground, Status};
pub use solver::{MAX_STATES, SearchObserver, Solver, Unsolved};
pub use state::{MAX_BOULDERS, MAX_CRACKS, MAX_SIDE, State};
pub use text::{Fault, ReadError, is_puzzle, is_puzzle_file};
pub use tile::{Element, Elements, ParseElementsError, Portal, Tile};
