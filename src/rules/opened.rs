//! A map that came from a file or was painted, and so has no seed.

use std::sync::Arc;

use crate::formats::{self, UnpackError};
use crate::map::Map;
use crate::search::shortest_route;

/// A map that can only be kept as its tiles.
#[derive(Debug, PartialEq, Eq)]
pub struct OpenedMap {
    map: Map,
    name: String,
    par: Option<u32>,
    packed: Option<String>,
}

impl OpenedMap {
    /// Finds the map's par, and packs it for saving if it is small enough.
    pub fn new(map: Map, name: impl Into<String>) -> Arc<Self> {
        let packed = formats::can_pack(map.grid.size()).then(|| formats::pack(&map));
        Self::with_packed(map, name.into(), packed)
    }

    /// The map that [`Self::packed`] gave this text for.
    pub fn unpack(packed: &str, name: String) -> Result<Arc<Self>, UnpackError> {
        Ok(Self::with_packed(
            formats::unpack(packed)?,
            name,
            Some(packed.into()),
        ))
    }

    fn with_packed(map: Map, name: String, packed: Option<String>) -> Arc<Self> {
        let par = shortest_route(&map.grid, map.entrance, map.exit).map(|route| route.steps());
        Arc::new(Self {
            map,
            name,
            par,
            packed,
        })
    }

    /// The tiles and the two ends.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// What to call it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The length of its shortest route. Without one it can be studied, but not played.
    pub fn par(&self) -> Option<u32> {
        self.par
    }

    /// The map as compact text, unless it is too large to save.
    pub fn packed(&self) -> Option<&str> {
        self.packed.as_deref()
    }
}
