//! Makes a puzzle by climbing: change a tile or two, and keep what is no worse.

mod sketch;
mod target;
mod tidy;

use std::task::Poll;

use sketch::Sketcher;
use target::{Candidate, Target};
use tidy::Tidier;

use super::dice::Dice;
use super::level::Level;
use super::moves::Moves;
use super::tile::{Element, Elements};
use crate::generate::Seed;
use crate::grade::Grade;

/// The work after which the generator settles for the nearest that it has found.
const MAX_WORK: usize = 8_000_000;
/// How many changes are tried between tidyings, so that the climb does not build on litter.
const ROUND: u32 = 600;
/// How much work may bring no gain before a fresh draft.
const PATIENCE: usize = 1_000_000;

/// What decides a generated puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    /// The elements that it must need.
    pub elements: Elements,
    /// How hard it should be.
    pub grade: Grade,
    /// Which of all such puzzles it is.
    pub seed: Seed,
}

impl Request {
    /// The elements that the puzzle will have: those asked for, and keys if cracks would otherwise
    /// do nothing. With only arrows and portals, a shortest way never crosses a square twice.
    pub fn elements_used(&self) -> Elements {
        let others = self
            .elements
            .without(Element::Arrows)
            .without(Element::Portals);
        match others == Elements::of(&[Element::Cracks]) {
            true => self.elements.with(Element::Keys),
            false => self.elements,
        }
    }
}

/// A generated puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The level, with no name. It is at most 13 tiles a side.
    pub level: Level,
    /// A shortest answer. Its length is par.
    pub answer: Moves,
    /// The grade that it measures: the one requested, or else the nearest that was found.
    pub grade: Grade,
}

/// How far a tidy level is from the request, the gravest fault first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Miss {
    needless_elements: u32,
    grades: u8,
    shortfall: u32,
}

#[derive(Clone, Debug)]
enum Phase {
    Drafting,
    Climbing { at: Candidate, tries_left: u32 },
    Tidying { untidy: Candidate, tidier: Tidier },
}

/// The making of one puzzle, which can be run a little at a time.
#[derive(Clone, Debug)]
pub struct Generator {
    target: Target,
    sketcher: Sketcher,
    phase: Phase,
    /// The least shortfall since the last draft, and the work done when it was reached.
    record: (u32, usize),
    best: Option<(Miss, Generated)>,
    work: usize,
}

impl Generator {
    /// Begins on `request`.
    pub fn new(request: &Request) -> Self {
        let Request {
            elements,
            grade,
            seed,
        } = request;
        let dice = Dice::new(seed.derive(format_args!("{elements} {grade}")).value());
        let elements = &request.elements_used();
        let target = Target::new(*elements, *grade);
        Self {
            sketcher: Sketcher::new(dice, *elements, target.size),
            target,
            phase: Phase::Drafting,
            record: (u32::MAX, 0),
            best: None,
            work: 0,
        }
    }

    /// Does about `budget` work, where a unit is one state expanded. It finishes the candidate
    /// that it is on, so it may go over. The puzzle does not depend on how the work is divided.
    pub fn advance(&mut self, budget: usize) -> Poll<Generated> {
        let stop = self.work.saturating_add(budget);
        loop {
            if let Some((miss, generated)) = &self.best
                && (*miss == Miss::default() || self.work >= MAX_WORK)
            {
                return Poll::Ready(generated.clone());
            }
            if self.work >= stop {
                return Poll::Pending;
            }
            self.phase = match std::mem::replace(&mut self.phase, Phase::Drafting) {
                Phase::Drafting => self.draft(),
                Phase::Climbing { at, tries_left } => self.climb(at, tries_left),
                Phase::Tidying { untidy, tidier } => self.tidy(untidy, tidier),
            };
        }
    }

    /// Runs to the end.
    pub fn finish(&mut self) -> Generated {
        loop {
            if let Poll::Ready(generated) = self.advance(usize::MAX) {
                return generated;
            }
        }
    }

    /// How much work it has done.
    pub fn work(&self) -> usize {
        self.work
    }

    fn draft(&mut self) -> Phase {
        self.record = (u32::MAX, 0);
        let draft = self
            .target
            .judge(self.sketcher.draft(), u32::MAX, &mut self.work);
        draft.map_or(Phase::Drafting, new_round)
    }

    fn climb(&mut self, at: Candidate, tries_left: u32) -> Phase {
        let varied = self.sketcher.vary(at.level.layout(), &at.leads);
        // Taking a small loss now and then gets the climb off a low summit.
        let tolerance = self.sketcher.dice.pick(&[0, 0, 0, 0, 0, 1, 2, 4]);
        let next = self
            .target
            .judge(varied, at.cost + tolerance, &mut self.work);
        let would_do = next.as_ref().is_some_and(|next| next.shortfall == 0);
        let at = next.unwrap_or(at);
        // Part of each round is always climbed, or a near miss would be tidied over and over.
        if tries_left == 0 || would_do && (tries_left < ROUND * 3 / 4 || self.target.doubts_bots) {
            let par = at.analysis.answer.steps();
            // Dead ends are what the climb grows from, and what fools a bot.
            let effort =
                (at.shortfall == 0 && !self.target.doubts_bots).then_some(at.analysis.effort);
            let tidier = Tidier::new(at.level.layout(), par, effort, self.target.proof_limit());
            return Phase::Tidying { untidy: at, tidier };
        }
        let tries_left = tries_left - 1;
        Phase::Climbing { at, tries_left }
    }

    fn tidy(&mut self, untidy: Candidate, mut tidier: Tidier) -> Phase {
        let Some(layout) = tidier.advance(&mut self.work) else {
            return Phase::Tidying { untidy, tidier };
        };
        let Some(tidy) = self.target.judge(layout, u32::MAX, &mut self.work) else {
            return new_round(untidy);
        };
        if tidier.is_sure {
            self.consider(&tidy);
        }
        // What was doubted may have changed, and the cost with it.
        let layout = tidy.level.layout().clone();
        let at = self
            .target
            .judge(layout, u32::MAX, &mut self.work)
            .unwrap_or(tidy);
        let (least, since) = self.record;
        if at.shortfall < least {
            self.record = (at.shortfall, self.work);
        } else if self.work - since > PATIENCE {
            return Phase::Drafting;
        }
        new_round(at)
    }

    /// Keeps a tidy candidate if it is the nearest yet.
    fn consider(&mut self, tidy: &Candidate) {
        let (target, work) = (&mut self.target, &mut self.work);
        let Ok(level) = Level::new(tidy.level.layout().framed()) else {
            return;
        };
        let (par, limit) = (tidy.analysis.answer.steps(), target.proof_limit());
        let needless = |&element: &_| !tidy::is_needed(level.layout(), element, par, limit, work);
        let needless: Elements = target.elements.iter().filter(needless).collect();
        let grade = Grade::of(&level, &tidy.analysis, work);
        target.doubted = needless.iter().fold(target.doubted, Elements::with);
        target.doubts_bots |= tidy.shortfall == 0 && grade != target.grade;
        let miss = Miss {
            needless_elements: needless.len(),
            grades: grade.get().abs_diff(target.grade.get()),
            shortfall: tidy.shortfall,
        };
        if self.best.as_ref().is_none_or(|(best, _)| miss < *best) {
            let answer = tidy.analysis.answer.clone();
            let generated = Generated {
                level,
                answer,
                grade,
            };
            self.best = Some((miss, generated));
        }
    }
}

fn new_round(at: Candidate) -> Phase {
    let tries_left = ROUND;
    Phase::Climbing { at, tries_left }
}
