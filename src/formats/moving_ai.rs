//! The Moving AI benchmark format: a header of `type`, `height`, `width` and `map`, then rows.

use super::{Fault, OpenError, lines::Line};
use crate::map::{Grid, MAX_SIDE, Size, Tile};
use crate::msg;

const HEADER_LINES: usize = 4;
const WALLS: [u8; 4] = *b"@OTW";
/// `G` and `S` are kinds of ground here, not markers.
const GROUND: [u8; 3] = *b".GS";

/// The lines from the header on, if there is one.
pub(super) fn find<'a>(lines: &'a [Line<'a>]) -> Option<&'a [Line<'a>]> {
    let is_header =
        |pair: &[Line<'a>]| value(pair[0], "type").is_some() && stated_side(pair[1]).is_some();
    lines.windows(2).position(is_header).map(|at| &lines[at..])
}

/// Refuses a header that states a side past the limit.
pub(super) fn check_size(lines: &[Line]) -> Result<(), OpenError> {
    let is_too_large = |line: &&Line| {
        let side = stated_side(**line).and_then(|side| side.parse::<u128>().ok());
        side.is_some_and(|side| side > u128::from(MAX_SIDE))
    };
    match lines.iter().take(HEADER_LINES).find(is_too_large) {
        Some(line) => Err(Fault::TooLarge.at(line.number, 0)),
        None => Ok(()),
    }
}

pub(super) fn read(lines: &[Line], invert: bool) -> Result<Grid, OpenError> {
    check_size(lines)?;
    let (header, rows) = lines.split_at(HEADER_LINES.min(lines.len()));
    let last = header[header.len() - 1];
    let side = |name, expected| {
        let stated = |&line| Some((line, value(line, name)?));
        let (line, number) = header.iter().find_map(stated).unwrap_or((last, ""));
        match number.parse::<usize>() {
            Ok(0) | Err(_) => Err(Fault::Expected(expected).at(line.number, 0)),
            Ok(side) => Ok(side),
        }
    };
    let height = side("height", msg!("file-wants-height"))?;
    let width = side("width", msg!("file-wants-width"))?;
    if value(last, "map") != Some("") {
        return Err(Fault::Expected(msg!("file-wants-header-end")).at(last.number, 0));
    }

    let mut filled = rows.iter().filter(|line| !line.text.trim().is_empty());
    let rows: Vec<&Line> = filled.by_ref().take(height).collect();
    rows.iter().try_for_each(|row| check_row(row, width))?;
    // Notes may follow the map, but more rows may not.
    let found = rows.len() + filled.filter(|line| check_row(line, width).is_ok()).count();
    if found != height {
        let expected = height;
        return Err(Fault::RowCount { found, expected }.at(last.number, 0));
    }

    let mut grid = Grid::new(Size::new(width as u32, height as u32));
    for (row, y) in rows.iter().zip(0..) {
        for (tile, symbol) in grid.row_mut(y).iter_mut().zip(row.text.trim().bytes()) {
            let is_wall = WALLS.contains(&symbol) != invert;
            *tile = if is_wall { Tile::Wall } else { Tile::Corridor };
        }
    }
    Ok(grid)
}

fn check_row(row: &Line, expected: usize) -> Result<(), OpenError> {
    let text = row.text.trim();
    let is_tile = |symbol: u8| WALLS.contains(&symbol) | GROUND.contains(&symbol);
    let tiles = text.bytes().take_while(|&symbol| is_tile(symbol)).count();
    let fault = match text[tiles..].chars().next() {
        Some(found) => Fault::UnknownTile {
            found,
            expected: msg!("expected-one-of", choices = ". G S @ O T W"),
        },
        None if tiles == expected => return Ok(()),
        None => Fault::Ragged {
            found: tiles,
            expected,
        },
    };
    Err(fault.at(row.number, tiles.min(expected)))
}

fn stated_side(line: Line<'_>) -> Option<&str> {
    value(line, "height").or(value(line, "width"))
}

/// What follows `name` on a header line.
fn value<'a>(line: Line<'a>, name: &str) -> Option<&'a str> {
    let (word, rest) = line.text.trim().split_at_checked(name.len())?;
    word.eq_ignore_ascii_case(name).then(|| rest.trim())
}
