//! Menus as data, and what their buttons and the keys ask for. Each plugin makes the intents that
//! it carries out, so nothing here lists them.

use std::sync::Arc;

use bevy::prelude::*;

use super::Cell;
use crate::session::thumbnail::Thumbnail;
use crate::text::Message;

/// A request from the player.
#[derive(Message, Clone)]
pub enum Intent {
    /// Open this menu over whatever is showing.
    Open(Menu),
    /// Close the top menu, or pause if there is none to close.
    Back,
    /// Anything else.
    Run(Arc<dyn Fn(&mut World) + Send + Sync>),
}

impl Intent {
    /// Calls `work`.
    pub fn run(work: impl Fn(&mut World) + Send + Sync + 'static) -> Self {
        Self::Run(Arc::new(work))
    }

    /// Runs `system` once.
    pub fn system<M: 'static>(
        system: impl IntoSystem<(), (), M> + Copy + Send + Sync + 'static,
    ) -> Self {
        // It is skipped if what it works on is not there.
        Self::run(move |world| _ = world.run_system_cached(system))
    }

    /// Triggers `event`.
    pub fn trigger<E: for<'a> bevy::ecs::event::Event<Trigger<'a>: Default> + Clone>(
        event: E,
    ) -> Self {
        Self::run(move |world| world.trigger(event.clone()))
    }

    /// Writes `message`.
    pub fn message(message: impl bevy::ecs::message::Message + Clone) -> Self {
        Self::run(move |world| _ = world.write_message(message.clone()))
    }
}

/// A page is drawn again when it differs, and what its buttons run is no part of how it looks.
impl PartialEq for Intent {
    fn eq(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }
}

/// One menu: what it is called and what is on it.
#[derive(Clone, Copy)]
pub struct Menu {
    /// For tests and for telling menus apart. The player never sees it.
    pub name: &'static str,
    /// How it behaves.
    pub kind: MenuKind,
    /// Which one of a list it is about.
    pub index: usize,
    /// Describes it, given that index. This is called every frame.
    pub rows: fn(&World, usize) -> Vec<Row>,
}

/// How a menu behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuKind {
    /// A list of controls.
    Dialog,
    /// Enter on any of its settings presses its first button.
    Form,
    /// Settings, beside the [`Row::Sheet`] that they make.
    Easel,
    /// One chief choice, and the rest in pairs.
    Hub,
    /// It waits for the new key of the binding at its index.
    KeyPrompt,
    /// The title screen's, which cannot be closed.
    Title,
    /// A choice that the game is waiting for. It can be paused but not closed.
    Interlude,
    /// The end of a game, beside its map.
    Debrief,
    /// The end of a game, over its map.
    Ending,
}

impl Menu {
    /// A menu of this kind.
    pub const fn new(
        name: &'static str,
        kind: MenuKind,
        rows: fn(&World, usize) -> Vec<Row>,
    ) -> Self {
        Self {
            name,
            kind,
            index: 0,
            rows,
        }
    }

    /// The same, about this one of a list.
    #[must_use]
    pub const fn at(self, index: usize) -> Self {
        Self { index, ..self }
    }

    /// Whether it appears in the middle of play, without being asked for.
    pub fn opens_by_itself(self) -> bool {
        self.kind == MenuKind::Interlude || self.is_an_end()
    }

    /// Whether its panel stands aside, since something else is the point of it.
    pub fn stands_aside(self) -> bool {
        matches!(self.kind, MenuKind::Debrief | MenuKind::Easel)
    }

    /// Whether it shows how a game ended.
    pub fn is_an_end(self) -> bool {
        matches!(self.kind, MenuKind::Debrief | MenuKind::Ending)
    }

    /// Whether it is part of a screen, and so cannot be closed.
    pub fn is_fixed(self) -> bool {
        self.kind == MenuKind::Title || self.opens_by_itself()
    }
}

impl PartialEq for Menu {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.index) == (other.name, other.index)
    }
}

/// One line of a menu.
#[derive(Clone, PartialEq)]
pub enum Row {
    /// The game's name.
    Logo,
    /// A title.
    Heading(Message),
    /// A quiet sentence.
    Note(Message),
    /// One that a small window can do without.
    Aside(Message),
    /// What is wrong, or what something will cost.
    Problem(Message),
    /// A map, from afar.
    Picture(Thumbnail),
    /// A page of paper, in all the room that an easel's panel leaves.
    Sheet(Handle<Image>),
    /// This many stars earned.
    Stars(u8),
    /// A name and a value, after a sample of the line that stands for it on the map.
    Figure(Message, Message, Option<Color>),
    /// A key or gesture, and what it does.
    Binding(Message, Message),
    /// Something that takes the focus, and its label.
    Control(Message, Control),
}

/// Something that the player can work.
#[derive(Clone, PartialEq)]
pub enum Control {
    /// It is pressed.
    Button(Intent),
    /// It is pressed, and has a sentence under its label, and perhaps a picture beside them.
    Card(Intent, Message, Option<Thumbnail>),
    /// It is pressed, and shows a key.
    Key(Intent, String),
    /// It is pressed to turn it on or off, and has a picture over its label.
    Toggle(Intent, Swatch, bool),
    /// Turns through values: the present one, and the ways to the one before and the one after.
    Choice(Message, [Intent; 2]),
    /// Takes typing.
    Field(Field),
}

/// A small picture on a control.
#[derive(Clone, PartialEq)]
pub enum Swatch {
    /// One from a sheet.
    Cell(Cell),
    /// A map, at one unit to a tile.
    Drawn(Thumbnail),
}

/// A line of text that the player types.
#[derive(Clone)]
pub struct Field {
    /// The text so far.
    pub text: String,
    /// What to show while there is none.
    pub when_empty: Message,
    /// What to call it in a phone's own text box.
    pub prompt: Message,
    /// Takes the menu's index and the new text.
    pub edit: fn(&mut World, usize, String),
}

impl PartialEq for Field {
    fn eq(&self, other: &Self) -> bool {
        (&self.text, &self.when_empty) == (&other.text, &other.when_empty)
    }
}
