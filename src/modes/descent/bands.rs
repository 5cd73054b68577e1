//! Putting bands of monsters, and what they guard, in drawn rooms.

use super::MonsterKind::{self, Boar, Guard, Hound, Slinger, Troll};
use super::labyrinth::{Labyrinth, Role};
use super::{Edition, FINAL_DEPTH, Item, Monster, MonsterId};
use crate::generate::Dice;
use crate::map::{Direction, Pos};

/// The bands of each floor. A line can be stepped out of and a volley stepped through, so most mix
/// the two.
const BANDS: [&[&[MonsterKind]]; FINAL_DEPTH as usize - 1] = [
    &[&[Hound], &[Hound, Hound], &[Guard], &[Guard, Hound]],
    &[
        &[Hound, Slinger],
        &[Guard, Slinger],
        &[Boar, Hound],
        &[Hound, Hound, Guard],
    ],
    &[
        &[Guard, Slinger],
        &[Hound, Hound, Slinger],
        &[Boar, Slinger],
        &[Guard, Guard, Hound],
    ],
    &[
        &[Guard, Hound, Slinger],
        &[Hound, Hound, Slinger],
        &[Boar, Hound, Slinger],
        &[Guard, Guard, Slinger],
    ],
    &[
        &[Guard, Hound, Slinger],
        &[Hound, Hound, Hound, Slinger],
        &[Boar, Guard, Slinger],
        &[Guard, Slinger, Slinger],
    ],
    &[
        &[Guard, Hound, Hound, Slinger],
        &[Boar, Boar, Slinger],
        &[Guard, Guard, Slinger, Slinger],
    ],
    &[
        &[Guard, Hound, Hound, Slinger],
        &[Boar, Guard, Hound, Slinger],
        &[Guard, Guard, Slinger, Slinger],
    ],
];
/// How often a room with no other part to play has a band.
const BAND_PERCENT: u8 = 60;
const FIRST_TROLL_DEPTH: u32 = 2;
const ARENA_BANDS: u32 = 2;
/// How far from the stairs up they start.
const ARENA_CLEARANCE: u32 = 8;
const PILE: u32 = 20;
const HOARD: u32 = 40;
const TREASURE: u32 = 60;

/// What is living or loose on a floor.
pub(super) struct Contents<'a> {
    depth: u32,
    dice: &'a mut Dice,
    pub monsters: Vec<Monster>,
    pub items: Vec<(Pos, Item)>,
}

impl<'a> Contents<'a> {
    /// Bands guard the key, the stairs and the gold. The first room is safe.
    pub fn of(labyrinth: &Labyrinth, depth: u32, dice: &'a mut Dice) -> Self {
        let mut this = Self {
            depth,
            dice,
            monsters: Vec::new(),
            items: Vec::from_iter(labyrinth.treasure.map(|pos| (pos, Item::Gold(TREASURE)))),
        };
        if let [arena] = &labyrinth.rooms[..] {
            let mut floor = arena.floor.clone();
            for item in [Item::Oil, Item::Stone, Item::TripLine] {
                this.add_item(item, &mut floor);
            }
            floor.retain(|pos| pos.distance(labyrinth.map.entrance) > ARENA_CLEARANCE);
            for _ in 0..ARENA_BANDS {
                this.add_band(&mut floor);
            }
            return this;
        }
        let mut supplies = vec![Item::Oil, Item::Stone, Item::TripLine, Item::Potion];
        let mut wants_troll = depth >= FIRST_TROLL_DEPTH;
        let mut rooms: Vec<_> = labyrinth.rooms.iter().collect();
        while let Some(room) = this.dice.take(&mut rooms) {
            let mut floor = room.floor.clone();
            match room.role {
                Role::Entrance | Role::Vault => continue,
                Role::Key | Role::Exit => this.add_band(&mut floor),
                Role::Other if std::mem::take(&mut wants_troll) => this.add_troll(&mut floor),
                Role::Other if this.dice.chance(BAND_PERCENT) => {
                    this.add_band(&mut floor);
                    let coins = PILE + 5 * this.dice.below(3);
                    this.add_item(Item::Gold(coins), &mut floor);
                }
                Role::Other => {}
            }
            if room.role == Role::Other
                && let Some(item) = this.dice.take(&mut supplies)
            {
                this.add_item(item, &mut floor);
            }
        }
        this
    }

    fn add_band(&mut self, floor: &mut Vec<Pos>) {
        let bands = BANDS[(self.depth as usize).clamp(1, BANDS.len()) - 1];
        let band = bands[self.dice.below(bands.len() as u32) as usize];
        // Below the last floor proper, each band gains members.
        let more = (self.depth.saturating_sub(FINAL_DEPTH).div_ceil(4)).min(4) as usize;
        for &kind in band.iter().cycle().take(band.len() + more) {
            self.add_monster(kind, floor);
        }
    }

    fn add_troll(&mut self, floor: &mut Vec<Pos>) {
        let Some(den) = self.add_monster(Troll, floor) else {
            return;
        };
        let mut beside: Vec<Pos> = floor.extract_if(.., |pos| pos.distance(den) == 1).collect();
        self.add_item(Item::Gold(HOARD), &mut beside);
    }

    fn add_monster(&mut self, kind: MonsterKind, floor: &mut Vec<Pos>) -> Option<Pos> {
        let pos = self.dice.take(floor)?;
        let id = MonsterId(self.monsters.len() as u16);
        let facing = Direction::ALL[self.dice.below(4) as usize];
        self.monsters.push(Monster::new(
            Edition::Second,
            id,
            kind,
            pos,
            facing,
            self.depth,
        ));
        Some(pos)
    }

    fn add_item(&mut self, item: Item, floor: &mut Vec<Pos>) {
        self.items
            .extend(self.dice.take(floor).map(|pos| (pos, item)));
    }
}
