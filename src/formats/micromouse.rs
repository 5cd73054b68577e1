//! The `.num` files of micromouse simulators: a line for each cell, `X Y N E S W`, with 1 for a
//! wall on that side. `Y` counts from the bottom.

use super::{Fault, OpenError, OpenOptions, ends::Sketch, lines};
use crate::map::{Direction, Grid, MAX_SIDE, Pos, Size, Tile};
use crate::msg;

#[derive(Clone, Copy)]
struct Cell {
    x: u32,
    y: u32,
    /// In the order of [`Direction::ALL`].
    walls: [bool; 4],
}

impl Cell {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.split_ascii_whitespace();
        let (x, y) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let mut walls = [false; 4];
        for wall in &mut walls {
            *wall = words.next().filter(|&word| word == "0" || word == "1")? == "1";
        }
        words.next().is_none().then_some(Self { x, y, walls })
    }
}

/// Each line that is not blank, by its number, with its cell.
fn cells(text: &str) -> impl Iterator<Item = (usize, Option<Cell>)> {
    let filled = lines::each(text).filter(|line| !line.text.trim_start().is_empty());
    filled.map(|line| (line.number, Cell::parse(line.text)))
}

/// Whether the first lines count through cells, as no matrix of six columns does.
pub(super) fn begins(text: &str) -> bool {
    let mut first = cells(text).map(|(_, cell)| cell.map(|cell| (cell.x, cell.y)));
    let first: [_; 5] = std::array::from_fn(|_| first.next().flatten());
    let counts = |side: u32, is_by_column: bool| {
        (0..).zip(first).all(|(index, place)| {
            let (along, across) = (index % side, index / side);
            place
                == Some(if is_by_column {
                    (across, along)
                } else {
                    (along, across)
                })
        })
    };
    (2..=5).any(|side| counts(side, true) || counts(side, false))
}

/// The maze, if `text` is in this format.
pub(super) fn read(text: &str, options: &OpenOptions) -> Result<Option<Sketch>, OpenError> {
    if !begins(text) {
        return Ok(None);
    }
    let (mut count, mut columns, mut rows) = (0, 0, 0);
    for (number, cell) in cells(text) {
        let expected = Fault::Expected(msg!("file-wants-cell-line"));
        let cell = cell.ok_or_else(|| expected.at(number, 0))?;
        if cell.x.max(cell.y) >= (MAX_SIDE - 1) / 2 {
            return Err(Fault::TooLarge.at(number, 0));
        }
        (count, columns, rows) = (count + 1, columns.max(cell.x + 1), rows.max(cell.y + 1));
    }
    if count < Size::new(columns, rows).area() {
        return Err(OpenError::CutShort);
    }

    let place = |x: u32, y: u32| Pos::new(2 * x as i32 + 1, 2 * (rows - y) as i32 - 1);
    let tile = |is_wall: bool| {
        if is_wall != options.invert {
            Tile::Wall
        } else {
            Tile::Corridor
        }
    };
    let mut grid = Grid::filled(Size::new(2 * columns + 1, 2 * rows + 1), tile(true));
    for (number, cell) in cells(text).filter_map(|(number, cell)| Some((number, cell?))) {
        let pos = place(cell.x, cell.y);
        let is_listed = |grid: &Grid, pos| grid.get(pos) == tile(false);
        if is_listed(&grid, pos) {
            return Err(Fault::Expected(msg!("file-wants-cell-once")).at(number, 0));
        }
        grid.set(pos, tile(false));
        for (side, is_wall) in Direction::ALL.into_iter().zip(cell.walls) {
            if is_listed(&grid, pos.steps(side, 2)) && grid.get(pos.step(side)) != tile(is_wall) {
                return Err(Fault::Expected(msg!("file-wants-same-wall")).at(number, 0));
            }
            grid.set(pos.step(side), tile(is_wall));
        }
    }

    for x in [(columns - 1) / 2, columns / 2] {
        for y in [(rows - 1) / 2, rows / 2] {
            grid.set(place(x, y), Tile::Exit);
        }
    }
    grid.set(place(0, 0), Tile::Entrance);
    let mut sketch = Sketch::from(grid);
    if options.from.and(options.to).is_none() {
        let remark = msg!("remark-micromouse");
        sketch.remarks.push(remark);
    }
    Ok(Some(sketch))
}
