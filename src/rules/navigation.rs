//! The rules behind running and travelling.

use super::Level;
use crate::map::{Direction, Pos, Tile};

/// Where a player who has just run a step along `heading` goes next, or `None` to stop.
///
/// A run follows a passage round its bends and crosses a room in a straight line. It stops
/// wherever there is something to decide, on a key and before a closed lock.
pub fn run_onward(level: &Level, heading: Direction) -> Option<Direction> {
    let onward = way_on(level, heading)?;
    let next = level.player().step(onward);
    let is_locked = level.grid().get(next).lock().is_some() && level.is_closed(next);
    (!is_locked).then_some(onward)
}

fn way_on(level: &Level, heading: Direction) -> Option<Direction> {
    let (grid, here) = (level.grid(), level.player());
    match grid.get(here) {
        Tile::Corridor => {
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

/// How many untried forks and doors one travel may pass and still be the player's own work.
const FREE_DECISIONS: usize = 3;

/// Whether travelling along `route` would solve the maze for the player.
///
/// Without this, one click on the exit would earn three stars.
pub fn travel_gives_the_way_away(level: &Level, route: &[Pos]) -> bool {
    let grid = level.grid();
    let is_decision = |pos| match grid.get(pos) {
        Tile::Corridor => grid.ways_from(pos).len() > 2,
        tile => tile.is_doorway(),
    };
    let untried = route.iter().filter(|&&pos| !level.trail().has_visited(pos));
    let reaches_exit = route.last() == Some(&level.map().exit);
    let is_whole_maze = reaches_exit && untried.clone().count() > level.par() as usize / 2;
    is_whole_maze
        || untried
            .filter(|&&pos| is_decision(pos))
            .nth(FREE_DECISIONS)
            .is_some()
}
