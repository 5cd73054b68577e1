//! A run, and what can be asked of it.

use std::hash::{Hash, Hasher};

use super::moment::Moments;
use super::{
    BUY, Boon, Cause, Edition, FINAL_DEPTH, Floor, Hero, Item, Monster, MonsterId, Offer, Ruleset,
};
use crate::generate::{Fnv, Seed};
use crate::map::{Direction, Pos};
use crate::rules::Level;

const FLOOR_POINTS: u32 = 100;
const KILL_POINTS: u32 = 10;
const VICTORY_POINTS: u32 = 1000;

/// What a run is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// A move on the floor.
    Playing,
    /// [`CHOOSE`](super::CHOOSE), for one of these.
    Choosing([Boon; 3]),
    /// [`GO_ON`](super::GO_ON), if the player wants more.
    Victory,
    /// Nothing: the run is over.
    Dead(Cause),
    /// [`BUY`], for any of these, and then [`GO_ON`](super::GO_ON).
    Shopping([Offer; BUY.len()]),
}

/// One game of Descent.
#[derive(Clone, Hash)]
pub struct Run {
    seed: Seed,
    pub(super) floor: Floor,
    pub(super) hero: Hero,
    pub(super) phase: Phase,
    pub(super) facing: Direction,
    pub(super) turns: u32,
    /// The tiles of this floor that a pickaxe has dug.
    pub(super) rubble: Vec<Pos>,
    /// What the latest turn's step picked up.
    pub(super) picked_up: Option<Item>,
    pub(super) moments: Moments,
}

impl Run {
    /// Starts on the first floor.
    pub fn new(edition: Edition, seed: Seed) -> Self {
        let floor = Floor::new(edition, &seed, 1);
        Self::on_floor(seed, floor, Hero::new(edition))
    }

    /// Starts `hero` on a floor of the caller's making. `seed` decides the floors below it.
    pub fn on_floor(seed: Seed, floor: Floor, hero: Hero) -> Self {
        let mut run = Self {
            seed,
            moments: Moments::kept_if(floor.edition.rules().shows_moves),
            floor,
            hero,
            phase: Phase::Playing,
            facing: Direction::South,
            turns: 0,
            rubble: Vec::new(),
            picked_up: None,
        };
        run.arrive(&mut Vec::new());
        run
    }

    /// What decides every floor and offer.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// The version of the rules that it is played by.
    pub fn edition(&self) -> Edition {
        *self.floor.edition
    }

    pub(super) fn ruleset(&self) -> &'static Ruleset {
        self.edition().rules()
    }

    /// The current floor's level.
    pub fn level(&self) -> &Level {
        &self.floor.level
    }

    /// The current floor's number, from 1.
    pub fn depth(&self) -> u32 {
        self.floor.depth
    }

    /// What the run is waiting for.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The player's health, lantern and belongings.
    pub fn hero(&self) -> &Hero {
        &self.hero
    }

    /// The way the player last stepped, struck or bumped.
    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// The turns taken on all floors.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    /// Whether the final floor has been left, even if the player has since died further down.
    pub fn has_won(&self) -> bool {
        self.floors_cleared() >= FINAL_DEPTH
    }

    /// Gold, and points for floors, kills and the victory.
    pub fn score(&self) -> u32 {
        self.hero.gold()
            + FLOOR_POINTS * self.floors_cleared()
            + KILL_POINTS * self.hero.kills()
            + VICTORY_POINTS * u32::from(self.has_won())
    }

    fn floors_cleared(&self) -> u32 {
        self.depth()
            .saturating_sub(u32::from(!self.level().is_finished()))
    }

    /// Every living monster of the floor, seen or not.
    pub fn monsters(&self) -> &[Monster] {
        &self.floor.monsters
    }

    /// The monster on `pos`, seen or not.
    pub fn monster_at(&self, pos: Pos) -> Option<&Monster> {
        self.index_at(pos).map(|index| &self.monsters()[index])
    }

    pub(super) fn index_at(&self, pos: Pos) -> Option<usize> {
        self.monsters()
            .iter()
            .position(|monster| monster.pos == pos)
    }

    pub(super) fn index_of(&self, id: MonsterId) -> Option<usize> {
        self.monsters().iter().position(|monster| monster.id == id)
    }

    /// Every item that lies on the floor, seen or not.
    pub fn items(&self) -> &[(Pos, Item)] {
        &self.floor.items
    }

    /// The item on `pos`, seen or not.
    pub fn item_at(&self, pos: Pos) -> Option<Item> {
        self.floor
            .items
            .iter()
            .find(|(at, _)| *at == pos)
            .map(|&(_, item)| item)
    }

    /// The wall that [`DIG`](super::DIG) would open now.
    pub fn dig_target(&self) -> Option<Pos> {
        let (grid, pos) = (self.level().grid(), self.level().player().step(self.facing));
        let is_diggable = !grid.get(pos).is_walkable() && grid.size().encloses(pos);
        (is_diggable && self.hero.inventory.pickaxes > 0).then_some(pos)
    }

    /// A hash of the whole state, which is the same on desktop and in a browser.
    pub fn checksum(&self) -> u64 {
        let mut hasher = Fnv::default();
        self.hash(&mut hasher);
        hasher.finish()
    }
}
