//! The tunneler: depth-first digging in straight runs, tile by tile, on no lattice.

use std::task::Poll;

use super::{
    Deed, Observer,
    site::{Progress, Site, Work},
};
use crate::map::{Direction, Directions, Grid, Pos, Size, Tile};

#[derive(Clone, Debug)]
pub(super) struct Tunneler {
    max_run: u32,
    current: Pos,
    heading: Direction,
    run_left: u32,
    /// Tiles that had another way to dig, including those in the middle of a run.
    forks: Vec<Pos>,
    progress: Progress,
}

impl Tunneler {
    pub fn new(size: Size, max_run: u32) -> Self {
        Self {
            max_run,
            current: Pos::default(),
            heading: Direction::East,
            run_left: 0,
            forks: Vec::new(),
            // Tunnels end up taking about half of a map.
            progress: Progress {
                done: 0,
                total: size.area() / 2,
            },
        }
    }

    fn dig(&mut self, site: &mut Site<impl Observer>, pos: Pos, deed: Deed) {
        site.set(pos, Tile::Corridor);
        site.observer.did(deed, pos);
        self.current = pos;
        self.progress.done += 1;
    }
}

impl Work for Tunneler {
    #[inline]
    fn step(&mut self, site: &mut Site<impl Observer>) -> Poll<()> {
        if self.progress.done == 0 {
            self.dig(site, site.map.entrance, Deed::Began);
            return Poll::Pending;
        }

        let ways = ways_to_dig(site.grid(), self.current);
        if ways.is_empty() {
            let Some(fork) = self.forks.pop() else {
                break_through_to_exit(site);
                return Poll::Ready(());
            };
            (self.current, self.run_left) = (fork, 0);
            site.observer.unlisted(fork);
            site.observer.did(Deed::Backtracked, fork);
            return Poll::Pending;
        }

        if ways.len() > 1 {
            self.forks.push(self.current);
            site.observer.listed(self.current);
        }
        if self.run_left == 0 || !ways.contains(self.heading) {
            self.heading = site.dice.direction(ways);
            self.run_left = 1 + site.dice.below(self.max_run);
        }
        self.run_left -= 1;
        self.dig(site, self.current.step(self.heading), Deed::Dug);
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        self.progress
    }
}

/// The directions in which the next tile would touch no other passage, even at a corner.
#[inline]
fn ways_to_dig(grid: &Grid, from: Pos) -> Directions {
    let slot = grid.slot(from);
    // Past the border lies earth, not wall, so this also keeps the border whole.
    let is_wall = |slot| grid[slot] == Tile::Wall;
    let is_solid = |next, direction: Direction| {
        let [right, left] = direction.sides();
        is_wall(next) & is_wall(grid.beside(next, right)) & is_wall(grid.beside(next, left))
    };
    let one_ahead = Directions::passing(|step| is_solid(grid.beside(slot, step), step));
    let two_ahead =
        Directions::passing(|step| is_solid(grid.beside(grid.beside(slot, step), step), step));
    one_ahead & two_ahead
}

/// Joins the exit's corner to the maze when a diagonal stretch of tunnel has shut it off.
///
/// Digging west from the corner always meets a bend, with passage both north and west: anything
/// less would not have stopped the tunneler. Joining both makes a ring of four tiles, so one of
/// the other three is filled in, chosen so that nothing is cut off.
fn break_through_to_exit(site: &mut Site<impl Observer>) {
    let mut pos = site.map.exit;
    if site.grid().get(pos).is_walkable() {
        return;
    }
    while !site.grid().get(pos.step(Direction::West)).is_walkable() {
        site.set(pos, Tile::Corridor);
        pos = pos.step(Direction::West);
    }
    let arms = [pos.step(Direction::West), pos.step(Direction::North)];
    let bend = pos.offset(-1, -1);
    let spare = arms
        .into_iter()
        .find(|&arm| site.grid().is_dead_end(arm))
        .unwrap_or(bend);
    site.set(spare, Tile::Wall);
    site.set(pos, Tile::Corridor);
    site.observer.did(Deed::BrokeThrough, pos);
}
