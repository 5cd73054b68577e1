//! Things that lie on the floor.

/// Something that is picked up by stepping on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// This many coins.
    Gold(u32),
    /// A flask for the lantern.
    Oil,
    /// Kept until it is drunk.
    Potion,
    /// Kept until it digs one wall.
    Pickaxe,
    /// Shows the floor at once.
    Map,
    /// A stronger blow for the rest of the run.
    Sword,
    /// Kept until it stops one blow.
    Shield,
}

impl Item {
    /// What it is called.
    pub const fn name(self) -> &'static str {
        self.words().0
    }

    /// What it does, in one line.
    pub const fn description(self) -> &'static str {
        self.words().1
    }

    const fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Gold(_) => ("Gold", "Adds to your score."),
            Self::Oil => ("Oil", "Refills a third of your lantern."),
            Self::Potion => ("Potion", "Drink it to regain 4 hearts."),
            Self::Pickaxe => ("Pickaxe", "Digs through one wall that you face."),
            Self::Map => ("Map", "Shows this whole floor, but not its monsters."),
            Self::Sword => ("Sword", "Your blows do 1 more damage."),
            Self::Shield => ("Shield", "Stops the next blow, and breaks."),
        }
    }
}
