//! The record of where the player has walked.

use crate::map::{Direction, Layer, Pos, Size};

/// Every tile stood on, in order and by position.
#[derive(Clone)]
pub struct Trail {
    tiles: Vec<Pos>,
    /// Low four bits: the directions this tile was left by. Above them: the latest one.
    departures: Layer<u8>,
    retraced: u32,
}

const LATEST_SHIFT: u8 = 4;

impl Trail {
    pub(super) fn new(size: Size, start: Pos) -> Self {
        Self {
            tiles: vec![start],
            departures: Layer::new(size),
            retraced: 0,
        }
    }

    pub(super) fn extend(&mut self, direction: Direction) {
        let from = self.end();
        let way = 1 << direction as u8;
        let earlier = self.departures.get(from) & 0b1111;
        self.retraced += u32::from(earlier & way != 0);
        self.departures
            .set(from, earlier | way | (direction as u8) << LATEST_SHIFT);
        self.tiles.push(from.step(direction));
    }

    /// The tiles walked, from the entrance to the player.
    pub fn tiles(&self) -> &[Pos] {
        &self.tiles
    }

    /// Where the player stands.
    pub fn end(&self) -> Pos {
        self.tiles[self.tiles.len() - 1]
    }

    /// How many steps were taken.
    pub fn steps(&self) -> u32 {
        self.tiles.len() as u32 - 1
    }

    /// Steps that repeated an earlier step in the same direction.
    ///
    /// Trying a branch and coming back is not counted: a careful explorer finds any exit
    /// without walking a passage the same way twice.
    pub fn retraced(&self) -> u32 {
        self.retraced
    }

    /// The way the player last left `pos`, if they ever did.
    pub fn footprint(&self, pos: Pos) -> Option<Direction> {
        let departures = self.departures.get(pos);
        (departures != 0).then(|| Direction::ALL[usize::from(departures >> LATEST_SHIFT)])
    }

    /// Whether the player has stood on `pos`.
    pub fn has_visited(&self, pos: Pos) -> bool {
        pos == self.end() || self.departures.get(pos) != 0
    }
}
