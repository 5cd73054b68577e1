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
        let mut hole = self.0.len();
        self.0.push(entry);
        let entries = &mut self.0[..];
        while hole > 0 && entry.order < entries[(hole - 1) / 2].order {
            entries[hole] = entries[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        entries[hole] = entry;
    }

    /// Drops the least entry.
    pub fn pop(&mut self) {
        if let Some(last) = self.0.pop().filter(|_| !self.0.is_empty()) {
            self.replace_least(last);
        }
    }

    /// Drops the least entry, of which there must be one, and adds another.
    #[inline]
    pub fn replace_least(&mut self, entry: Entry) {
        let (entries, mut hole) = (&mut self.0[..], 0);
        while let Some(left) = entries.get(2 * hole + 1) {
            let right = entries.get(2 * hole + 2).unwrap_or(left);
            let child = 2 * hole + 1 + usize::from(right.order < left.order);
            if entry.order < entries[child].order {
                break;
            }
            entries[hole] = entries[child];
            hole = child;
        }
        entries[hole] = entry;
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
