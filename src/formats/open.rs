//! Reading any map, whose format is told from its content.

use super::{
    OpenError, OpenOptions, Opened,
    ends::{self, Sketch},
    graph, legend, limits, lines, micromouse, moving_ai,
    page::Page,
    picture, text, tiled, typed,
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
    if picture::recognises(bytes) {
        return without_legend(picture::read(bytes, options.invert)?, options);
    }
    let text = lines::decode(bytes);
    if graph::recognises(&text) {
        return Err(OpenError::Unsupported(crate::msg!("file-kind-graph")));
    }
    if tiled::recognises(&text) {
        return tiled::read(&text, options);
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
    ends::choose(sketch, options)
}
