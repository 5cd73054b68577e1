//! The options of whatever is printed.

use super::{Failure, language::LanguageFlag};
use crate::formats::{AnyFormat, Format};
use crate::paper::{Design, Paper, SheetSetup, Title, WallThickness, fonts};
use crate::session::link::SiteAddress;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Sheet options")]
pub(super) struct SheetFlags {
    /// What heads each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<Title>,
    /// The size of a PDF's pages (default: a4)
    #[arg(long, value_name = "NAME", ignore_case = true)]
    paper: Option<Paper>,
    /// The width of a thin wall, from 2 to 40 hundredths of a cell (default: 12)
    #[arg(long, value_name = "PERCENT")]
    wall_thickness: Option<WallThickness>,
    #[command(flatten)]
    language: LanguageFlag,
}

impl SheetFlags {
    pub fn design(&self) -> Design {
        Design {
            title: self.title.clone().unwrap_or_default(),
            paper: self.paper.unwrap_or_default(),
            walls: self.wall_thickness.unwrap_or_default(),
            language: self.language.or_system(),
        }
    }

    /// A sheet with this design, and nothing known of its maze.
    pub fn setup(&self) -> SheetSetup {
        SheetSetup {
            design: self.design(),
            ..SheetSetup::default()
        }
    }

    /// Refuses what `format` would lose.
    pub fn check(&self, format: AnyFormat) -> Result<(), Failure> {
        let given = [
            ("title", self.title.is_some()),
            ("paper", self.paper.is_some()),
            ("wall-thickness", self.wall_thickness.is_some()),
        ];
        match given.into_iter().find(|&(_, is_given)| is_given) {
            Some((name, _)) if !format.is_a_sheet() => Err(Failure::NotASheet(name)),
            // An SVG's words are drawn in its reader's fonts too.
            _ if format == AnyFormat::Map(Format::Pdf) => {
                Ok(fonts::check(self.design().title.as_str())?)
            }
            _ => Ok(()),
        }
    }
}

/// Where the web game is, for a command that knows how its mazes were made.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Sheet options")]
pub(super) struct SiteFlag {
    /// The address of the web game, so that a QR code beside each maze can open it there
    #[arg(long, value_name = "URL", env = SiteAddress::VARIABLE)]
    pub site: Option<SiteAddress>,
}
