//! Mazes drawn in lines: `+--+`, box characters, `_` and `|`, or half blocks.
//!
//! Each post, wall and cell is one tile, so a move from cell to cell is two steps.

use crate::msg;
use crate::{
    formats::{
        Fault, OpenError,
        lines::Line,
        page::Page,
        symbols::{BLANK, BySymbol, LINE, Origin, Row, Symbol, SymbolGrid, by_count},
    },
    map::Pos,
};

const POSTS: &str = "+o.:*·•";
const ACROSS: &str = "-_=—─━═";
const UPRIGHT: &str = "|│┃║";
/// The box characters that reach the line below.
const DOWNWARD: &str = "│┃║┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬";
const OUT_OF_LINE: Fault = Fault::Expected(msg!("file-wants-walls-in-line"));

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// Lines of posts and lines of cells take turns.
    Posts,
    /// Every line is one of posts in box characters, and the cells lie between lines.
    Boxes,
    /// A line has its cells and the walls under them.
    Underscores,
    /// A line has two rows of tiles.
    HalfBlocks,
}

fn is_box(c: char) -> bool {
    ('─'..='╿').contains(&c)
}

/// How the page is drawn, if it begins as a drawing does.
pub(super) fn style(page: &Page) -> Option<Style> {
    let top = page.rows[0].text.trim();
    let corner = top.chars().next()?;
    let has_across = |text: &str| text.contains(|c| ACROSS.contains(c));
    if top.contains(['▀', '▄']) && top.chars().all(|c| "▀▄█ ".contains(c)) {
        return Some(Style::HalfBlocks);
    }
    if top.contains('_') && top.chars().all(|c| "_. ".contains(c)) && page.has("|") {
        return Some(Style::Underscores);
    }
    let is_post = match corner {
        '+' | 'o' => has_across(top) || page.has("|"),
        _ => (is_box(corner) || POSTS.contains(corner)) && has_across(top) && page.has(UPRIGHT),
    };
    // Two in a row are a wall of that character.
    if !is_post || top.contains(&format!("{corner}{corner}")) {
        return None;
    }
    let has_post = |row: &&Line| row.text.contains(|c| is_box(c) && !UPRIGHT.contains(c));
    let crossed = page.rows.iter().filter(has_post);
    let is_dense = is_box(corner) && 3 * crossed.count() > 2 * page.rows.len();
    Some(if is_dense { Style::Boxes } else { Style::Posts })
}

/// What a character draws.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    None,
    Across,
    Upright,
    Post,
}

struct Drawing {
    grid: SymbolGrid,
    strokes: BySymbol<Stroke>,
    /// The columns from one post to the next.
    pitch: usize,
    last_post: usize,
}

/// One symbol for each tile of a drawing that has one for each column.
pub(super) fn read(grid: SymbolGrid, style: Style) -> Result<SymbolGrid, OpenError> {
    let mut drawing = Drawing::new(grid, style)?;
    let mut rows = Vec::new();
    let lines = drawing.grid.rows.len();
    for y in 0..lines {
        let tiles = match style {
            Style::Posts if y % 2 == 0 => vec![drawing.post_row(y)?],
            Style::Posts => vec![drawing.cell_row(y, false)?],
            Style::Boxes if y + 1 == lines => vec![drawing.post_row(y)?],
            Style::Boxes => vec![drawing.post_row(y)?, drawing.row_below_boxes(y)],
            Style::Underscores if y == 0 => vec![drawing.underscore_row(y)],
            Style::Underscores => vec![drawing.cell_row(y, true)?, drawing.underscore_row(y)],
            Style::HalfBlocks => drawing.half_rows(y)?,
        };
        let Row { line, symbols } = &mut drawing.grid.rows[y];
        // A large drawing is not held twice.
        *symbols = Vec::new();
        rows.extend(tiles.into_iter().map(|symbols| Row {
            line: *line,
            symbols,
        }));
    }
    if style == Style::Posts && lines.is_multiple_of(2) {
        let fault = Fault::Expected(msg!("file-wants-posts-below"));
        return Err(fault.at(rows[lines - 1].line, 0));
    }
    // An odd number of rows leaves half a line unused.
    rows.retain(|row| style != Style::HalfBlocks || row.symbols.contains(&LINE));
    let mut grid = drawing.grid;
    (grid.rows, grid.origin, grid.stretch) = (rows, Origin::Drawing, drawing.pitch - 2);
    Ok(grid)
}

