//! A map as the symbols that it was written in, before it is known what they stand for.

use unicode_segmentation::UnicodeSegmentation;

use super::{Fault, OpenError, lines::Line};
use crate::map::{MAX_SIDE, Pos, Size};
use crate::text::Message;

/// A character, an emoji, a number or a word. An ASCII character is its own byte, so that most rows
/// are only copied, and any other is numbered from 128 as it is met.
pub(super) type Symbol = u8;
pub(super) const BLANK: Symbol = b' ';
/// The lines of a drawing. No text has this byte as a tile.
pub(super) const LINE: Symbol = 1;
const FIRST_NUMBERED: usize = 128;
/// The most characters that a tile takes up in a drawing of the largest map.
const MAX_PITCH: usize = 8;

/// Something for each symbol.
pub(super) type BySymbol<T> = [T; 256];

/// What kind of file the symbols are from, which says what can be taken for granted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Origin {
    /// Someone chose the symbols, so the usual ones have their usual meanings.
    #[default]
    Typed,
    /// The walls are [`LINE`], and nothing else is.
    Drawing,
    /// The symbols are places in a tileset, and mean nothing by themselves.
    Tileset,
}

pub(super) struct Row {
    /// Its line in the file.
    pub line: usize,
    pub symbols: Vec<Symbol>,
}

/// Rows of symbols. A short row is blank to its right.
#[derive(Default)]
pub(super) struct SymbolGrid {
    pub rows: Vec<Row>,
    pub origin: Origin,
    /// The characters or cells of a line that come before its row.
    pub indent: usize,
    /// The columns of a line that two tiles take up, beyond the usual two.
    pub stretch: usize,
    /// Whether wide characters are there twice, once for each column.
    pub is_widened: bool,
    /// What was assumed to find the rows.
    pub remarks: Vec<Message>,
    names: Vec<String>,
}

impl SymbolGrid {
    pub fn name(&self, symbol: Symbol) -> String {
        match usize::from(symbol).checked_sub(FIRST_NUMBERED) {
            Some(index) => self.names[index].clone(),
            None => char::from(symbol).into(),
        }
    }

    /// The symbol that is written as `name`, unless that is new and not ASCII.
    pub fn find(&self, name: &str) -> Option<Symbol> {
        // An emoji is the same with and without the mark that asks for colour.
        match name.trim_end_matches(['\u{fe0e}', '\u{fe0f}']) {
            "\u{a0}" | "\u{3000}" => Some(BLANK),
            name if name.len() == 1 => Some(name.as_bytes()[0]),
            name => {
                let index = self.names.iter().position(|known| known == name)?;
                Some((FIRST_NUMBERED + index) as Symbol)
            }
        }
    }

    /// The symbol that is written as `name`.
    pub fn intern(&mut self, name: &str) -> Result<Symbol, Fault> {
        if let Some(symbol) = self.find(name) {
            return Ok(symbol);
        }
        let symbol = Symbol::try_from(FIRST_NUMBERED + self.names.len());
        let symbol = symbol.map_err(|_| Fault::unclear(name))?;
        let name = name.trim_end_matches(['\u{fe0e}', '\u{fe0f}']);
        self.names.push(name.into());
        Ok(symbol)
    }

    /// Adds a row of one symbol for each character that a reader would see in `line`.
    pub fn push_characters(&mut self, line: Line) -> Result<(), OpenError> {
        let mut symbols = Vec::new();
        if line.text.is_ascii() {
            symbols.extend(line.text.bytes());
        } else {
            // Finding graphemes is slow, and needless where every character is known to stand alone.
            let alone = line.text.split_inclusive(|_| true);
            let known = alone.map(|character| self.find(character)).collect();
            match known {
                Some(known) => symbols = known,
                None => {
                    for (x, name) in characters(line.text).enumerate() {
                        let symbol = self.intern(name);
                        symbols.push(symbol.map_err(|fault| fault.at(line.number, x))?);
                    }
                }
            }
            symbols.shrink_to_fit();
        }
        self.push(line.number, symbols)
    }

    pub fn push(&mut self, line: usize, symbols: Vec<Symbol>) -> Result<(), OpenError> {
        if symbols.len() > MAX_PITCH * MAX_SIDE as usize || self.rows.len() == MAX_SIDE as usize {
            return Err(Fault::TooLarge.at(line, 0));
        }
        self.rows.push(Row { line, symbols });
        Ok(())
    }

    pub fn size(&self) -> Size {
        let widths = self.rows.iter().map(|row| row.symbols.len());
        Size::new(widths.max().unwrap_or(0) as u32, self.rows.len() as u32)
    }

    /// The symbol at `pos`, which must be in one of the rows.
    pub fn get(&self, pos: Pos) -> Symbol {
        let row = &self.rows[pos.y as usize].symbols;
        row.get(pos.x as usize).copied().unwrap_or(BLANK)
    }

    /// How often each symbol is written.
    pub fn counts(&self) -> BySymbol<usize> {
        // With one table, each count would wait for the one before it.
        let mut tables = [[0_u32; 256]; 4];
        for row in &self.rows {
            let (fours, rest) = row.symbols.as_chunks::<4>();
            for four in fours {
                for (table, &symbol) in tables.iter_mut().zip(four) {
                    table[usize::from(symbol)] += 1;
                }
            }
            for &symbol in rest {
                tables[0][usize::from(symbol)] += 1;
            }
        }
        std::array::from_fn(|symbol| tables.iter().map(|table| table[symbol] as usize).sum())
    }

    /// Where the symbols that pass `test` are written, in reading order.
    pub fn places<'a>(&'a self, test: &'a dyn Fn(Symbol) -> bool) -> impl Iterator<Item = Pos> {
        self.rows.iter().zip(0..).flat_map(move |(row, y)| {
            let found = row.symbols.iter().zip(0..);
            found.filter_map(move |(&symbol, x)| test(symbol).then_some(Pos::new(x, y)))
        })
    }

    /// Places `fault` in the file.
    pub fn fault(&self, pos: Pos, fault: Fault) -> OpenError {
        let column = self.indent + pos.x as usize * (2 + self.stretch) / 2;
        fault.at(self.rows[pos.y as usize].line, column)
    }

    /// Refuses the first symbol that passes `test`.
    pub fn refuse(&self, test: &dyn Fn(Symbol) -> bool) -> Result<(), OpenError> {
        match self.places(test).next() {
            Some(pos) => Err(self.fault(pos, Fault::unclear(&self.name(self.get(pos))))),
            None => Ok(()),
        }
    }
}

/// The symbols that `counts` has, the commonest first.
pub(super) fn by_count(counts: &BySymbol<usize>) -> Vec<Symbol> {
    let mut symbols = Vec::new();
    for symbol in (0..=Symbol::MAX).filter(|&symbol| counts[usize::from(symbol)] > 0) {
        let count = |symbol: Symbol| counts[usize::from(symbol)];
        let place = symbols.partition_point(|&other| count(other) >= count(symbol));
        symbols.insert(place, symbol);
    }
    symbols
}

/// The symbol that is commonest in `symbols`, and how often it is there.
pub(super) fn commonest(symbols: impl Iterator<Item = Symbol>) -> (Symbol, usize) {
    let mut counts = [0; 256];
    symbols.for_each(|symbol| counts[usize::from(symbol)] += 1);
    let first = by_count(&counts).first().copied().unwrap_or(BLANK);
    (first, counts[usize::from(first)])
}

/// What a reader would see as the characters of `text`, of which an emoji is one.
pub(super) fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}
