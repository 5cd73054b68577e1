//! Disjoint sets, which know whether two cells are already connected.

use std::hint::{black_box, select_unpredictable};

/// A union-find forest over the numbers below its length. A set is named by its root.
#[derive(Clone, Debug)]
pub(super) struct Sets {
    /// A member's parent or, for a root, minus the size of its set. One array halves the cache misses.
    links: Vec<i32>,
}

const ALONE: i32 = -1;

impl Sets {
    pub fn new(members: usize) -> Self {
        Self {
            links: vec![ALONE; members],
        }
    }

    /// Puts every member back in a set of its own.
    pub fn separate(&mut self) {
        self.links.fill(ALONE);
    }

    #[inline]
    fn parent(&self, member: u32) -> Option<u32> {
        u32::try_from(self.links[member as usize]).ok()
    }

    /// The parent of `member`, or a root itself, without a branch.
    #[inline]
    fn hop(&self, member: u32) -> u32 {
        let link = self.links[member as usize];
        select_unpredictable(link < 0, member, link as u32)
    }

    /// Brings the first links from `member` into the cache. Safe Rust has no prefetch.
    #[inline]
    pub fn warm(&self, member: u32) {
        black_box(self.hop(self.hop(member)));
    }

    /// The root of `member`. Merging by size keeps it within a few links.
    #[inline]
    pub fn root(&self, member: u32) -> u32 {
        // Nearly every root is this close, so the loop's test is easy to predict.
        let mut member = self.hop(self.hop(self.hop(member)));
        while let Some(parent) = self.parent(member) {
            member = parent;
        }
        member
    }

    #[inline]
    pub fn size(&self, root: u32) -> u32 {
        self.links[root as usize].unsigned_abs()
    }

    /// Merges the sets of two different roots. The larger keeps its root, and `first` wins a tie.
    #[inline]
    pub fn merge(&mut self, first: u32, second: u32) {
        let (first_size, second_size) = (self.size(first), self.size(second));
        let (kept, lost) =
            select_unpredictable(first_size >= second_size, (first, second), (second, first));
        self.links[kept as usize] = -((first_size + second_size) as i32);
        self.links[lost as usize] = kept as i32;
    }
}
