//! Puzzles on screen.

mod editor;
mod help;
mod maps;
mod play;
