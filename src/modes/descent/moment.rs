//! The last few turns, for a page that tells how a run ended.

use std::collections::VecDeque;
use std::hash::{Hash, Hasher};

use super::{LAY_LINE, Monster, MonsterKind, NextMove, SHUT_DOOR, SHUTTER, THROW};
use crate::map::Pos;
use crate::msg;
use crate::rules::Action;
use crate::text::Message;

const KEPT: usize = 5;

/// One turn: what the player saw, what they did, and what it cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The run's turn, from 1.
    pub turn: u32,
    /// Where the player stood before it.
    pub player: Pos,
    /// Their hearts before it.
    pub health: u8,
    /// The monsters that they knew of, and what each showed.
    pub monsters: Vec<(Monster, NextMove)>,
    /// What they did.
    pub action: Action,
    /// What they struck, if it was a blow or a throw.
    pub struck: Option<MonsterKind>,
    /// The blows that they took, and the hearts that each cost.
    pub wounds: Vec<(MonsterKind, u8)>,
}

impl Moment {
    /// The turn in a line, such as "You waited. Hound -1 ♥".
    pub fn message(&self) -> Message {
        let deed = match (self.action, self.struck) {
            (Action::Step(_), Some(kind)) => msg!("descent-did-strike", monster = kind.name()),
            (Action::Step(_), None) => msg!("descent-did-step"),
            (LAY_LINE, _) => msg!("descent-did-lay-line"),
            (SHUTTER, _) => msg!("descent-did-shutter"),
            (SHUT_DOOR, _) => msg!("descent-did-shut-door"),
            (action, _) if THROW.contains(&action) => msg!("descent-did-throw"),
            _ => msg!("descent-did-wait"),
        };
        self.wounds.iter().fold(deed, |before, &(kind, damage)| {
            msg!("descent-then-hurt", before, monster = kind.name(), damage)
        })
    }
}

/// The latest moments of a floor, if they are kept. They follow from the actions, so a hash leaves
/// them out.
#[derive(Clone, Default)]
pub(super) struct Moments(Option<VecDeque<Moment>>);

impl Moments {
    pub fn kept_if(is_kept: bool) -> Self {
        Self(is_kept.then(VecDeque::new))
    }

    pub fn is_kept(&self) -> bool {
        self.0.is_some()
    }

    pub fn push(&mut self, moment: Moment) {
        if let Some(moments) = &mut self.0 {
            moments.drain(..moments.len().saturating_sub(KEPT - 1));
            moments.push_back(moment);
        }
    }

    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(VecDeque::clear);
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &Moment> {
        self.0.iter().flatten()
    }
}

impl Hash for Moments {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
