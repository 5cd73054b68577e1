//! What the game must know of the machine. The rest is in `platform/`, behind these events.

use std::sync::Arc;

use bevy::prelude::*;

use crate::map::Size;
use crate::session::{GameSpec, link::SiteAddress};
use crate::text::{Language, Message};

/// Whether this is a program on a desktop, and not a page.
pub const IS_DESKTOP: bool = cfg!(not(target_arch = "wasm32"));

/// What only some machines can do, and so is offered only there.
#[derive(Resource)]
pub struct Abilities {
    /// An iPhone cannot fill its screen with a page.
    pub full_screen: bool,
    /// Neither a phone nor a window on Wayland is told of a dropped file.
    pub file_drop: bool,
}

impl Default for Abilities {
    fn default() -> Self {
        Self {
            full_screen: true,
            file_drop: true,
        }
    }
}

/// Asks the player for a file, which comes back as [`FileReceived`].
#[derive(Event, Clone)]
pub struct ChooseFile;

/// Asks for what is on the clipboard, which comes back as [`FileReceived`].
#[derive(Event, Clone)]
pub struct Paste;

/// Asks for a line of text in a way that raises a phone's keyboard: its prompt, and the text so far.
#[derive(Event, Clone)]
pub struct AskText(pub Message, pub String);

/// Asks a page for a file that is no part of the first download, and that a desktop has built in. Ask until it has come.
#[derive(Event, Clone)]
pub struct Fetch(pub String);

/// That file, by its name.
#[derive(Event)]
pub struct Fetched(pub String, pub Vec<u8>);

/// The languages that the machine asks for, by their codes.
#[derive(Resource)]
pub struct HostLanguage {
    /// The system's or the browser's.
    pub of_system: &'static str,
    /// The one given by `--language`, which holds until the player chooses another.
    pub given: Option<&'static str>,
}

impl Default for HostLanguage {
    fn default() -> Self {
        Self {
            of_system: Language::english().code(),
            given: None,
        }
    }
}

/// Tells the page round the game which language to speak.
#[derive(Event)]
pub struct LanguageWanted(pub &'static str);

/// Where the web game is, if that is known.
#[derive(Resource, Default)]
pub struct WebSite(pub Option<SiteAddress>);

/// Copies the way to a game for the player to pass on.
#[derive(Event, Clone, Default)]
pub struct Share {
    /// Their result, to go before it.
    pub result: Option<Message>,
    /// The game, if it is not what is on screen.
    pub game: Option<GameSpec>,
}

/// The player has handed the game a file, or pasted something.
#[derive(Event, Clone)]
pub struct FileReceived {
    /// Its name, without any folder. It is empty for what was pasted.
    pub name: String,
    /// What is in it.
    pub bytes: Arc<[u8]>,
    /// The picture's size, if it has been decoded already, to four bytes a pixel.
    pub pixels: Option<Size>,
    /// Whether to swap wall and floor.
    pub invert: bool,
}

impl FileReceived {
    /// A file that is to be read as it stands.
    pub fn new(name: impl Into<String>, bytes: impl Into<Arc<[u8]>>, pixels: Option<Size>) -> Self {
        Self {
            name: name.into(),
            bytes: bytes.into(),
            pixels,
            invert: false,
        }
    }
}
