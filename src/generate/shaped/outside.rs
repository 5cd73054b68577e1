//! Telling a maze's outline from the edges of its holes.

use std::task::Poll;

use super::sweep::{HANDFUL, Sweep};
use crate::shape::{Layout, Site, Tiling};

/// Floods the sites that are no cells, inward from the tiling's edge, and notes the cells that it meets.
#[derive(Clone, Debug)]
pub(super) struct Outside {
    unseen: Sweep,
    stack: Vec<Site>,
    /// The sites that are outside, or cells on the outline.
    is_reached: Vec<bool>,
}

impl Outside {
    pub fn new(tiling: &Tiling) -> Self {
        let sites = tiling.sites() as usize;
        Self {
            unseen: Sweep::to(sites),
            stack: Vec::new(),
            is_reached: vec![false; sites],
        }
    }

    pub fn step(&mut self, layout: &Layout, tiling: &Tiling) -> Poll<()> {
        if let Some(sites) = self.unseen.next() {
            for site in sites
                .map(Site)
                .filter(|&site| tiling.around(site).contains(&None))
            {
                self.reach(layout, site);
            }
            return Poll::Pending;
        }
        for _ in 0..HANDFUL {
            let Some(site) = self.stack.pop() else {
                return Poll::Ready(());
            };
            tiling
                .around(site)
                .sites()
                .for_each(|next| self.reach(layout, next));
        }
        Poll::Pending
    }

    fn reach(&mut self, layout: &Layout, site: Site) {
        if !std::mem::replace(&mut self.is_reached[site.index()], true)
            && layout.cell_on(site).is_none()
        {
            self.stack.push(site);
        }
    }

    #[inline]
    pub fn touches(&self, site: Site) -> bool {
        self.is_reached[site.index()]
    }
}
