//! Moving AI's `.scen` files: a list of queries on one map, each with its published length.

use super::decode_text;
use crate::{
    map::{Grid, Pos, Size},
    msg,
    text::Message,
};

/// One line of a scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Query {
    /// Where the route starts.
    pub start: Pos,
    /// Where it ends.
    pub goal: Pos,
    /// The length that the file gives for a shortest route with diagonals.
    pub published: f64,
}

/// The queries of a scenario for `grid`, or what is wrong with the first line that will not do.
pub fn read(bytes: &[u8], grid: &Grid) -> Result<Vec<Query>, Message> {
    let text = decode_text(bytes);
    let numbered = (1_usize..).zip(text.lines().map(str::trim));
    let mut lines = numbered.filter(|(_, text)| !text.is_empty()).peekable();
    let has_header = lines.next_if(|(_, text)| text.starts_with("version"));
    if has_header.is_none() && lines.peek().is_none() {
        return Err(msg!("scenario-empty"));
    }
    lines
        .map(|(line, text)| {
            let query = parse(text).ok_or_else(|| msg!("scenario-bad-line"));
            let query = query.and_then(|(size, query)| check(size, query, grid));
            query.map_err(|fault| msg!("scenario-at-line", line, fault))
        })
        .collect()
}

/// It reads from the right, because the map's name may have spaces in it.
fn parse(line: &str) -> Option<(Size, Query)> {
    let mut fields = line.split_ascii_whitespace().rev();
    let published = fields.next()?.parse().ok()?;
    let mut pair = || {
        let (second, first) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        Some(Pos::new(first, second))
    };
    let (goal, start, sides) = (pair()?, pair()?, pair()?);
    let size = Size::new(sides.x.try_into().ok()?, sides.y.try_into().ok()?);
    let has_bucket_and_name = fields.nth(1).is_some();
    let query = Query {
        start,
        goal,
        published,
    };
    (has_bucket_and_name && published.is_finite()).then_some((size, query))
}

fn check(size: Size, query: Query, grid: &Grid) -> Result<Query, Message> {
    if size != grid.size() {
        return Err(msg!("scenario-wrong-size", size, map = grid.size()));
    }
    for tile in [query.start, query.goal] {
        if !size.contains(tile) {
            return Err(msg!("scenario-end-outside", tile));
        } else if !grid.get(tile).is_walkable() {
            return Err(msg!("scenario-end-blocked", tile));
        }
    }
    Ok(query)
}
