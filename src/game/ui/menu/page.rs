//! What a menu holds, as data.

use std::ops::Range;

use bevy::prelude::*;

use super::Menu;
use super::arrange::Density;
use super::forms::{Choice, Field};
use crate::game::input::Order;
use crate::thumbnail::Thumbnail;

/// The page of the top menu, as of the last frame drawn.
#[derive(Resource, Default)]
pub struct OpenPage {
    /// `None` during play.
    pub page: Option<Page>,
    /// The index, among the page's controls, of the one that has the focus.
    pub focus: usize,
}

impl OpenPage {
    /// Whether a menu is open.
    pub fn is_open(&self) -> bool {
        self.page.is_some()
    }

    /// Whether letters should go into a text field.
    pub fn is_typing(&self) -> bool {
        matches!(self.control(self.focus), Some(Control::Field(..)))
    }

    /// Whether a game is being played or has ended, rather than lying under some other menu.
    pub fn is_end_or_play(&self) -> bool {
        self.page
            .as_ref()
            .is_none_or(|page| matches!(page.menu, Menu::Debrief | Menu::RunEnd))
    }

    /// Whether the next key pressed is to be bound.
    pub fn awaits_key(&self) -> bool {
        self.page
            .as_ref()
            .is_some_and(|page| matches!(page.menu, Menu::AwaitKey(_)))
    }

    /// A page can lose controls while it is open, and its focus must not be left beyond them.
    pub(super) fn last_control(&self) -> usize {
        self.page
            .as_ref()
            .map_or(0, |page| page.controls().count().saturating_sub(1))
    }

    pub(super) fn control(&self, index: usize) -> Option<&Control> {
        self.page.as_ref()?.controls().nth(index)
    }
}

/// One menu's contents.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// Whose they are.
    pub menu: Menu,
    /// From top to bottom.
    pub rows: Vec<Row>,
    /// The controls that stand side by side, a line at a time.
    pub lines: Vec<Range<usize>>,
    /// How hard it has been squeezed to fit the window.
    pub(super) density: Density,
    /// The panel's width in units, if the window allows.
    pub width: f32,
}

impl Page {
    /// Its controls, in focus order.
    pub fn controls(&self) -> impl Iterator<Item = &Control> {
        self.rows.iter().filter_map(|row| match row {
            Row::Control(_, control) => Some(control),
            _ => None,
        })
    }
}

/// One line of a [`Page`].
#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    /// The game's name.
    Logo,
    /// A title.
    Heading(String),
    /// A quiet sentence.
    Note(String),
    /// One that a small window can do without.
    Aside(String),
    /// What is wrong with the player's input.
    Problem(String),
    /// A map, from afar.
    Picture(Thumbnail),
    /// This many stars earned.
    Stars(u8),
    /// A name and a value, after a sample of the line that stands for it on the map.
    Figure(String, String, Option<Color>),
    /// A key or gesture, and what it does.
    Binding(String, String),
    /// Something that takes the focus, and its label.
    Control(String, Control),
}

/// Something that the player can work.
#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// Gives an order.
    Button(Order),
    /// Gives an order, and has a sentence under its label, and perhaps a picture beside them.
    Card(Order, String, Option<Thumbnail>),
    /// Shows the key of this binding, and asks for another.
    Key(usize, String),
    /// Turns through values, of which this is the present one.
    Choice(Choice, String),
    /// Takes typing: the text so far, and what to show while there is none.
    Field(Field, String, String),
}
