//! All that a bot may know. The run is private to this file, so a bot cannot look behind the fog.

use clew::{
    map::{Keys, Pos, Size, Tile},
    modes::descent::{Hero, Item, Monster, Phase, Run},
};

#[derive(Clone, Copy)]
pub struct View<'a>(&'a Run);

impl<'a> View<'a> {
    pub fn of(run: &'a Run) -> Self {
        Self(run)
    }

    pub fn phase(self) -> Phase {
        self.0.phase()
    }

    pub fn hero(self) -> &'a Hero {
        self.0.hero()
    }

    pub fn size(self) -> Size {
        self.0.level().grid().size()
    }

    pub fn player(self) -> Pos {
        self.0.level().player()
    }

    pub fn keys(self) -> Keys {
        self.0.level().keys()
    }

    /// The tile, if it has been seen.
    #[inline]
    pub fn tile(self, pos: Pos) -> Option<Tile> {
        let level = self.0.level();
        level.is_known(pos).then(|| level.grid().get(pos))
    }

    pub fn items(self) -> impl Iterator<Item = (Pos, Item)> {
        let level = self.0.level();
        self.0
            .items()
            .iter()
            .copied()
            .filter(|&(pos, _)| level.is_known(pos))
    }

    /// Those in view, and remembered sleepers.
    pub fn monsters(self) -> impl Iterator<Item = &'a Monster> {
        self.0.known_monsters()
    }

    /// The tiles that monsters in view are about to charge across.
    pub fn charge_lines(self) -> impl Iterator<Item = Pos> {
        self.0
            .visible_monsters()
            .flat_map(|monster| self.0.charge_line(monster))
    }
}
