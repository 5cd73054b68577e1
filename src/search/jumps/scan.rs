//! The jumps from one tile.
//!
//! Open ground has many routes of one length, and these follow only the one that goes diagonally first. From each tile
//! of a diagonal *sweep* there is a *scan* along the row and one along the column. In four directions a sweep goes up
//! or down, and scans both ways along each row.

use super::stops::Stops;
use crate::{
    map::{Direction, Pos, Size},
    search::{Cost, Event, SearchMap, Watcher, event::show},
};

/// A jump point or the goal, and the length of the jump to it.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    pub pos: Pos,
    pub length: Cost,
}

/// A rectangle of tiles.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    min: Pos,
    max: Pos,
}

impl Area {
    #[inline]
    fn include(&mut self, Pos { x, y }: Pos) {
        self.min = Pos::new(self.min.x.min(x), self.min.y.min(y));
        self.max = Pos::new(self.max.x.max(x), self.max.y.max(y));
    }

    #[inline]
    pub fn contains(&self, Pos { x, y }: Pos) -> bool {
        (self.min.x <= x) & (x <= self.max.x) & (self.min.y <= y) & (y <= self.max.y)
    }
}

/// Where to jump from.
#[derive(Clone, Copy, Debug)]
pub struct Takeoff {
    pub pos: Pos,
    /// The way that the jump to here was going. The start has none.
    pub heading: Option<Direction>,
    pub diagonal: bool,
    pub goal: Pos,
}

/// Adds to `landings` where the jumps from a tile land, and gives the area that they looked at.
pub fn jumps_from(
    Takeoff {
        pos,
        heading,
        diagonal,
        goal,
    }: Takeoff,
    map: &SearchMap,
    landings: &mut Vec<Landing>,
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
    landings: &'a mut Vec<Landing>,
    watcher: &'a mut W,
}

impl<W: Watcher> Scanner<'_, W> {
    #[inline(always)]
    fn is_open(&self, pos: Pos) -> bool {
        self.map.is_open(self.size.slot(pos))
    }

    fn every_way(&mut self, start: Pos) {
        for way in Direction::ALL {
            if self.diagonal || matches!(way, Direction::North | Direction::South) {
                self.turn(start, way, way.clockwise());
            } else {
                self.scan(start, Cost::ZERO, way);
            }
        }
    }

    /// Goes on from a jump point, and round the end of each wall beside it.
    fn onward(&mut self, pos: Pos, heading: Direction) {
        self.scan(pos, Cost::ZERO, heading);
        for side in heading.sides() {
            let beside = pos.step(side);
            if self.is_open(beside) && !self.is_open(beside.step(heading.opposite())) {
                self.turn(pos, side, heading);
            }
        }
    }

    /// Sets off toward `side`, and with diagonals between that and `other` too.
    fn turn(&mut self, from: Pos, side: Direction, other: Direction) {
        let step = Pos::default().step(side);
        if self.diagonal {
            self.scan(from, Cost::ZERO, side);
            self.sweep(from, step.step(other), Cost::DIAGONAL, [side, other]);
        } else {
            self.sweep(from, step, Cost::ONE, side.sides());
        }
    }

    /// Repeats a `step` that costs `each` for as long as it can, and scans both `ways` after each.
    fn sweep(&mut self, from: Pos, step: Pos, each: Cost, ways: [Direction; 2]) {
        let (mut pos, mut length) = (from, Cost::ZERO);
        while self.is_open(pos.offset(step.x, step.y))
            && self.is_open(pos.offset(step.x, 0))
            && self.is_open(pos.offset(0, step.y))
        {
            (pos, length) = (pos.offset(step.x, step.y), length + each);
            if pos == self.goal {
                self.landings.push(Landing { pos, length });
                break;
            }
            self.scan(pos, length, ways[0]);
            self.scan(pos, length, ways[1]);
        }
        self.looked(from, pos);
    }

    /// Looks straight ahead from a tile that is `so_far` into a jump. It lands on the goal or on the first jump point,
    /// unless a wall comes first.
    #[inline(always)]
    fn scan(&mut self, from: Pos, so_far: Cost, way: Direction) {
        let mut steps = self.stops.distance(from, way);
        let is_in_line = from.x == self.goal.x || from.y == self.goal.y;
        if is_in_line && from.direction_toward(self.goal) == way {
            steps = steps.min(from.distance(self.goal));
        }
        let pos = from.steps(way, steps as i32);
        if self.is_open(pos) {
            let length = so_far + Cost::from(steps);
            self.landings.push(Landing { pos, length });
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
