#![doc = include_str!("../docs/library.md")]

// Each module uses only those in the groups above it.

pub mod date;
pub mod map;
pub mod music;
pub mod options;
pub mod text;

pub mod shape;

pub mod paper;

pub mod formats;
pub mod generate;
pub mod search;

pub mod grade;

pub mod puzzle;
pub mod rules;

pub mod modes;
pub mod session;

pub mod book;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
#[cfg(feature = "gui")]
pub mod game;
