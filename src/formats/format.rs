//! The formats that a map can be written in.

use strum::{EnumMessage, IntoStaticStr, VariantArray};

use crate::{
    generate::Seed,
    map::{Map, Pos},
    search::Route,
};

/// A format to write.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, VariantArray, IntoStaticStr, EnumMessage,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    /// One character a tile
    #[default]
    Text,
    /// Comma-separated digits: 1 wall, 0 floor, 2 route
    Matrix,
    /// A picture that can be read back
    Png,
    /// A sheet to print
    Svg,
    /// A JSON level for the Tiled editor, with its tileset image
    Tiled,
    /// The same level as XML, which Rust's tiled crate reads
    Tmx,
    /// The same sheet as svg, as a page of A4 or Letter
    Pdf,
}

impl Format {
    /// Every format.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The name that `--format` takes.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The usual file extension, without its dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Matrix => "csv",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Tiled => "json",
            Self::Tmx => "tmx",
            Self::Pdf => "pdf",
        }
    }

    /// The format that a lower-case file extension implies.
    pub fn for_extension(extension: &str) -> Option<Self> {
        let usual = Self::ALL
            .into_iter()
            .find(|format| format.extension() == extension);
        usual.or((extension == "tmj").then_some(Self::Tiled))
    }
}

/// A map to write, as a stream. [`export`](super::export) gives whole files.
#[derive(Clone, Copy, Debug)]
pub struct Export<'a> {
    /// How to write it.
    pub format: Format,
    /// The map.
    pub map: &'a Map,
    /// The solution to draw on it.
    pub route: Option<&'a Route>,
    /// The seed, which a sheet and a Tiled level record.
    pub seed: Option<&'a Seed>,
    /// The file's name without its extension, after which a companion is named.
    pub stem: &'a str,
}

impl Export<'_> {
    pub(super) fn route_tiles(&self) -> &[Pos] {
        self.route.map_or(&[], Route::tiles)
    }
}
