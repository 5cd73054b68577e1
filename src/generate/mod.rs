//! Making maps: the options, the seeds, and five resumable, observable generators.
//!
//! ```
//! use clew::generate::{Algorithm, MapRequest, generate};
//!
//! let request = MapRequest { algorithm: Some(Algorithm::Prim), ..MapRequest::default() };
//! let map = generate(&request.resolve()?);
//! assert!(clew::search::shortest_route(&map.grid, map.entrance, map.exit).is_some());
//! # Ok::<(), clew::generate::OptionsError>(())
//! ```

mod backtracker;
mod dice;
mod division;
mod dungeon;
mod lattice;
mod locks;
mod loops;
mod options;
mod presets;
mod prim;
mod request;
mod seed;
mod site;
mod stage;
mod tunneler;

use std::task::Poll;

pub use crate::map::MAX_SIDE;
pub use options::MapOptions;
pub(crate) use options::as_flags;
pub use presets::{Algorithm, Difficulty, UnknownName};
pub use request::{MapRequest, OptionsError};
pub use seed::Seed;

use crate::map::{Grid, Map, Pos, Tile};
pub(crate) use dice::Dice;
pub(crate) use seed::Fnv;
use site::Site;
use stage::Stage;

/// Watches a map being made. `()` watches nothing and costs nothing.
pub trait Observer {
    /// `pos` now holds `tile`. Replaying these over the starting grid gives the final one.
    fn tile_changed(&mut self, _pos: Pos, _tile: Tile) {}
}

impl Observer for () {}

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
    /// Lays out the starting grid: solid wall, bare earth, or for `division` one open chamber.
    pub fn new(options: &MapOptions) -> Self {
        let size = options.size();
        let grid = match options.algorithm() {
            Algorithm::Backtracker | Algorithm::Prim | Algorithm::Tunneler => {
                Grid::filled(size, Tile::Wall)
            }
            Algorithm::Division => division::open_chamber(size),
            Algorithm::Dungeon => Grid::new(size),
        };
        // A maze keeps these corners; a dungeon moves its stairs once it has rooms.
        let (entrance, exit) = (
            Pos::new(1, 1),
            Pos::new(size.width as i32 - 2, size.height as i32 - 2),
        );
        let mut dice = Dice::new(options.seed().value());
        let stage = Stage::first(options, &mut dice);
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

    /// Does up to `budget` units of work. A unit is about one carved cell, one wall tile or one
    /// attempt at a room, and phases that only look at the map cover a few dozen tiles with one.
    pub fn advance(&mut self, mut budget: usize, observer: &mut impl Observer) -> Poll<()> {
        let mut site = Site {
            map: &mut self.map,
            dice: &mut self.dice,
            observer,
        };
        while !matches!(self.stage, Stage::Done) {
            std::task::ready!(self.stage.run(&mut site, &mut budget));
            self.percent_reached = self
                .percent_reached
                .max(self.stage.percent_done(&self.options));
            let finished = std::mem::replace(&mut self.stage, Stage::Done);
            self.stage = finished.next(&mut self.options, site.map, site.dice);
        }
        Poll::Ready(())
    }

    /// The grid as it stands.
    pub fn grid(&self) -> &Grid {
        &self.map.grid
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
