//! Disjoint sets, which know whether two cells are already connected.

/// How far [`Sets::climb`] goes. Few members are further than this from their root.
const LEVELS: usize = 4;

/// A union-find forest over the numbers below its length. A set is named by its root.
#[derive(Clone, Debug)]
pub(super) struct Sets {
    /// Each member XOR its parent. A root is its own parent, so climbing needs no test for one,
    /// and zeroed memory is already a forest of single members.
    links: Vec<u32>,
}

impl Sets {
    pub fn new(members: usize) -> Self {
        Self {
            links: vec![0; members],
        }
    }

    #[inline]
    pub fn members(&self) -> usize {
        self.links.len()
    }

    /// Puts every member back in a set of its own.
    pub fn separate(&mut self) {
        self.links.fill(0);
    }

    #[inline]
    pub fn parent(&self, member: u32) -> u32 {
        member ^ self.links[member as usize]
    }

    /// Makes `parent` the parent of `member`. If `member` was a root, that merges their sets.
    #[inline]
    pub fn attach(&mut self, member: u32, parent: u32) {
        self.links[member as usize] = member ^ parent;
    }

    #[inline]
    pub fn root(&self, member: u32) -> u32 {
        // Most roots are this close, so the loop's test is easy to predict.
        let mut member = self.parent(member);
        while self.parent(member) != member {
            member = self.parent(member);
        }
        member
    }

    /// Replaces each of `members` with its root or an ancestor near it, and shortens its path.
    ///
    /// They all climb a level before any climbs the next, so that their cache misses overlap.
    #[inline]
    pub fn climb<const COUNT: usize>(&mut self, members: &mut [u32; COUNT]) {
        self.step_up(members);
        let parents = *members;
        for _ in 1..LEVELS {
            self.step_up(members);
        }
        for (&parent, &ancestor) in parents.iter().zip(&*members) {
            self.attach(parent, ancestor);
        }
    }

    #[inline]
    fn step_up<const COUNT: usize>(&self, members: &mut [u32; COUNT]) {
        for member in members {
            *member = self.parent(*member);
        }
    }
}
