//! Putting monsters and items on a floor of the first rules.

use super::{Edition, Item, Monster, MonsterId, MonsterKind};
use crate::generate::Dice;
use crate::map::{Layer, Map, Pos, Tile};

/// No monster starts this near the entrance, so the first turns are always safe.
const SAFE_DISTANCE: u32 = 9;
/// Monsters start this far apart, so that each can be read on its own.
const ELBOW_ROOM: u32 = 3;
/// A troll sleeps at least this far from the shortest route, so its risk is always a choice.
const TROLL_CLEARANCE: u32 = 3;

/// The monsters and items of `map`, whose shortest route is `route`.
pub(super) fn scatter(
    map: &Map,
    route: &[Pos],
    depth: u32,
    dice: &mut Dice,
) -> (Vec<Monster>, Vec<(Pos, Item)>) {
    let grid = &map.grid;
    let tiles_of = |tile| -> Vec<Pos> {
        grid.size()
            .positions()
            .filter(|&pos| grid.get(pos) == tile)
            .collect()
    };
    let rooms = tiles_of(Tile::Floor);
    let has_rooms = !rooms.is_empty();
    let mut on_route = Layer::new(grid.size());
    for &pos in route {
        on_route.set(pos, true);
    }
    let mut placement = Placement {
        map,
        depth,
        dice,
        ground: if has_rooms {
            rooms
        } else {
            tiles_of(Tile::Corridor)
        },
        monsters: Vec::new(),
        items: Vec::new(),
    };

    // A corner of a room or the end of a passage, where a sleeper blocks nobody.
    let is_den = |pos: Pos| {
        grid.ways_from(pos).len() == if has_rooms { 2 } else { 1 }
            && pos.around().all(|near| !grid.get(near).is_doorway())
            && route
                .iter()
                .all(|&step| step.distance(pos) >= TROLL_CLEARANCE)
    };
    for prize in hoards(depth, placement.dice) {
        let den = placement.add_monster(MonsterKind::Troll, is_den);
        let is_by_den = |pos: Pos| den.is_some_and(|den| den.distance(pos) == 1);
        if !placement.add_item(prize, is_by_den) {
            placement.add_item(prize, |pos| !on_route.get(pos));
        }
    }
    for kind in roamers(depth, has_rooms) {
        placement.add_monster(kind, |_| true);
    }
    for item in supplies(depth, placement.dice) {
        placement.add_item(item, |pos| !on_route.get(pos));
    }
    (placement.monsters, placement.items)
}

/// What each troll sleeps beside.
fn hoards(depth: u32, dice: &mut Dice) -> Vec<Item> {
    let mut hoards = vec![match depth {
        _ if depth % 4 == 2 => Item::Sword,
        _ if dice.chance(50) => Item::Shield,
        _ => Item::Potion,
    }];
    hoards.extend((depth >= 4).then(|| Item::Gold(50 + 10 * depth.min(100))));
    hoards
}

/// The monsters that are awake. A boar needs a room, or there would be no stepping aside.
fn roamers(depth: u32, has_rooms: bool) -> impl Iterator<Item = MonsterKind> {
    use MonsterKind::{Boar, Guard, Hound};
    let (cycle, count) = if has_rooms {
        (
            [Hound, Guard, Boar, Hound, Guard],
            (1 + depth * 3 / 2).min(30),
        )
    } else {
        ([Guard, Hound, Guard, Hound, Hound], (2 + depth / 2).min(12))
    };
    cycle.into_iter().cycle().take(count as usize)
}

fn supplies(depth: u32, dice: &mut Dice) -> Vec<Item> {
    let mut items = vec![Item::Oil];
    items.extend([(); 3].map(|()| Item::Gold(10 + 5 * dice.below(2 + depth.min(20)))));
    for (item, percent) in [
        (Item::Oil, 25),
        (Item::Potion, 30),
        (Item::Pickaxe, 50),
        (Item::Map, 40),
    ] {
        // The first floor has one of each, to teach them.
        items.extend((dice.chance(percent) || depth == 1).then_some(item));
    }
    items
}

struct Placement<'a> {
    map: &'a Map,
    depth: u32,
    dice: &'a mut Dice,
    /// The plain tiles that nothing has been put on.
    ground: Vec<Pos>,
    monsters: Vec<Monster>,
    items: Vec<(Pos, Item)>,
}

impl Placement<'_> {
    fn add_monster(&mut self, kind: MonsterKind, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
        let pos = claim(&mut self.ground, self.dice, |pos| {
            pos.distance(self.map.entrance) >= SAFE_DISTANCE
                && self
                    .monsters
                    .iter()
                    .all(|other| other.pos.distance(pos) >= ELBOW_ROOM)
                && suits(pos)
        })?;
        let id = MonsterId(self.monsters.len() as u16);
        let facing = self.dice.direction(self.map.grid.ways_from(pos));
        self.monsters.push(Monster::new(
            Edition::First,
            id,
            kind,
            pos,
            facing,
            self.depth,
        ));
        Some(pos)
    }

    fn add_item(&mut self, item: Item, suits: impl Fn(Pos) -> bool) -> bool {
        let pos = claim(&mut self.ground, self.dice, suits);
        self.items.extend(pos.map(|pos| (pos, item)));
        pos.is_some()
    }
}

/// Removes from `ground` any one tile that `suits`.
fn claim(ground: &mut Vec<Pos>, dice: &mut Dice, suits: impl Fn(Pos) -> bool) -> Option<Pos> {
    // A shuffle that stops at the first fit.
    for tried in 0..ground.len() {
        let pick = tried + dice.below((ground.len() - tried) as u32) as usize;
        ground.swap(tried, pick);
        if suits(ground[tried]) {
            return Some(ground.swap_remove(tried));
        }
    }
    None
}
