//! A route that stays tied to the player as they move.

use crate::map::{Direction, Grid, Pos};
use crate::search::Route;

/// A route from the player to a goal. It shortens when followed and pays out when not.
pub struct Thread {
    /// Goal first, so that a tile's index is its distance to go and the player's end is cheap.
    tiles: Vec<Pos>,
    steps_left: usize,
    is_shortest: bool,
}

impl Thread {
    /// Lays a thread along a shortest `route` that starts at the player.
    pub fn new(route: Route) -> Self {
        let mut tiles = route.into_tiles();
        tiles.reverse();
        Self {
            steps_left: tiles.len() - 1,
            tiles,
            is_shortest: true,
        }
    }

    /// Moves the player's end to the neighbouring tile `to`.
    pub fn follow(&mut self, to: Pos) {
        if self.steps_left > 0 && self.tiles[self.steps_left - 1] == to {
            self.steps_left -= 1;
        } else {
            self.steps_left += 1;
            self.tiles.truncate(self.steps_left);
            self.tiles.push(to);
            self.is_shortest = false;
        }
    }

    /// The tile that comes next, or `None` at the goal.
    pub fn next_tile(&self) -> Option<Pos> {
        Some(self.tiles[self.steps_left.checked_sub(1)?])
    }

    /// The step to it, on a map of tiles.
    pub fn next_step(&self) -> Option<Direction> {
        self.tiles[self.steps_left].direction_to(self.next_tile()?)
    }

    /// The steps from the player to the goal.
    pub fn steps_left(&self) -> usize {
        self.steps_left
    }

    /// What those steps cost. It walks the whole thread.
    pub fn cost_left(&self, grid: &Grid) -> u32 {
        grid.cost_of_entering(self.ahead().skip(1))
    }

    /// False once the player has strayed: it still leads to the goal, but a shorter way may exist.
    pub fn is_shortest(&self) -> bool {
        self.is_shortest
    }

    /// The tiles from the goal back to the player, and on over those already followed.
    pub fn tiles_from_goal(&self) -> &[Pos] {
        &self.tiles
    }

    /// The tiles from the player to the goal.
    pub fn ahead(&self) -> impl Iterator<Item = Pos> {
        self.tiles[..=self.steps_left].iter().rev().copied()
    }
}
