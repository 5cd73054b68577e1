//! Descent: a turn-based run down through dark floors.
//!
//! A run is decided by its seed and the actions applied to it, and by nothing else.
//!
//! ```
//! use clew::modes::descent::{Run, WAIT};
//!
//! let (mut run, mut events) = (Run::new(7.into()), Vec::new());
//! run.apply(WAIT, &mut events);
//! assert_eq!((run.depth(), run.turns()), (1, 1));
//! ```

mod behaviour;
mod boon;
mod charge;
mod combat;
mod describe;
mod event;
mod floor;
mod hero;
mod hint;
mod item;
mod minotaur;
mod mode;
mod monster;
mod movement;
mod population;
mod rules;
mod run;
mod senses;
mod turn;

pub use boon::Boon;
pub use describe::Description;
pub use event::{CHOOSE, Cause, DIG, DRINK, DescentEvent, Fighter, GO_ON, WAIT};
pub use floor::Floor;
pub use hero::{Hero, Inventory};
pub use hint::Hint;
pub use item::Item;
pub use mode::{Descent, RunResult, Runs};
pub use monster::{Monster, MonsterId, MonsterKind, MonsterState};
pub use rules::RunFigures;
pub use run::{Phase, Run};

/// Leaving this floor wins the run.
pub const FINAL_DEPTH: u32 = 8;
