//! The screens that every mode shares: the title, pausing, saving, records and files.

pub mod autosave;
pub mod backdrop;
pub mod catch_up;
pub mod clock;
pub mod controls;
pub mod debrief;
pub mod ending;
pub mod export;
pub mod files;
pub mod language;
pub mod last_try;
pub mod map_form;
pub mod minimap;
pub mod my_mazes;
pub mod pause;
pub mod playing;
pub mod print_form;
mod printing;
pub mod records;
pub mod report;
pub mod rest;
pub mod saved_games;
pub mod scenes;
pub mod settings;
pub mod shape_form;
mod shape_pictures;
pub mod title;
pub mod watch;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        scenes::plugin,
        title::plugin,
        playing::plugin,
        pause::plugin,
        ending::plugin,
        debrief::plugin,
        watch::plugin,
    ))
    .add_plugins((
        saved_games::plugin,
        autosave::plugin,
        catch_up::plugin,
        last_try::plugin,
        clock::plugin,
    ))
    .add_plugins((
        my_mazes::plugin,
        records::plugin,
        settings::plugin,
        map_form::plugin,
        shape_form::plugin,
        files::plugin,
        export::plugin,
        print_form::plugin,
    ))
    .add_plugins((minimap::plugin, report::plugin, rest::plugin));
}
