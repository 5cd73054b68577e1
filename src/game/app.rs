//! The window and renderer that the game runs in.

use std::sync::Arc;

use bevy::asset::AssetMetaCheck;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy_ecs_tilemap::TilemapPlugin;

use super::auto_path::AutoPathPlugin;
use super::base::{FirstScreen, HostLanguage, Preferences, Saves};
use super::generation::GenerationPlugin;
use super::platform::PlatformPlugin;
use super::player::PlayerMovementPlugin;
use super::tilemap::TilemapSpawnPlugin;
use super::{base, input, modes, platform, shell, view};
use crate::session::GameSpec;
use crate::session::storage::SaveStore;

/// Bevy's default asks for a debug level, of which a release build warns at every start.
const LIBRARY_LOGS: &str = "wgpu=error,naga=warn,calloop=error";

/// The whole game, less the window, the renderer and the machine, so that tests can run it headless.
pub struct GamePlugin {
    /// What to show first, if not the title.
    pub first: Option<GameSpec>,
    /// Where saves, records and settings are kept. Its modes are the game's.
    pub store: Arc<SaveStore>,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Saves::new(self.store.clone()))
            .insert_resource(Preferences(self.store.settings()))
            .insert_resource(FirstScreen::Asked(self.first.clone()))
            .add_plugins((base::plugin, input::plugin, view::plugin))
            .add_plugins((
                GenerationPlugin,
                TilemapSpawnPlugin,
                PlayerMovementPlugin,
                AutoPathPlugin,
            ))
            .add_plugins((shell::plugin, modes::plugin));
    }
}

/// The game with its window and renderer, ready to run.
pub fn app(first: Option<GameSpec>, store: SaveStore) -> App {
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
        .add_plugins((
            GamePlugin {
                first,
                store: store.into(),
            },
            PlatformPlugin,
            platform::speakers,
        ));
    app
}

/// Opens the window and plays until it closes.
///
/// # Errors
///
/// A sentence for the player, if the game cannot start or the graphics device fails.
pub fn run(first: Option<GameSpec>, language: Option<&'static str>) -> Result<(), String> {
    let language = HostLanguage {
        of_system: platform::system_language(),
        given: language,
    };
    let play = || {
        app(first, platform::store(crate::modes::ALL))
            .insert_resource(language)
            .run()
    };
    match platform::explain_start_failures(play)? {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the graphics device failed, so the game had to close".into()),
    }
}
