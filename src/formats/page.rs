//! Finding the rows of a map among the titles, size lines and rules that people put round them.

use super::{Fault, OpenError, lines::Line};
use crate::map::MAX_SIDE;

/// What separates the cells of a table, the surest sign first: a comma may also be a decimal point.
pub(super) const SEPARATORS: [char; 3] = ['\t', ';', ','];
/// What programming languages put round a row of a matrix.
pub(super) const BRACKETS: [char; 4] = ['[', ']', '{', '}'];
/// What may be a tile however rare it is, and so is no sign of prose.
const USUAL_TILES: &str = "#.+-|_*<>·■□○⬛⬜abcABCsegSEG";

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
        if lines.iter().all(|line| is_blank(line.text)) {
            return Err(OpenError::Empty);
        }
        let look = RowLook::of(lines);
        let is_trimming = |line: &Line, neighbour: &Line| {
            let (text, neighbour) = (line.text, neighbour.text);
            is_blank(text) || look.is_rule(text, neighbour) || look.is_caption(text, neighbour)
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
            match stated_size(first.text, last.text).as_deref() {
                Some(&[one, other]) if one.max(other) > u64::from(MAX_SIDE) => {
                    return Err(Fault::TooLarge.at(first.number, 0));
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

    /// The rows' common indent, and the rows without it, trailing white space or double spacing.
    pub fn tidy_rows(&self) -> (usize, Vec<Line<'a>>) {
        let indent = |row: &Line| row.text.len() - row.text.trim_ascii_start().len();
        let drawn = self.rows.iter().filter(|row| !is_blank(row.text));
        let indent = drawn.map(indent).min().unwrap_or(0);
        let mut between = self.rows.iter().skip(1).step_by(2);
        let is_double_spaced = self.rows.len() > 3 && between.all(|row| row.text.is_empty());
        let tidy = |row: &Line<'a>| Line {
            text: row.text.get(indent..).unwrap_or_default().trim_end(),
            ..*row
        };
        let step = 1 + usize::from(is_double_spaced);
        (indent, self.rows.iter().step_by(step).map(tidy).collect())
    }
}

/// Whether a line shows nothing: as text, as a row of a table, or as the end of a list.
pub(super) fn is_blank(line: &str) -> bool {
    line.chars().all(|c| is_padding(c) || c == '\u{1a}')
        && (line.trim().len() <= 4 || line.contains(SEPARATORS))
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '"' || SEPARATORS.contains(&c) || BRACKETS.contains(&c)
}

/// What the rows of a text look like, from a sample of its lines.
struct RowLook {
    /// The characters that many lines are largely made of.
    common: Vec<char>,
    /// The usual number of characters.
    length: usize,
    has_digits: bool,
}

impl RowLook {
    fn of(lines: &[Line]) -> Self {
        const SAMPLED: usize = 64;
        /// Prose has more different characters in a line than a maze has.
        const MAX_KINDS: usize = 7;
        let (mut sample, mut lengths) = (Vec::<Vec<char>>::new(), Vec::new());
        // An odd step meets both kinds of line in a drawing.
        for line in lines.iter().step_by((lines.len() / SAMPLED) | 1) {
            let shown = line.text.chars().take(SAMPLED).filter(|&c| !is_padding(c));
            let shown: Vec<char> = shown.collect();
            let kinds = (0..shown.len()).filter(|&at| !shown[..at].contains(&shown[at]));
            if (1..=MAX_KINDS).contains(&kinds.count()) {
                lengths.push(line.text.trim_end().chars().count());
                sample.push(shown);
            }
        }
        let all = sample.concat();
        let (mut seen, mut common) = (Vec::new(), Vec::new());
        for &c in &all {
            if !seen.contains(&c) {
                seen.push(c);
                let count = all.iter().filter(|&&other| other == c).count();
                let in_lines = sample.iter().filter(|line| line.contains(&c)).count();
                common.extend((8 * count >= all.len() && in_lines >= 3).then_some(c));
            }
        }
        Self {
            length: mode(&lengths),
            has_digits: common.is_empty()
                || 8 * all.iter().filter(|c| c.is_ascii_digit()).count() >= all.len(),
            common,
        }
    }

    fn is_tile(&self, c: char) -> bool {
        self.common.contains(&c)
            || USUAL_TILES.contains(c)
            || ('─'..='▟').contains(&c)
            || c.is_ascii_digit() && self.has_digits
    }

    /// Whether `line` is prose. A row like its `neighbour` with a slip or a note in it is not, so
    /// that it gets an error and is not lost.
    fn is_caption(&self, line: &str, neighbour: &str) -> bool {
        let count = |text: &str, test: &dyn Fn(char) -> bool| text.matches(test).count();
        let tiles_in = |text: &str| count(text, &|c| self.is_tile(c));
        let is_common = |c| self.common.contains(&c);
        let is_word = |letters: &str| {
            let length = letters.chars().count();
            length >= 3 && tiles_in(letters) < length && 2 * count(letters, &is_common) < length
        };
        let mut runs = line.split(|c: char| !c.is_alphabetic());
        let drawn = count(line, &|c| self.is_tile(c) && !c.is_alphabetic());
        let is_wordy = runs.any(is_word) && 4 * count(line, &char::is_alphabetic) >= drawn;

        let is_foreign = |c| !self.is_tile(c) && !is_padding(c) && !"o'\u{fe0f}".contains(c);
        let is_as_long = line.chars().count() == neighbour.chars().count();
        let is_odd = count(line, &is_foreign) >= tiles_in(line).max(1)
            && !(is_as_long && line.contains(is_common));

        let before_note = tiles_in(line.split(is_foreign).next().unwrap_or_default());
        let next_row = tiles_in(neighbour);
        let is_annotated = next_row > 0 && before_note >= 5 && 4 * before_note >= 3 * next_row;
        (is_wordy || is_odd)
            && !is_annotated
            && !has_letter_thrice(line)
            && !has_as_many_digits(line, neighbour)
    }

    /// Whether `line` only underlines or fences its `neighbour`.
    fn is_rule(&self, line: &str, neighbour: &str) -> bool {
        let is_made_of = |marks: &str| line.chars().all(|c| marks.contains(c) || is_padding(c));
        let is_as_long = line.trim_end().chars().count() == self.length;
        let is_tiles = line
            .chars()
            .find(|c| self.common.contains(c))
            .is_some_and(|tile| {
                let is_walled =
                    |text: &str| text.trim().starts_with(tile) || text.trim().ends_with(tile);
                let is_inside = neighbour.contains(|c| c != tile && !is_padding(c));
                let is_posts = neighbour
                    .trim_start()
                    .starts_with(|c| "+o".contains(c) || ('─'..='╿').contains(&c));
                is_as_long && !is_posts || is_walled(neighbour) && is_inside && tile != '_'
            });
        // A row of a map without a border, or the top of a drawing in `_` and `|`.
        let continues = is_made_of("_*")
            && (line.len() == neighbour.len() && neighbour.contains(['_', '*', '<', '>'])
                || line.contains('_') && neighbour.contains('|'));
        let is_drawn = is_made_of("=-~─━═—_*") && !is_made_of("");
        line.starts_with("```") || is_drawn && !is_tiles && !continues
    }
}

/// Whether a letter is there three times running, as in a row of tiles and in hardly any word.
fn has_letter_thrice(line: &str) -> bool {
    let characters: Vec<char> = line.chars().collect();
    let is_thrice =
        |&[a, b, c]: &[char; 3]| a == b && b == c && a.is_alphabetic() && !"wI".contains(a);
    characters.array_windows().any(is_thrice)
}

/// The commonest of a few numbers.
pub(super) fn mode(numbers: &[usize]) -> usize {
    let count = |number: &usize| numbers.iter().filter(|&other| other == number).count();
    numbers.iter().copied().max_by_key(count).unwrap_or(0)
}

/// Whether `line` has about as many digits as its `neighbour`, as where one cell holds `NaN`.
fn has_as_many_digits(line: &str, neighbour: &str) -> bool {
    let tiles = |line: &str| {
        let cells = line.split(is_padding);
        cells
            .filter(|cell| matches!(*cell, "0" | "1" | "2"))
            .count()
    };
    tiles(line) >= 3 && tiles(line).abs_diff(tiles(neighbour)) <= 1
}

/// The numbers of a line such as `20`, `20 30` or `20x30` that is no row like `last`.
fn stated_size(line: &str, last: &str) -> Option<Vec<u64>> {
    let words = line.split(|c| is_padding(c) || "xX×*".contains(c));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).take(3).collect();
    let numbers = words.iter().map(|word| word.parse().ok());
    let numbers: Vec<u64> = numbers.collect::<Option<_>>()?;
    let is_size = match words[..] {
        _ if line.len() == last.len() && line.chars().next() == last.chars().next() => false,
        [word] if word.bytes().all(|digit| digit <= b'2') => {
            let row = last.trim_matches(is_padding);
            let is_alike = row.bytes().all(|byte| byte.is_ascii_alphanumeric());
            word.len() <= 5 && (!is_alike || row.len() > word.len() + 1)
        }
        [word] => word.len() <= 8,
        [_, _] => {
            numbers.iter().any(|&number| number > 2)
                || !last.contains(['0', '1', '2', 'S', 'E', 'G'])
        }
        _ => false,
    };
    is_size.then_some(numbers)
}
