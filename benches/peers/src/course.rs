//! The maps and pairs of tiles that the searches race over, and the check of their answers.

use std::{fmt, iter, ops::RangeInclusive, rc::Rc};

use clew::{
    generate::{Algorithm, generate},
    map::{Grid, Pos, Size, Tile},
    search::Flood,
};
use rand_09::{Rng, SeedableRng, rngs::SmallRng};

use crate::{generators::options, plain_map::PlainMap};

const SEEDS: RangeInclusive<u64> = 1..=3;

/// A kind of map.
#[derive(Clone, Copy)]
pub enum Terrain {
    /// What one of Clew's generators makes.
    Generated(Algorithm),
    /// Open ground with walls scattered at random.
    Obstacles { percent: u32 },
}

impl Terrain {
    fn grid(self, side: u32, seed: u64, rng: &mut SmallRng) -> Grid {
        match self {
            Self::Generated(algorithm) => generate(&options(algorithm, side, seed)).grid,
            Self::Obstacles { percent } => {
                let size = Size::new(side, side);
                let mut grid = Grid::filled(size, Tile::Floor);
                for pos in size.positions().filter(|_| rng.random_ratio(percent, 100)) {
                    grid.set(pos, Tile::Wall);
                }
                grid
            }
        }
    }
}

impl fmt::Display for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Generated(algorithm) => write!(f, "`{algorithm}`"),
            Self::Obstacles { percent } => write!(f, "{percent}% obstacles"),
        }
    }
}

/// One map, in Clew's form and in the peers'.
pub struct CourseMap {
    pub grid: Grid,
    pub plain: PlainMap,
}

/// One search to do. Its two tiles are connected.
pub struct Leg {
    pub map: Rc<CourseMap>,
    pub from: Pos,
    pub to: Pos,
    /// The length of a shortest route, by a flood, which is none of the code being timed.
    steps: u32,
}

impl Leg {
    /// Picks two walkable tiles at random. Gives `None` if no route joins them.
    fn pick(map: &Rc<CourseMap>, rng: &mut SmallRng) -> Option<Self> {
        let grid = &map.grid;
        let [from, to] = [(); 2].map(|()| random_walkable_tile(grid, rng));
        let mut flood = Flood::new(grid, from);
        let (_, steps) = iter::from_fn(|| flood.spread(grid)).find(|&(pos, _)| pos == to)?;
        Some(Self {
            map: map.clone(),
            from,
            to,
            steps,
        })
    }

    /// Panics unless `tiles` are a shortest walk between the two ends, both included.
    pub fn assert_shortest(&self, tiles: impl IntoIterator<Item = Pos>) {
        let tiles: Vec<_> = tiles.into_iter().collect();
        assert_eq!(tiles.len(), self.steps as usize + 1, "wrong length");
        assert_eq!((tiles[0], tiles[tiles.len() - 1]), (self.from, self.to));
        for pair in tiles.windows(2) {
            let (pos, next) = (pair[0], pair[1]);
            let is_step = pos.distance(next) == 1 && self.map.grid.get(next).is_walkable();
            assert!(is_step, "there is no step from {pos} to {next}");
        }
    }
}

fn random_walkable_tile(grid: &Grid, rng: &mut SmallRng) -> Pos {
    let Size { width, height } = grid.size();
    loop {
        let [x, y] = [width, height].map(|side| rng.random_range(0..side as i32));
        if grid.get(Pos::new(x, y)).is_walkable() {
            return Pos::new(x, y);
        }
    }
}

/// Numbered legs over square maps of one terrain, a map for each seed.
pub struct Course(Vec<Leg>);

impl Course {
    /// Makes the maps, `side` tiles each way, and picks `pairs` legs on each.
    pub fn new(terrain: Terrain, side: u32, pairs: usize) -> Self {
        let mut legs = Vec::new();
        for seed in SEEDS {
            let mut rng = SmallRng::seed_from_u64(seed);
            let grid = terrain.grid(side, seed, &mut rng);
            let plain = PlainMap::new(&grid);
            let map = Rc::new(CourseMap { grid, plain });
            let picks = iter::repeat_with(|| Leg::pick(&map, &mut rng));
            legs.extend(picks.flatten().take(pairs));
        }
        Self(legs)
    }

    /// The size of every map.
    pub fn size(&self) -> Size {
        self.0[0].map.grid.size()
    }

    /// The numbers that [`Self::leg`] takes.
    pub fn leg_numbers(&self) -> RangeInclusive<u64> {
        0..=self.0.len() as u64 - 1
    }

    /// The leg with this number.
    pub fn leg(&self, number: u64) -> &Leg {
        &self.0[number as usize]
    }
}
