//! Choosing where an opened map starts and ends.

use std::iter;

use super::{End, OpenError, OpenOptions, Opened};
use crate::{
    map::{Grid, Map, Pos, Tile, ground_under},
    search::Flood,
};
use crate::{msg, text::Message};

/// What a reader found: a map whose ends are still to be chosen.
pub(super) struct Sketch {
    /// The tiles, with an entrance on the start and an exit on every goal, if they are marked.
    pub grid: Grid,
    /// The start and the goal, where the file states them apart from its tiles.
    pub stated_ends: [Option<Pos>; 2],
    /// What the reader assumed.
    pub remarks: Vec<Message>,
}

impl From<Grid> for Sketch {
    fn from(grid: Grid) -> Self {
        Self {
            grid,
            stated_ends: [None; 2],
            remarks: Vec::new(),
        }
    }
}

/// Takes each end from the options, else the grid's markers, else its border, else its corners.
pub(super) fn choose(sketch: Sketch, options: &OpenOptions) -> Result<Opened, OpenError> {
    let Sketch {
        mut grid,
        stated_ends,
        mut remarks,
    } = sketch;
    let is_open = |&pos: &Pos| grid.get(pos).is_walkable();
    let known = |end: End, chosen| {
        let marked = || tiles_of(&grid, end.tile()).next();
        let stated = stated_ends[end as usize].filter(is_open);
        check(end, &grid, chosen).map(|chosen| chosen.or_else(marked).or(stated))
    };
    let (start, goal) = (
        known(End::Start, options.from)?,
        known(End::Goal, options.to)?,
    );
    let gaps = border_gaps(&grid);
    if stated_ends[0].is_none() && lacks_bottom_wall(&grid, &gaps, [start, goal]) {
        match start.zip(goal) {
            Some((start, goal)) if nearest(&grid, start, &|pos| pos == goal).is_some() => {
                remarks.push(msg!("remark-no-bottom-wall"));
            }
            _ => return Err(OpenError::CutShort),
        }
    }

    let (start, goal) = fill_from_gaps(&gaps, start, goal);

    let rows = 0..grid.size().height as i32;
    let row = |y| (0..grid.size().width as i32).map(move |x| Pos::new(x, y));
    let open = || rows.clone().flat_map(row).filter(is_open);
    let entrance = start.or_else(|| open().next()).ok_or(OpenError::NoFloor)?;
    let mut exit = goal
        .or_else(|| open().next_back())
        .ok_or(OpenError::NoFloor)?;
    let goals: Vec<Pos> = tiles_of(&grid, Tile::Exit).collect();
    if options.to.is_none() && goals.len() > 1 {
        exit = nearest(&grid, entrance, &|pos| grid.get(pos) == Tile::Exit).unwrap_or(exit);
    }
    remarks.extend(match (start, goal) {
        (Some(_), Some(_)) => None,
        (None, Some(_)) => Some(msg!("remark-no-start", entrance)),
        (Some(_), None) => Some(msg!("remark-no-goal", exit)),
        (None, None) => Some(msg!("remark-no-ends", entrance, exit)),
    });

    let marked_start = tiles_of(&grid, Tile::Entrance).next();
    for pos in marked_start.into_iter().chain(goals) {
        grid.set(pos, ground_under(&grid, pos));
    }
    for (pos, tile) in [(entrance, Tile::Entrance), (exit, Tile::Exit)] {
        // Terrain, a key or a lock under an end still counts.
        if matches!(grid.get(pos), Tile::Floor | Tile::Corridor | Tile::Door) {
            grid.set(pos, tile);
        }
    }
    Ok(Opened {
        map: Map {
            grid,
            entrance,
            exit,
        },
        remark: (!remarks.is_empty()).then(|| Message::joined(&msg!("clauses"), remarks)),
    })
}

fn check(end: End, grid: &Grid, pos: Option<Pos>) -> Result<Option<Pos>, OpenError> {
    let size = grid.size();
    match pos {
        Some(pos) if !size.contains(pos) => Err(OpenError::Outside { end, pos, size }),
        Some(pos) if !grid.get(pos).is_walkable() => Err(OpenError::Solid { end, pos }),
        _ => Ok(pos),
    }
}

