//! The places of a tiling.

use std::ops::Deref;

/// A place of a tiling, which a mask may keep as a cell or leave out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site(pub u32);

impl Site {
    /// Its number, to index a list of all the sites.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// What lies beyond each side of a site.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Around {
    beyond: [Option<Site>; 6],
    sides: usize,
}

impl Around {
    #[inline]
    pub fn push(&mut self, beyond: Option<Site>) {
        self.beyond[self.sides] = beyond;
        self.sides += 1;
    }

    /// The sites, without the sides that have none.
    #[inline]
    pub fn sites(self) -> impl Iterator<Item = Site> {
        (0..self.sides).filter_map(move |side| self.beyond[side])
    }
}

impl Deref for Around {
    type Target = [Option<Site>];

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.beyond[..self.sides]
    }
}
