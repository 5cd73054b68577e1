//! Mazes drawn with posts and thin walls, as `+--+` or in the micromouse style `o---o`.
//!
//! Each post, wall and cell is one tile, so a move from cell to cell is two steps.

use super::{
    Fault, OpenError,
    page::{Line, Page},
    sketch::{Mark, Sketch},
};

const POSTS: [char; 2] = ['+', 'o'];
const EXPECTED: &str =
    "+ or o for a post, - or | for a wall, a space, S for the start, and E or G for a goal";

/// Whether the page starts as a line of posts and walls does.
pub(super) fn recognises(page: &Page) -> bool {
    page.rows[0].text.trim_start().starts_with(POSTS) && page.has("-|")
}

pub(super) fn read(page: &Page) -> Result<Sketch, OpenError> {
    let rows = page.tidy_rows();
    let pitch = pitch(&rows);
    let last_post = rows[0].text.chars().count().saturating_sub(1) / pitch * pitch;
    let mut sketch = Sketch::default();
    let mut span = Vec::new();
    for (y, &row) in rows.iter().enumerate() {
        let has_posts = y % 2 == 0;
        if has_posts != row.text.contains(POSTS) {
            let expected = if has_posts {
                "a line of posts"
            } else {
                "a line of cells between two lines of posts"
            };
            return Err(row.fault(0, Fault::Expected(expected)));
        }
        let mut symbols = row.text.chars();
        let mut column = 0;
        while column <= last_post {
            let is_upright = column % pitch == 0;
            let length = if is_upright { 1 } else { pitch - 1 };
            span.clear();
            span.extend(symbols.by_ref().take(length));
            let mark = read_span(&span, has_posts, is_upright)
                .map_err(|(offset, fault)| row.fault(column + offset, fault))?;
            sketch.push(mark, row, column)?;
            column += length;
        }
        if symbols.next().is_some() {
            return Err(row.fault(column, Fault::Expected("the line to end at the last post")));
        }
        sketch.end_row(row)?;
    }
    match rows[..] {
        [.., last] if rows.len().is_multiple_of(2) => {
            Err(last.fault(0, Fault::Expected("a line of posts below this one")))
        }
        _ => Ok(sketch),
    }
}

/// The characters from one post to the next. Some drawings leave out the posts along a wall.
fn pitch(rows: &[Line]) -> usize {
    let between_posts = |row: &Line| {
        let spans = row.text.split_inclusive(POSTS).skip(1);
        let whole = spans.filter(|span| span.ends_with(POSTS));
        whole.map(str::len).min()
    };
    // The middle value, so that one mistyped line is blamed and not all the others.
    let mut pitches: Vec<usize> = rows.iter().filter_map(between_posts).collect();
    pitches.sort_unstable();
    let usual = pitches.get(pitches.len().saturating_sub(1) / 2);
    let usual = usual.copied().unwrap_or(0);
    let divisor = pitches.iter().find(|&&p| p > 1 && usual.is_multiple_of(p));
    divisor.copied().unwrap_or(2)
}

/// The tile that a post, a wall or a cell stands for, or where in it the fault is.
fn read_span(span: &[char], has_posts: bool, is_upright: bool) -> Result<Mark, (usize, Fault)> {
    let walls = match (has_posts, is_upright) {
        (true, true) => "+o-|",
        (true, false) => "-",
        (false, true) => "|",
        (false, false) => "",
    };
    if !span.is_empty() && span.iter().all(|&symbol| walls.contains(symbol)) {
        return Ok(Mark::Wall);
    }
    let mut found = Mark::Floor;
    for (offset, &symbol) in span.iter().enumerate() {
        match Mark::marker(symbol) {
            None if " .\u{a0}".contains(symbol) => {}
            None if "+o-|".contains(symbol) => {
                return Err((
                    offset,
                    Fault::Expected("whole walls, in line with the posts"),
                ));
            }
            None => return Err((offset, Fault::unknown([symbol], EXPECTED))),
            Some(Mark::Route) if found != Mark::Floor => {}
            Some(mark) => found = mark,
        }
    }
    Ok(found)
}
