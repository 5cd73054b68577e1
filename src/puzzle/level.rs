//! A layout that has been checked, and can be played.

use super::layout::Layout;
use super::state::{Cell, MAX_BOULDERS, MAX_CRACKS, MAX_SIDE, State};
use super::tile::{Elements, Portal, Tile};
use crate::map::{Pos, Size};
use crate::msg;
use crate::text::Message;

/// The longest name of a level, in characters.
pub const MAX_NAME: usize = 60;

/// Why a layout cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub enum LevelError {
    /// A side is longer than [`MAX_SIDE`].
    TooLarge(Size),
    /// It lacks the start or the exit.
    Missing(Tile),
    /// It has more of a tile than a level may.
    TooMany {
        /// Which tile.
        tile: Tile,
        /// How many there may be.
        limit: usize,
        /// The first that is over the limit.
        at: Pos,
    },
    /// A portal has no twin.
    LonePortal(Portal, Pos),
}

impl LevelError {
    /// The cause, for a player.
    pub fn message(self) -> Message {
        let symbol = |tile: Tile| tile.symbol().to_string();
        match self {
            Self::TooLarge(size) => msg!("puzzle-fault-size", size, most = MAX_SIDE),
            Self::Missing(tile) => msg!("puzzle-fault-missing", symbol = symbol(tile)),
            Self::TooMany { tile, limit, .. } => {
                msg!("puzzle-fault-too-many", symbol = symbol(tile), limit)
            }
            Self::LonePortal(pair, _) => msg!(
                "puzzle-fault-lone-portal",
                symbol = symbol(Tile::Portal(pair))
            ),
        }
    }

    /// The square at fault, if one is.
    pub fn pos(self) -> Option<Pos> {
        match self {
            Self::TooLarge(_) | Self::Missing(_) => None,
            Self::TooMany { at, .. } | Self::LonePortal(_, at) => Some(at),
        }
    }
}

/// A tile, and how many of its kind come before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Square {
    pub tile: Tile,
    pub ordinal: u8,
}

/// A puzzle. It may have no way out; a [`Solver`](super::Solver) tells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    name: String,
    layout: Layout,
    squares: Vec<Square>,
    portals: [[Cell; 2]; 3],
    start: State,
    pub(super) exit: Cell,
}

impl Level {
    /// Checks `layout`, and makes it a level with no name.
    pub fn new(layout: Layout) -> Result<Self, LevelError> {
        let size = layout.size();
        if size.width.max(size.height) > MAX_SIDE {
            return Err(LevelError::TooLarge(size));
        }
        let wall = Square {
            tile: Tile::Wall,
            ordinal: 0,
        };
        let mut squares = vec![wall; Cell::count(size.height)];
        let (mut start, mut exit) = (State::EMPTY, Cell::NOWHERE);
        let mut portals = [[Cell::NOWHERE; 2]; 3];
        let mut cracks = [Cell::NOWHERE; MAX_CRACKS];
        for (at, tile) in layout.iter() {
            let cell = Cell::at(at);
            squares[cell.index()].tile = tile;
            let places = match tile {
                Tile::Start => std::slice::from_mut(&mut start.hero),
                Tile::Exit => std::slice::from_mut(&mut exit),
                Tile::Minotaur => std::slice::from_mut(&mut start.minotaur),
                Tile::Boulder => &mut start.boulders[..MAX_BOULDERS],
                Tile::Portal(pair) => &mut portals[pair as usize],
                Tile::Crack => &mut cracks,
                _ => continue,
            };
            let limit = places.len();
            let free = places.iter().position(|&place| place == Cell::NOWHERE);
            let ordinal = free.ok_or(LevelError::TooMany { tile, limit, at })?;
            places[ordinal] = cell;
            squares[cell.index()].ordinal = ordinal as u8;
        }
        for (cell, tile) in [(start.hero, Tile::Start), (exit, Tile::Exit)] {
            if cell == Cell::NOWHERE {
                return Err(LevelError::Missing(tile));
            }
        }
        for (pair, [first, second]) in Portal::ALL.into_iter().zip(portals) {
            if first != Cell::NOWHERE && second == Cell::NOWHERE {
                return Err(LevelError::LonePortal(pair, first.pos()));
            }
        }
        Ok(Self {
            name: String::new(),
            layout,
            squares,
            portals,
            start,
            exit,
        })
    }

    /// The same level called `name`, kept to one line of [`MAX_NAME`] characters.
    #[must_use]
    pub fn named(self, name: &str) -> Self {
        let printable = name.chars().map(|c| if c.is_control() { ' ' } else { c });
        let name: String = printable
            .skip_while(|c| c.is_whitespace())
            .take(MAX_NAME)
            .collect();
        let name = name.trim_end().to_owned();
        Self { name, ..self }
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its tiles before the first move.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Its width and height.
    pub fn size(&self) -> Size {
        self.layout.size()
    }

    /// The elements that it has a tile of.
    pub fn elements(&self) -> Elements {
        self.layout.elements()
    }

    /// The state before the first move.
    pub fn start(&self) -> State {
        self.start
    }

    /// Where the exit is.
    pub fn exit(&self) -> Pos {
        self.exit.pos()
    }

    #[inline]
    pub(super) fn square(&self, cell: Cell) -> Square {
        self.squares[cell.index()]
    }

    #[inline]
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.square(cell).tile
    }

    /// Where a move that ends on `cell` leaves the hero: on its twin, if it is a portal.
    #[inline]
    pub(super) fn landing(&self, cell: Cell) -> Cell {
        let Square { tile, ordinal } = self.square(cell);
        match tile {
            Tile::Portal(pair) => self.portals[pair as usize][usize::from(ordinal == 0)],
            _ => cell,
        }
    }
}
