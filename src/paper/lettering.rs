//! How words are set, and breaking them into lines.

use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{EM, Glyph};
use super::{Rgb, ink};

/// No line ends with one of these.
const OPENING: &[char] = &['（', '《', '「', '【', '“', '‘'];
/// No line begins with one of these.
const CLOSING: &[char] = &[
    '，', '。', '、', '：', '；', '！', '？', '）', '》', '」', '】', '”', '’',
];

/// Which part of a line lies at the point where it is written. That point is on its baseline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its beginning.
    Left,
    /// Its middle.
    Centre,
    /// Its end.
    Right,
}

/// A size, a colour and an alignment.
#[derive(Clone, Copy, Debug)]
pub struct Lettering {
    /// The em, of which a capital is seven tenths.
    pub size: i32,
    /// The colour.
    pub colour: Rgb,
    /// The alignment.
    pub align: Align,
}

impl Lettering {
    /// Black.
    pub const fn new(size: i32, align: Align) -> Self {
        Self {
            size,
            colour: ink::BLACK,
            align,
        }
    }

    /// The same in `colour`.
    #[must_use]
    pub const fn coloured(self, colour: Rgb) -> Self {
        Self { colour, ..self }
    }

    /// From one baseline to the next.
    pub const fn leading(self) -> i32 {
        self.size * 14 / 10
    }

    /// The length of `words` on one line.
    pub fn width(self, words: &str) -> i32 {
        let advances: i64 = words
            .chars()
            .map(|letter| i64::from(Glyph::or_box(letter).advance()))
            .sum();
        (advances * i64::from(self.size) / i64::from(EM)).min(i32::MAX.into()) as i32
    }

    /// How far before its point a line begins.
    pub(super) fn indent(self, words: &str) -> i32 {
        self.width(words) * self.align as i32 / 2
    }

    /// The same, made smaller if `words` would be longer than `width`.
    #[must_use]
    pub fn fitted(self, words: &str, width: i32) -> Self {
        let size =
            i64::from(self.size) * i64::from(width) / i64::from(self.width(words).max(width));
        Self {
            size: size as i32,
            ..self
        }
    }

    /// `words` in lines of at most `width`, unless one word is longer.
    pub fn wrap(self, words: &str, width: i32) -> Vec<String> {
        let mut lines = vec![String::new()];
        for piece in unbreakable_pieces(words) {
            let line = lines.last_mut().expect("there is a first");
            if !line.is_empty() && self.width(line) + self.width(piece.trim_end()) > width {
                line.truncate(line.trim_end().len());
                lines.push(piece);
            } else {
                *line += &piece;
            }
        }
        lines
    }
}

/// Each word or Chinese character of `words`, with the punctuation round it and the spaces after it.
fn unbreakable_pieces(words: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    for word in words.split_word_bounds() {
        match pieces.last_mut() {
            Some(piece) if !may_break(piece, word) => *piece += word,
            _ => pieces.push(word.into()),
        }
    }
    pieces
}

fn may_break(before: &str, after: &str) -> bool {
    if before.ends_with(OPENING) || after.starts_with(CLOSING) || after.starts_with(' ') {
        return false;
    }
    let is_beside_a_wide_one = before.ends_with(|last: char| !last.is_ascii())
        || before.ends_with(char::is_alphanumeric) && !after.is_ascii();
    before.ends_with(' ')
        || after.starts_with(OPENING)
        || is_beside_a_wide_one && after.starts_with(char::is_alphanumeric)
}
