//! A graph as it is written, with its numbers checked.

use serde::Deserialize;

use crate::map::{MAX_SIDE, Size, Tile};
use crate::shape::{Cell, GridKind, Point, UNIT};
use crate::{msg, text::Message};

/// How far from the origin a cell may lie.
const MAX_COORDINATE: u32 = 100_000;

/// Whether `text` is an object with the two members that only a graph has.
pub fn recognises(text: &str) -> bool {
    let has = |name: &str| {
        // Looking for it at all is much the quicker.
        text.contains(name)
            && text
                .split(name)
                .skip(1)
                .any(|after| after.trim_start().starts_with(':'))
    };
    text.trim_start().starts_with('{') && has("\"cells\"") && has("\"passages\"")
}

#[derive(Deserialize)]
struct Written {
    cells: Vec<[f64; 2]>,
    passages: Vec<[u32; 2]>,
    start: u32,
    goal: u32,
    grid: Option<String>,
    frame: Option<[u32; 2]>,
    #[serde(default)]
    items: Vec<(u32, char)>,
    #[serde(default)]
    terrain: Vec<[u32; 2]>,
}

pub struct Document {
    pub centres: Vec<Point>,
    /// In order, with the lower cell first and none twice.
    pub passages: Vec<[Cell; 2]>,
    pub ends: [Cell; 2],
    /// The grid and its frame, if it names both and Clew has that grid.
    pub grid: Option<(GridKind, Size)>,
    /// The keys and locks.
    pub items: Vec<(Cell, Tile)>,
    /// The cells whose cost is stated.
    pub terrain: Vec<(Cell, Tile)>,
}

impl Document {
    pub fn parse(text: &str) -> Result<Self, Message> {
        let written: Written = serde_json::from_str(text).map_err(Message::verbatim)?;
        let count = written.cells.len();
        let cell = |number: u32| match (number as usize) < count {
            true => Ok(Cell(number)),
            false => Err(msg!("graph-no-such-cell", number, cells = count)),
        };
        let centre = |(number, at): (usize, [f64; 2])| {
            let [x, y] = at.map(|units| (units * f64::from(UNIT)).round() as i32);
            let is_near = at.iter().all(|units| units.abs() <= MAX_COORDINATE.into());
            is_near
                .then_some(Point::new(x, y))
                .ok_or_else(|| msg!("graph-too-far", number, most = MAX_COORDINATE))
        };
        let passage = |[from, to]: [u32; 2]| match from == to {
            true => Err(msg!("graph-passage-to-itself", number = from)),
            false => Ok([cell(from.min(to))?, cell(from.max(to))?]),
        };
        let item = |(number, letter): (u32, char)| {
            let is_meant =
                |tile: &Tile| tile.key().or(tile.lock()).is_some() && tile.symbol() == letter;
            let unknown = || {
                msg!(
                    "graph-no-such-item",
                    letter = letter.escape_debug().to_string()
                )
            };
            Ok((
                cell(number)?,
                Tile::ALL.into_iter().find(is_meant).ok_or_else(unknown)?,
            ))
        };
        let ground = |[number, cost]: [u32; 2]| {
            let tile =
                Tile::with_cost(cost).ok_or_else(|| msg!("graph-no-such-cost", number, cost));
            Ok((cell(number)?, tile?))
        };
        if written
            .frame
            .iter()
            .flatten()
            .any(|side| !(1..=MAX_SIDE).contains(side))
        {
            return Err(msg!("graph-frame"));
        }
        let mut passages: Vec<_> = written
            .passages
            .into_iter()
            .map(passage)
            .collect::<Result<_, _>>()?;
        passages.sort_unstable();
        passages.dedup();
        let kind = written.grid.and_then(|name| name.parse().ok());
        Ok(Self {
            ends: [cell(written.start)?, cell(written.goal)?],
            centres: written
                .cells
                .into_iter()
                .enumerate()
                .map(centre)
                .collect::<Result<_, _>>()?,
            grid: kind.zip(
                written
                    .frame
                    .map(|[columns, rows]| Size::new(columns, rows)),
            ),
            items: written
                .items
                .into_iter()
                .map(item)
                .collect::<Result<_, Message>>()?,
            terrain: written
                .terrain
                .into_iter()
                .map(ground)
                .collect::<Result<_, Message>>()?,
            passages,
        })
    }
}
