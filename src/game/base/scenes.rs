//! The events that lead from one game to another, and those that tell of it.

use std::sync::Arc;

use bevy::prelude::*;

use super::Purpose;
use crate::map::Pos;
use crate::rules::{Event, Level, OpenedMap};
use crate::session::GameSpec;
use crate::session::replay::Replay;
use crate::session::storage::EntryId;

/// What to open on.
#[derive(Resource)]
pub enum FirstScreen {
    /// What a command asked for. It was typed on purpose, so a maze starts afresh.
    Asked(Option<GameSpec>),
    /// A page's link, which every reload opens again, and the entry that its tab was showing.
    Revisited(Option<GameSpec>, Option<EntryId>),
}

/// Leaves whatever is showing for this game, or for the title.
#[derive(Event, Clone)]
pub struct Start(pub Option<GameSpec>);

/// What [`Start`] asked for has been opened, whether afresh or from a save.
#[derive(Event)]
pub struct Started;

/// Leaves whatever is showing to go on with this drawing, from this entry.
#[derive(Event)]
pub struct OpenDrawing(pub Arc<OpenedMap>, pub Option<EntryId>);

/// The same for a draft: what opens it, its name, and its entry.
#[derive(Event)]
pub struct OpenDraft(pub GameSpec, pub String, pub Option<EntryId>);

/// Replaces the session. Its observers still see the one that is being left.
#[derive(Event, Default)]
pub struct Load {
    /// What to make.
    pub spec: Option<GameSpec>,
    /// What it is for.
    pub purpose: Purpose,
    /// The record to play on in, whose actions are gone through before the game is shown.
    pub replay: Option<Replay>,
    /// The save or drawing that it comes from.
    pub entry: Option<EntryId>,
    /// Its level, if that need not be made again.
    pub level: Option<Level>,
}

/// The session has been replaced, though its level may not be ready.
#[derive(Event)]
pub struct Loaded;

/// The level has been made or reached, and can be played.
#[derive(Event)]
pub struct LevelReady;

/// The map has reached the screen.
#[derive(Event)]
pub struct MapShown;

/// What the rules made of an action.
#[derive(Message, Clone)]
pub struct GameEvent(pub Event);

/// A tile looks different now.
#[derive(Message, Clone, Copy)]
pub struct TileChanged(pub Pos);

/// Any tile may look different now.
#[derive(Message)]
pub struct MapChanged;

/// The tiles on screen have new positions, so whatever was drawn of them must be drawn afresh.
#[derive(Message)]
pub struct MapShifted;
