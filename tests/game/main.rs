//! Tests of the Bevy game, in one binary so that the engine links once.

mod descent;
mod endless;
mod files;
mod fit;
mod gamepad;
mod headless;
mod keeping;
mod lab;
mod labyrinth;
mod languages;
mod lessons;
mod level_changes;
mod lost_work;
mod menus;
mod monkey;
mod movement;
mod nothing_lost;
mod print;
mod puzzles;
mod rest;
mod shapes;
mod sound;
#[cfg(target_os = "linux")]
mod speakers;
mod thread;
mod tiles;
mod toy_mode;
mod traps;
#[cfg(target_os = "linux")]
mod window;
mod without_sight;
#[cfg(target_os = "linux")]
mod xvfb;
