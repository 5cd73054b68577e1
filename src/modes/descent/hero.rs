//! What the player carries from floor to floor.

use super::DescentEvent;
use super::{Boon, Edition, Extra, Item};
use crate::generate::{Dice, Seed};
use crate::rules::{Event, FULL_RADIUS};

const STARTING_ATTACK: u8 = 2;
const FLASK: u32 = Hero::MAX_OIL / 3;
const SHUTTERED_RADIUS: u8 = 2;
const THREAD_OIL: u32 = Hero::MAX_OIL / 3;
const PURSE: u32 = 150;
const KILLS_TO_HEAL: u32 = 4;

/// The items that are kept until they are used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Inventory {
    /// Drunk by [`DRINK`](super::DRINK).
    pub potions: u8,
    /// Used by [`DIG`](super::DIG).
    pub pickaxes: u8,
    /// Each stops one blow.
    pub shields: u8,
}

/// The tools of the second rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Kit {
    pub stones: u8,
    pub lines: u8,
    pub is_shuttered: bool,
}

/// The player's health, lantern and belongings.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Hero {
    pub(super) health: u8,
    max_health: u8,
    attack: u8,
    oil: u32,
    gold: u32,
    kills: u32,
    pub(super) inventory: Inventory,
    boons: Vec<Boon>,
    pub(super) has_second_wind: bool,
    pub(super) kit: Extra<Kit>,
    edition: Extra<Edition>,
}

impl Hero {
    /// What a full lantern holds. A turn burns 1.
    pub const MAX_OIL: u32 = 300;
    /// The most hearts that boons can give.
    pub const MOST_HEALTH: u8 = 12;

    /// The hero as a run begins.
    pub fn new(edition: Edition) -> Self {
        let rules = edition.rules();
        Self {
            health: rules.hearts,
            max_health: rules.hearts,
            attack: STARTING_ATTACK,
            oil: Self::MAX_OIL,
            gold: 0,
            kills: 0,
            inventory: Inventory::default(),
            boons: Vec::new(),
            has_second_wind: false,
            kit: Extra(Kit {
                stones: rules.stones,
                lines: rules.lines,
                is_shuttered: false,
            }),
            edition: Extra(edition),
        }
    }

    /// The hearts left.
    pub fn health(&self) -> u8 {
        self.health
    }

    /// The hearts when unhurt.
    pub fn max_health(&self) -> u8 {
        self.max_health
    }

    /// The damage of a plain blow.
    pub fn attack(&self) -> u8 {
        self.attack
    }

    /// The oil left, out of [`Self::MAX_OIL`].
    pub fn oil(&self) -> u32 {
        self.oil
    }

    /// The gold in hand.
    pub fn gold(&self) -> u32 {
        self.gold
    }

    /// The monsters killed.
    pub fn kills(&self) -> u32 {
        self.kills
    }

    /// The items held.
    pub fn inventory(&self) -> Inventory {
        self.inventory
    }

    /// The stones held.
    pub fn stones(&self) -> u8 {
        self.kit.stones
    }

    /// The trip lines held.
    pub fn lines(&self) -> u8 {
        self.kit.lines
    }

    /// Whether the lantern's shutter is closed, so that it burns no oil and lights little.
    pub fn is_shuttered(&self) -> bool {
        self.kit.is_shuttered
    }

    /// The boons taken, oldest first.
    pub fn boons(&self) -> &[Boon] {
        &self.boons
    }

    /// Whether `boon` has been taken.
    pub fn has(&self, boon: Boon) -> bool {
        self.boons.contains(&boon)
    }

    /// The oil that calling the thread burns, if there is that much.
    pub fn thread_cost(&self) -> u32 {
        THREAD_OIL / if self.has(Boon::Ariadne) { 5 } else { 1 }
    }

    /// Whether a potion is held and would do some good.
    pub fn can_drink(&self) -> bool {
        self.inventory.potions > 0 && self.health < self.max_health
    }

    /// How far the lantern shines.
    pub(super) fn lantern_radius(&self) -> u8 {
        match self.oil {
            0 => 1,
            _ if self.is_shuttered() => SHUTTERED_RADIUS,
            // Each sixth of the lantern under half full costs a tile.
            oil => (3 + (oil * 6 / Self::MAX_OIL) as u8).min(FULL_RADIUS),
        }
    }

    /// How far the hero sees.
    pub(super) fn light_radius(&self) -> u8 {
        self.lantern_radius() + if self.has(Boon::OwlEyes) { 2 } else { 0 }
    }

    pub(super) fn pay(&mut self, gold: u32) {
        self.gold -= gold;
    }

