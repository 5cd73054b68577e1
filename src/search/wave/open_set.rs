//! The states that wait to be expanded, and the order in which they leave.
//!
//! On a grid, many states have the same rank. So the heap holds *runs*, each a list of states of one rank, and most
//! pushes and pops touch only the head of a list. A queue or a stack is the case of a single run.

use super::heap::{Entry, Heap};
use crate::search::{Cost, visits::State};

/// The lowest leaves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Rank {
    f: Cost,
    tie: u32,
}

impl Rank {
    /// That of a run that is not in use. No state has it.
    const SPARE: Self = Self::new(Cost::ZERO, u32::MAX);

    /// By `f`, and then by `tie`.
    pub const fn new(f: Cost, tie: u32) -> Self {
        Self { f, tie }
    }
}

/// The end of a list.
const NONE: u32 = u32::MAX;
const RECENT_BITS: u32 = 8;

#[derive(Clone, Copy, Debug)]
struct Link {
    state: State,
    next: u32,
}

#[derive(Clone, Copy, Debug)]
struct Run {
    rank: Rank,
    first: u32,
    last: u32,
}

/// A state that takes a new parent is pushed again and leaves by the new entry first. Its old one is left to be skipped.
#[derive(Clone, Debug)]
pub(super) struct OpenSet {
    /// Whether the newest of one rank leaves first, or else the oldest.
    is_newest_first: bool,
    heap: Heap,
    runs: Vec<Run>,
    spare_runs: Vec<u32>,
    runs_begun: u32,
    links: Vec<Link>,
    /// The first of a list of links that are not in use.
    spare_link: u32,
    /// By a hash of its rank, the run that was begun last. A rank that is pushed out of here begins another run.
    recent: [u32; 1 << RECENT_BITS],
}

impl OpenSet {
    pub fn new(is_newest_first: bool) -> Self {
        Self {
            is_newest_first,
            heap: Heap::default(),
            runs: Vec::new(),
            spare_runs: Vec::new(),
            runs_begun: 0,
            links: Vec::new(),
            spare_link: NONE,
            recent: [NONE; 1 << RECENT_BITS],
        }
    }

    pub fn clear(&mut self) {
        self.heap.clear();
        self.runs.clear();
        self.spare_runs.clear();
        self.links.clear();
        (self.runs_begun, self.spare_link) = (0, NONE);
    }

    #[inline(always)]
    pub fn push(&mut self, state: State, rank: Rank) {
        // Multiplying by 2^64 over the golden ratio spreads ranks that are evenly spaced.
        let mixed = (rank.f.0 ^ u64::from(rank.tie)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = (mixed >> (u64::BITS - RECENT_BITS)) as usize;
        let recent = self.runs.get(self.recent[hash] as usize);
        if recent.is_none_or(|run| run.rank != rank) {
            self.recent[hash] = self.begin_run(rank);
        }
        let run = &mut self.runs[self.recent[hash] as usize];

        if self.spare_link == NONE {
            self.spare_link = self.links.len() as u32;
            self.links.push(Link { state, next: NONE });
        }
        let index = self.spare_link;
        let link = &mut self.links[index as usize];
        self.spare_link = link.next;
        if self.is_newest_first || run.first == NONE {
            *link = Link {
                state,
                next: run.first,
            };
            run.first = index;
        } else {
            *link = Link { state, next: NONE };
            self.links[run.last as usize].next = index;
        }
        run.last = index;
    }

    fn begin_run(&mut self, rank: Rank) -> u32 {
        let empty = Run {
            rank,
            first: NONE,
            last: NONE,
        };
        self.runs_begun = self.runs_begun.wrapping_add(1);
        let age = if self.is_newest_first {
            !self.runs_begun
        } else {
            self.runs_begun
        };
        let order = u128::from(rank.f.0) << 64 | u128::from(rank.tie) << 32 | u128::from(age);
        // In a corridor the least run has usually just run out, and giving its place away saves a pop.
        let least = self.heap.peek().map(|entry| entry.run);
        if let Some(run) = least.filter(|&run| self.runs[run as usize].first == NONE) {
            self.runs[run as usize] = empty;
            self.heap.replace_least(Entry { order, run });
            return run;
        }
        let run = self.spare_runs.pop().unwrap_or_else(|| {
            self.runs.push(empty);
            self.runs.len() as u32 - 1
        });
        self.runs[run as usize] = empty;
        self.heap.push(Entry { order, run });
        run
    }

    /// The run that the next state leaves from. One that is empty is dropped only now, since it often fills again.
    #[inline(always)]
    fn first_run(&mut self) -> Option<usize> {
        loop {
            let index = self.heap.peek()?.run;
            let run = &mut self.runs[index as usize];
            if run.first != NONE {
                return Some(index as usize);
            }
            run.rank = Rank::SPARE;
            self.spare_runs.push(index);
            self.heap.pop();
        }
    }

    pub fn peek(&mut self) -> Option<State> {
        let run = self.first_run()?;
        Some(self.links[self.runs[run].first as usize].state)
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<State> {
        let run = self.first_run()?;
        let run = &mut self.runs[run];
        let link = &mut self.links[run.first as usize];
        (self.spare_link, link.next, run.first) = (run.first, self.spare_link, link.next);
        Some(link.state)
    }

    /// Every entry, in the order in which it would leave.
    pub fn in_order(&self) -> impl Iterator<Item = State> {
        let link = |index: u32| self.links.get(index as usize);
        self.heap.in_order().flat_map(move |entry| {
            let first = link(self.runs[entry.run as usize].first);
            std::iter::successors(first, move |it| link(it.next)).map(|it| it.state)
        })
    }
}