impl Drawing {
    fn new(grid: SymbolGrid, style: Style) -> Result<Self, OpenError> {
        let corner = grid.get(Pos::default());
        let mut strokes = [Stroke::None; 256];
        for symbol in by_count(&grid.counts()) {
            strokes[usize::from(symbol)] = match grid.name(symbol).chars().next() {
                Some(c) if ACROSS.contains(c) => Stroke::Across,
                Some(c) if UPRIGHT.contains(c) => Stroke::Upright,
                Some(c) if is_box(c) || c == '+' => Stroke::Post,
                Some(c) if c == ':' || symbol == corner && POSTS.contains(c) => Stroke::Post,
                _ => Stroke::None,
            };
        }
        let last_post = grid.size().width as usize - 1;
        let mut drawing = Self {
            grid,
            strokes,
            pitch: 2,
            last_post,
        };
        if style != Style::HalfBlocks {
            drawing.find_posts(style)?;
        }
        Ok(drawing)
    }

    /// Finds the widest spacing that every post fits. Some drawings leave out posts along a wall.
    fn find_posts(&mut self, style: Style) -> Result<(), OpenError> {
        let step = if style == Style::Posts { 2 } else { 1 };
        let (mut pitch, mut last_post) = (0, 0);
        for (y, row) in self.grid.rows.iter().enumerate().step_by(step) {
            for (x, &symbol) in row.symbols.iter().enumerate() {
                let is_post = match self.stroke(symbol) {
                    Stroke::Post => style != Style::Underscores,
                    stroke => stroke == Stroke::Upright,
                };
                if is_post && x > 0 {
                    (pitch, last_post) = (common_divisor(pitch, x), last_post.max(x));
                    if pitch == 1 {
                        return Err(self.fault(x, y, OUT_OF_LINE));
                    }
                }
            }
        }
        (self.pitch, self.last_post) = (pitch.max(2), last_post);
        let is_too_long = |row: &Row| row.symbols.len() > last_post + 1;
        match self.grid.rows.iter().position(is_too_long) {
            Some(y) => Err(self.fault(
                last_post + 1,
                y,
                Fault::Expected(msg!("file-wants-line-end")),
            )),
            None => Ok(()),
        }
    }

    fn stroke(&self, symbol: Symbol) -> Stroke {
        self.strokes[usize::from(symbol)]
    }

    fn fault(&self, x: usize, y: usize, fault: Fault) -> OpenError {
        self.grid.fault(Pos::new(x as i32, y as i32), fault)
    }

    /// For each tile of line `y`: its first column, whether it is in line with the posts, and its
    /// symbols, of which there are fewer where the line ends early.
    fn spans(&self, y: usize) -> impl Iterator<Item = (usize, bool, &[Symbol])> {
        let symbols = &self.grid.rows[y].symbols;
        (0..=2 * (self.last_post / self.pitch)).map(move |tile| {
            let (x, is_narrow) = (tile / 2 * self.pitch + tile % 2, tile % 2 == 0);
            let end = x + if is_narrow { 1 } else { self.pitch - 1 };
            (
                x,
                is_narrow,
                &symbols[x.min(symbols.len())..end.min(symbols.len())],
            )
        })
    }

    /// What is written in an open tile. A letter there counts before a route's mark.
    fn content(&self, span: &[Symbol]) -> Symbol {
        let written = span
            .iter()
            .copied()
            .filter(|&symbol| self.stroke(symbol) == Stroke::None);
        let rank = |symbol: &Symbol| (*symbol != BLANK, !b"*.".contains(symbol));
        written.max_by_key(rank).unwrap_or(BLANK)
    }

