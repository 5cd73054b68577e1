//! Clew: a maze and dungeon game.

pub mod generate;
pub mod map;
pub mod search;
