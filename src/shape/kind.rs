//! The grids that have names.

use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

/// The shape of a maze's cells.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    VariantArray,
    IntoStaticStr,
    EnumString,
    EnumMessage,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum GridKind {
    /// Squares.
    #[default]
    Square,
    /// Hexagons, as in a honeycomb.
    Hex,
    /// Triangles that point up and down in turn.
    Triangle,
    /// Rings that split as they grow, with the goal at the centre.
    Round,
    /// Squares whose passages cross over and under each other.
    Weave,
}

impl GridKind {
    /// Every grid, in menu order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name used in flags and files.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
