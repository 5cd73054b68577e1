//! Jump point search: A* that opens only the tiles where a wall has just ended beside the way.
//!
//! Open ground has many routes of one length, and this looks only at the one that goes diagonally first. From each tile
//! of a diagonal *sweep* it scans along the row and the column, and opens what those scans find. In four directions a
//! sweep goes up or down, and scans both ways along each row.

use super::{Progress, spread};
use crate::{
    map::{Direction, Keys, Pos, Size},
    search::{
        Cost, Event, SearchMap, Watcher, bit_rows::Stops, event::show, line::bend, visits::State,
        wave::Wave,
    },
};

/// Expands one state.
#[inline]
pub fn step(wave: &mut Wave, map: &SearchMap, watcher: &mut impl Watcher) -> Progress {
    spread::close_and(wave, map, watcher, |wave, state, g, watcher| {
        let (size, diagonal) = (map.size(), wave.options.diagonal);
        let pos = size.pos_of(state.slot());
        let parent = wave.visits.parent(state).map(|it| size.pos_of(it.slot()));
        let mut jumps = Jumps {
            wave,
            map,
            stops: map.stops(),
            size,
            from: state,
            watcher,
        };
        match parent {
            None => jumps.every_way(pos, diagonal),
            Some(parent) => {
                let heading = bend(parent, pos, diagonal)
                    .unwrap_or(parent)
                    .direction_toward(pos);
                jumps.onward(pos, g, heading, diagonal);
            }
        }
    })
}

/// The jumps from one state.
struct Jumps<'a, W> {
    wave: &'a mut Wave,
    map: &'a SearchMap,
    stops: &'a Stops,
    size: Size,
    from: State,
    watcher: &'a mut W,
}

impl<W: Watcher> Jumps<'_, W> {
    #[inline(always)]
    fn is_open(&self, pos: Pos) -> bool {
        self.map.is_open(self.size.slot(pos))
    }

    fn every_way(&mut self, start: Pos, diagonal: bool) {
        for way in Direction::ALL {
            if diagonal {
                self.scan(start, Cost::ZERO, way);
                self.sweep_diagonal(start, Cost::ZERO, [way, way.clockwise()]);
            } else if matches!(way, Direction::North | Direction::South) {
                self.sweep_column(start, Cost::ZERO, way);
            } else {
                self.scan(start, Cost::ZERO, way);
            }
        }
    }

    /// Goes on from a jump point, and round the end of each wall beside it.
    #[inline]
    fn onward(&mut self, pos: Pos, g: Cost, heading: Direction, diagonal: bool) {
        self.scan(pos, g, heading);
        for side in heading.sides() {
            let beside = pos.step(side);
            if !self.is_open(beside) || self.is_open(beside.step(heading.opposite())) {
                continue;
            }
            if diagonal {
                self.scan(pos, g, side);
                self.sweep_diagonal(pos, g, [heading, side]);
            } else {
                self.sweep_column(pos, g, side);
            }
        }
    }

    fn sweep_diagonal(&mut self, from: Pos, mut g: Cost, [one, other]: [Direction; 2]) {
        let mut pos = from;
        while self.is_open(pos.step(one))
            && self.is_open(pos.step(other))
            && self.is_open(pos.step(one).step(other))
        {
            (pos, g) = (pos.step(one).step(other), g + Cost::DIAGONAL);
            if self.look_from(pos, g, [one, other]) {
                break;
            }
        }
        self.show_scan(from, pos);
    }

    fn sweep_column(&mut self, from: Pos, mut g: Cost, way: Direction) {
        let mut pos = from;
        while self.is_open(pos.step(way)) {
            (pos, g) = (pos.step(way), g + Cost::ONE);
            if self.look_from(pos, g, way.sides()) {
                break;
            }
        }
        self.show_scan(from, pos);
    }

    /// Scans both `ways` from a tile of a sweep, and returns whether that tile is the goal.
    #[inline(always)]
    fn look_from(&mut self, pos: Pos, g: Cost, [one, other]: [Direction; 2]) -> bool {
        if pos == self.wave.target.pos {
            self.open(pos, g);
            return true;
        }
        self.scan(pos, g, one);
        self.scan(pos, g, other);
        false
    }

    /// Looks straight ahead, and opens the goal or the first jump point unless a wall comes first.
    #[inline(always)]
    fn scan(&mut self, from: Pos, g: Cost, way: Direction) {
        let (goal, to_stop) = (self.wave.target.pos, self.stops.distance(from, way));
        let to_goal = from.distance(goal);
        let is_goal_ahead = from.steps(way, to_goal as i32) == goal;
        let steps = if is_goal_ahead {
            to_goal.min(to_stop)
        } else {
            to_stop
        };
        let end = from.steps(way, steps as i32);
        if self.is_open(end) {
            self.show_scan(from, end);
            self.open(end, g + Cost::from(steps));
        } else {
            self.show_scan(from, end.step(way.opposite()));
        }
    }

    fn open(&mut self, pos: Pos, g: Cost) {
        let state = State::new(self.size.slot(pos), Keys::NONE);
        self.wave.offer(self.map, state, g, self.from, self.watcher);
    }

    #[inline(always)]
    fn show_scan(&mut self, from: Pos, to: Pos) {
        if from != to {
            show(self.watcher, || Event::Scanned { from, to });
        }
    }
}
