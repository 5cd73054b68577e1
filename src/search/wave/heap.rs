//! A binary heap that can list its entries in order without giving them up, which the standard one cannot.

use std::{cmp::Reverse, collections::BinaryHeap};

/// A number, and where it comes in the heap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    /// The least comes first. As one number, it compares without a branch.
    pub order: u128,
    pub run: u32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Heap(Vec<Entry>);

impl Heap {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn peek(&self) -> Option<&Entry> {
        self.0.first()
    }

    #[inline]
    pub fn push(&mut self, entry: Entry) {
        let hole = self.0.len();
        self.0.push(entry);
        rise(&mut self.0, hole, entry);
    }

    /// Drops the least entry.
    pub fn pop(&mut self) {
        let Some(last) = self.0.pop().filter(|_| !self.0.is_empty()) else {
            return;
        };
        // The last entry belongs near the bottom, so the hole goes all the way down first.
        let (entries, mut hole) = (&mut self.0[..], 0);
        while let Some([left, right]) = entries.get(2 * hole + 1..2 * hole + 3) {
            let child = 2 * hole + 1 + usize::from(right.order < left.order);
            entries[hole] = entries[child];
            hole = child;
        }
        if let Some(&only) = entries.get(2 * hole + 1) {
            entries[hole] = only;
            hole = 2 * hole + 1;
        }
        rise(entries, hole, last);
    }

    /// The entries from the least. Each is a child of one before it, so the first few cost little.
    pub fn in_order(&self) -> impl Iterator<Item = &Entry> {
        let at = |index: usize| self.0.get(index).map(|it| Reverse((it.order, index)));
        let mut candidates = BinaryHeap::from_iter(at(0));
        std::iter::from_fn(move || {
            let Reverse((_, index)) = candidates.pop()?;
            candidates.extend([2 * index + 1, 2 * index + 2].into_iter().filter_map(at));
            Some(&self.0[index])
        })
    }
}

/// Puts `entry` in `hole`, or as far above it as it belongs.
#[inline]
fn rise(entries: &mut [Entry], mut hole: usize, entry: Entry) {
    while hole > 0 && entry.order < entries[(hole - 1) / 2].order {
        entries[hole] = entries[(hole - 1) / 2];
        hole = (hole - 1) / 2;
    }
    entries[hole] = entry;
}
