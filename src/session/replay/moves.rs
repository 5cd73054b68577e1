//! Timed actions, held as the text that is saved, so that saving has nothing to convert.
//!
//! Each is a letter, after the milliseconds since the one before unless that is 0.

use std::fmt::Write;

use crate::rules::{Action, Millis};

/// A place between two actions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cursor {
    offset: usize,
    /// The actions before it.
    pub count: usize,
    /// When the last of them happened.
    pub time: Millis,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Moves {
    text: String,
    end: Cursor,
    has_called_thread: bool,
}

impl Moves {
    /// `None` unless all of `text` is actions.
    pub fn parse(text: String) -> Option<Self> {
        let mut moves = Self {
            text,
            ..Self::default()
        };
        while moves.end.offset < moves.text.len() {
            let (action, after) = moves.read(moves.end)?;
            moves.has_called_thread |= action == Action::CallThread;
            moves.end = after;
        }
        Some(moves)
    }

    pub fn push(&mut self, action: Action, time: Millis) {
        let delay = time.saturating_sub(self.end.time);
        if delay > 0 {
            write!(self.text, "{delay}").expect("a string takes any text");
        }
        self.text.push(action.letter().into());
        self.has_called_thread |= action == Action::CallThread;
        self.end = Cursor {
            offset: self.text.len(),
            count: self.end.count + 1,
            time: self.end.time + delay,
        };
    }

    /// The action at `cursor`, and the place after it.
    pub fn read(&self, cursor: Cursor) -> Option<(Action, Cursor)> {
        let rest = &self.text[cursor.offset..];
        let digits = rest.bytes().position(|byte| !byte.is_ascii_digit())?;
        let delay = match digits {
            0 => 0,
            _ => rest[..digits].parse().ok()?,
        };
        let after = Cursor {
            offset: cursor.offset + digits + 1,
            count: cursor.count + 1,
            time: cursor.time.checked_add(delay)?,
        };
        Some((Action::from_letter(rest.as_bytes()[digits])?, after))
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn end(&self) -> Cursor {
        self.end
    }

    /// Whether the `text` of some moves holds a call for the thread.
    pub fn call_the_thread(text: &str) -> bool {
        text.as_bytes().contains(&Action::CallThread.letter())
    }

    pub fn has_called_thread(&self) -> bool {
        self.has_called_thread
    }
}
