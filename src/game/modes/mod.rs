//! The screens, and what leads from one to the next.

mod debrief;
mod maze;
mod title;

use bevy::prelude::*;

pub use self::maze::Clock;
use super::generation::{BuildLevel, Purpose};
use super::ui::menu::Menus;

use crate::launch::Launch;
use crate::rules::{Level, Sight};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_plugins((title::plugin, maze::plugin, debrief::plugin))
        .add_observer(launch)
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

impl Screen {
    /// The fog to draw over `level`. The debrief lifts it.
    pub fn fog_over(self, level: &Level) -> Option<&Sight> {
        level.sight().filter(|_| self != Self::Debrief)
    }
}

/// What the command line or a link asked for.
#[derive(Resource)]
pub(super) struct FirstScreen(pub Launch);

/// Leaves whatever is showing for this.
#[derive(Event)]
pub struct Start(pub Launch);

fn open_first_screen(mut commands: Commands, first: Res<FirstScreen>) {
    commands.trigger(Start(first.0.clone()));
}

fn launch(start: On<Start>, mut commands: Commands, mut menus: ResMut<Menus>) {
    if start.0 == Launch::Title {
        return commands.set_state(Screen::Title);
    }
    commands.trigger(BuildLevel {
        launch: start.0.clone(),
        purpose: Purpose::Play,
    });
    commands.insert_resource(Clock::default());
    commands.set_state_if_neq(Screen::Playing);
    menus.close_all();
}
