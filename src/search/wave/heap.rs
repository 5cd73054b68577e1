//! A binary heap that can list its entries in order without giving them up.

use std::{cmp::Reverse, collections::BinaryHeap};

/// Gives the least entry first.
#[derive(Clone, Debug)]
pub(super) struct Heap<T>(Vec<T>);

impl<T: Copy + Ord> Heap<T> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn peek(&self) -> Option<T> {
        self.0.first().copied()
    }

    #[inline]
    pub fn push(&mut self, entry: T) {
        self.0.push(entry);
        self.rise(self.0.len() - 1, entry);
    }

    #[inline]
    pub fn pop(&mut self) -> Option<T> {
        let last = self.0.pop()?;
        let Some(least) = self.peek() else {
            return Some(last);
        };
        // The last entry belongs near the bottom, so the hole goes all the way down first.
        let mut hole = 0;
        while let Some(&[left, right]) = self.0.get(2 * hole + 1..2 * hole + 3) {
            let child = 2 * hole + 1 + usize::from(right < left);
            self.0[hole] = self.0[child];
            hole = child;
        }
        if let Some(&only) = self.0.get(2 * hole + 1) {
            self.0[hole] = only;
            hole = 2 * hole + 1;
        }
        self.rise(hole, last);
        Some(least)
    }

    #[inline]
    fn rise(&mut self, mut hole: usize, entry: T) {
        while hole > 0 && entry < self.0[(hole - 1) / 2] {
            self.0[hole] = self.0[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        self.0[hole] = entry;
    }

    /// The entries from the least. Each is a child of one before it, so the first few cost little.
    pub fn in_order(&self) -> impl Iterator<Item = T> {
        let at = |index: usize| self.0.get(index).map(|&entry| Reverse((entry, index)));
        let mut candidates = BinaryHeap::from_iter(at(0));
        std::iter::from_fn(move || {
            let Reverse((entry, index)) = candidates.pop()?;
            candidates.extend([2 * index + 1, 2 * index + 2].into_iter().filter_map(at));
            Some(entry)
        })
    }
}
