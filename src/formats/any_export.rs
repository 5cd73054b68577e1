//! Writing a maze on any grid, in any format that can hold it.

use std::io::{self, Write};

use super::tiled::tileset::Tileset;
use super::{AnyFormat, Export, Format, graph, tiled, write::write_sheet};
use crate::generate::Seed;
use crate::map::{Map, Tile};
use crate::paper::{CellFigure, SheetSetup, TileFigure};
use crate::search::Route;
use crate::shape::{Cell, GridKind, Maze};

/// A maze, and any solution to draw on it.
#[derive(Clone, Copy, Debug)]
pub enum Subject<'a> {
    /// A map of tiles.
    Tiles(&'a Map, Option<&'a Route>),
    /// A maze of cells.
    Cells(&'a Maze, Option<&'a Route<Cell>>),
}

/// Like an [`Export`], for every kind of maze and format.
#[derive(Clone, Copy, Debug)]
pub struct AnyExport<'a> {
    /// How to write it.
    pub format: AnyFormat,
    /// What to write.
    pub subject: Subject<'a>,
    /// The seed, which SVG, Tiled and a graph record.
    pub seed: Option<&'a Seed>,
    /// The file's name without its extension, after which a companion is named.
    pub stem: &'a str,
    /// What a sheet says besides the maze.
    pub sheet: &'a SheetSetup,
}

impl AnyExport<'_> {
    /// Writes the maze's own file. It is an error if the format does not
    /// [hold](AnyFormat::holds) the grid.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self {
            seed, stem, sheet, ..
        } = *self;
        let draw_cells = |out, format, maze, route: Option<&Route<Cell>>| {
            write_sheet(
                out,
                format,
                &CellFigure::new(maze, route.map_or(&[], Route::cells)),
                seed,
                sheet,
            )
        };
        let (maze, route) = match (self.subject, self.format) {
            (Subject::Tiles(map, route), AnyFormat::Graph) => {
                return graph::write_tiles(out, map, route, seed);
            }
            (Subject::Tiles(map, route), AnyFormat::Map(format)) if self.format.is_a_sheet() => {
                return write_sheet(
                    out,
                    format,
                    &TileFigure::new(map, route.map_or(&[], Route::tiles)),
                    seed,
                    sheet,
                );
            }
            (Subject::Tiles(map, route), AnyFormat::Map(format)) => {
                return Export {
                    format,
                    map,
                    route,
                    seed,
                    stem,
                }
                .write(out);
            }
            (Subject::Cells(maze, route), AnyFormat::Map(format)) if self.format.is_a_sheet() => {
                return draw_cells(out, format, maze, route);
            }
            (Subject::Cells(maze, route), _) => (maze, route),
        };
        self.format
            .check_holds(maze.layout().kind())
            .map_err(io::Error::other)?;
        let Some(mut map) = maze.to_map() else {
            return match self.format {
                AnyFormat::Map(Format::Png) => draw_cells(out, Format::Png, maze, route),
                AnyFormat::Map(format) if self.format.is_a_level() => {
                    tiled::write_hex(out, format, maze, route, seed, stem)
                }
                _ => graph::write_cells(out, maze, route, seed),
            };
        };
        if self.format == AnyFormat::Map(Format::Png) {
            whiten_outside(&mut map);
        }
        let route = route.map(|route| route.on_tiles(maze));
        let subject = Subject::Tiles(&map, route.as_ref());
        AnyExport { subject, ..*self }.write(out)
    }

    /// The name and content of the maze's file, and of any companion. The format must hold the grid.
    pub fn files(&self) -> Vec<(String, Vec<u8>)> {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("memory takes any write");
        self.files_with(bytes)
    }

    /// The same, given what [`write`](Self::write) has written.
    pub fn files_with(&self, bytes: Vec<u8>) -> Vec<(String, Vec<u8>)> {
        let extension = match self.format {
            AnyFormat::Map(format) => format.extension(),
            AnyFormat::Graph => "json",
        };
        [(format!("{}.{extension}", self.stem), bytes)]
            .into_iter()
            .chain(self.companion())
            .collect()
    }

    /// The name and content of a file that must lie beside the maze's: Tiled's tileset image.
    pub fn companion(&self) -> Option<(String, Vec<u8>)> {
        self.format.is_a_level().then(|| match self.subject {
            Subject::Tiles(map, _) => Tileset::of(&map.grid).file(self.stem),
            Subject::Cells(maze, _) if maze.layout().kind() == Some(GridKind::Hex) => (
                tiled::tileset::file_name(self.stem),
                tiled::hex_tileset::image().expect("the built-in art is sound"),
            ),
            Subject::Cells(..) => Tileset::Plain.file(self.stem),
        })
    }
}

/// The name and content of each file of an export, the map's own first. The map has at least one tile.
pub fn export(
    format: Format,
    map: &Map,
    route: Option<&Route>,
    seed: Option<&Seed>,
    stem: &str,
) -> Vec<(String, Vec<u8>)> {
    AnyExport {
        format: AnyFormat::Map(format),
        subject: Subject::Tiles(map, route),
        seed,
        stem,
        sheet: &SheetSetup::default(),
    }
    .files()
}

/// A picture shows earth as wall, which would black out the page round a mask.
fn whiten_outside(map: &mut Map) {
    for y in 0..map.grid.size().height {
        let earth = map
            .grid
            .row_mut(y)
            .iter_mut()
            .filter(|tile| **tile == Tile::Earth);
        earth.for_each(|tile| *tile = Tile::Floor);
    }
}
