//! The screen as a screen reader has it. `view/reader/` describes it, and the platform passes it on.

use bevy::prelude::*;
use serde::Serialize;

use crate::session::storage::Settings;
use crate::text::Message;

/// What is on screen, as plain words with roles.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize)]
pub struct Mirror {
    /// It goes up whenever another menu or screen takes the place of this one.
    pub scene: u32,
    /// What the whole is called.
    pub name: String,
    /// In reading order.
    pub elements: Vec<Element>,
    /// The element that has the focus. During play none has.
    pub focus: Option<usize>,
    /// What has just happened, to be read out.
    pub news: String,
    /// It goes up with each piece of news, since two may have the same words.
    pub news_count: u32,
}

/// One thing to read or to work.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Element {
    /// What kind of thing it is.
    pub role: Role,
    /// Its words.
    pub name: String,
    /// What a choice or a field holds, or the sentence under a button's label.
    pub value: String,
    /// Whether a toggle is on.
    pub is_on: bool,
}

/// The kinds of [`Element`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[allow(
    missing_docs,
    reason = "each is named after the row or control that it stands for"
)]
pub enum Role {
    Heading,
    #[default]
    Text,
    Button,
    Toggle,
    Choice,
    Field,
}

/// A screen reader has done this to the element at this index.
#[derive(Message, Clone, Debug)]
pub struct Touched(pub usize, pub Touch);

/// What a screen reader can do to an element.
#[derive(Clone, Debug)]
pub enum Touch {
    /// Move the focus to it.
    Focus,
    /// Press it, or turn a choice to its next value.
    Press,
    /// Turn a choice to the value before.
    TurnBack,
    /// Put this in a field.
    Fill(String),
}

/// Says something that the screen shows without words.
#[derive(Event)]
pub struct Announce(pub Message);

/// What is known of the player's screen reader.
#[derive(Resource, Default)]
pub struct ScreenReader {
    /// A desktop is told of one. A page finds out only when one of its elements is touched.
    pub is_in_use: bool,
}

impl ScreenReader {
    /// Whether sounds should tell the ways and the exit.
    pub fn wants_guide(&self, settings: &Settings) -> bool {
        settings.sound_guide.unwrap_or(self.is_in_use)
    }
}
