//! Mazes of any shape, as a graph of cells: their grids, their outlines and their geometry.
//!
//! A [`Tiling`] cuts the plane into sites, and a [`Mask`] says which of them are cells. A [`Layout`]
//! is those cells and who borders whom, and a [`Maze`] is a layout with passages.

mod curve;
mod kind;
mod layout;
mod links;
mod mask;
mod maze;
mod passage;
mod plan;
mod point;
mod steering;
mod stencil;
mod tiling;
mod walls;

pub use curve::Curve;
pub use kind::GridKind;
pub(crate) use layout::MAX_SITES;
pub use layout::{Layout, MAX_CELLS};
pub use links::{Cell, MAX_PASSAGES};
pub(crate) use links::{Links, Side, Sides};

pub use mask::{MAX_LETTERS, Mask, Outline};
pub use maze::Maze;
pub use passage::Passage;
pub use point::{Point, Rect, UNIT};
pub use steering::{keys_for, nearest_way};
pub use tiling::{Site, Tiling};
pub use walls::WEAVE_INSET;
