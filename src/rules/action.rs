//! What a player does. Each action is one letter in a save, so none can be left out of one.

use crate::map::Direction;
use crate::shape::MAX_PASSAGES;

/// Something a player does. Keys, touch, auto-walk and tests all come down to these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Walk one tile, or deal with whatever stands there.
    Step(Direction),
    /// In a maze of cells that are not square, take this one of [`Level::ways`](super::Level::ways).
    Way(u8),
    /// Let A* show the way, which marks the level as assisted.
    CallThread,
    /// Something that only one mode knows of. The others ignore it.
    Own(Letter),
}

/// A letter or sign that no shared action has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(u8);

/// In the order of [`Direction::ALL`].
const STEPS: [u8; 4] = *b"NESW";
const THREAD: u8 = b't';
const FIRST_WAY: u8 = b'F';
const LAST_WAY: u8 = FIRST_WAY + MAX_PASSAGES as u8 - 1;

impl Action {
    /// A mode's own action. As a constant, one with a letter that will not do fails to compile.
    pub const fn own(letter: u8) -> Self {
        match Self::from_letter(letter) {
            Some(own @ Self::Own(_)) => own,
            _ => panic!("the letter is a shared action's, or no letter"),
        }
    }

    /// The action that `letter` stands for. Digits are for times.
    pub const fn from_letter(letter: u8) -> Option<Self> {
        Some(match letter {
            b'N' => Self::Step(Direction::North),
            b'E' => Self::Step(Direction::East),
            b'S' => Self::Step(Direction::South),
            b'W' => Self::Step(Direction::West),
            THREAD => Self::CallThread,
            FIRST_WAY..=LAST_WAY => Self::Way(letter - FIRST_WAY),
            _ if letter.is_ascii_alphabetic() || letter.is_ascii_punctuation() => {
                Self::Own(Letter(letter))
            }
            _ => return None,
        })
    }

    /// The letter that stands for it.
    pub const fn letter(self) -> u8 {
        match self {
            Self::Step(direction) => STEPS[direction as usize],
            Self::Way(index) => FIRST_WAY + index,
            Self::CallThread => THREAD,
            Self::Own(Letter(letter)) => letter,
        }
    }
}
