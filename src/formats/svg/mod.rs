//! A puzzle to print: black walls on white, a marked start and finish, and the seed.

mod lattice;
mod marks;
mod walls;

use std::io::{self, Write};

use super::Export;
use lattice::Lattice;
use marks::{Shape, badge, features, label, route};
use walls::{solid_walls, thin_walls};

/// The room on a sheet of A4 or Letter, inside its margins.
const PAPER_MILLIMETRES: [f32; 2] = [185.0, 250.0];
const START_COLOUR: &str = "#14873c";
const FINISH_COLOUR: &str = "#c82832";

/// Writes the picture. One unit is one tile, and whole numbers are the tiles' centres.
pub(super) fn write(out: &mut dyn Write, export: &Export) -> io::Result<()> {
    let lattice = Lattice::of(&export.map.grid);
    let grid = &export.map.grid;
    let place = |pos| lattice.as_ref().map_or(pos, |lattice| lattice.place(pos));
    let size = lattice
        .as_ref()
        .map_or(grid.size(), |lattice| lattice.walls.size());
    let (width, height) = (size.width as f32, size.height as f32);
    let caption = match export.seed {
        Some(seed) => format!("From S to F · Seed {seed}"),
        None => "From S to F".to_owned(),
    };
    // The margin and the lettering keep their size on paper, whatever the size of the map.
    let margin = width.max(height * 0.75) / 30.0;
    let lettering = (0.7 * margin).min(1.5 * width / caption.chars().count() as f32);
    let (corner, page) = (-0.5 - margin, [width + 2.0 * margin, height + 3.0 * margin]);
    let millimetres = (PAPER_MILLIMETRES[0] / page[0]).min(PAPER_MILLIMETRES[1] / page[1]);
    let [page_width, page_height] = page;
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{:.1}mm" height="{:.1}mm" viewBox="{corner:.2} {corner:.2} {page_width:.2} {page_height:.2}" font-family="sans-serif" text-anchor="middle">
<title>Clew maze</title>
<rect x="{corner:.2}" y="{corner:.2}" width="{page_width:.2}" height="{page_height:.2}" fill="#fff"/>"##,
        page_width * millimetres,
        page_height * millimetres,
    )?;

    match &lattice {
        Some(lattice) => thin_walls(out, &lattice.walls)?,
        None => solid_walls(out, grid)?,
    }
    // Between thin walls, a cell is two tiles across.
    let cell = if lattice.is_some() { 1.5 } else { 1.0 };
    if export.route.is_some() {
        route(out, export.route_corners().map(place), 0.35 * cell)?;
    }
    features(out, grid, place, cell)?;
    let end_size = cell.max(0.4 * margin);
    badge(
        out,
        place(export.map.entrance),
        end_size,
        Shape::Round,
        START_COLOUR,
        'S',
    )?;
    badge(
        out,
        place(export.map.exit),
        end_size,
        Shape::Square,
        FINISH_COLOUR,
        'F',
    )?;
    let (x, y) = ((width - 1.0) / 2.0, height - 0.5 + 1.2 * margin);
    label(out, [x, y], lettering, "#444", &caption)?;
    writeln!(out, "</svg>")
}
