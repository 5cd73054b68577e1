//! Making mazes of any shape.
//!
//! ```
//! use clew::generate::{MapRequest, generate_shaped};
//! use clew::shape::GridKind;
//!
//! let request = MapRequest {
//!     grid: Some(GridKind::Hex),
//!     mask: Some("heart".into()),
//!     ..MapRequest::default()
//! };
//! let maze = generate_shaped(&request.resolve_shaped(None)?)?;
//! assert!(clew::search::solve(&maze).is_some());
//! # Ok::<(), clew::text::Message>(())
//! ```

mod bridging;
mod carving;
mod choosing_ends;
mod fitting;
mod generation;
mod laying_out;
mod looping;
mod network;
mod options;
mod outside;
mod sampling;
mod strands;
mod sweep;
mod weaving;

pub use generation::{ShapedGeneration, generate_shaped};
pub use options::ShapedOptions;
