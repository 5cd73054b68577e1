//! Making maps: the options, the seeds, and eight resumable, observable generators.
//!
//! ```
//! use clew::generate::{Algorithm, MapRequest, generate};
//!
//! let request = MapRequest { algorithm: Some(Algorithm::Prim), ..MapRequest::default() };
//! let map = generate(&request.resolve()?);
//! assert!(clew::search::shortest_route(&map.grid, map.entrance, map.exit).is_some());
//! # Ok::<(), clew::generate::OptionsError>(())
//! ```

mod any_generation;
mod backtracker;
mod blank;
mod canvas;
mod dice;
mod division;
mod dungeon;
mod eller;
mod ends;
mod kruskal;
mod lattice;
mod locks;
mod loops;
mod observer;
mod options;
mod pile;
mod presets;
mod prim;
mod quick_dice;
mod quota;
mod request;
mod seed;
mod sets;
mod shaped;
mod shuffle;
mod squares;
mod stage;
mod topology;
mod tunneler;
mod wilson;

use std::task::Poll;

pub use crate::map::MAX_SIDE;
pub use any_generation::{AnyGeneration, Plotting};
pub use ends::Ends;
pub use observer::{Observer, Operation, Working};
pub use options::MapOptions;
pub use presets::{Algorithm, Difficulty};
pub use request::{MapRequest, OptionsError, SEED, SIZE};
pub use seed::Seed;
pub use shaped::{ShapedGeneration, ShapedOptions, generate_shaped};

use crate::map::{Grid, Map, Pos};
pub(crate) use blank::open_chamber;
use canvas::Canvas;
pub(crate) use dice::Dice;
pub(crate) use seed::Fnv;
use stage::Stage;

/// A map in the making. However the work is sliced, the same options give the same map.
#[derive(Clone, Debug)]
pub struct Generation {
    options: MapOptions,
    map: Map,
    dice: Dice,
    stage: Stage,
    /// The most progress made by a stage that has ended. Starting a layout again does not undo it.
    percent_reached: u8,
}

impl Generation {
    /// Lays out the starting grid.
    pub fn new(options: &MapOptions) -> Self {
        let size = options.size();
        let grid = blank::grid(options.algorithm(), size);
        // A maze keeps these corners; a dungeon moves its stairs once it has rooms.
        let (entrance, exit) = (
            Pos::new(1, 1),
            Pos::new(size.width as i32 - 2, size.height as i32 - 2),
        );
        let mut dice = Dice::new(options.seed().value());
        let stage = Stage::first(options, &grid, &mut dice);
        Self {
            options: options.clone(),
            map: Map {
                grid,
                entrance,
                exit,
            },
            dice,
            stage,
            percent_reached: 0,
        }
    }

    /// Does up to `budget` units of work. A unit is about one carved cell, one short wall or one
    /// attempt at a room, and phases that only look at the map cover a few dozen tiles with one.
    pub fn advance(&mut self, mut budget: usize, observer: &mut impl Observer) -> Poll<()> {
        let mut canvas = Canvas {
            map: &mut self.map,
            dice: &mut self.dice,
            observer,
        };
        while !matches!(self.stage, Stage::Done) {
            std::task::ready!(self.stage.run(&mut canvas, &mut budget));
            self.percent_reached = self
                .percent_reached
                .max(self.stage.percent_done(&self.options));
            let finished = std::mem::replace(&mut self.stage, Stage::Done);
            self.stage = finished.next(&mut self.options, canvas.map, canvas.dice);
        }
        Poll::Ready(())
    }

    /// The grid as it stands.
    pub fn grid(&self) -> &Grid {
        &self.map.grid
    }

    /// Whether the algorithm itself is at work, rather than a later stage such as loops or keys.
    pub fn is_laying_out(&self) -> bool {
        self.stage.is_layout()
    }

    /// The set or the random walk that `pos` is part of just now.
    pub fn working(&self, pos: Pos) -> Option<Working> {
        let is_open = self.grid().get(pos).is_walkable();
        match &self.stage {
            Stage::Kruskal(kruskal) if is_open => Some(Working::Set(kruskal.set_of(pos))),
            Stage::Eller(eller) if is_open => eller.working(pos),
            Stage::Wilson(wilson) if self.grid().size().encloses(pos) => wilson.working(pos),
            _ => None,
        }
    }

    /// An estimate of the progress. It never falls, and is 100 only when the map is finished.
    pub fn percent_done(&self) -> u8 {
        self.stage
            .percent_done(&self.options)
            .max(self.percent_reached)
    }

    /// The finished map. Any work that is left is done first.
    pub fn into_map(mut self) -> Map {
        while self.advance(usize::MAX, &mut ()).is_pending() {}
        self.map
    }
}

/// Makes a map in one go.
pub fn generate(options: &MapOptions) -> Map {
    Generation::new(options).into_map()
}
