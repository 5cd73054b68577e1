//! The rules behind running and travelling.

use std::iter::successors;

use super::Level;
use crate::map::{Direction, Pos, Tile};

/// Where a player who has just run a step along `heading` goes next, or `None` to stop.
///
/// A run follows a passage round its bends and crosses a room in a straight line. It stops
/// wherever there is something to decide, on a key, before a closed lock and before dearer ground.
pub fn run_onward(level: &Level, heading: Direction) -> Option<Direction> {
    let onward = way_on(level, heading)?;
    let next = level.player().step(onward);
    let is_locked = level.grid().get(next).lock().is_some() && level.is_closed(next);
    let is_dearer = level.grid().get(next).cost() > level.grid().get(level.player()).cost();
    (!is_locked && !is_dearer).then_some(onward)
}

fn is_passage(tile: Tile) -> bool {
    tile == Tile::Corridor || tile.is_terrain()
}

fn way_on(level: &Level, heading: Direction) -> Option<Direction> {
    let (grid, here) = (level.grid(), level.player());
    match grid.get(here) {
        tile if is_passage(tile) => {
            let mut ways = grid
                .ways_from(here)
                .iter()
                .filter(|&way| way != heading.opposite());
            ways.next().filter(|_| ways.next().is_none())
        }
        Tile::Floor => {
            let passing_something = grid
                .ways_from(here)
                .iter()
                .filter(|&way| way != heading && way != heading.opposite())
                .any(|way| grid.get(here.step(way)) != Tile::Floor);
            (level.can_step(heading) && !passing_something).then_some(heading)
        }
        _ => None,
    }
}

/// A run among cells: the tiles from `first`, which is a step from the player, to the next fork,
/// key or end, or to the last before a lock.
pub fn run_through(level: &Level, first: Pos) -> Vec<Pos> {
    let steps = successors(Some((level.player(), first)), |&(from, here)| {
        match level.ways(here)[..] {
            [one, other] if level.grid().get(here) == Tile::Corridor => {
                Some((here, if one == from { other } else { one }))
            }
            _ => None,
        }
    });
    // A ring with no fork has an end on it, so it stops.
    steps
        .map(|(_, to)| to)
        .take_while(|&to| to == first || !level.is_closed(to))
        .collect()
}

/// Each place within `most` steps that the player knows the way to, as the tiles that lead there.
pub fn ways_nearby(level: &Level, most: usize) -> Vec<Vec<Pos>> {
    let (mut ways, mut next) = (vec![vec![level.player()]], 0);
    while let Some(way) = ways.get(next).filter(|way| way.len() <= most).cloned() {
        for to in level.ways(way[way.len() - 1]) {
            if level.is_known(to)
                && level.grid().get(to).admits(level.keys())
                && ways.iter().all(|other| other.last() != Some(&to))
            {
                ways.push([&way[..], &[to]].concat());
            }
        }
        next += 1;
    }
    ways
}

/// How many untried forks and doors one travel may pass and still be the player's own work.
const FREE_DECISIONS: usize = 3;

/// Whether travelling along `route` would solve the maze for the player.
///
/// Without this, one click on the exit would earn three stars.
pub fn travel_gives_the_way_away(level: &Level, route: &[Pos]) -> bool {
    let grid = level.grid();
    let is_decision = |pos| match grid.get(pos) {
        tile if is_passage(tile) => level.ways(pos).len() > 2,
        tile => tile.is_doorway(),
    };
    let untried = route.iter().filter(|&&pos| !level.trail().has_visited(pos));
    let reaches_exit = route.last() == Some(&level.map().exit);
    let is_whole_maze =
        reaches_exit && grid.cost_of_entering(untried.clone().copied()) > level.par() / 2;
    is_whole_maze
        || untried
            .filter(|&&pos| is_decision(pos))
            .nth(FREE_DECISIONS)
            .is_some()
}
