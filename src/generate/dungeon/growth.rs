//! Attaching rooms and corridors until nothing more fits.

use std::{ops::RangeInclusive, task::Poll};

use super::{Plan, Rect, dig_and_wall, doorway::Doorway, ground::Ground, untried::Untried};
use crate::{
    generate::{
        MapOptions, Observer, Operation,
        canvas::{Canvas, Progress, Work},
    },
    map::{Pos, Size, Tile},
};

/// The side of a room's floor, which makes 5 to 9 tiles with its walls.
const ROOM_SIDE: RangeInclusive<i32> = 3..=7;
const CORRIDOR_LENGTH: RangeInclusive<i32> = 4..=7;
/// With one try, a small map is often left half empty by a few oversized rolls.
const TRIES_AT_DOORWAY: usize = 2;
/// A corridor's far end gets this many tries before anything else can be built across it.
const TRIES_AT_CORRIDOR_END: u8 = 4;

/// Keeps a list of the doorways that are yet to be tried. Sampling the whole map for them, as the
/// textbook program does, stalls on big maps because nearly every tile is earth.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Growth {
    pub plan: Plan,
    room_chance: u8,
    max_features: usize,
    ground: Ground,
    untried: Untried,
    /// The end of the newest corridor, and the tries that it has left.
    corridor_end: Option<(Doorway, u8)>,
    tries: usize,
    expected_tries: usize,
}

impl Growth {
    pub fn new(options: &MapOptions) -> Self {
        Self {
            plan: Plan::default(),
            room_chance: options.room_chance,
            max_features: options
                .max_features
                .map_or(usize::MAX, |limit| limit as usize),
            ground: Ground::new(options.size()),
            untried: Untried::default(),
            corridor_end: None,
            tries: 0,
            // Filling a map takes about two tries for every three tiles.
            expected_tries: options.size().area() * 2 / 3,
        }
    }

    fn features(&self) -> usize {
        self.plan.rooms.len() + self.plan.corridor_ends.len()
    }

    fn next_doorway(&mut self, canvas: &mut Canvas<impl Observer>) -> Option<Doorway> {
        let Some((doorway, tries)) = self.corridor_end else {
            let doorway = self.untried.take(canvas.dice, &self.ground)?;
            canvas.observer.unlisted(doorway.pos);
            return Some(doorway);
        };
        self.corridor_end = (tries > 1).then_some((doorway, tries - 1));
        Some(doorway)
    }

    fn dig_first_room(&mut self, canvas: &mut Canvas<impl Observer>) {
        let size = canvas.grid().size();
        let [(left, right), (top, bottom)] = [size.width, size.height].map(|side| {
            // On a small map, leave space for a neighbour of middling size on either hand.
            let longest = (side as i32 - 14).clamp(*ROOM_SIDE.start(), *ROOM_SIDE.end());
            let length = canvas.dice.within(*ROOM_SIDE.start()..=longest);
            let start = (side as i32 - length) / 2;
            (start, start + length - 1)
        });
        let floor = Rect::spanning(Pos::new(left, top), Pos::new(right, bottom));
        self.build(canvas, floor, Tile::Floor);
        self.plan.rooms.push(floor);
        canvas.observer.did(Operation::Began, floor.centre());
    }

    fn try_room(&mut self, canvas: &mut Canvas<impl Observer>, doorway: Doorway) {
        let (width, depth) = (canvas.dice.within(ROOM_SIDE), canvas.dice.within(ROOM_SIDE));
        let floor = doorway.floor_beyond(width, depth, canvas.dice.within(0..=width - 1));
        let fits = self.fits(canvas.grid().size(), floor, doorway);
        if fits {
            self.open(canvas, doorway, Tile::Door);
            self.build(canvas, floor, Tile::Floor);
            self.plan.rooms.push(floor);
        }
        floor.grown().show_to(canvas.observer);
        canvas
            .observer
            .did(Operation::TriedRoom { fits }, doorway.pos);
    }

    fn try_corridor(&mut self, canvas: &mut Canvas<impl Observer>, doorway: Doorway) {
        let length = canvas.dice.within(CORRIDOR_LENGTH);
        let floor = doorway.floor_beyond(1, length, 0);
        // A corridor with no space at its end would only block rooms and then be trimmed.
        let with_headroom = doorway.floor_beyond(1, length + 1 + ROOM_SIDE.start(), 0);
        let fits = self.fits(canvas.grid().size(), with_headroom, doorway);
        if fits {
            let from_room = canvas.grid().get(doorway.beyond(-1)) == Tile::Floor;
            let tile = if from_room {
                Tile::Door
            } else {
                Tile::Corridor
            };
            self.open(canvas, doorway, tile);
            self.build(canvas, floor, Tile::Corridor);
            self.plan.corridor_ends.push(doorway.beyond(length));
            let end = Doorway {
                pos: doorway.beyond(length + 1),
                ..doorway
            };
            self.corridor_end = Some((end, TRIES_AT_CORRIDOR_END));
        }
        with_headroom.grown().show_to(canvas.observer);
        canvas
            .observer
            .did(Operation::TriedCorridor { fits }, doorway.pos);
    }

    /// Whether `floor` and its walls stand on unused ground, apart from the wall with the doorway.
    #[inline]
    fn fits(&self, size: Size, floor: Rect, doorway: Doorway) -> bool {
        let walled = floor.grown();
        walled.lies_within(size)
            && self
                .ground
                .is_earth(walled.without_edge(doorway.outward.opposite()))
    }

    fn open(&mut self, canvas: &mut Canvas<impl Observer>, doorway: Doorway, tile: Tile) {
        canvas.set(doorway.pos, tile);
        self.ground.open(Rect::spanning(doorway.pos, doorway.pos));
    }

    fn build(&mut self, canvas: &mut Canvas<impl Observer>, floor: Rect, tile: Tile) {
        dig_and_wall(canvas, floor, tile);
        self.ground.dig(floor);
        self.plan.dug += floor.area();
        self.corridor_end = None;
        let faces_earth = |doorway: &Doorway| canvas.map.grid.get(doorway.beyond(1)) == Tile::Earth;
        for doorway in floor.doorways().filter(faces_earth) {
            for _ in 0..TRIES_AT_DOORWAY {
                self.untried.add(doorway);
                canvas.observer.listed(doorway.pos);
            }
        }
    }
}

impl Work for Growth {
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        if self.features() == 0 {
            self.dig_first_room(canvas);
            return Poll::Pending;
        }
        if self.features() >= self.max_features {
            return Poll::Ready(());
        }
        let Some(doorway) = self.next_doorway(canvas) else {
            return Poll::Ready(());
        };
        self.tries += 1;
        if doorway.is_usable(&self.ground) {
            if canvas.dice.chance(self.room_chance) {
                self.try_room(canvas, doorway);
            } else {
                self.try_corridor(canvas, doorway);
            }
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        // Whichever runs out first ends the stage: the ground or the feature limit.
        let by_limit =
            self.expected_tries as u64 * self.features() as u64 / self.max_features as u64;
        Progress {
            done: self.tries.max(by_limit as usize),
            total: self.expected_tries,
        }
    }
}
