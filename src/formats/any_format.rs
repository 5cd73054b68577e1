//! The formats of a map of tiles, and the one that holds a maze on any grid.

use strum::EnumMessage;

use super::Format;
use crate::shape::GridKind;
use crate::{msg, text::Message};

/// A format to write any maze in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyFormat {
    /// One that a map of tiles has.
    Map(Format),
    /// Cells and passages as JSON.
    Graph,
}

impl AnyFormat {
    /// Every format.
    pub const ALL: [Self; Format::ALL.len() + 1] = {
        let (mut all, mut index) = ([Self::Graph; Format::ALL.len() + 1], 0);
        while index < Format::ALL.len() {
            all[index] = Self::Map(Format::ALL[index]);
            index += 1;
        }
        all
    };

    /// The name that `--format` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Map(format) => format.name(),
            Self::Graph => "graph",
        }
    }

    /// Its line in `--help`.
    pub fn help(self) -> &'static str {
        match self {
            Self::Map(format) => format.get_documentation().unwrap_or_default(),
            Self::Graph => "Cells and passages as JSON, for any grid",
        }
    }

    /// Whether it is a sheet to print.
    pub fn is_a_sheet(self) -> bool {
        matches!(self, Self::Map(Format::Svg | Format::Pdf))
    }

    /// Whether it is a level for Tiled, which has an image of its tiles beside it.
    pub fn is_a_level(self) -> bool {
        matches!(self, Self::Map(Format::Tiled | Format::Tmx))
    }

    /// Whether it can hold a maze on `grid`, or on none.
    pub fn holds(self, grid: Option<GridKind>) -> bool {
        match self {
            Self::Graph | Self::Map(Format::Png | Format::Svg | Format::Pdf) => true,
            Self::Map(Format::Tiled | Format::Tmx) => {
                matches!(grid, Some(GridKind::Square | GridKind::Hex))
            }
            Self::Map(Format::Text | Format::Matrix) => grid == Some(GridKind::Square),
        }
    }

    /// Refuses a grid that it cannot hold, and names the formats that can.
    pub fn check_holds(self, grid: Option<GridKind>) -> Result<(), Message> {
        if self.holds(grid) {
            return Ok(());
        }
        let able = Self::ALL.into_iter().filter(|format| format.holds(grid));
        let (format, choices) = (
            self.name(),
            able.map(Self::name).collect::<Vec<_>>().join(", "),
        );
        Err(match grid {
            Some(grid) => msg!("export-other-grid", format, grid = grid.name(), choices),
            None => msg!("export-no-grid", format, choices),
        })
    }
}
