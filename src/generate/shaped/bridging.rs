//! Joining a mask's islands by short bridges.

use std::{collections::VecDeque, task::Poll};

use super::{
    sampling::Land,
    sweep::{HANDFUL, Sweep},
};
use crate::shape::{Site, Tiling};

/// A smaller island is a speck of dirt or the tip of a point, and is left out.
const LEAST_ISLAND: u32 = 3;

/// Every island spreads over the gaps at one pace. Where two meet that are not yet joined, the
/// ways that they came by become a bridge. So the shortest bridges are built, and no spare one.
#[derive(Clone, Debug)]
pub(super) struct Bridging {
    pub land: Land,
    unsorted: Sweep,
    islands: usize,
    queue: VecDeque<Site>,
    /// For each site in a gap, one more than the number of the site from which it was reached.
    came_from: Vec<u32>,
}

impl Bridging {
    pub fn new(land: Land) -> Self {
        let sites = land.is_land.len();
        Self {
            land,
            unsorted: Sweep::to(sites),
            islands: 0,
            queue: VecDeque::new(),
            came_from: vec![0; sites],
        }
    }

    pub fn step(&mut self, tiling: &Tiling) -> Poll<()> {
        if let Some(sites) = self.unsorted.next() {
            sites.for_each(|site| self.sort(tiling, Site(site)));
            return Poll::Pending;
        }
        for _ in 0..HANDFUL {
            match self.queue.pop_front() {
                Some(site) if self.islands > 1 => self.spread(tiling, site),
                _ => return Poll::Ready(()),
            }
        }
        Poll::Pending
    }

    /// Drops a speck, counts an island, or lists a shore.
    #[inline]
    fn sort(&mut self, tiling: &Tiling, site: Site) {
        let land = &mut self.land;
        if !land.is_land[site.index()] {
            return;
        }
        let root = land.islands.root(site.0);
        if land.sizes[root as usize] < LEAST_ISLAND {
            land.is_land[site.index()] = false;
            return;
        }
        self.islands += usize::from(root == site.0);
        if tiling
            .around(site)
            .sites()
            .any(|other| !land.is_land[other.index()])
        {
            // The lowest go first: letters that are joined at the foot are still easy to read.
            self.queue.push_front(site);
        }
    }

    fn spread(&mut self, tiling: &Tiling, site: Site) {
        for next in tiling.around(site).sites() {
            let own = self.land.islands.root(site.0);
            if !self.land.is_land[next.index()] && self.came_from[next.index()] == 0 {
                self.came_from[next.index()] = site.0 + 1;
                self.land.islands.attach(next.0, own);
                self.queue.push_back(next);
                continue;
            }
            let other = self.land.islands.root(next.0);
            if other != own {
                self.land.merge(own, other);
                self.islands -= 1;
                self.build_back(site);
                self.build_back(next);
            }
        }
    }

    fn build_back(&mut self, Site(mut site): Site) {
        while !std::mem::replace(&mut self.land.is_land[site as usize], true) {
            site = self.came_from[site as usize] - 1;
        }
    }
}
