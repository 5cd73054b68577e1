//! Finding the rows of a map among the titles, size lines and rules that people put round them.

use super::{Fault, OpenError};
use crate::map::MAX_SIDE;

/// What separates the cells of a table, the surest sign first: a comma may also be a decimal point.
pub(super) const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// What programming languages put round a row of a matrix.
pub(super) const BRACKETS: [char; 4] = ['[', ']', '{', '}'];
/// The letters that are tiles in some format, and so no sign of prose.
const TILE_LETTERS: &str = "abcABCsegSEG";
/// Room for the largest map, double-spaced and with notes.
const MAX_LINES: usize = 3 * MAX_SIDE as usize;

/// One line of a text, without its ending.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<'a> {
    /// Counts from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Places `fault` in this line. `column` counts from 0.
    pub fn fault(self, column: usize, fault: Fault) -> OpenError {
        OpenError::At {
            line: self.number,
            column: column + 1,
            fault,
        }
    }

    /// Whether the line shows nothing, as text or as a row of a table.
    pub fn is_blank(self) -> bool {
        self.text.chars().all(|c| is_padding(c) || c == '\u{1a}')
    }

    /// Whether the line is prose. A row like its `neighbour` with a slip or a note in it is not, so
    /// that it gets an error and is not lost.
    fn is_caption(self, neighbour: Self) -> bool {
        let is_foreign = |c: char| c.is_alphabetic() && !TILE_LETTERS.contains(c);
        let mut foreign = self.text.chars().filter(|&c| is_foreign(c));
        let Some(one) = foreign.next() else {
            return false;
        };
        let is_word = |letters: &str| {
            letters.len() >= 3 && letters.contains(one) && letters.contains(|c| c != one)
        };
        let mut runs = self.text.split(|c: char| !c.is_alphabetic());
        if !foreign.any(|c| c != one) && !runs.any(is_word) {
            return false;
        }
        let drawn = |text: &str| {
            text.matches(|c: char| c.is_ascii_digit() || "#.+|■○".contains(c))
                .count()
        };
        let before_words = drawn(self.text.split(is_foreign).next().unwrap_or_default());
        let next_row = drawn(neighbour.text);
        let is_annotated_row =
            next_row > 0 && before_words >= 5 && 4 * before_words >= 3 * next_row;
        let is_wordy = 4 * self.text.matches(char::is_alphabetic).count() >= drawn(self.text);
        let opens_a_list = self.text.contains("[[") || self.text.contains("{{");
        is_wordy && !is_annotated_row && !opens_a_list && !self.is_matrix_row_like(neighbour)
    }

    /// Whether the line lacks just one of its `neighbour`'s tiles, as where a cell holds `NaN`.
    fn is_matrix_row_like(self, neighbour: Self) -> bool {
        let tiles = |line: Self| {
            let cells = line.text.split(is_padding);
            cells
                .filter(|cell| matches!(*cell, "0" | "1" | "2"))
                .count()
        };
        tiles(self) >= 3 && tiles(self) + 1 == tiles(neighbour)
    }

    /// Whether the line only underlines or fences its `neighbour`.
    fn is_rule(self, neighbour: Self) -> bool {
        let made_of = |marks: &str| {
            let mut characters = self.text.chars();
            characters.all(|c| marks.contains(c) || is_padding(c))
        };
        // These two are also tiles, so a line of them may be a row of a map without a border.
        let continues = self.text.len() == neighbour.text.len()
            && neighbour.text.contains(['_', '*', '<', '>']);
        self.text.starts_with("```") || made_of("=-~─━═—") || made_of("_*") && !continues
    }

    /// The numbers of a line such as `20`, `20 30` or `20x30` that is no row like `last`.
    fn stated_size(self, last: Self) -> Option<Vec<u64>> {
        let words = self.text.split(|c| is_padding(c) || "xX×*".contains(c));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(3).collect();
        let numbers = words.iter().map(|word| word.parse().ok());
        let numbers: Vec<u64> = numbers.collect::<Option<_>>()?;
        let is_size = match words[..] {
            [word] if word.bytes().all(|digit| digit <= b'2') => {
                let row = last.text.trim_matches(is_padding);
                let is_alike = row.bytes().all(|byte| byte.is_ascii_alphanumeric());
                word.len() <= 5 && (!is_alike || row.len() > word.len() + 1)
            }
            [word] => word.len() <= 8,
            [_, _] => numbers.iter().any(|&number| number > 2),
            _ => false,
        };
        is_size.then_some(numbers)
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || SEPARATORS.contains(&c) || BRACKETS.contains(&c)
}

/// Splits `text` at LF, CRLF or CR.
pub(super) fn lines(text: &str) -> Result<Vec<Line<'_>>, OpenError> {
    let ending = if text.contains('\n') { '\n' } else { '\r' };
    let mut lines = Vec::new();
    for (text, number) in text.split_terminator(ending).zip(1..) {
        let text = text.trim_end_matches('\r');
        let line = Line { number, text };
        if number > MAX_LINES {
            return Err(line.fault(0, Fault::TooLarge));
        }
        lines.push(line);
    }
    Ok(lines)
}

/// A text in three parts.
pub(super) struct Page<'a> {
    pub above: &'a [Line<'a>],
    /// The map. Its first and last lines are not blank.
    pub rows: &'a [Line<'a>],
    pub below: &'a [Line<'a>],
}

impl<'a> Page<'a> {
    /// Peels off the top and the bottom whatever is surely no row, and leaves the rest to a reader.
    pub fn new(lines: &'a [Line<'a>]) -> Result<Self, OpenError> {
        if lines.iter().all(|line| line.is_blank()) {
            return Err(OpenError::Empty);
        }
        let is_trimming = |line: &Line, neighbour: &Line| {
            line.is_blank() || line.is_caption(*neighbour) || line.is_rule(*neighbour)
        };
        let mut rows = lines;
        while let [rest @ .., last] = rows
            && is_trimming(last, rest.last().unwrap_or(last))
        {
            rows = rest;
        }
        let end = rows.len();
        let last = *rows.last().ok_or(OpenError::NoRows)?;
        while let [first, next, ..] = rows {
            match first.stated_size(last).as_deref() {
                Some(&[one, other]) if one.max(other) > u64::from(MAX_SIDE) => {
                    return Err(first.fault(0, Fault::TooLarge));
                }
                None if !is_trimming(first, next) => break,
                _ => rows = &rows[1..],
            }
        }
        Ok(Self {
            above: &lines[..end - rows.len()],
            rows,
            below: &lines[end..],
        })
    }

    /// Whether any row has one of these characters.
    pub fn has(&self, characters: &str) -> bool {
        let is_present = |c| self.rows.iter().any(|row| row.text.contains(c));
        characters.chars().any(is_present)
    }

    /// The rows without trailing white space, their common indent or double spacing.
    pub fn tidy_rows(&self) -> Vec<Line<'a>> {
        let indent = |row: &Line| row.text.len() - row.text.trim_ascii_start().len();
        let drawn = self.rows.iter().filter(|row| !row.is_blank());
        let indent = drawn.map(indent).min().unwrap_or(0);
        let mut between = self.rows.iter().skip(1).step_by(2);
        let is_double_spaced = self.rows.len() > 3 && between.all(|row| row.text.is_empty());
        let tidy = |row: &Line<'a>| Line {
            text: row.text.get(indent..).unwrap_or_default().trim_end(),
            ..*row
        };
        let step = 1 + usize::from(is_double_spaced);
        self.rows.iter().step_by(step).map(tidy).collect()
    }
}
