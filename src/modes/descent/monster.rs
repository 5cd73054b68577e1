//! What monsters there are, and what can be read off one.

use strum::{IntoStaticStr, VariantArray};

use super::next_move::Mind;
use super::{Edition, Extra, FINAL_DEPTH};
use crate::map::{Direction, Pos};
use crate::text::Message;

/// Names one monster for as long as its floor lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MonsterId(pub u16);

/// A sort of monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MonsterKind {
    /// Sleeps by treasure.
    Troll,
    /// Patrols.
    Guard,
    /// Chases.
    Hound,
    /// Charges.
    Boar,
    /// Hunts by A*.
    Minotaur,
    /// Shoots over the heads of others.
    Slinger,
}

impl MonsterKind {
    /// Every kind. `kind as usize` indexes it.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// What it is called.
    pub fn name(self) -> Message {
        Message::of("descent-monster", self)
    }

    /// What it does by the first rules, in one line. [`Run::describe`](super::Run::describe) suits any.
    pub fn description(self) -> Message {
        Message::of("descent-monster-about", self)
    }

    /// The hearts that its blow takes at `depth`.
    pub fn damage(self, depth: u32) -> u8 {
        let base: u8 = match self {
            Self::Hound => 1,
            Self::Guard | Self::Slinger => 2,
            Self::Troll | Self::Boar | Self::Minotaur => 3,
        };
        base + (depth.saturating_sub(FINAL_DEPTH) / 4).min(9) as u8
    }

    fn health(self, edition: Edition, depth: u32) -> u8 {
        let base = match self {
            Self::Hound | Self::Slinger => 2,
            Self::Guard => 4,
            Self::Boar => 5,
            Self::Troll | Self::Minotaur => 8,
        };
        (base + depth / edition.rules().floors_to_toughen).min(99) as u8
    }

    /// What it does when it knows nothing of the player.
    pub(super) const fn at_ease(self) -> MonsterState {
        match self {
            Self::Troll => MonsterState::Asleep,
            Self::Guard => MonsterState::Patrolling,
            Self::Hound | Self::Boar | Self::Slinger => MonsterState::Idle,
            Self::Minotaur => MonsterState::Hunting,
        }
    }
}

/// What a monster will do with its next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum MonsterState {
    /// Nothing, unless it hears a footstep.
    Asleep,
    /// It heard a footstep, and wakes if the next turn brings another.
    Stirring,
    /// It stands and watches.
    Idle,
    /// It walks its round.
    Patrolling,
    /// It closes in, or strikes if it is beside the player.
    Hunting,
    /// It is hunting, but slow: it misses this turn.
    Resting,
    /// It will charge the way it faces; see [`Run::charge_line`](super::Run::charge_line).
    WindingUp {
        /// The turns that the player has to get clear.
        turns: u8,
    },
    /// It can do nothing.
    Stunned {
        /// The turns that it will miss.
        turns: u8,
    },
}

impl MonsterState {
    /// A word or two for it.
    pub fn name(self) -> Message {
        Message::of("descent-state", self)
    }

    /// Whether the monster has not noticed the player.
    pub const fn is_unaware(self) -> bool {
        matches!(
            self,
            Self::Asleep | Self::Stirring | Self::Idle | Self::Patrolling
        )
    }

    /// Whether the monster is lying down.
    pub const fn is_sleeping(self) -> bool {
        matches!(self, Self::Asleep | Self::Stirring)
    }

    /// Whether a blow would do double damage.
    pub const fn is_off_guard(self) -> bool {
        self.is_unaware() || matches!(self, Self::Stunned { .. })
    }
}

/// One monster on a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Monster {
    /// Its name in events.
    pub id: MonsterId,
    /// What it is.
    pub kind: MonsterKind,
    /// Where it stands.
    pub pos: Pos,
    /// The way it looks.
    pub facing: Direction,
    /// The damage that would kill it.
    pub health: u8,
    /// Its health when unhurt.
    pub max_health: u8,
    /// What it is doing.
    pub state: MonsterState,
    /// Turns since it last saw the player.
    pub(super) turns_lost: u8,
    /// Steps since it last rested.
    pub(super) strides: u8,
    pub(super) is_in_view: bool,
    /// Whether the player saw it where it now stands.
    pub(super) is_remembered: bool,
    pub(super) mind: Extra<Mind>,
}

impl Monster {
    /// An unhurt monster at its ease, as strong as they are at `depth`.
    pub fn new(
        edition: Edition,
        id: MonsterId,
        kind: MonsterKind,
        pos: Pos,
        facing: Direction,
        depth: u32,
    ) -> Self {
        Self {
            id,
            kind,
            pos,
            facing,
            health: kind.health(edition, depth),
            max_health: kind.health(edition, depth),
            state: kind.at_ease(),
            turns_lost: 0,
            strides: 0,
            is_in_view: false,
            is_remembered: false,
            mind: Extra::default(),
        }
    }

    /// Whether the move that it shows is an attack.
    pub fn is_attacking(&self) -> bool {
        self.mind.commitment.is_some_and(|it| it.kind.is_attack())
    }

    /// Whether it is of the Minotaur's pack, which never gives up and is worth no score.
    pub fn is_of_pack(&self) -> bool {
        self.mind.is_of_pack
    }

    /// Whether `pos` is in the quarter that it looks toward.
    pub(super) fn faces(&self, pos: Pos) -> bool {
        let along = |way: Direction| {
            let (dx, dy) = way.delta();
            dx * (pos.x - self.pos.x) + dy * (pos.y - self.pos.y)
        };
        along(self.facing) >= along(self.facing.clockwise()).abs()
    }
}
