//! Choosing where an opened map starts and ends.

use std::{fmt, iter};

use super::{OpenError, OpenOptions, Opened};
use crate::{
    map::{Grid, Map, Pos, Tile},
    search::Flood,
};

/// One end of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// Where it begins.
    Start,
    /// Where it ends.
    Goal,
}

impl End {
    pub(super) fn tile(self) -> Tile {
        match self {
            Self::Start => Tile::Entrance,
            Self::Goal => Tile::Exit,
        }
    }

    fn check(self, grid: &Grid, pos: Option<Pos>) -> Result<Option<Pos>, OpenError> {
        let (end, size) = (self, grid.size());
        match pos {
            Some(pos) if !size.contains(pos) => Err(OpenError::Outside { end, pos, size }),
            Some(pos) if !grid.get(pos).is_walkable() => Err(OpenError::Solid { end, pos }),
            _ => Ok(pos),
        }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "start",
            Self::Goal => "goal",
        })
    }
}

/// Takes each end from the options, else the grid's markers, else its border, else its corners.
pub(super) fn choose(mut grid: Grid, options: &OpenOptions) -> Result<Opened, OpenError> {
    let starts: Vec<Pos> = tiles_of(&grid, Tile::Entrance).collect();
    let goals: Vec<Pos> = tiles_of(&grid, Tile::Exit).collect();
    let start = End::Start
        .check(&grid, options.from)?
        .or(starts.first().copied());
    let goal = End::Goal
        .check(&grid, options.to)?
        .or(goals.first().copied());
    let (start, goal) = fill_from_gaps(&grid, start, goal);

    let is_open = |&pos: &Pos| grid.get(pos).is_walkable();
    let rows = 0..grid.size().height as i32;
    let row = |y| (0..grid.size().width as i32).map(move |x| Pos::new(x, y));
    let open = || rows.clone().flat_map(row).filter(is_open);
    let entrance = start.or_else(|| open().next()).ok_or(OpenError::NoFloor)?;
    let mut exit = goal
        .or_else(|| open().next_back())
        .ok_or(OpenError::NoFloor)?;
    if options.to.is_none() && goals.len() > 1 {
        exit = nearest_exit(&grid, entrance).unwrap_or(exit);
    }
    let remark = match (start, goal) {
        (Some(_), Some(_)) => None,
        (None, Some(_)) => Some(format!(
            "no start is marked, so it is the first open tile, {entrance}"
        )),
        (Some(_), None) => Some(format!(
            "no goal is marked, so it is the last open tile, {exit}"
        )),
        (None, None) => Some(format!(
            "no start or goal is marked, so they are the first and last open tiles, {entrance} and {exit}"
        )),
    };

    for pos in starts.into_iter().chain(goals) {
        grid.set(pos, ground_under(&grid, pos));
    }
    for (pos, tile) in [(entrance, Tile::Entrance), (exit, Tile::Exit)] {
        // A key or a lock under an end still counts.
        if matches!(grid.get(pos), Tile::Floor | Tile::Corridor) {
            grid.set(pos, tile);
        }
    }
    let map = Map {
        grid,
        entrance,
        exit,
    };
    Ok(Opened { map, remark })
}

/// The plain tile that would lie at `pos` if nothing stood there.
pub(crate) fn ground_under(grid: &Grid, pos: Pos) -> Tile {
    let is_in_room = !grid
        .neighbours(grid.slot(pos), |tile| tile == Tile::Floor)
        .is_empty();
    if is_in_room {
        Tile::Floor
    } else {
        Tile::Corridor
    }
}

/// Where `tile` is, in reading order.
pub(super) fn tiles_of(grid: &Grid, tile: Tile) -> impl Iterator<Item = Pos> {
    (0..grid.size().height).flat_map(move |y| {
        let found = grid
            .row(y)
            .iter()
            .zip(0..)
            .filter(move |&(&here, _)| here == tile);
        found.map(move |(_, x)| Pos::new(x, y as i32))
    })
}

fn nearest_exit(grid: &Grid, from: Pos) -> Option<Pos> {
    let mut flood = Flood::new(grid, from);
    iter::from_fn(|| flood.spread(grid))
        .map(|(pos, _)| pos)
        .find(|&pos| grid.get(pos) == Tile::Exit)
}

/// Supplies the missing ends, if the border has just the gaps for them.
fn fill_from_gaps(
    grid: &Grid,
    start: Option<Pos>,
    goal: Option<Pos>,
) -> (Option<Pos>, Option<Pos>) {
    let gaps = border_gaps(grid);
    let is_taken = |gap: &&Vec<Pos>| [start, goal].iter().flatten().any(|end| gap.contains(end));
    let free = gaps.iter().filter(|gap| !is_taken(gap));
    let mut free: Vec<Pos> = free.map(|gap| gap[gap.len() / 2]).collect();
    free.sort_by_key(|pos| (pos.y, pos.x));
    match free[..] {
        [first, second] if gaps.len() == 2 => (start.or(Some(first)), goal.or(Some(second))),
        [only] if start.is_some() != goal.is_some() => (start.or(Some(only)), goal.or(Some(only))),
        _ => (start, goal),
    }
}

/// Each stretch of open tiles on the edge of the map. A mostly open edge is no border, and has none.
fn border_gaps(grid: &Grid) -> Vec<Vec<Pos>> {
    let (right, bottom) = (grid.size().width as i32 - 1, grid.size().height as i32 - 1);
    let mut edge: Vec<Pos> = (0..right)
        .map(|x| Pos::new(x, 0))
        .chain((0..bottom).map(|y| Pos::new(right, y)))
        .chain((0..right).map(|x| Pos::new(right - x, bottom)))
        .chain((0..bottom).map(|y| Pos::new(0, bottom - y)))
        .collect();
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
