//! Writing a map in any format.

use std::io::{self, Write};

use super::{
    Export, Format, matrix, picture, svg, text,
    tiled::{self, tileset},
};

impl Export<'_> {
    /// Writes the map's own file, in many small pieces.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let (grid, route) = (&self.map.grid, self.route_tiles());
        match self.format {
            Format::Text => text::write(out, grid, route),
            Format::Matrix => matrix::write(out, grid, route),
            Format::Png => picture::write(out, self.map, route),
            Format::Svg => svg::write(out, self),
            Format::Tiled => tiled::write(out, self),
        }
    }

    /// The name and content of a file that must lie beside the map's: Tiled's tileset image.
    pub fn companion(&self) -> Option<(String, Vec<u8>)> {
        let image = || tileset::image().expect("the built-in art decodes");
        (self.format == Format::Tiled).then(|| (tileset::file_name(self.stem), image()))
    }
}
