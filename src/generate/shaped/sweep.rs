//! Going through a long list a little at a time.

use std::ops::Range;

use crate::generate::canvas::Progress;

/// How many sites or cells make one unit of work.
pub(super) const HANDFUL: usize = 8;

/// The numbers below a limit, in handfuls.
#[derive(Clone, Debug)]
pub(super) struct Sweep(Range<u32>);

impl Sweep {
    pub fn to(limit: usize) -> Self {
        Self(0..limit as u32)
    }

    pub fn progress(&self) -> Progress {
        Progress {
            done: self.0.start as usize,
            total: self.0.end as usize,
        }
    }
}

impl Iterator for Sweep {
    type Item = Range<u32>;

    #[inline]
    fn next(&mut self) -> Option<Range<u32>> {
        let first = self.0.start;
        self.0.start = self.0.end.min(first + HANDFUL as u32);
        (first < self.0.end).then_some(first..self.0.start)
    }
}
