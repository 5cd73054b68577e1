//! The screens, and what leads from one to the next.

mod debrief;
mod maze;
mod title;

use bevy::prelude::*;

pub use self::maze::Clock;
use super::generation::{BuildLevel, Purpose};
use super::ui::menu::Menus;
use crate::generate::MapOptions;
use crate::launch::Launch;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_plugins((title::plugin, maze::plugin, debrief::plugin))
        .add_observer(start_maze)
        .add_systems(Startup, open_first_screen);
}

/// What the window is showing, under any open menu.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    /// Before the first frame.
    #[default]
    Starting,
    /// The main menu, over a maze that carves and solves itself.
    Title,
    /// A level.
    Playing,
    /// A finished level, with the player's trail over the shortest route.
    Debrief,
}

/// What the command line or a link asked for.
#[derive(Resource)]
pub(super) struct FirstScreen(pub Launch);

/// Leaves whatever is showing and plays this maze.
#[derive(Event)]
pub struct StartMaze(pub MapOptions);

fn open_first_screen(mut commands: Commands, first: Res<FirstScreen>) {
    match &first.0 {
        Launch::Title => commands.set_state(Screen::Title),
        Launch::Maze(options) => commands.trigger(StartMaze(options.clone())),
    }
}

fn start_maze(start: On<StartMaze>, mut commands: Commands, mut menus: ResMut<Menus>) {
    commands.trigger(BuildLevel {
        options: start.0.clone(),
        purpose: Purpose::Play,
    });
    commands.set_state_if_neq(Screen::Playing);
    menus.close_all();
}