/// Where `tile` is, in reading order.
pub(super) fn tiles_of(grid: &Grid, tile: Tile) -> impl Iterator<Item = Pos> {
    // Nearly every row has none, and a test with no early exit is vectorised.
    let has_tile = move |&y: &u32| {
        let row = grid.row(y).iter();
        row.fold(false, |any, &here| any | (here == tile))
    };
    (0..grid.size().height).filter(has_tile).flat_map(move |y| {
        let tiles = grid.row(y).iter().zip(0..);
        let found = tiles.filter(move |&(&here, _)| here == tile);
        found.map(move |(_, x)| Pos::new(x, y as i32))
    })
}

fn nearest(grid: &Grid, from: Pos, is_wanted: &dyn Fn(Pos) -> bool) -> Option<Pos> {
    let mut flood = Flood::new(grid, from);
    iter::from_fn(|| flood.spread(grid))
        .map(|(pos, _)| pos)
        .find(|&pos| is_wanted(pos))
}

/// Supplies the missing ends, if the border has just the gaps for them.
fn fill_from_gaps(
    gaps: &[Vec<Pos>],
    start: Option<Pos>,
    goal: Option<Pos>,
) -> (Option<Pos>, Option<Pos>) {
    let is_taken = |gap: &&Vec<Pos>| [start, goal].iter().flatten().any(|end| gap.contains(end));
    let free = gaps.iter().filter(|gap| !is_taken(gap));
    let mut free = free.map(|gap| gap[gap.len() / 2]);
    match (free.next(), free.next()) {
        (Some(one), Some(other)) if gaps.len() == 2 => {
            let is_in_order = (one.y, one.x) < (other.y, other.x);
            let (first, second) = if is_in_order {
                (one, other)
            } else {
                (other, one)
            };
            (start.or(Some(first)), goal.or(Some(second)))
        }
        (only @ Some(_), None) if start.is_some() != goal.is_some() => {
            (start.or(only), goal.or(only))
        }
        _ => (start, goal),
    }
}

/// The tiles on the edge of the rectangle between two corners, clockwise.
pub(super) fn ring(first: Pos, last: Pos) -> impl Iterator<Item = Pos> + Clone {
    let (across, down) = (0..last.x - first.x, 0..last.y - first.y);
    let top = across.clone().map(move |x| first.offset(x, 0));
    top.chain(down.clone().map(move |y| Pos::new(last.x, first.y + y)))
        .chain(across.map(move |x| last.offset(-x, 0)))
        .chain(down.map(move |y| Pos::new(first.x, last.y - y)))
}

/// Each stretch of open tiles on the edge of the map. A mostly open edge is no border, and has none.
fn border_gaps(grid: &Grid) -> Vec<Vec<Pos>> {
    let corner = Pos::new(grid.size().width as i32 - 1, grid.size().height as i32 - 1);
    let mut edge: Vec<Pos> = ring(Pos::default(), corner).collect();
    let is_solid = |pos: &Pos| !grid.get(*pos).is_walkable();
    if 2 * edge.iter().filter(|pos| is_solid(pos)).count() <= edge.len() {
        return Vec::new();
    }
    // Starting on a wall keeps a gap in the top left corner in one piece.
    let first_wall = edge.iter().position(is_solid).unwrap_or(0);
    edge.rotate_left(first_wall);
    let gaps = edge.split(is_solid).filter(|gap| !gap.is_empty());
    gaps.map(<[Pos]>::to_vec).collect()
}

/// Whether the last row is more open than the ends explain, while the other sides are closed.
fn lacks_bottom_wall(grid: &Grid, gaps: &[Vec<Pos>], known: [Option<Pos>; 2]) -> bool {
    let size = grid.size();
    let is_below = |gap: &&Vec<Pos>| gap.iter().all(|pos| pos.y + 1 == size.height as i32);
    let below = gaps.iter().filter(is_below);
    let (count, tiles) = (below.clone().count(), below.map(Vec::len).sum::<usize>());
    // An end that is marked inside the maze needs no gap, though an exit may be drawn as well.
    let inside = known
        .iter()
        .flatten()
        .filter(|&&end| size.encloses(end))
        .count();
    let explained = if inside == 1 { 1 } else { 2 };
    size.height > 2
        && (count > explained || tiles > 4.max(size.width as usize / 2))
        && gaps.len() - count <= 1
}
