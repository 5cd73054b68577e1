//! A dungeon's loops: doors between neighbours that are far apart on foot.

use std::task::Poll;

use super::{Plan, Rect, dig_and_wall, doorway::Doorway};
use crate::{
    generate::{
        Observer, Operation,
        canvas::{Canvas, GLANCE, Progress, Work},
        locks::Zones,
    },
    map::{Grid, Tile},
    search::Flood,
};

/// A shortcut must lead somewhere more than this many steps from the middle of its room.
const NEARBY_STEPS: u8 = 18;
/// The most solid tiles that a shortcut crosses.
const MAX_LENGTH: i32 = 5;

/// Gives a percentage of the rooms one try each at a shortcut.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Shortcuts {
    pub plan: Plan,
    percent: u8,
    zones: Zones,
    rooms_seen: usize,
    /// The room in hand, and the flood that is finding what is already near it.
    nearby: Option<(Rect, Flood)>,
}

impl Shortcuts {
    pub fn new(plan: Plan, percent: u8, zones: Zones) -> Self {
        Self {
            plan,
            percent,
            zones,
            rooms_seen: 0,
            nearby: None,
        }
    }
}

impl Work for Shortcuts {
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if let Some((room, flood)) = &mut self.nearby {
            if (0..GLANCE).any(|_| flood.spread(canvas.grid()).is_none()) {
                add_shortcut(canvas, &mut self.zones, *room, flood);
                self.nearby = None;
            }
            return Poll::Pending;
        }
        let Some(&room) = self.plan.rooms.get(self.rooms_seen) else {
            return Poll::Ready(());
        };
        self.rooms_seen += 1;
        if canvas.dice.chance(self.percent) {
            self.nearby = Some((room, Flood::nearby(room.centre(), NEARBY_STEPS)));
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.rooms_seen,
            total: self.plan.rooms.len(),
        }
    }
}

fn add_shortcut(canvas: &mut Canvas<impl Observer>, zones: &mut Zones, room: Rect, nearby: &Flood) {
    let mut choices = room
        .doorways()
        .filter_map(|doorway| Some((doorway, length_through(canvas.grid(), doorway)?)))
        .filter(|&(doorway, length)| !nearby.has_reached(doorway.beyond(length)))
        .filter(|&(doorway, length)| {
            zones.may_join(canvas.grid(), room.centre(), doorway.beyond(length))
        })
        .collect();
    let Some((doorway, length)) = canvas.dice.take(&mut choices) else {
        return;
    };

    let far_wall = doorway.beyond(length - 1);
    dig_and_wall(
        canvas,
        Rect::spanning(doorway.pos, far_wall),
        Tile::Corridor,
    );
    for depth in 0..length {
        zones.extend(room.centre(), doorway.beyond(depth));
    }
    canvas.set(doorway.pos, Tile::Door);
    // Two doors back to back would look like a mistake.
    if length > 2 && canvas.grid().get(doorway.beyond(length)) == Tile::Floor {
        canvas.set(far_wall, Tile::Door);
    }
    canvas.observer.did(Operation::AddedShortcut, doorway.pos);
}

/// How many solid tiles lie between `doorway` and the next room or corridor, if a cut through them
/// would touch nothing on either side.
fn length_through(grid: &Grid, doorway: Doorway) -> Option<i32> {
    let is_open = |pos| grid.get(pos).is_walkable();
    let length = (0..=MAX_LENGTH).find(|&depth| {
        let pos = doorway.beyond(depth);
        is_open(pos)
            || doorway
                .outward
                .sides()
                .into_iter()
                .any(|side| is_open(pos.step(side)))
    })?;
    (length > 0
        && matches!(
            grid.get(doorway.beyond(length)),
            Tile::Floor | Tile::Corridor
        ))
    .then_some(length)
}
