//! Descent: a turn-based run down through dark floors.
//!
//! A run is decided by its seed and the actions applied to it, and by nothing else.
//!
//! ```
//! use clew::modes::descent::{Edition, Run, WAIT};
//!
//! let (mut run, mut events) = (Run::new(Edition::NEWEST, 7.into()), Vec::new());
//! run.apply(WAIT, &mut events);
//! assert_eq!((run.depth(), run.turns()), (1, 1));
//! ```

mod acting;
mod action;
mod bands;
mod behaviour;
mod boon;
mod charge;
mod choosing;
mod combat;
mod describe;
mod drawing;
mod edition;
mod event;
mod extra;
mod floor;
mod ground;
mod hero;
mod hint;
mod history;
mod item;
mod labyrinth;
mod minotaur;
mod mode;
mod moment;
mod monster;
mod movement;
mod next_move;
mod offer;
mod population;
mod rules;
mod run;
mod senses;
mod stairs;
mod terrain;
mod tools;
mod trick;
mod turn;
mod walking;
mod ware;

pub use action::{BUY, CHOOSE, DIG, DRINK, GO_ON, LAY_LINE, SHUT_DOOR, SHUTTER, THROW, WAIT};
pub use boon::Boon;
pub use describe::Description;
pub use drawing::{RoomDrawing, RoomKind};
pub use edition::{Edition, Ruleset};
pub use event::{Cause, DescentEvent, Fighter};
pub use extra::Extra;
pub use floor::{Floor, Hunt};
pub use ground::{Feature, Ground};
pub use hero::{Hero, Inventory};
pub use hint::Hint;
pub use item::Item;
pub use mode::{Descent, RunResult, Runs, SecondRuns};
pub use moment::Moment;
pub use monster::{Monster, MonsterId, MonsterKind, MonsterState};
pub use next_move::{MoveKind, NextMove};
pub use offer::Offer;
pub use rules::RunFigures;
pub use run::{Phase, Run};
pub use tools::Throw;
pub use trick::Trick;
pub use ware::Ware;

/// Leaving this floor wins the run.
pub const FINAL_DEPTH: u32 = 8;
