//! What a symbol can stand for, and what the well-known ones usually do.

use crate::{
    formats::{
        End, OpenError, OpenOptions,
        symbols::{BLANK, BySymbol, LINE, Origin, Symbol, SymbolGrid, characters},
    },
    map::Tile,
};

/// These only tell which of two markers is which. Any symbol that occurs once can be a marker.
const START_NAMES: &str = "p a i m r @ < ^ 2 🟩 🟢 🐭 🐁 🚶 起 入 始 start entrance in";
const GOAL_NAMES: &str = "f b x t z d $ > ! 3 9 🟥 🔴 🏁 🧀 🚩 终 終 出 goal end exit finish out";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Wall,
    Floor,
    /// Open ground that stays open when wall and floor are swapped.
    Route,
    Marker(End),
}

impl Role {
    /// The name of the option that gives this role.
    pub fn word(self) -> &'static str {
        match self {
            Self::Wall => "wall",
            Self::Floor | Self::Route => "floor",
            Self::Marker(End::Start) => "start",
            Self::Marker(End::Goal) => "goal",
        }
    }

    pub fn tile(self, invert: bool) -> Tile {
        match (self, invert) {
            (Self::Wall, false) | (Self::Floor, true) => Tile::Wall,
            (Self::Marker(end), _) => end.tile(),
            _ => Tile::Corridor,
        }
    }
}

/// The role of each symbol that has one.
#[derive(Clone, Copy)]
pub(super) struct Legend(pub BySymbol<Option<Role>>);

impl Legend {
    const EMPTY: Self = Self([None; 256]);

    pub fn get(&self, symbol: Symbol) -> Option<Role> {
        self.0[usize::from(symbol)]
    }

    pub fn set(&mut self, symbol: Symbol, role: Role) {
        self.0[usize::from(symbol)] = Some(role);
    }

    /// What `options` say about `symbols`, which are those of `grid`.
    pub fn given(
        grid: &SymbolGrid,
        symbols: &[Symbol],
        options: &OpenOptions,
    ) -> Result<Self, OpenError> {
        let find = |name| grid.find(name).filter(|symbol| symbols.contains(symbol));
        let mut legend = Self::EMPTY;
        for (text, role) in [
            (&options.wall, Role::Wall),
            (&options.floor, Role::Floor),
            (&options.start, Role::Marker(End::Start)),
            (&options.goal, Role::Marker(End::Goal)),
        ] {
            let Some(text) = text else { continue };
            let listed: Option<Vec<Symbol>> = text.split(',').map(find).collect();
            let named = listed.unwrap_or_else(|| characters(text).filter_map(find).collect());
            if named.is_empty() {
                return Err(OpenError::NoSuchSymbol(text.clone()));
            }
            for symbol in named {
                if legend.get(symbol).is_some_and(|other| other != role) {
                    return Err(OpenError::TwoRoles(grid.name(symbol)));
                }
                legend.set(symbol, role);
            }
        }
        Ok(legend)
    }

    /// What `symbols`, the commonest first, stand for unless the maze shows otherwise.
    pub fn customary(grid: &SymbolGrid, symbols: &[Symbol]) -> Self {
        let mut legend = Self::EMPTY;
        legend.set(BLANK, Role::Floor);
        match grid.origin {
            Origin::Tileset => return legend,
            Origin::Drawing => legend.set(LINE, Role::Wall),
            Origin::Typed => {}
        }
        for &symbol in symbols {
            let role = match &*grid.name(symbol) {
                "#" | "■" | "█" | "⬛" if grid.origin == Origin::Typed => Role::Wall,
                "." | "·" | "○" | "□" | "⬜" => Role::Floor,
                "*" => Role::Route,
                "S" | "s" => Role::Marker(End::Start),
                "E" | "e" | "G" | "g" => Role::Marker(End::Goal),
                _ => continue,
            };
            legend.set(symbol, role);
        }
        // Among other characters, a digit is as likely to be a marker.
        let mut ground = symbols
            .iter()
            .filter(|&&symbol| matches!(legend.get(symbol), None | Some(Role::Wall | Role::Floor)));
        if let Some(b'0'..=b'2') = ground.next() {
            let is_one_two = matches!(ground.next(), None | Some(b'1' | b'2'))
                && symbols.contains(&b'2')
                && !symbols.contains(&b'0');
            legend.set(b'0', Role::Floor);
            legend.set(b'1', if is_one_two { Role::Floor } else { Role::Wall });
            legend.set(b'2', if is_one_two { Role::Wall } else { Role::Route });
        }
        legend
    }
}

/// The end that a marker of this name usually is.
pub(super) fn usual_end(name: &str) -> Option<End> {
    let is_in = |names: &str| {
        names
            .split(' ')
            .any(|known| known.eq_ignore_ascii_case(name))
    };
    let mut ends = End::BOTH.into_iter().zip([START_NAMES, GOAL_NAMES]);
    ends.find(|(_, names)| is_in(names)).map(|(end, _)| end)
}
