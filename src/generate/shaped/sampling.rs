//! Finding the sites that a mask covers, and the islands that they form.

use std::task::Poll;

use super::{fitting::Fitted, sweep::Sweep};
use crate::generate::{canvas::Progress, sets::Sets};
use crate::shape::{Site, Tiling};

/// The sites that are to be cells.
#[derive(Clone, Debug)]
pub(super) struct Land {
    pub is_land: Vec<bool>,
    pub islands: Sets,
    /// The sites of each island, at its root.
    pub sizes: Vec<u32>,
}

impl Land {
    /// Merges two islands by their roots, and returns the root that is left.
    #[inline]
    pub fn merge(&mut self, one: u32, other: u32) -> u32 {
        let is_larger = self.sizes[one as usize] > self.sizes[other as usize];
        let (kept, lost) = if is_larger {
            (one, other)
        } else {
            (other, one)
        };
        if kept != lost {
            self.islands.attach(lost, kept);
            self.sizes[kept as usize] += self.sizes[lost as usize];
        }
        kept
    }
}

#[derive(Clone, Debug)]
pub(super) struct Sampling {
    mask: Fitted,
    sites: Sweep,
    pub land: Land,
}

impl Sampling {
    pub fn new(mask: Fitted, tiling: &Tiling) -> Self {
        let sites = tiling.sites() as usize;
        let land = Land {
            is_land: vec![false; sites],
            islands: Sets::new(sites),
            sizes: vec![0; sites],
        };
        Self {
            mask,
            sites: Sweep::to(sites),
            land,
        }
    }

    pub fn step(&mut self, tiling: &Tiling) -> Poll<()> {
        let Some(sites) = self.sites.next() else {
            return Poll::Ready(());
        };
        let land = &mut self.land;
        for site in sites
            .map(Site)
            .filter(|&site| self.mask.covers(tiling.centre(site)))
        {
            (land.is_land[site.index()], land.sizes[site.index()]) = (true, 1);
            let mut root = site.0;
            for other in tiling.around(site).sites() {
                if land.is_land[other.index()] {
                    root = land.merge(root, land.islands.root(other.0));
                }
            }
        }
        Poll::Pending
    }

    pub fn progress(&self) -> Progress {
        self.sites.progress()
    }
}
