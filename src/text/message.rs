//! A key and its arguments.

use std::borrow::Cow;
use std::fmt;

use super::Language;
use crate::map::{Pos, Size};

/// Something to tell a player, in no language yet. It displays in English.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    /// Empty for one that is only its argument, if it has any.
    key: Cow<'static, str>,
    arguments: Vec<(&'static str, Argument)>,
}

/// What fills a gap in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// A number.
    Number(u64),
    /// Text that is the same in every language, such as a seed or a file's name.
    Text(String),
    /// Another message.
    Message(Message),
}

impl Message {
    /// The message of this key, with no arguments yet. [`msg!`](crate::msg) is shorter.
    pub const fn new(key: &'static str) -> Self {
        Self {
            key: Cow::Borrowed(key),
            arguments: Vec::new(),
        }
    }

    /// The message `FAMILY-MEMBER`, for a family that has one for each variant of an enum.
    pub fn of(family: &'static str, member: impl Into<&'static str>) -> Self {
        Self {
            key: [family, member.into()].join("-").into(),
            arguments: Vec::new(),
        }
    }

    /// A number, or a user's own text, as it stands.
    pub fn verbatim(value: impl ToString) -> Self {
        Self::default().with("", value.to_string())
    }

    /// The same with one more argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        self
    }

    /// `parts`, joined in turn by a message that has the arguments `first` and `rest`.
    pub fn joined(joint: &Self, parts: impl IntoIterator<Item = Self>) -> Self {
        let join = |first, rest| joint.clone().with("first", first).with("rest", rest);
        parts.into_iter().reduce(join).unwrap_or_default()
    }

    /// Whether it says nothing.
    pub fn is_empty(&self) -> bool {
        self.key.is_empty() && self.arguments.is_empty()
    }

    /// Its words in `language`. Braces in an argument are only text.
    pub fn said_in(&self, language: &Language) -> String {
        let argument = |wanted| {
            self.arguments
                .iter()
                .find(|(name, _)| *name == wanted)
                .map(|(_, value)| value)
        };
        let count = match argument("count") {
            Some(&Argument::Number(count)) => Some(count),
            _ => None,
        };
        let pattern = if self.key.is_empty() {
            "{}"
        } else {
            language.pattern(&self.key, count)
        };
        let mut pieces = pattern.split('{');
        let mut words = pieces.next().unwrap_or_default().to_owned();
        for (name, after) in pieces.filter_map(|piece| piece.split_once('}')) {
            match argument(name) {
                Some(Argument::Number(number)) => words += &number.to_string(),
                Some(Argument::Text(text)) => words += text,
                Some(Argument::Message(message)) => words += &message.said_in(language),
                None => {}
            }
            words += after;
        }
        words
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.said_in(Language::english()))
    }
}

/// A message can say why something was refused.
impl std::error::Error for Message {}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Clone + Into<Argument>> From<&T> for Argument {
    fn from(value: &T) -> Self {
        value.clone().into()
    }
}

impl From<Pos> for Argument {
    fn from(pos: Pos) -> Self {
        Self::Text(pos.to_string())
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        Self::Text(size.to_string())
    }
}

macro_rules! numbers {
    ($($kind:ty),*) => {$(
        impl From<$kind> for Argument {
            fn from(number: $kind) -> Self {
                Self::Number(number as u64)
            }
        }
    )*};
}

numbers!(u8, u32, u64, usize);
