//! A map's rooms, doors and lock zones, for a game that furnishes it.

use super::{Direction, Grid, Key, Keys, Layer, Map, Pos, Room};

/// The parts of a map. It is read from the tiles, so it serves a stored or edited map as well as a
/// new one, and costs nothing unless it is asked for.
///
/// A dungeon has all three parts. The tunneler and the mazes have no rooms, and no doors but their locks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Floorplan {
    rooms: Vec<Room>,
    doors: Vec<Door>,
    zones: Vec<Zone>,
    /// One more than each tile's room, and than its zone.
    room_numbers: Layer<u32>,
    zone_numbers: Layer<u8>,
}

/// A door or a lock.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Door {
    /// Its tile.
    pub pos: Pos,
    /// The key that it needs, if it is a lock.
    pub lock: Option<Key>,
    /// The rooms that it opens into, as indices. A side that leads to a corridor adds none.
    pub rooms: Vec<usize>,
}

/// The ground that one more key lets a player reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone {
    /// That key, which lies in an earlier zone. The first zone has the entrance, and needs none.
    pub opened_by: Option<Key>,
    /// The keys that lie in it.
    pub keys: Keys,
    /// How many tiles it has, the locks that lead into it included.
    pub area: usize,
}

impl Floorplan {
    /// Surveys `map`, in time proportional to its area.
    pub fn of(map: &Map) -> Self {
        let grid = &map.grid;
        let mut plan = Self {
            rooms: grid.rooms().collect(),
            doors: Vec::new(),
            zones: Vec::new(),
            room_numbers: Layer::new(grid.size()),
            zone_numbers: Layer::new(grid.size()),
        };
        for (room, number) in plan.rooms.iter().zip(1..) {
            for pos in room.positions() {
                plan.room_numbers.set(pos, number);
            }
        }
        let doorways = grid
            .size()
            .positions()
            .filter(|&pos| grid.get(pos).is_doorway());
        let door = |pos: Pos| Door {
            pos,
            lock: grid.get(pos).lock(),
            rooms: (Direction::ALL.iter())
                .filter_map(|&way| plan.room_at(pos.step(way)))
                .collect(),
        };
        plan.doors = doorways.map(door).collect();
        plan.find_zones(map);
        plan
    }

    fn find_zones(&mut self, map: &Map) {
        let grid = &map.grid;
        // Locks that were reached without their key. The entrance may be one, and is left all the same.
        let mut locks = Vec::new();
        let (mut used, mut opened_by) = (Keys::NONE, None);
        let mut starts =
            Vec::from_iter(grid.get(map.entrance).is_walkable().then_some(map.entrance));
        while !starts.is_empty() {
            let (keys, area) = self.fill_zone(grid, starts, used, &mut locks);
            self.zones.push(Zone {
                opened_by,
                keys,
                area,
            });
            let is_found = |&key: &Key| self.zones.iter().any(|zone| zone.keys.contains(key));
            let needed = locks.iter().filter_map(|&pos| grid.get(pos).lock());
            opened_by = needed.filter(is_found).min();
            used = opened_by.into_iter().fold(used, Keys::with);
            (starts, locks) = locks
                .into_iter()
                .partition(|&pos| grid.get(pos).admits(used));
        }
    }

    /// Gives the next zone all that `used` lets a walker reach from `pending`, and adds the locks that
    /// stop them to `locks`. Returns its keys and its area.
    fn fill_zone(
        &mut self,
        grid: &Grid,
        mut pending: Vec<Pos>,
        used: Keys,
        locks: &mut Vec<Pos>,
    ) -> (Keys, usize) {
        let (number, mut keys, mut area) = (self.zones.len() as u8 + 1, Keys::NONE, 0);
        while let Some(pos) = pending.pop() {
            if self.zone_at(pos).is_some() {
                continue;
            }
            self.zone_numbers.set(pos, number);
            keys = grid.get(pos).key().into_iter().fold(keys, Keys::with);
            area += 1;
            let ways = grid.ways_from(pos).iter().map(|way| pos.step(way));
            for next in ways.filter(|&next| self.zone_at(next).is_none()) {
                match grid.get(next).admits(used) {
                    true => pending.push(next),
                    false => locks.push(next),
                }
            }
        }
        (keys, area)
    }

    /// The rooms, in reading order.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    /// The doors and locks, in reading order.
    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    /// The zones, in an order in which they can be opened. A map without locks has one.
    pub fn zones(&self) -> &[Zone] {
        &self.zones
    }

    /// The index of the room that `pos` is in.
    pub fn room_at(&self, pos: Pos) -> Option<usize> {
        (self.room_numbers.get(pos) as usize).checked_sub(1)
    }

    /// The index of the zone that `pos` is in, unless it is solid or cannot be reached.
    pub fn zone_at(&self, pos: Pos) -> Option<usize> {
        usize::from(self.zone_numbers.get(pos)).checked_sub(1)
    }
}