    /// Burns up to `oil`, and returns how much that was.
    pub(super) fn burn(&mut self, oil: u32, events: &mut Vec<Event>) -> u32 {
        let burned = oil.min(self.oil);
        self.oil -= burned;
        if burned > 0 && self.oil == 0 {
            events.push(DescentEvent::LanternOut.into());
        }
        burned
    }

    fn refill(&mut self, oil: u32) {
        self.oil = (self.oil + oil).min(Self::MAX_OIL);
    }

    fn heal(&mut self, hearts: u8, events: &mut Vec<Event>) {
        let healed = hearts.min(self.max_health - self.health);
        self.health += healed;
        events.extend((healed > 0).then_some(DescentEvent::Healed(healed).into()));
    }

    pub(super) fn drink(&mut self, events: &mut Vec<Event>) {
        self.inventory.potions -= 1;
        self.heal(self.edition.rules().potion_hearts, events);
    }

    pub(super) fn count_kill(&mut self, events: &mut Vec<Event>) {
        self.kills += 1;
        if self.has(Boon::Bloodthirst) && self.kills.is_multiple_of(KILLS_TO_HEAL) {
            self.heal(1, events);
        }
    }

    pub(super) fn take_item(&mut self, item: Item) {
        let add_one = |count: &mut u8| *count = count.saturating_add(1);
        match item {
            Item::Gold(coins) if self.has(Boon::Midas) => {
                self.gold += 2 * coins;
                self.refill(coins);
            }
            Item::Gold(coins) if self.has(Boon::Tribute) => self.gold += 2 * coins,
            Item::Gold(coins) => self.gold += coins,
            Item::Oil => self.refill(FLASK),
            Item::Potion => add_one(&mut self.inventory.potions),
            Item::Pickaxe => add_one(&mut self.inventory.pickaxes),
            Item::Shield => add_one(&mut self.inventory.shields),
            Item::Stone => add_one(&mut self.kit.stones),
            Item::TripLine => add_one(&mut self.kit.lines),
            Item::Sword => add_one(&mut self.attack),
            // It changes what is known of the floor, not the hero.
            Item::Map => {}
        }
    }

    /// Gives `boon`, with whatever it does at once. The rest act where their rule is.
    pub fn take_boon(&mut self, boon: Boon, events: &mut Vec<Event>) {
        self.boons.push(boon);
        events.push(DescentEvent::BoonTaken(boon).into());
        match boon {
            Boon::Vigour => {
                self.max_health = (self.max_health + 2).min(Self::MOST_HEALTH);
                self.heal(2, events);
            }
            Boon::Whetstone => self.take_item(Item::Sword),
            Boon::SecondWind => self.has_second_wind = true,
            Boon::Feast => self.heal(self.max_health, events),
            Boon::Provisions => {
                self.take_item(Item::Potion);
                self.refill(Self::MAX_OIL);
            }
            Boon::Purse => self.gold += PURSE,
            _ => {}
        }
    }

    pub(super) fn rest_on_the_stairs(&mut self, events: &mut Vec<Event>) {
        self.heal(self.edition.rules().stairs_hearts, events);
        self.refill(self.edition.rules().stairs_oil);
        if self.has(Boon::Bulwark) && self.inventory.shields == 0 {
            self.take_item(Item::Shield);
        }
        if self.has(Boon::Miner) {
            self.inventory.pickaxes = self.inventory.pickaxes.saturating_add(2);
        }
        if self.has(Boon::Weaver) {
            self.kit.lines = self.kit.lines.saturating_add(2);
        }
    }

    /// The boons that could still be offered.
    pub(super) fn boons_left(&self) -> Vec<Boon> {
        let boons = self.edition.rules().boons.iter().copied();
        boons.filter(|boon| boon.is_open_to(self)).collect()
    }
}

impl Boon {
    /// Three can be taken again, so that an endless run never runs out.
    fn is_open_to(self, hero: &Hero) -> bool {
        match self {
            Self::Feast | Self::Provisions | Self::Purse => true,
            Self::Vigour => hero.max_health() < Hero::MOST_HEALTH,
            _ => !hero.has(self),
        }
    }

    /// The three different boons that follow the floor at `depth`.
    pub(super) fn offer(seed: &Seed, depth: u32, hero: &Hero) -> [Self; 3] {
        let mut dice = Dice::new(seed.derive(format_args!("boons {depth}")).value());
        let mut open = hero.boons_left();
        [(); 3].map(|()| dice.take(&mut open).expect("three boons are always open"))
    }
}
