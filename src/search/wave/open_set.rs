//! The states that wait to be expanded, and the order in which they leave.

use std::collections::VecDeque;

use super::heap::Heap;
use crate::search::{Cost, Costs, FrontierKind, visits::State};

/// Which of the entries with the lowest `f` leaves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TieBreak {
    LowestH,
    Newest,
    Oldest,
}

/// The fields are in the order that ranks entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    f: Cost,
    tie: u64,
    state: State,
}

/// A state that takes a new parent is pushed again and leaves by the new entry first. Its old one is left to be skipped.
#[derive(Clone, Debug)]
pub(super) struct OpenSet {
    kind: FrontierKind,
    tie_break: TieBreak,
    /// The queue or the stack, with the next to leave in front.
    line: VecDeque<State>,
    heap: Heap<Entry>,
    pushed: u32,
}

impl OpenSet {
    pub fn new(kind: FrontierKind, tie_break: TieBreak) -> Self {
        Self {
            kind,
            tie_break,
            line: VecDeque::new(),
            heap: Heap::new(),
            pushed: 0,
        }
    }

    pub fn clear(&mut self) {
        self.line.clear();
        self.heap.clear();
        self.pushed = 0;
    }

    #[inline]
    pub fn push(&mut self, state: State, Costs { h, f, .. }: Costs) {
        match self.kind {
            FrontierKind::Queue => self.line.push_back(state),
            FrontierKind::Stack => self.line.push_front(state),
            FrontierKind::Heap => {
                self.pushed = self.pushed.wrapping_add(1);
                let tie = match self.tie_break {
                    TieBreak::LowestH => h.0 >> 22 << 32 | u64::from(!self.pushed),
                    TieBreak::Newest => u64::from(!self.pushed),
                    TieBreak::Oldest => u64::from(self.pushed),
                };
                self.heap.push(Entry { f, tie, state });
            }
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<State> {
        match self.kind {
            FrontierKind::Heap => self.heap.pop().map(|entry| entry.state),
            FrontierKind::Queue | FrontierKind::Stack => self.line.pop_front(),
        }
    }

    pub fn peek(&self) -> Option<State> {
        let in_heap = self.heap.peek().map(|entry| entry.state);
        in_heap.or(self.line.front().copied())
    }

    /// Every entry, in the order in which it would leave.
    pub fn in_order(&self) -> impl Iterator<Item = State> {
        let in_heap = self.heap.in_order().map(|entry| entry.state);
        self.line.iter().copied().chain(in_heap)
    }
}
