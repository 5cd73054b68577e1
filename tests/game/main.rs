//! Tests of the Bevy game, in one binary so that the engine links once.

mod descent;
mod endless;
mod files;
mod gamepad;
mod headless;
mod keeping;
mod lab;
mod level_changes;
mod menus;
mod monkey;
mod movement;
mod rest;
mod thread;
mod tiles;
#[cfg(target_os = "linux")]
mod window;
#[cfg(target_os = "linux")]
mod xvfb;
