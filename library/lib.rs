#![doc = include_str!("../docs/library.md")]
// These modules keep a few private items for the rest of the game, whose own package checks for dead code.
#![allow(dead_code, unused_imports)]

#[path = "../src/generate/mod.rs"]
pub mod generate;
#[path = "../src/grade/mod.rs"]
pub mod grade;
#[path = "../src/map/mod.rs"]
pub mod map;
#[path = "../src/options.rs"]
pub mod options;
#[path = "../src/search/mod.rs"]
pub mod search;
#[path = "../src/shape/mod.rs"]
pub mod shape;
#[path = "../src/text/mod.rs"]
pub mod text;

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
