//! How hard a maze is to solve by eye, and finding one that is as hard as is asked.
//!
//! ```
//! use clew::generate::{MapRequest, generate};
//! use clew::grade::{Effort, Grade, choose};
//!
//! let grade = Grade::new(4).unwrap();
//! let map = generate(&choose(&MapRequest::default(), grade, None)?.resolve()?);
//! let route = clew::search::shortest_route(&map.grid, map.entrance, map.exit).unwrap();
//! assert_eq!(Effort::of_tiles(&map.grid, &route).grade(), grade);
//! # Ok::<(), clew::text::Message>(())
//! ```

mod by_hand;
mod choosing;
mod effort;
mod scale;
mod terrain;

pub use choosing::{Chooser, choose, request_of};
pub use effort::Effort;
pub use scale::{GRADE, Grade, ParseGradeError};
