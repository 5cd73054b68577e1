//! What modes make their tables of best results from.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::{Millis, Rules};

const MOST_RANKED: usize = 10;

/// The earlier bests that a result improved on. A first result has none to beat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Beaten {
    /// The best time of its board or day.
    pub time: bool,
    /// The fewest steps beyond par of its board or day.
    pub steps: bool,
    /// The best score of its mode.
    pub score: bool,
    /// The time of this very maze's ghost.
    pub ghost: bool,
}

/// Adds two counts of results: by summing them, or by taking the greater if they may overlap.
pub type Tally = fn(u32, u32) -> u32;

/// One mode's best results.
pub trait Results: Default + Serialize + DeserializeOwned {
    /// Their name in the file of records.
    const NAME: &'static str;

    /// Takes in `new` results, and notes the bests that they improve on.
    fn merge(&mut self, new: Self, tally: Tally, beaten: &mut Beaten);
}

/// The [`Results`] of any mode.
#[derive(Clone)]
pub struct Table {
    /// [`Results::NAME`].
    pub name: &'static str,
    /// The results, as they are stored.
    pub rows: Value,
    merge: fn(&Value, &Value, Tally, &mut Beaten) -> Value,
}

fn stored(results: &impl Serialize) -> Value {
    serde_json::to_value(results).expect("the keys of every map are text")
}

impl Table {
    /// A table of `results`.
    pub fn of<R: Results>(results: &R) -> Self {
        Self {
            name: R::NAME,
            rows: stored(results),
            merge: |kept, new, tally, beaten| {
                let read = |rows| R::deserialize(rows).unwrap_or_default();
                let mut results = read(kept);
                results.merge(read(new), tally, beaten);
                stored(&results)
            },
        }
    }

    /// Adds its rows to those that are `kept`.
    pub fn merge_into(&self, kept: &mut Value, tally: Tally, beaten: &mut Beaten) {
        *kept = (self.merge)(kept, &self.rows, tally, beaten);
    }
}

/// How a game of one level was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LevelResult {
    /// The time taken.
    pub millis: Millis,
    /// The steps taken.
    pub steps: u32,
    /// The shortest route.
    pub par: u32,
    /// The stars earned.
    pub stars: u8,
    /// Whether A* showed the way.
    pub assisted: bool,
}

impl LevelResult {
    /// The result of a finished `game` that took `millis`.
    pub fn of(game: &dyn Rules, millis: Millis) -> Self {
        let level = game.level();
        Self {
            millis,
            steps: level.spent(),
            par: level.par(),
            stars: game.stars(),
            assisted: level.is_assisted(),
        }
    }

    /// The steps beyond par.
    pub fn over_par(&self) -> u32 {
        self.steps.saturating_sub(self.par)
    }
}

/// The best results on one board or one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bests {
    /// The one that took least time.
    pub fastest: LevelResult,
    /// The one with fewest steps beyond par.
    pub shortest: LevelResult,
    /// How many results there have been.
    pub finishes: u32,
}

impl Bests {
    /// The bests of one finished `game`, which took `time`.
    pub fn of(game: &dyn Rules, time: Millis) -> Self {
        let result = LevelResult::of(game, time);
        Self {
            fastest: result,
            shortest: result,
            finishes: 1,
        }
    }

    /// Takes whatever is better in `new`.
    pub fn improve(&mut self, new: Self, tally: Tally, beaten: &mut Beaten) {
        if new.fastest.millis < self.fastest.millis {
            (self.fastest, beaten.time) = (new.fastest, true);
        }
        if new.shortest.over_par() < self.shortest.over_par() {
            (self.shortest, beaten.steps) = (new.shortest, true);
        }
        self.finishes = tally(self.finishes, new.finishes);
    }
}

/// Enters `result` in a table of ten that has each seed once, with its best score. Returns whether it
/// beat the best of all.
pub fn rank<T>(table: &mut Vec<T>, result: T, seed_and_score: fn(&T) -> (&String, u32)) -> bool {
    let (seed, score) = seed_and_score(&result);
    let is_same_seed = |row: &T| seed_and_score(row).0 == seed;
    let score_of = |row: &T| seed_and_score(row).1;
    let beaten = table.first().is_some_and(|best| score > score_of(best));
    table.retain(|row| !is_same_seed(row) || score_of(row) > score);
    if !table.iter().any(is_same_seed) {
        let place = table.partition_point(|row| score_of(row) >= score);
        table.insert(place, result);
        table.truncate(MOST_RANKED);
    }
    beaten
}
