//! The choices of where a maze starts and ends.

use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

/// Where the start and the goal go.
#[derive(
    Clone,
    Copy,
    Debug,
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
pub enum Ends {
    /// At opposite corners.
    Corners,
    /// Left and right, or top and bottom if the maze is taller than it is wide.
    Sides,
    /// To the centre, from the place on the outline that is furthest on foot.
    #[strum(to_string = "centre", serialize = "center")]
    Centre,
    /// The two places on the outline that are furthest apart on foot.
    Longest,
}

impl Ends {
    /// Every choice, in menu order.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();
}
