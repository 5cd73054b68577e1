//! Writing a map in any format.

use std::io::{self, Write};

use super::{
    Export, Format, matrix, picture, text,
    tiled::{self, tileset::Tileset},
};
use crate::generate::Seed;
use crate::paper::{Figure, Sheet, SheetSetup, TileFigure};

impl Export<'_> {
    /// Writes the map's own file, in many small pieces.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (grid, route) = (&self.map.grid, self.route_tiles());
        match self.format {
            Format::Text => text::write_map(out, self.map, route),
            Format::Matrix => matrix::write(out, grid, route),
            Format::Png => picture::write(out, self.map, route),
            Format::Svg | Format::Pdf => write_sheet(
                out,
                self.format,
                &TileFigure::new(self.map, route),
                self.seed,
                &SheetSetup::default(),
            ),
            Format::Tiled | Format::Tmx => tiled::write(out, self),
        }
    }

    /// The name and content of a file that must lie beside the map's: Tiled's tileset image.
    pub fn companion(&self) -> Option<(String, Vec<u8>)> {
        matches!(self.format, Format::Tiled | Format::Tmx)
            .then(|| Tileset::of(&self.map.grid).file(self.stem))
    }
}

/// Writes `figure` as a PDF, as a PNG, or else as an SVG.
pub fn write_sheet(
    out: &mut dyn Write,
    format: Format,
    figure: &dyn Figure,
    seed: Option<&Seed>,
    setup: &SheetSetup,
) -> io::Result<()> {
    let seed = seed.map(Seed::to_string);
    let sheet = Sheet {
        figure,
        seed: seed.as_deref(),
        setup,
    };
    match format {
        Format::Pdf => sheet.write_pdf(out),
        Format::Png => sheet.write_png(out),
        _ => sheet.write_svg(out),
    }
}
