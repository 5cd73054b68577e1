//! A puzzle to print: black walls on white, a marked start and finish, and the seed.

mod cells;
mod lattice;
mod marks;
mod page;
mod walls;

use std::io::{self, Write};

use super::{
    Export,
    sheet::{FINISH, START, Shape},
};
pub(super) use cells::write as write_cells;
use lattice::Lattice;
use marks::{badge, centre, features, label, route};
use page::{begin_page, caption};
use walls::{solid_walls, thin_walls};

/// Writes the picture. One unit is one tile, and whole numbers are the tiles' centres.
pub(super) fn write(out: &mut dyn Write, export: &Export) -> io::Result<()> {
    let lattice = Lattice::of(&export.map.grid);
    let grid = &export.map.grid;
    let place = |pos| lattice.as_ref().map_or(pos, |lattice| lattice.place(pos));
    let size = lattice
        .as_ref()
        .map_or(grid.size(), |lattice| lattice.walls.size());
    let (width, height) = (size.width as f32, size.height as f32);
    let caption = caption(export.seed);
    // The margin and the lettering keep their size on paper, whatever the size of the map.
    let margin = width.max(height * 0.75) / 30.0;
    let lettering = (0.7 * margin).min(1.5 * width / caption.chars().count() as f32);
    let (corner, page) = (-0.5 - margin, [width + 2.0 * margin, height + 3.0 * margin]);
    begin_page(out, [corner; 2], page)?;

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
        centre(place(export.map.entrance)),
        end_size,
        Shape::Round,
        START,
        'S',
    )?;
    badge(
        out,
        centre(place(export.map.exit)),
        end_size,
        Shape::Square,
        FINISH,
        'F',
    )?;
    let (x, y) = ((width - 1.0) / 2.0, height - 0.5 + 1.2 * margin);
    label(out, [x, y], lettering, "#444", &caption)?;
    writeln!(out, "</svg>")
}
