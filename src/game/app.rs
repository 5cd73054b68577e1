//! The window and renderer that the game runs in.

use bevy::asset::AssetMetaCheck;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy_ecs_tilemap::TilemapPlugin;

use super::{GamePlugin, platform};
use crate::launch::GameSpec;
use crate::session::storage::SaveStore;

/// Bevy's default asks for a debug level, of which a release build warns at every start.
const LIBRARY_LOGS: &str = "wgpu=error,naga=warn,symphonia=warn,calloop=error";

/// The game with its window and renderer, ready to run.
pub fn app(launch: GameSpec, library: SaveStore) -> App {
    let engine = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(platform::window()),
            ..default()
        })
        .set(ImagePlugin::default_nearest())
        .set(AssetPlugin {
            meta_check: AssetMetaCheck::Never,
            ..default()
        })
        .set(LogPlugin {
            filter: format!("{LIBRARY_LOGS},{}", platform::LOG_FILTER),
            fmt_layer: platform::log_format,
            ..default()
        });
    let mut app = App::new();
    app.add_plugins(engine)
        // It needs a renderer, so it is added here and not by the plugin that spawns tiles.
        .add_plugins(TilemapPlugin)
        .add_plugins(GamePlugin {
            launch,
            library: library.into(),
        });
    app
}

/// Opens the window and plays until it closes.
///
/// # Errors
///
/// A sentence for the player, if the game cannot start or the graphics device fails.
pub fn run(launch: GameSpec) -> Result<(), String> {
    let play = || app(launch, platform::library()).run();
    match platform::explain_start_failures(play)? {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the graphics device failed, so the game had to close".into()),
    }
}
