//! The best results for each kind of maze.

use serde::{Deserialize, Serialize};

use crate::generate::{Algorithm, Difficulty, MapOptions, MapRequest};
use crate::grade::Grade;
use crate::map::Size;
use crate::rules::{Beaten, Bests, Results, Tally};

/// Every board on which a maze was finished, in the order in which they first were.
#[derive(Default, Serialize, Deserialize)]
pub struct Boards(pub Vec<(Board, Bests)>);

impl Results for Boards {
    const NAME: &str = "mazes";

    fn merge(&mut self, new: Self, tally: Tally, beaten: &mut Beaten) {
        for (board, new) in new.0 {
            match self.0.iter_mut().find(|row| row.0 == board) {
                Some((_, bests)) => bests.improve(new, tally, beaten),
                None => self.0.push((board, new)),
            }
        }
    }
}

/// Mazes that are alike enough to compare: they differ only in their seeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// The generator.
    pub algorithm: Algorithm,
    /// The grade that it was chosen for, whatever its size.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub grade: Option<Grade>,
    /// Otherwise the size's name, if it has one.
    pub difficulty: Option<Difficulty>,
    /// Otherwise its sides, the longer first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sides: Option<[u32; 2]>,
    /// The number of keys.
    pub keys: u8,
    /// The percentage of dead ends opened.
    pub loops: u8,
    /// Whether there is fog.
    pub fog: bool,
}

impl Board {
    /// The board of a maze, unless its generator was tuned.
    pub fn of(options: &MapOptions, grade: Option<Grade>, fog: bool) -> Option<Self> {
        let (algorithm, keys, loops) = (options.algorithm(), options.keys(), options.loops());
        let plain = MapRequest {
            algorithm: Some(algorithm),
            size: Some(options.size()),
            seed: Some(options.seed().clone()),
            keys: Some(keys),
            loops: Some(loops),
            ..MapRequest::default()
        };
        // A phone's mazes stand on end, and are no easier for it.
        let sides_of = |size: Size| [size.width.max(size.height), size.width.min(size.height)];
        let sides = sides_of(options.size());
        let mut names = Difficulty::ALL.into_iter();
        let difficulty =
            names.find(|name| grade.is_none() && sides_of(name.size(algorithm)) == sides);
        (plain.resolve().as_ref() == Ok(options)).then_some(Self {
            algorithm,
            grade,
            difficulty,
            sides: (grade.is_none() && difficulty.is_none()).then_some(sides),
            keys,
            loops,
            fog,
        })
    }
}
