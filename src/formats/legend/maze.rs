//! A grid of symbols that is fit to be a map, and the tiles that a legend makes of it.

use super::{
    roles::{Legend, Role, usual_end},
    shape::{IN_QUESTION, MARKER},
};
use crate::{
    formats::{
        Fault, OpenError,
        page::mode,
        symbols::{BLANK, BySymbol, LINE, Origin, Row, Symbol, SymbolGrid, by_count},
    },
    map::{Grid, MAX_SIDE, Pos, Tile},
};

pub(super) struct Maze {
    pub grid: SymbolGrid,
    /// Those that it has, the commonest first.
    pub symbols: Vec<Symbol>,
    pub custom: Legend,
    counts: BySymbol<usize>,
}

impl Maze {
    pub fn new(grid: SymbolGrid) -> Result<Self, OpenError> {
        let size = grid.size();
        if size.area() == 0 {
            return Err(OpenError::NoRows);
        }
        if size.width.max(size.height) > MAX_SIDE {
            return Err(OpenError::TooLarge);
        }
        let mut counts = grid.counts();
        check_symbols(&grid, &counts)?;
        let trimmed = size.area() - counts.iter().sum::<usize>();
        if trimmed > 0 {
            check_short_rows(&grid, &counts)?;
        }
        counts[usize::from(BLANK)] += trimmed;
        let symbols = by_count(&counts);
        Ok(Self {
            custom: Legend::customary(&grid, &symbols),
            grid,
            symbols,
            counts,
        })
    }

    pub fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    /// Symbols as a message shows them.
    pub fn quote(&self, symbols: &[Symbol]) -> String {
        let quoted = |&symbol: &Symbol| format!("'{}'", self.grid.name(symbol));
        symbols.iter().map(quoted).collect::<Vec<_>>().join(", ")
    }

    pub fn tiles(&self, tile_of: &dyn Fn(Symbol) -> Tile) -> Grid {
        let tiles: BySymbol<Tile> = std::array::from_fn(|symbol| tile_of(symbol as Symbol));
        let mut grid = Grid::new(self.grid.size());
        for (row, y) in self.grid.rows.iter().zip(0..) {
            let (written, trimmed) = grid.row_mut(y).split_at_mut(row.symbols.len());
            for (tile, &symbol) in written.iter_mut().zip(&row.symbols) {
                *tile = tiles[usize::from(symbol)];
            }
            trimmed.fill(tiles[usize::from(BLANK)]);
        }
        grid
    }

    /// The map if `wall` were the only wall.
    pub fn walled_by(&self, wall: Symbol) -> Grid {
        self.tiles(&|symbol| {
            if symbol == wall {
                Tile::Wall
            } else {
                Tile::Corridor
            }
        })
    }

    /// The map as far as `legend` knows it, to ask where the symbols `in_question` lie.
    pub fn trial(&self, legend: &Legend, in_question: &[Symbol]) -> Grid {
        self.tiles(&|symbol| match legend.get(symbol) {
            _ if in_question.contains(&symbol) => IN_QUESTION,
            Some(Role::Marker(_)) => MARKER,
            None if self.count(symbol) == 1 => MARKER,
            role => role.unwrap_or(Role::Wall).tile(false),
        })
    }
}

/// Refuses what is no tile in any legend: a control character, a byte that did not decode, or a
/// cell such as `NaN` or `0.5` among the real ones.
fn check_symbols(grid: &SymbolGrid, counts: &BySymbol<usize>) -> Result<(), OpenError> {
    let mut junk = by_count(counts);
    let ground = junk[..junk.len().min(2)].to_vec();
    junk.retain(|&symbol| {
        let name = grid.name(symbol);
        let is_ground = ground.contains(&symbol) && counts[usize::from(symbol)] > 1;
        let is_meant = name.parse::<i32>().is_ok()
            || usual_end(&name).is_some()
            || is_ground && name.contains(char::is_alphabetic);
        name.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER)
            && (symbol, grid.origin) != (LINE, Origin::Drawing)
            || name.is_ascii() && name.len() > 1 && !is_meant
    });
    match junk[..] {
        [] => Ok(()),
        _ => grid.refuse(&|symbol| junk.contains(&symbol)),
    }
}

/// Rows may be short only where the floor is blank and an editor may have trimmed it.
fn check_short_rows(grid: &SymbolGrid, counts: &BySymbol<usize>) -> Result<(), OpenError> {
    let length = |row: &Row| row.symbols.len();
    let ragged = |y: usize, expected: usize| {
        let found = length(&grid.rows[y]);
        let pos = Pos::new(found.min(expected) as i32, y as i32);
        Err(grid.fault(pos, Fault::Ragged { found, expected }))
    };
    let has = |symbol: Symbol| counts[usize::from(symbol)] > 0;
    let has_visible_floor =
        has(b'0') || has(b'.') || counts.iter().filter(|&&count| count > 1).count() > 1;
    if has_visible_floor && !has(BLANK) {
        let expected = length(&grid.rows[0]);
        let odd = grid.rows.iter().position(|row| length(row) != expected);
        return odd.map_or(Ok(()), |y| ragged(y, expected));
    }

    // In a maze whose right wall is straight, a row that is out of line has been damaged.
    let sample: Vec<usize> = grid.rows.iter().take(64).map(length).collect();
    let usual = mode(&sample);
    let mut whole = grid.rows.iter().filter(|row| length(row) == usual);
    let wall = whole.next().and_then(|row| row.symbols.last());
    let walled = 1 + whole.filter(|row| row.symbols.last() == wall).count();
    let [.., above, last] = &grid.rows[..] else {
        return Ok(());
    };
    let top = grid.rows[0]
        .symbols
        .iter()
        .filter(|&symbol| Some(symbol) == wall);
    if 4 * top.count() < 3 * usual || walled < 2 || walled + 3 < grid.rows.len() {
        return Ok(());
    }
    let bare = above.symbols.get(length(last)..).unwrap_or_default();
    let is_open = |symbols: &[Symbol]| symbols.iter().any(|symbol| Some(symbol) != wall);
    let is_begun = last.symbols.first() == wall && (length(last) == 1 || is_open(&last.symbols));
    if bare.len() > 2 && (is_open(bare) || is_begun) {
        return Err(OpenError::CutShort);
    }
    let is_shifted = |row: &Row| length(row).abs_diff(usual) == 1 && row.symbols.last() == wall;
    let lacks_only_a_corner = |y: usize| {
        let row = &grid.rows[y];
        (y == 0 || y + 1 == grid.rows.len()) && length(row) < usual && !is_open(&row.symbols[1..])
    };
    let mut shifted = (0..grid.rows.len()).filter(|&y| is_shifted(&grid.rows[y]));
    match (shifted.next(), shifted.next()) {
        (Some(y), None) if walled > 3 && !lacks_only_a_corner(y) => ragged(y, usual),
        _ => Ok(()),
    }
}
