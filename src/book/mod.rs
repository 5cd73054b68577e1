//! A book of mazes that rise in grade, as one PDF.
//!
//! ```
//! use clew::book::{Making, Plan};
//!
//! let book = Making::new(Plan { count: 4, ..Plan::default() })?.finish()?;
//! assert_eq!(book.page_count(), 6, "a cover, four mazes and their answers");
//! assert!(book.to_pdf().starts_with(b"%PDF"));
//! # Ok::<(), clew::text::Message>(())
//! ```

mod cover;
mod entry;
mod making;
mod pages;
mod plan;
mod slots;
mod variety;

pub use entry::Entry;
pub use making::Making;
pub use pages::Book;
pub use plan::{Grades, Plan};
