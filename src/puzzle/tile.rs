//! What a level is drawn with, and the elements that those tiles belong to.

use std::{fmt, str::FromStr};

use crate::map::{Direction, Key};

/// One of the three pairs of portals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Portal {
    /// Written `1`.
    One,
    /// Written `2`.
    Two,
    /// Written `3`.
    Three,
}

impl Portal {
    /// Every pair. `portal as usize` indexes it.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];
}

/// What stands on a square before the first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Bars everything.
    Wall,
    /// Does nothing.
    Floor,
    /// Whatever moves onto it slides on.
    Ice,
    /// Floor, with the hero on it.
    Start,
    /// Reaching it wins.
    Exit,
    /// The hero can neither enter nor leave it against its direction.
    Arrow(Direction),
    /// Puts the hero on its twin.
    Portal(Portal),
    /// Swaps all gates.
    Switch,
    /// A gate that starts shut.
    ShutGate,
    /// A gate that starts open.
    OpenGate,
    /// Becomes a pit when the hero leaves it.
    Crack,
    /// Nobody can enter it until a boulder fills it.
    Pit,
    /// Floor, with a boulder on it.
    Boulder,
    /// Opens the locks of its letter.
    Key(Key),
    /// A wall until its key is taken.
    Lock(Key),
    /// Floor, with the Minotaur on it.
    Minotaur,
}

/// The character of each of [`Tile::ALL`].
const SYMBOLS: &[u8; 25] = b"#.~<>nesw123![]xOoabcABCM";

impl Tile {
    /// Every tile. Links number tiles by this order, so a new one goes at the end.
    pub const ALL: [Self; 25] = [
        Self::Wall,
        Self::Floor,
        Self::Ice,
        Self::Start,
        Self::Exit,
        Self::Arrow(Direction::North),
        Self::Arrow(Direction::East),
        Self::Arrow(Direction::South),
        Self::Arrow(Direction::West),
        Self::Portal(Portal::One),
        Self::Portal(Portal::Two),
        Self::Portal(Portal::Three),
        Self::Switch,
        Self::ShutGate,
        Self::OpenGate,
        Self::Crack,
        Self::Pit,
        Self::Boulder,
        Self::Key(Key::A),
        Self::Key(Key::B),
        Self::Key(Key::C),
        Self::Lock(Key::A),
        Self::Lock(Key::B),
        Self::Lock(Key::C),
        Self::Minotaur,
    ];

    pub(super) fn number(self) -> usize {
        let number = Self::ALL.iter().position(|&tile| tile == self);
        number.expect("every tile is listed")
    }

    /// Its character in the text format.
    pub fn symbol(self) -> char {
        SYMBOLS[self.number()].into()
    }

    /// The tile that a character of the text format stands for.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        let symbol = if symbol == ' ' { '#' } else { symbol };
        let number = SYMBOLS.iter().position(|&s| char::from(s) == symbol)?;
        Some(Self::ALL[number])
    }

    /// The element that it belongs to. A pit has none: cracks make pits and boulders fill them.
    pub const fn element(self) -> Option<Element> {
        Some(match self {
            Self::Wall | Self::Floor | Self::Start | Self::Exit | Self::Pit => return None,
            Self::Ice => Element::Ice,
            Self::Arrow(_) => Element::Arrows,
            Self::Portal(_) => Element::Portals,
            Self::Switch | Self::ShutGate | Self::OpenGate => Element::Gates,
            Self::Crack => Element::Cracks,
            Self::Boulder => Element::Boulders,
            Self::Key(_) | Self::Lock(_) => Element::Keys,
            Self::Minotaur => Element::Minotaur,
        })
    }

    /// Whether it is an arrow that points against `direction`.
    #[inline]
    pub(super) fn opposes(self, direction: Direction) -> bool {
        self == Self::Arrow(direction.opposite())
    }
}

/// A rule that a level may use, with the tiles that it brings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// Sliding.
    Ice,
    /// One-way tiles.
    Arrows,
    /// Pairs of tiles that lead to each other.
    Portals,
    /// Gates, and the switches that swap them.
    Gates,
    /// Tiles that can be crossed once.
    Cracks,
    /// Things to push.
    Boulders,
    /// Keys and their locks.
    Keys,
    /// The chase.
    Minotaur,
}

impl Element {
    /// Every element. `element as usize` indexes it.
    pub const ALL: [Self; 8] = [
        Self::Ice,
        Self::Arrows,
        Self::Portals,
        Self::Gates,
        Self::Cracks,
        Self::Boulders,
        Self::Keys,
        Self::Minotaur,
    ];

    /// Its spelling on the command line and in links.
    pub const fn name(self) -> &'static str {
        [
            "ice", "arrows", "portals", "gates", "cracks", "boulders", "keys", "minotaur",
        ][self as usize]
    }
}

/// A set of elements. It is written with commas, such as `ice,minotaur`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Elements(u8);

impl Elements {
    /// No elements: a plain maze.
    pub const NONE: Self = Self(0);
    /// All eight.
    pub const ALL: Self = Self(u8::MAX);

    /// The set of `elements`.
    pub const fn of(elements: &[Element]) -> Self {
        match elements {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    /// This set and `element`.
    #[must_use]
    pub const fn with(self, element: Element) -> Self {
        Self(self.0 | 1 << element as u8)
    }

    /// This set, less `element`.
    #[must_use]
    pub const fn without(self, element: Element) -> Self {
        Self(self.0 & !(1 << element as u8))
    }

    /// Whether `element` is a member.
    pub const fn contains(self, element: Element) -> bool {
        self.0 & 1 << element as u8 != 0
    }

    /// How many members the set has.
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether the set has no members.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The members, in the order of [`Element::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Element> {
        Element::ALL.into_iter().filter(move |&e| self.contains(e))
    }
}

impl FromIterator<Element> for Elements {
    fn from_iter<I: IntoIterator<Item = Element>>(elements: I) -> Self {
        elements.into_iter().fold(Self::NONE, Self::with)
    }
}

impl fmt::Display for Elements {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(Element::name).collect();
        f.pad(&names.join(","))
    }
}

/// A word in a list of elements names none.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("'{0}' is not an element: expected 'all', or some of {all}", all = Elements::ALL)]
pub struct ParseElementsError(String);

impl FromStr for Elements {
    type Err = ParseElementsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.trim().eq_ignore_ascii_case("all") {
            return Ok(Self::ALL);
        }
        let element = |word: &str| {
            let named = |element: &Element| element.name().eq_ignore_ascii_case(word);
            let found = Element::ALL.into_iter().find(named);
            found.ok_or_else(|| ParseElementsError(word.to_owned()))
        };
        text.split(',').map(str::trim).map(element).collect()
    }
}
