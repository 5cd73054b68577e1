//! The wrapper round everything that Clew keeps: a line that says what follows, then a line of JSON.
//!
//! The first line is `clew KIND VERSION LENGTH CRC32`. Its first three words mean the same in every
//! version, so that an old Clew can tell a newer file from a damaged one.

use std::io::{self, Read};

use serde::{Serialize, de::DeserializeOwned};

use crate::msg;
use crate::text::Message;

/// The longest text that is opened. An auto-walk takes little more than a byte a step.
pub const MAX_BYTES: usize = 32 << 20;

/// Why a text cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum EnvelopeError {
    /// It is some other kind of file.
    Foreign(&'static str),
    /// It ends too soon.
    Truncated,
    /// It has changed since it was written, or Clew did not write it.
    Garbled(Message),
    /// A later Clew wrote it.
    Newer(u32),
    /// It holds a game of a mode, or by rules, that this Clew lacks.
    NewerRules(Message),
    /// It is over [`MAX_BYTES`], or holds more than any game could.
    TooLarge,
}

impl EnvelopeError {
    /// The cause, for a player.
    pub fn message(&self) -> Message {
        match self.clone() {
            Self::Foreign(kind) => msg!("envelope-not-clew-kind", kind),
            Self::Truncated => msg!("envelope-file-truncated"),
            Self::Garbled(cause) => msg!("envelope-file-garbled-cause", cause),
            Self::Newer(version) => msg!("envelope-file-from-newer", version),
            Self::NewerRules(cause) => msg!("envelope-newer-rules", cause),
            Self::TooLarge => msg!("envelope-file-too-large"),
        }
    }

    /// Whether it is sound, for a later Clew.
    pub(crate) fn is_newer(&self) -> bool {
        matches!(self, Self::Newer(_) | Self::NewerRules(_))
    }
}

/// One kind of file, at the version that this Clew writes.
pub(crate) struct Envelope {
    pub kind: &'static str,
    pub version: u32,
}

impl Envelope {
    pub fn close(&self, content: &impl Serialize) -> String {
        let Self { kind, version } = self;
        let body = serde_json::to_string(content).expect("the keys of every map are text");
        let (length, checksum) = (body.len(), crc32fast::hash(body.as_bytes()));
        format!("clew {kind} {version} {length} {checksum:08x}\n{body}\n")
    }

    pub fn open<T: DeserializeOwned>(&self, text: &str) -> Result<T, EnvelopeError> {
        let opening = format!("clew {} ", self.kind);
        let Some(rest) = text.strip_prefix(&opening) else {
            return Err(if opening.starts_with(text) {
                EnvelopeError::Truncated
            } else {
                EnvelopeError::Foreign(self.kind)
            });
        };
        let (header, body) = rest.split_once('\n').ok_or(EnvelopeError::Truncated)?;
        let mut words = header.split_ascii_whitespace();
        let mut number = |radix| {
            let number = words.next().map(|word| u32::from_str_radix(word, radix));
            let unreadable = || EnvelopeError::Garbled(msg!("envelope-its-first-line"));
            number.and_then(Result::ok).ok_or_else(unreadable)
        };
        match number(10)? {
            0 => return Err(EnvelopeError::Garbled(msg!("envelope-there-no-version"))),
            version if version > self.version => return Err(EnvelopeError::Newer(version)),
            _ => {}
        }
        // Editors and version control change line endings.
        let body = body.trim_ascii_end();
        let (length, checksum) = (number(10)? as usize, number(16)?);
        if text.len() > MAX_BYTES {
            Err(EnvelopeError::TooLarge)
        } else if body.len() < length {
            Err(EnvelopeError::Truncated)
        } else if body.len() > length || crc32fast::hash(body.as_bytes()) != checksum {
            Err(EnvelopeError::Garbled(msg!("envelope-its-checksum-does")))
        } else {
            serde_json::from_str(body).map_err(|error| {
                // A parser may quote all of a huge value.
                let cause: String = error.to_string().chars().take(120).collect();
                EnvelopeError::Garbled(Message::verbatim(cause))
            })
        }
    }
}

/// Reads the text of an envelope, stopping one byte past the limit so that an endless input ends too.
///
/// Bytes that are not UTF-8 are replaced, which the checksum then notices.
pub fn read_text(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}
