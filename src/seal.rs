//! The wrapper round everything that Clew keeps: a line that says what follows, then a line of JSON.
//!
//! The first line is `clew KIND VERSION LENGTH CRC32`. Its first three words mean the same in every
//! version, so that an old Clew can tell a newer file from a damaged one.

use std::io::{self, Read};

use serde::{Serialize, de::DeserializeOwned};

/// The longest text that is opened. An auto-walk takes little more than a byte a step.
pub const MAX_BYTES: usize = 32 << 20;

/// Why a text cannot be opened.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SealError {
    /// It is some other kind of file.
    #[error("not a Clew {0} file")]
    Foreign(&'static str),
    /// It ends too soon.
    #[error("the file is truncated")]
    Truncated,
    /// It has changed since it was written, or Clew did not write it.
    #[error("the file is garbled: {0}")]
    Garbled(String),
    /// A later Clew wrote it.
    #[error("the file is from a newer Clew: its format is version {0}")]
    Newer(u32),
    /// It is over [`MAX_BYTES`], or holds more than any game could.
    #[error("the file is too large")]
    TooLarge,
}

impl SealError {
    pub(crate) fn garbled(cause: impl ToString) -> Self {
        // A parser may quote all of a huge value.
        Self::Garbled(cause.to_string().chars().take(120).collect())
    }
}

/// One kind of file, at the version that this Clew writes.
pub(crate) struct Seal {
    pub kind: &'static str,
    pub version: u32,
}

impl Seal {
    pub fn close(&self, content: &impl Serialize) -> String {
        let Self { kind, version } = self;
        let body = serde_json::to_string(content).expect("the keys of every map are text");
        let (length, checksum) = (body.len(), crc32fast::hash(body.as_bytes()));
        format!("clew {kind} {version} {length} {checksum:08x}\n{body}\n")
    }

    pub fn open<T: DeserializeOwned>(&self, text: &str) -> Result<T, SealError> {
        let opening = format!("clew {} ", self.kind);
        let Some(rest) = text.strip_prefix(&opening) else {
            return Err(if opening.starts_with(text) {
                SealError::Truncated
            } else {
                SealError::Foreign(self.kind)
            });
        };
        let (header, body) = rest.split_once('\n').ok_or(SealError::Truncated)?;
        let mut words = header.split_ascii_whitespace();
        let mut number = |radix| {
            let number = words.next().map(|word| u32::from_str_radix(word, radix));
            let unreadable = || SealError::garbled("its first line cannot be read");
            number.and_then(Result::ok).ok_or_else(unreadable)
        };
        match number(10)? {
            0 => return Err(SealError::garbled("there is no version 0")),
            version if version > self.version => return Err(SealError::Newer(version)),
            _ => {}
        }
        // Editors and version control change line endings.
        let body = body.trim_ascii_end();
        let (length, checksum) = (number(10)? as usize, number(16)?);
        if text.len() > MAX_BYTES {
            Err(SealError::TooLarge)
        } else if body.len() < length {
            Err(SealError::Truncated)
        } else if body.len() > length || crc32fast::hash(body.as_bytes()) != checksum {
            Err(SealError::garbled("its checksum does not match"))
        } else {
            serde_json::from_str(body).map_err(SealError::garbled)
        }
    }
}

/// Reads a sealed text, stopping one byte past the limit so that an endless input ends too.
///
/// Bytes that are not UTF-8 are replaced, which the checksum then notices.
pub fn read_text(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()))
}
