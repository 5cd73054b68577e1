//! What the game must know of the machine. The rest is in `platform/`, behind these events.

use std::sync::Arc;

use bevy::prelude::*;

use crate::map::Size;
use crate::session::{GameSpec, link::SiteAddress};
use crate::text::Message;

/// Whether this is a program on a desktop, and not a page.
pub const IS_DESKTOP: bool = cfg!(not(target_arch = "wasm32"));

/// Asks the player for a file, which comes back as [`FileReceived`].
#[derive(Event, Clone)]
pub struct ChooseFile;

/// Asks for what is on the clipboard, which comes back as [`FileReceived`].
#[derive(Event, Clone)]
pub struct Paste;

/// Asks for a line of text in a way that raises a phone's keyboard: its prompt, and the text so far.
#[derive(Event, Clone)]
pub struct AskText(pub Message, pub String);

/// Asks a page to fetch the font for other scripts, which a desktop has already. Ask until it has come.
#[derive(Event, Clone)]
pub struct FetchWideFont;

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

/// The name and content of each file of one download.
pub type Files = Vec<(String, Vec<u8>)>;

/// Hands the player some files.
#[derive(Event)]
pub struct Deliver {
    /// What their names should start with.
    pub stem: String,
    /// Makes them, for the stem that turns out to be free.
    pub files: Box<dyn Fn(&World, &str) -> Files + Send + Sync>,
}

impl Deliver {
    /// One of Clew's own files.
    pub fn clew_file(stem: String, text: String) -> Self {
        Self {
            stem,
            files: Box::new(move |_, stem| {
                vec![(format!("{stem}.clew"), text.clone().into_bytes())]
            }),
        }
    }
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
