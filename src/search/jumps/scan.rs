//! The jumps from one tile.
//!
//! Open ground has many routes of one length, and these follow only the one that goes diagonally first. From each tile
//! of a diagonal *sweep* there is a *scan* along the row and one along the column. In four directions a sweep goes up
//! or down, and scans both ways along each row.

use super::{
    area::{Area, pack},
    stops::Stops,
};
use crate::{
    map::{Direction, Pos, Size},
    search::{
        Event, SearchMap, Watcher,
        event::show,
        sides::{STEPS, diagonal_after},
    },
    shape::{Side, Sides},
};

/// Where to jump from.
#[derive(Clone, Copy, Debug)]
pub struct Takeoff {
    pub pos: Pos,
    /// The way that the jump to here was going. The start has none.
    pub heading: Option<Direction>,
    pub diagonal: bool,
    pub goal: Pos,
}

/// Adds to `landings` where the jumps from a tile land, packed, and gives the area that they looked at.
pub fn jumps_from(
    Takeoff {
        pos,
        heading,
        diagonal,
        goal,
    }: Takeoff,
    map: &SearchMap,
    landings: &mut Vec<u32>,
    watcher: &mut impl Watcher,
) -> Area {
    let mut scanner = Scanner {
        map,
        stops: map.stops(),
        size: map.size(),
        diagonal,
        goal,
        area: Area { min: pos, max: pos },
        landings,
        watcher,
    };
    match heading {
        None => scanner.every_way(pos),
        Some(heading) => scanner.onward(pos, heading),
    }
    scanner.area
}

struct Scanner<'a, W> {
    map: &'a SearchMap,
    stops: &'a Stops,
    size: Size,
    diagonal: bool,
    goal: Pos,
    area: Area,
    landings: &'a mut Vec<u32>,
    watcher: &'a mut W,
}

impl<W: Watcher> Scanner<'_, W> {
    #[inline(always)]
    fn ways(&self, pos: Pos) -> Sides {
        self.map.ways_with_locks_open(self.size.slot(pos))
    }

    fn every_way(&mut self, start: Pos) {
        for way in Direction::ALL {
            if self.diagonal || matches!(way, Direction::North | Direction::South) {
                self.turn(start, way, diagonal_after(way));
            } else {
                self.scan(start, way);
            }
        }
    }

    /// Goes on from a jump point, and round the end of each wall beside it.
    fn onward(&mut self, pos: Pos, heading: Direction) {
        self.scan(pos, heading);
        let (ways, [right, left]) = (self.ways(pos), heading.sides());
        let each_hand = [(right, right, heading), (left, heading.opposite(), left)];
        for (hand, behind, ahead) in each_hand {
            if ways.contains(Side(hand as u8)) && !ways.contains(diagonal_after(behind)) {
                self.turn(pos, hand, diagonal_after(ahead));
            }
        }
    }

    /// Sets off toward `way`, and if there are diagonals through the `slanting` side too.
    fn turn(&mut self, from: Pos, way: Direction, slanting: Side) {
        if self.diagonal {
            self.scan(from, way);
            let first = Direction::ALL[usize::from(slanting.0 % 4)];
            self.sweep(from, slanting, [first, first.clockwise()]);
        } else {
            self.sweep(from, Side(way as u8), way.sides());
        }
    }

    /// Steps through `side` for as long as it can, and scans both `ways` after each step.
    fn sweep(&mut self, from: Pos, side: Side, ways: [Direction; 2]) {
        let (mut pos, (dx, dy)) = (from, STEPS[usize::from(side.0)]);
        while self.ways(pos).contains(side) {
            pos = pos.offset(dx, dy);
            if pos == self.goal {
                self.landings.push(pack(pos));
                break;
            }
            self.scan(pos, ways[0]);
            self.scan(pos, ways[1]);
        }
        self.looked(from, pos);
    }

    /// Looks straight ahead. It lands on the goal or on the first jump point, unless a wall comes first.
    #[inline(always)]
    fn scan(&mut self, from: Pos, way: Direction) {
        let mut steps = self.stops.distance(from, way);
        let is_in_line = from.x == self.goal.x || from.y == self.goal.y;
        if is_in_line && from.direction_toward(self.goal) == way {
            steps = steps.min(from.distance(self.goal));
        }
        let pos = from.steps(way, steps as i32);
        if self.map.is_open(self.size.slot(pos)) {
            self.landings.push(pack(pos));
            self.looked(from, pos);
        } else {
            self.looked(from, pos.steps(way, -1));
        }
    }

    #[inline(always)]
    fn looked(&mut self, from: Pos, to: Pos) {
        self.area.include(to);
        if from != to {
            show(self.watcher, || Event::Scanned { from, to });
        }
    }
}
