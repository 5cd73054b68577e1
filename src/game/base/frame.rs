//! The screens, and the stages of a frame.

use bevy::prelude::*;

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
    /// A mode's own screen, with a map on it but no game.
    Workbench,
}

/// The stages of a frame, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Keys and pointers become intents and steering.
    Input,
    /// The open menu takes its share of the input.
    Menus,
    /// Intents are carried out.
    Intents,
    /// A level under construction gets its slice of the frame.
    Generate,
    /// The player's actions go through the rules.
    Act,
    /// A* gets its slice of the frame.
    Plan,
    /// Sprites catch up with the rules.
    Animate,
    /// What every game has is put into the [`HudModel`](super::HudModel).
    Describe,
    /// The mode adds its own.
    DescribeMode,
    /// The camera moves.
    Aim,
    /// Tiles, pictures and the interface are brought up to date.
    Draw,
}
