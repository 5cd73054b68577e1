//! Mazes on paper. A sheet is designed once, and drawn by a [`Pen`] for SVG, for PDF or for pixels.
//!
//! A [`Figure`] is a maze's own lines. An [`Exercise`] is one with all that is said about it, and a
//! [`Sheet`] is a page with one exercise. Lengths on a page are in thousandths of a millimetre.

mod answer_pen;
mod cells;
mod design;
mod ends;
mod exercise;
mod figure;
pub mod fonts;
pub mod ink;
mod lattice;
mod lettering;
mod marks;
mod page;
mod pdf;
mod pdf_fonts;
mod pen;
mod pixels;
mod placing;
mod qr;
mod sheet;
mod story;
mod svg;
mod tiles;

pub use cells::CellFigure;
pub use design::{Design, Paper, Title, WallThickness};
pub use exercise::{Detail, Exercise};
pub use figure::{Figure, Opening, Rule};
pub use ink::Rgb;
pub use lettering::{Align, Lettering};
pub use marks::Mark;
pub use page::Page;
pub use pdf::Document;
pub use pen::{Layer, MM, Pen, View};
pub use pixels::Pixels;
pub(crate) use pixels::write_error;
pub use placing::Placement;
pub use sheet::{Sheet, SheetSetup};
pub use story::Story;
pub(crate) use svg::xml_escaped;
pub use tiles::TileFigure;
