//! A list of lists, or of strings, inside JSON, source code or a program's printout.

use super::{
    cells::{self, QUOTES},
    characters,
};
use crate::msg;
use crate::{
    formats::{Fault, OpenError, lines::Line, symbols::SymbolGrid},
    map::MAX_SIDE,
};

/// The rows of something that may be a maze. Each may run over several lines.
struct Array<'a> {
    rows: Vec<Line<'a>>,
    /// Whether each row is one string, and not a list of cells.
    has_strings: bool,
}

impl Array<'_> {
    /// How likely it is to be the maze. A list of coordinates may be longer than that.
    fn weight(&self) -> (bool, usize) {
        let is_pairs = !self.has_strings && self.rows[0].text.matches(',').count() == 1;
        (!is_pairs, self.rows.iter().map(|row| row.text.len()).sum())
    }
}

/// The largest array in `text`, if there is one, as the tiles of a maze.
pub fn read(text: &str) -> Result<Option<SymbolGrid>, OpenError> {
    read_largest(text, |mut grid, has_strings| match has_strings {
        true => characters::into_tiles(grid),
        false => cells::fill_empty(&mut grid).map(|()| grid),
    })
}

/// The same with each cell or character as it is written.
pub(super) fn read_cells(text: &str) -> Result<Option<SymbolGrid>, OpenError> {
    read_largest(text, |grid, _| Ok(grid))
}

/// `finish` is told whether the rows were strings.
fn read_largest(
    text: &str,
    finish: fn(SymbolGrid, bool) -> Result<SymbolGrid, OpenError>,
) -> Result<Option<SymbolGrid>, OpenError> {
    if memchr::memchr2(b'[', b'{', text.as_bytes()).is_none() {
        return Ok(None);
    }
    let mut arrays = find(text)?;
    let Some(largest) = (0..arrays.len()).max_by_key(|&index| arrays[index].weight()) else {
        return Ok(None);
    };
    let array = arrays.swap_remove(largest);
    let (is_grid, size) = array.weight();
    // A list of pairs or of words in a note is not the maze that the note is about.
    if (!is_grid || array.has_strings) && 8 * size < text.len() && array.rows.len() < 5 {
        return Ok(None);
    }
    let is_rival = |other: &&Array| other.weight() > (is_grid, size / 2);
    if let Some(rival) = arrays.iter().find(is_rival) {
        let line = rival.rows[0].number.max(array.rows[0].number);
        return Err(Fault::SecondMap.at(line, 0));
    }
    let cells = if array.has_strings {
        read_strings(&array.rows)?
    } else {
        read_lists(&array.rows)?
    };
    let mut grid = finish(cells, array.has_strings)?;
    if arrays
        .iter()
        .any(|other| other.weight().0 && other.has_strings == array.has_strings)
    {
        let line = array.rows[0].number;
        grid.remarks.push(msg!("remark-largest-array", line));
    }
    Ok(Some(grid))
}

/// Every list of two or more innermost lists, and every list of two or more long strings.
fn find(text: &str) -> Result<Vec<Array<'_>>, OpenError> {
    let (mut arrays, mut siblings) = (Vec::new(), Vec::new());
    // Where the list that was opened last begins, until it is closed.
    let mut innermost = None;
    let (mut depth, mut number, mut quote) = (0_usize, 1, None);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            // An apostrophe in a comment opens no string that could outlast its line.
            b'\n' => (number, quote) = (number + 1, None),
            b'"' | b'\'' if quote == Some(byte) => quote = None,
            _ if quote.is_some() => {}
            b'"' | b'\'' if depth > 0 => quote = Some(byte),
            b'[' | b'{' => {
                if innermost.replace((at + 1, number)).is_some() || depth == 0 {
                    siblings.clear();
                }
                depth += 1;
            }
            b']' | b'}' if depth > 0 => {
                depth -= 1;
                let mut found = Array {
                    rows: Vec::new(),
                    has_strings: innermost.is_some(),
                };
                match innermost.take() {
                    Some((start, number)) => {
                        let list = Line {
                            number,
                            text: &text[start..at],
                        };
                        found.rows = long_strings(list);
                        let is_member = text[..start - 1].trim_end().ends_with(':');
                        siblings.extend(as_row(list).filter(|_| depth > 0 && !is_member));
                    }
                    None => found.rows = std::mem::take(&mut siblings),
                }
                if siblings.len().max(found.rows.len()).max(arrays.len()) > MAX_SIDE as usize {
                    return Err(Fault::TooLarge.at(number, 0));
                }
                arrays.extend((found.rows.len() > 1).then_some(found));
            }
            _ => {}
        }
    }
    if siblings.len() > 1 {
        return Err(OpenError::CutShort);
    }
    Ok(arrays)
}

/// The cells of a list, unless it is empty or a JSON object.
fn as_row(list: Line) -> Option<Line> {
    let text = list.text.trim().trim_end_matches(',');
    (!text.is_empty() && !text.contains("\":")).then_some(Line { text, ..list })
}

/// The strings of a list that holds nothing else, if they are long enough to be rows.
fn long_strings(list: Line) -> Vec<Line> {
    let Some(quote) = list
        .text
        .trim_start()
        .chars()
        .next()
        .filter(|c| QUOTES.contains(c))
    else {
        return Vec::new();
    };
    let (mut strings, mut number) = (Vec::new(), list.number);
    let parts = list.text.split(quote).take(2 * MAX_SIDE as usize + 3);
    for (index, text) in parts.enumerate() {
        if index % 2 == 0 && !text.trim_start().starts_with(':') {
            number += text.matches('\n').count();
        } else if index % 2 == 1 && (index > 1 || text.chars().nth(2).is_some()) {
            strings.push(Line { number, text });
        } else {
            return Vec::new();
        }
    }
    strings
}

fn read_strings(rows: &[Line]) -> Result<SymbolGrid, OpenError> {
    // JSON is often written with everything but ASCII escaped.
    let unescape = |row: &Line| {
        let quoted = row
            .text
            .contains('\\')
            .then(|| format!("\"{}\"", row.text))?;
        serde_json::from_str(&quoted).ok()
    };
    let unescaped: Vec<Option<String>> = rows.iter().map(unescape).collect();
    let rows = rows.iter().zip(&unescaped).map(|(&row, unescaped)| Line {
        text: unescaped
            .as_deref()
            .unwrap_or(row.text)
            .trim_end_matches('\n'),
        ..row
    });
    characters::split(&rows.collect::<Vec<_>>(), 0)
}

fn read_lists(rows: &[Line]) -> Result<SymbolGrid, OpenError> {
    let mut grid = SymbolGrid::default();
    for &Line { number, text } in rows {
        let separator = if text.contains(',') { ',' } else { ' ' };
        match cells::of_plain_row(text, separator) {
            Some(symbols) => grid.push(number, symbols)?,
            None if separator == ' ' && !text.contains(char::is_whitespace) => {
                let text = cells::content(text);
                grid.push_characters(Line { number, text })?
            }
            None => cells::push_row(&mut grid, number, &mut |visit| {
                if separator == ',' {
                    text.split(',').all(visit);
                } else if text.starts_with(QUOTES) {
                    let quoted = text.split_inclusive(QUOTES).skip(1).step_by(2);
                    quoted.into_iter().all(|cell| visit(&format!("'{cell}")));
                } else {
                    text.split_whitespace().all(visit);
                }
            })?,
        }
    }
    Ok(grid)
}
