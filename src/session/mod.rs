//! One game from its asking to its keeping: what it is, its link, its replay and its save. None of
//! it asks which mode it has.

pub mod envelope;
pub mod link;
pub mod replay;
mod spec;
pub mod storage;
pub mod thumbnail;

pub use spec::{GameSpec, MODE, RULES, every_option};
