//! Reading any map, whose format is told from its content.

use super::{
    OpenError, OpenOptions, Opened,
    ends::{self, Sketch},
    graph, legend, limits, lines, micromouse, moving_ai,
    page::Page,
    picture, terrain_text, text, tiled, typed,
};
use crate::map::Size;

/// Reads a map of tiles in any format but `graph`, and chooses its start and goal.
///
/// ```
/// use clew::formats::{OpenOptions, open};
///
/// let opened = open(b"%%%%%\n%P .%\n%%%%%\n", &OpenOptions::default())?;
/// assert_eq!(opened.map.entrance.distance(opened.map.exit), 2);
/// # Ok::<(), clew::formats::OpenError>(())
/// ```
pub fn open(bytes: &[u8], options: &OpenOptions) -> Result<Opened, OpenError> {
    limits::check(bytes)?;
    check_options(options)?;
    if picture::recognises(bytes) {
        return without_legend(picture::read(bytes, options.invert)?, options);
    }
    let text = lines::decode(bytes);
    if graph::recognises(&text) {
        return Err(OpenError::Unsupported(crate::msg!("file-kind-graph")));
    }
    if tiled::recognises(&text) {
        return check_has_costs(tiled::read(&text, options)?, options);
    }
    if terrain_text::recognises(&text) {
        return without_legend(text::read_terrain(&text, options.invert)?, options);
    }
    if options.costs {
        let start = &text[..text.floor_char_boundary(limits::START_BYTES)];
        if moving_ai::find(&lines::split(start)?).is_some() {
            return Err(OpenError::NoCosts);
        }
        return ends::choose(typed::read_costs(&text)?, options);
    }
    if let Some(sketch) = micromouse::read(&text, options)? {
        return without_legend(sketch, options);
    }
    if let Some(symbols) = typed::read_array(&text)? {
        return legend::read(symbols, options);
    }
    let lines = lines::split(&text)?;
    if let Some(lines) = moving_ai::find(&lines) {
        return without_legend(moving_ai::read(lines, options.invert)?.into(), options);
    }
    let page = Page::new(&lines)?;
    if !options.names_symbols() && text::recognises(&page) {
        return ends::choose(text::read_page(&page, options.invert)?.into(), options);
    }
    legend::read(typed::read_page(&page, options)?, options)
}

/// Reads a picture that is already decoded, such as one from the clipboard: four bytes a pixel,
/// row by row.
pub fn open_pixels(
    width: u32,
    height: u32,
    rgba: &[u8],
    options: &OpenOptions,
) -> Result<Opened, OpenError> {
    let sketch = picture::read_rgba(Size::new(width, height), rgba, options.invert)?;
    without_legend(sketch, options)
}

/// Finishes a map whose format leaves no symbol to be explained.
fn without_legend(sketch: Sketch, options: &OpenOptions) -> Result<Opened, OpenError> {
    if options.names_symbols() {
        return Err(OpenError::NoSymbols);
    }
    check_has_costs(ends::choose(sketch, options)?, options)
}

fn check_options(options: &OpenOptions) -> Result<(), OpenError> {
    if options.costs && (options.invert || options.names_symbols()) {
        return Err(OpenError::CostsAndLegend);
    }
    Ok(())
}

/// Asking for costs does no harm where a file states its own, and is a mistake in any other that is no matrix.
pub(super) fn check_has_costs(opened: Opened, options: &OpenOptions) -> Result<Opened, OpenError> {
    if options.costs && !opened.map.grid.has_terrain() {
        return Err(OpenError::NoCosts);
    }
    Ok(opened)
}
