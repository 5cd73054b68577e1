//! Shorthand for making levels, and checks that several tests share.

use clew::{
    map::Pos,
    puzzle::{Layout, Level, Move, Moves, Play, Status, Tile},
};
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

pub const PATIENCE: &str = "\
clew puzzle 1
name: Patience
###########
#..#.....>#
#.#.#M...##
#.....##..#
###....##.#
#...###...#
#.##...#.<#
#....#...##
###########
";

/// The level whose rows are `rows`, with `/` between them.
pub fn level(rows: &str) -> Level {
    text_of(rows).parse().unwrap()
}

pub fn text_of(rows: &str) -> String {
    format!("clew puzzle 1\n{}\n", rows.replace('/', "\n"))
}

pub fn moves(text: &str) -> Moves {
    text.parse().unwrap()
}

/// `level` after `steps`, none of which may be barred.
pub fn played(level: &Level, steps: &[Move]) -> Play {
    let mut play = Play::new(level.clone());
    for &step in steps {
        assert!(play.make(step, &mut ()), "{step:?} is barred in\n{level}");
    }
    play
}

pub fn assert_wins(level: &Level, steps: &[Move]) {
    assert_eq!(played(level, steps).status(), Status::Won, "{level}");
}

pub fn par(layout: Layout) -> Option<u32> {
    let level = Level::new(layout).ok()?;
    level.solve().ok().map(|answer| answer.steps())
}

pub fn assert_every_element_is_needed(level: &Level) {
    let with = par(level.layout().clone());
    for element in level.elements().iter() {
        let without = par(level.layout().without(element));
        assert_ne!(without, with, "{element:?} does nothing in\n{level}");
    }
}

/// No single piece could be floor, or wall, with the same par.
pub fn assert_no_litter(level: &Level) {
    let with = par(level.layout().clone());
    let is_piece = |(_, tile): &(Pos, Tile)| ![Tile::Wall, Tile::Floor, Tile::Ice].contains(tile);
    for (pos, tile) in level.layout().iter().filter(is_piece) {
        for plain in [Tile::Floor, Tile::Wall] {
            let mut plainer = level.layout().clone();
            plainer.set(pos, plain);
            assert_ne!(par(plainer), with, "{tile:?} at {pos} in\n{level}");
        }
    }
}

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.0.next_u64() % limit as u64) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// The rows of a small level with any elements, scattered with no thought.
    pub fn rows(&mut self) -> String {
        let (width, height) = (4 + self.below(4), 4 + self.below(3));
        let ground = self
            .pick(&["#.....", "#..~~~", "#~~~~~", "#...~x"])
            .as_bytes();
        let mut tiles: Vec<u8> = (0..width * height).map(|_| self.pick(ground)).collect();
        let mut pieces = String::from("<>");
        for group in "M 11 22 33 ![] ![ aA bBB cC oO o o xx x ne sw O".split(' ') {
            if self.below(5) < 2 && pieces.len() + group.len() <= tiles.len() * 2 / 3 {
                pieces += group;
            }
        }
        let mut free: Vec<usize> = (0..tiles.len()).collect();
        for piece in pieces.bytes() {
            tiles[free.swap_remove(self.below(free.len()))] = piece;
        }
        let rows = tiles.chunks(width).map(|row| str::from_utf8(row).unwrap());
        rows.collect::<Vec<_>>().join("/")
    }
}
