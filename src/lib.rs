//! Clew: a maze and dungeon game.

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod daily;
pub mod formats;
#[cfg(feature = "gui")]
pub mod game;
pub mod generate;
pub mod lab;
pub mod launch;
pub mod link;
pub mod map;
pub mod opened;
pub mod puzzle;
pub mod replay;
pub mod rules;
pub mod seal;
pub mod search;
pub mod storage;
pub mod thumbnail;
