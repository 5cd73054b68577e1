//! Refusing a file as soon as a part of it shows that it is no map.

use super::{
    OpenError,
    lines::{self, MAX_LINE_BYTES, MAX_LINES},
    micromouse, moving_ai, picture,
};
use crate::map::MAX_SIDE;
use crate::msg;

/// The length of the largest map as a matrix, with some to spare. A caller can stop reading a byte
/// past this.
pub const MAX_FILE_BYTES: usize = 2 * (MAX_SIDE as usize + 2).pow(2);
/// How much of a file holds any header.
pub(super) const START_BYTES: usize = 4096;
/// More bytes that are no UTF-8 than any title and notes have.
const MAX_UNDECODED: usize = 16 * 1024;

/// Checks a file, or as much of it as has been read.
pub(super) fn check(bytes: &[u8]) -> Result<(), OpenError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(OpenError::TooLarge);
    }
    let first = |count: usize| &bytes[..bytes.len().min(count)];
    if picture::recognises(bytes) {
        return picture::check_start(bytes);
    }
    let start = lines::decode(first(START_BYTES));
    let is_binary = |c: char| c.is_ascii_control() && !c.is_whitespace() && c != '\u{1a}';
    if start.contains(is_binary) {
        return Err(OpenError::Binary);
    }
    if start.contains("<svg") {
        return Err(OpenError::Unsupported(msg!("file-kind-svg")));
    }
    if bytes.len() > MAX_UNDECODED {
        let text = lines::decode(first(4 * MAX_UNDECODED));
        if text.matches(char::REPLACEMENT_CHARACTER).count() > MAX_UNDECODED {
            return Err(OpenError::Unsupported(msg!("file-kind-encoding")));
        }
    }
    if let Some(header) = moving_ai::find(&lines::split(&start)?) {
        moving_ai::check_size(header)?;
    }
    let has_a_row_a_line =
        !start.contains(['[', '{']) && !start.contains("<map") && !micromouse::begins(&start);
    if has_a_row_a_line && is_too_wide_or_tall(bytes) {
        return Err(OpenError::TooLarge);
    }
    Ok(())
}

fn is_too_wide_or_tall(bytes: &[u8]) -> bool {
    let is_in_one_line = |part: &[u8]| memchr::memchr2(b'\n', b'\r', part).is_none();
    bytes.chunks_exact(MAX_LINE_BYTES).any(is_in_one_line)
        || memchr::memchr_iter(b'\n', bytes)
            .nth(2 * MAX_LINES)
            .is_some()
}
