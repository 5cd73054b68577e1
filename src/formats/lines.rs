//! Bytes as text, and text as numbered lines.

use std::borrow::Cow;

use super::{Fault, OpenError};
use crate::map::MAX_SIDE;

/// Room for the largest map, double-spaced and with notes.
pub(super) const MAX_LINES: usize = 3 * MAX_SIDE as usize;
/// Room for the widest map in numbers such as `1.000000000000000000e+00`, as UTF-16.
pub(super) const MAX_LINE_BYTES: usize = 64 * MAX_SIDE as usize;

/// One line of a text, without its ending.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Counts from 1.
    pub number: usize,
    pub text: &'a str,
}

/// The text of a file in UTF-8 or UTF-16. Bytes that do not decode become U+FFFD, which is harmless
/// in a title and an error in a row.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    // `encoding_rs` would do this, but brings its legacy tables into the download.
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units = bytes.as_chunks().0.iter().copied().map(unit);
        let characters = char::decode_utf16(units);
        characters
            .map(|character| character.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // The strict call is several times faster.
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => {
            str::from_utf8(rest).map_or_else(|_| String::from_utf8_lossy(rest), Cow::from)
        }
    }
}

/// The lines of `text`, which end in LF, CRLF or CR.
pub(super) fn each(text: &str) -> impl Iterator<Item = Line<'_>> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    text.split_terminator(ending)
        .zip(1..)
        .map(|(text, number)| Line {
            number,
            text: text.trim_end_matches('\r'),
        })
}

/// The lines of a text that has a row in each.
pub(super) fn split(text: &str) -> Result<Vec<Line<'_>>, OpenError> {
    let within_limits = |line: &Line| line.number <= MAX_LINES && line.text.len() <= MAX_LINE_BYTES;
    let check = |line| {
        if within_limits(&line) {
            Ok(line)
        } else {
            Err(Fault::TooLarge.at(line.number, 0))
        }
    };
    each(text).map(check).collect()
}
