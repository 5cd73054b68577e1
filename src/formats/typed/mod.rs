//! Mazes that people type and programs print. Each layout is cut into symbols here, and
//! [`legend`](super::legend) works out what they stand for.

mod array;
mod cells;
mod characters;
mod costs;
mod drawing;
mod table;

use super::{OpenError, OpenOptions, page::Page, symbols::SymbolGrid};
pub(super) use array::read as read_array;
pub(super) use costs::read as read_costs;

pub(super) fn read_page(page: &Page, options: &OpenOptions) -> Result<SymbolGrid, OpenError> {
    if table::recognises(page) {
        return table::read(page);
    }
    let (indent, rows) = page.tidy_rows();
    let grid = characters::split(&rows, indent)?;
    // Whoever names the walls has characters in mind, and not lines.
    match drawing::style(page).filter(|_| options.wall.is_none()) {
        Some(style) => drawing::read(grid, style),
        None => {
            characters::check_has_no_blank_line(page, &grid)?;
            characters::into_tiles(grid)
        }
    }
}