    fn post_row(&self, y: usize) -> Result<Vec<Symbol>, OpenError> {
        let is_post = |&symbol: &Symbol| self.stroke(symbol) != Stroke::None;
        let is_across = |&symbol: &Symbol| self.stroke(symbol) == Stroke::Across;
        let symbols = &self.grid.rows[y].symbols;
        if symbols
            .iter()
            .all(|&symbol| symbol == b'|' || !is_post(&symbol))
        {
            return Err(self.fault(0, y, Fault::Expected(msg!("file-wants-posts"))));
        }
        let tile = |(x, is_narrow, span): (usize, bool, &[Symbol])| match span {
            [symbol] if is_narrow && is_post(symbol) => Ok(LINE),
            _ if !span.iter().any(is_across) => Ok(self.content(span)),
            _ if span.iter().all(is_across) && span.len() == self.pitch - 1 => Ok(LINE),
            _ => Err(self.fault(x, y, OUT_OF_LINE)),
        };
        self.spans(y).map(tile).collect()
    }

    fn cell_row(&self, y: usize, has_underscores: bool) -> Result<Vec<Symbol>, OpenError> {
        let tile = |(x, is_narrow, span): (usize, bool, &[Symbol])| {
            for (&symbol, x) in span.iter().zip(x..) {
                match self.stroke(symbol) {
                    Stroke::Upright if is_narrow => return Ok(LINE),
                    Stroke::Across if has_underscores => {}
                    Stroke::None => {}
                    // A route may be drawn in the same character as the posts.
                    Stroke::Post if symbol.is_ascii() && !is_narrow => {}
                    Stroke::Post if symbol.is_ascii() && has_underscores => {}
                    Stroke::Post if is_narrow => {
                        let expected = msg!("file-wants-cells");
                        return Err(self.fault(x, y, Fault::Expected(expected)));
                    }
                    _ => return Err(self.fault(x, y, OUT_OF_LINE)),
                }
            }
            Ok(self.content(span))
        };
        self.spans(y).map(tile).collect()
    }

    fn underscore_row(&self, y: usize) -> Vec<Symbol> {
        let is_wall =
            |(_, is_narrow, span): (usize, bool, &[Symbol])| is_narrow || span.contains(&b'_');
        self.spans(y).map(is_wall).map(line_or_blank).collect()
    }

    fn row_below_boxes(&self, y: usize) -> Vec<Symbol> {
        let downward = DOWNWARD.split_inclusive(|_| true);
        let downward: Vec<Symbol> = downward.filter_map(|name| self.grid.find(name)).collect();
        let is_wall =
            |(_, _, span): (usize, bool, &[Symbol])| span.iter().any(|s| downward.contains(s));
        self.spans(y).map(is_wall).map(line_or_blank).collect()
    }

    fn half_rows(&self, y: usize) -> Result<Vec<Vec<Symbol>>, OpenError> {
        let symbols = &self.grid.rows[y].symbols;
        let [full, upper, lower] = ["█", "▀", "▄"].map(|name| self.grid.find(name));
        let is_block = |&symbol: &Symbol| [full, upper, lower, Some(BLANK)].contains(&Some(symbol));
        if let Some(x) = symbols.iter().position(|symbol| !is_block(symbol)) {
            // A letter covers two tiles, and hides whether either is a wall.
            return Err(self.fault(x, y, Fault::Expected(msg!("file-wants-block"))));
        }
        let row = |half| {
            let is_wall = |&symbol: &Symbol| [full, half].contains(&Some(symbol));
            symbols.iter().map(is_wall).map(line_or_blank).collect()
        };
        Ok(vec![row(upper), row(lower)])
    }
}

fn line_or_blank(is_wall: bool) -> Symbol {
    if is_wall { LINE } else { BLANK }
}

fn common_divisor(one: usize, other: usize) -> usize {
    match one {
        0 => other,
        _ => common_divisor(other % one, one),
    }
}
