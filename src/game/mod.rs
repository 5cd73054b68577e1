//! The Bevy game: the only code that knows about the engine.
//!
//! Data flows one way each frame, in the order of [`FrameSet`].

mod app;
mod art;
mod audio;
pub mod auto_path;
pub mod camera;
pub mod descent;
mod draw;
pub mod endless;
pub mod files;
pub mod generation;
pub mod input;
pub mod keeping;
pub mod lab;
mod level_scope;
pub mod modes;
mod platform;
pub mod player;
mod report;
mod rest;
pub mod seeds;
mod share;
pub mod tilemap;
mod time_slice;
pub mod ui;

use std::sync::Arc;

pub use app::{app, run};
use bevy::input::InputSystems;
use bevy::prelude::*;

use crate::launch::Launch;
use crate::storage::Library;

/// The whole game, less the window and the renderer, so that tests can run it headless.
pub struct GamePlugin {
    /// What to show first.
    pub launch: Launch,
    /// Where saves, records and settings are kept.
    pub library: Arc<Library>,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use FrameSet::*;
        // Orders are given before Bevy's state transition, so a new screen starts this frame.
        app.configure_sets(
            PreUpdate,
            (Input, Menus, Orders).chain().after(InputSystems),
        )
        .configure_sets(
            PreUpdate,
            Orders.run_if(resource_exists::<generation::CurrentMap>),
        )
        .configure_sets(Update, (Generate, Act, Plan, Animate, Aim, Draw).chain())
        .init_resource::<seeds::Seeds>()
        .insert_resource(keeping::Keeper::new(self.library.clone()))
        .add_plugins((
            art::plugin,
            keeping::plugin,
            level_scope::plugin,
            input::plugin,
        ))
        .add_plugins((
            generation::GenerationPlugin,
            tilemap::TilemapSpawnPlugin,
            player::PlayerMovementPlugin,
            auto_path::AutoPathPlugin,
        ))
        .add_plugins((
            camera::plugin,
            draw::plugin,
            ui::plugin,
            modes::plugin,
            descent::plugin,
            endless::plugin,
            lab::plugin,
            files::plugin,
        ))
        .add_plugins((
            audio::plugin,
            share::plugin,
            report::plugin,
            rest::plugin,
            platform::plugin,
        ))
        .insert_resource(modes::FirstScreen::Asked(self.launch.clone()));
    }
}

/// The stages of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Keys and pointers become [`input::Order`]s and [`input::Steer`]ing.
    Input,
    /// The open menu takes its share of the input.
    Menus,
    /// Orders change the screen, the menu or the level.
    Orders,
    /// A level under construction gets its slice of the frame.
    Generate,
    /// The player's actions go through the rules.
    Act,
    /// A* gets its slice of the frame.
    Plan,
    /// Sprites catch up with the rules.
    Animate,
    /// The camera moves.
    Aim,
    /// Tiles, pictures and the interface are brought up to date.
    Draw,
}
