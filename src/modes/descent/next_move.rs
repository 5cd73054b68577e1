//! The move that a monster has committed to.

use strum::IntoStaticStr;

use crate::map::{Direction, Pos};
use crate::text::Message;

/// A sort of move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MoveKind {
    /// Nothing.
    Rest,
    /// It walks, and hurts nobody.
    Step,
    /// It opens a door, or batters it.
    Force,
    /// It runs along a line, and hits the first body there.
    Charge,
    /// It hits everyone on a short line.
    Thrust,
    /// It hits everyone on three tiles abreast, beside it.
    Sweep,
    /// It hits everyone on three tiles abreast, from afar.
    Volley,
}

impl MoveKind {
    /// Whether it hurts.
    pub const fn is_attack(self) -> bool {
        !matches!(self, Self::Rest | Self::Step | Self::Force)
    }

    /// A few words for it, such as "about to charge".
    pub fn name(self) -> Message {
        Message::of("descent-move", self)
    }
}

/// What a monster will do after the player's turn, unless it is stunned first. If it is knocked
/// back, the tiles go with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NextMove {
    /// What it will do.
    pub kind: MoveKind,
    /// Which way.
    pub way: Direction,
    /// The tiles that it will cross, hit or force. A line's nearest comes first.
    pub tiles: Vec<Pos>,
    /// The hearts that it takes from whoever it hits.
    pub damage: u8,
}

/// A move as it is stored, measured from the monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Commitment {
    pub kind: MoveKind,
    pub way: Direction,
    /// The length of a line. It is fixed, so that a line never grows after it has been shown.
    pub reach: u8,
    /// Where the middle of three tiles abreast is.
    pub aim: (i32, i32),
}

impl Commitment {
    pub fn along(kind: MoveKind, way: Direction, reach: u8) -> Self {
        Self {
            kind,
            way,
            reach,
            aim: (0, 0),
        }
    }

    pub fn abreast(kind: MoveKind, from: Pos, target: Pos) -> Self {
        Self {
            aim: (target.x - from.x, target.y - from.y),
            ..Self::along(kind, from.direction_toward(target), 0)
        }
    }
}

/// What a monster that shows its moves has in mind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Mind {
    pub commitment: Option<Commitment>,
    /// Where it last sensed the player, or heard a stone land.
    pub quarry: Option<Pos>,
    /// The blows that it has dealt the door in front of it.
    pub blows: u8,
    /// Whether it hunts with the Minotaur, and so always knows where the player is.
    pub is_of_pack: bool,
}
