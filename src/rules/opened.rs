//! A map that came from a file or was painted, and so has no seed.

use std::sync::Arc;

use crate::formats::{self, UnpackError};
use crate::generate::{MapRequest, generate_shaped};
use crate::grade::{GRADE, request_of};
use crate::map::{Keys, Map};
use crate::msg;
use crate::options::Options;
use crate::search::PlanSearch;
use crate::shape::{Mask, Maze};
use crate::text::Message;

/// A map that can only be kept as its tiles.
#[derive(Debug, PartialEq, Eq)]
pub struct OpenedMap {
    map: Map,
    /// The maze that `map` is the plan of, if its cells are not square.
    shape: Option<Arc<Maze>>,
    name: String,
    par: Option<u32>,
    packed: Option<String>,
}

impl OpenedMap {
    /// Finds the map's par, and packs it for saving if it is small enough.
    pub fn new(map: Map, name: impl Into<String>) -> Arc<Self> {
        let packed = formats::can_pack(map.grid.size()).then(|| formats::pack(&map));
        Self::with_packed(map, None, name.into(), packed)
    }

    /// The same for a maze of cells. One that lies on no grid has nothing to draw.
    pub fn of_cells(maze: Maze, name: impl Into<String>) -> Result<Arc<Self>, Message> {
        match (maze.layout().tiling(), maze.to_map()) {
            (None, _) => Err(msg!("graph-no-grid")),
            (_, Some(map)) => Ok(Self::new(map, name)),
            (_, None) => {
                let packed = formats::pack_cells(&maze);
                Ok(Self::with_packed(
                    maze.plan(),
                    Some(maze.into()),
                    name.into(),
                    packed,
                ))
            }
        }
    }

    /// The maze that `options` ask for in the outline of a picture, and the options that remain.
    /// No option can hold a picture, so its maze is kept as an opened one is.
    pub fn in_outline(
        picture: Mask,
        name: impl Into<String>,
        options: Options,
    ) -> Result<(Arc<Self>, Options), Message> {
        let maze =
            generate_shaped(&request_of(&options, Some(&picture))?.resolve_shaped(Some(picture))?)?;
        Ok((
            Self::of_cells(maze, name)?,
            MapRequest::strip(options, |_| true).with(&GRADE, None::<&str>),
        ))
    }

    /// The map that [`Self::packed`] gave this text for.
    pub fn unpack(packed: &str, name: String) -> Result<Arc<Self>, UnpackError> {
        let (map, shape) = match formats::unpack_cells(packed) {
            Some(maze) => (maze.plan(), Some(maze.into())),
            None => (formats::unpack(packed)?, None),
        };
        Ok(Self::with_packed(map, shape, name, Some(packed.into())))
    }

    fn with_packed(
        map: Map,
        shape: Option<Arc<Maze>>,
        name: String,
        packed: Option<String>,
    ) -> Arc<Self> {
        let mut search = PlanSearch::new(
            &map.grid,
            shape.as_ref(),
            map.entrance,
            map.exit,
            Keys::NONE,
        );
        let par = search.finish(&map.grid).map(|route| {
            map.grid
                .cost_of_entering(route.into_tiles().into_iter().skip(1))
        });
        Arc::new(Self {
            map,
            shape,
            name,
            par,
            packed,
        })
    }

    /// The maze that its map is the plan of, if its cells are not square.
    pub fn shape(&self) -> Option<&Arc<Maze>> {
        self.shape.as_ref()
    }

    /// The tiles and the two ends.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// What to call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What its cheapest route costs, which without terrain is its length. Without one it can be studied, but not played.
    pub fn par(&self) -> Option<u32> {
        self.par
    }

    /// The map as compact text, unless it is too large to save.
    pub fn packed(&self) -> Option<&str> {
        self.packed.as_deref()
    }
}
