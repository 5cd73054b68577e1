//! The record of where the player has walked.

use std::hash::{Hash, Hasher};

use crate::map::{Direction, Layer, Pos, Size};

/// Every tile stood on, in order and by position.
#[derive(Clone)]
pub struct Trail {
    tiles: Vec<Pos>,
    /// Low four bits: the directions this tile was left by. Then two for the latest one, and
    /// two for the leg in which that was.
    departures: Layer<u8>,
    /// The number of keys found. Each gives a reason to walk old ground again.
    leg: u8,
    retraced: u32,
    cost: u32,
}

impl Hash for Trail {
    /// A game's checksum is frozen and covers this. The cost follows from the tiles.
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.tiles, &self.departures, self.leg, self.retraced).hash(state);
    }
}

const LATEST_SHIFT: u8 = 4;
const LEG_SHIFT: u8 = 6;

impl Trail {
    pub(super) fn new(size: Size, start: Pos) -> Self {
        Self {
            tiles: vec![start],
            departures: Layer::new(size),
            leg: 0,
            retraced: 0,
            cost: 0,
        }
    }

    pub(super) fn extend(&mut self, direction: Direction, cost: u32) {
        self.leave(
            1 << direction as u8,
            0b1111,
            (direction as u8) << LATEST_SHIFT,
            cost,
        );
        self.tiles.push(self.end().step(direction));
    }

    /// A cell has up to six ways, which take the bits of the latest too.
    pub(super) fn extend_by_passage(&mut self, way: u8, to: Pos) {
        self.leave(1 << way.min(5), 0b11_1111, 0, 1);
        self.tiles.push(to);
    }

    /// Notes that the player left by `way`, which is one of the bits of `ways`.
    fn leave(&mut self, way: u8, ways: u8, latest: u8, cost: u32) {
        let record = self.departures.get(self.end());
        let earlier = if record >> LEG_SHIFT == self.leg {
            record & ways
        } else {
            0
        };
        self.cost += cost;
        self.retraced += cost * u32::from(earlier & way != 0);
        self.departures
            .set(self.end(), earlier | way | latest | self.leg << LEG_SHIFT);
    }

    /// One of the passages that the player has left the cell on `pos` by, if they ever have.
    pub fn passage_taken(&self, pos: Pos) -> Option<usize> {
        Some((self.departures.get(pos) & 0b11_1111).checked_ilog2()? as usize)
    }

    /// Puts back a footprint that was made on an earlier trail.
    pub(super) fn recall(&mut self, pos: Pos, direction: Direction) {
        let way = direction as u8;
        self.departures.set(pos, 1 << way | way << LATEST_SHIFT);
    }

    pub(super) fn begin_leg(&mut self) {
        self.leg += 1;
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

    /// What the steps cost. Without terrain, that is their number.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    /// The cost of the steps that repeated an earlier step in the same direction, since the last key was found.
    ///
    /// Trying a branch and coming back is not counted: a careful explorer finds any exit
    /// without walking a passage the same way twice.
    pub fn retraced(&self) -> u32 {
        self.retraced
    }

    /// The way the player last left `pos`, if they ever did.
    pub fn footprint(&self, pos: Pos) -> Option<Direction> {
        let departures = self.departures.get(pos);
        (departures != 0).then(|| Direction::ALL[usize::from(departures >> LATEST_SHIFT & 0b11)])
    }

    /// Whether the player has stood on `pos`.
    pub fn has_visited(&self, pos: Pos) -> bool {
        pos == self.end() || self.departures.get(pos) != 0
    }
}
