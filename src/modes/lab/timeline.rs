//! Going to any step of an algorithm that only runs forward.

use std::task::{Poll, ready};

use crate::map::{Grid, Size};

/// The most tiles that all of a timeline's checkpoints may cover. A huge map gets none.
const CHECKPOINT_TILES: usize = 2_000_000;
const MOST_CHECKPOINTS: usize = 32;
/// The units at the end of a slice that are not skipped, so that what is on show meanwhile is true.
const WATCHED: usize = 8;

/// A place on the timeline: the number of steps that have been taken.
pub type Step = u64;

/// What came of one unit of work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tick {
    /// Nothing to show yet.
    Busy,
    /// A step is complete.
    Stepped,
    /// The last step is complete.
    Finished,
}

/// An algorithm with its watcher. It takes the same steps every time.
pub(super) trait Process: Clone {
    /// Does one unit of work. `grid` is the Lab's map.
    fn tick(&mut self, grid: &Grid) -> Tick;

    /// Takes up to `steps` whole steps, if it has a quicker way with those that nobody sees, and says how many.
    /// The last step is never among them.
    fn skip(&mut self, _steps: usize) -> usize {
        0
    }

    /// The same process before its first step.
    fn restarted(&self, grid: &Grid) -> Self;
}

/// A process and how far it has got.
#[derive(Clone)]
struct Playhead<P> {
    process: P,
    step: Step,
    last_tick: Tick,
}

impl<P: Process> Playhead<P> {
    fn new(process: P) -> Self {
        Self {
            process,
            step: 0,
            last_tick: Tick::Stepped,
        }
    }

    fn is_past(&self, target: Step) -> bool {
        self.step + Step::from(self.last_tick == Tick::Busy) > target
    }

    fn advance(
        &mut self,
        grid: &Grid,
        target: Step,
        mut budget: usize,
        saved: &mut Checkpoints<P>,
    ) -> Poll<()> {
        // The step that is shown or copied has to be watched.
        let unseen = target
            .min(saved.next_after(self.step))
            .saturating_sub(self.step + 1);
        let skipped = self
            .process
            .skip(unseen.min(budget.saturating_sub(WATCHED) as Step) as usize);
        self.step += skipped as Step;
        budget -= skipped;
        while self.step < target && self.last_tick != Tick::Finished {
            if budget == 0 {
                return Poll::Pending;
            }
            budget -= 1;
            self.last_tick = self.process.tick(grid);
            if self.last_tick != Tick::Busy {
                self.step += 1;
                saved.offer(self);
            }
        }
        Poll::Ready(())
    }
}

/// Copies of a playhead at every multiple of `interval`, which doubles whenever there are too many.
struct Checkpoints<P> {
    runs: Vec<Playhead<P>>,
    interval: Step,
    capacity: usize,
}

impl<P: Process> Checkpoints<P> {
    fn offer(&mut self, playhead: &Playhead<P>) {
        if self.capacity == 0 || playhead.step != (self.runs.len() as Step + 1) * self.interval {
            return;
        }
        self.runs.push(playhead.clone());
        if self.runs.len() > self.capacity {
            self.interval *= 2;
            self.runs
                .retain(|playhead| playhead.step.is_multiple_of(self.interval));
        }
    }

    /// The next step that may be copied.
    fn next_after(&self, step: Step) -> Step {
        match self.capacity {
            0 => Step::MAX,
            _ => (step / self.interval + 1) * self.interval,
        }
    }

    fn latest(&self, target: Step) -> Option<&Playhead<P>> {
        self.runs.iter().rfind(|playhead| playhead.step <= target)
    }

    /// The nearest place before `target` from which to run the process of `like`.
    fn resume(&self, target: Step, like: &Playhead<P>, grid: &Grid) -> Playhead<P> {
        let from_the_start = || Playhead::new(like.process.restarted(grid));
        self.latest(target)
            .map_or_else(from_the_start, Playhead::clone)
    }
}

/// Goes back by running the process again from a checkpoint, so memory does not grow with the steps.
pub(super) struct Timeline<P> {
    shown: Playhead<P>,
    /// A playhead that replaces `shown` when it reaches the target, so that going back does not flicker.
    relief: Option<Playhead<P>>,
    /// A playhead that goes ahead to find the length.
    scout: Option<Playhead<P>>,
    saved: Checkpoints<P>,
    length: Option<Step>,
}

impl<P: Process> Timeline<P> {
    pub fn new(process: P, size: Size) -> Self {
        Self {
            shown: Playhead::new(process),
            relief: None,
            scout: None,
            saved: Checkpoints {
                runs: Vec::new(),
                // Far enough apart that copying costs little beside the steps between.
                interval: (size.area() / 32).max(64) as Step,
                capacity: (CHECKPOINT_TILES / size.area()).min(MOST_CHECKPOINTS),
            },
            length: None,
        }
    }

    pub fn shown(&self) -> &P {
        &self.shown.process
    }

    pub fn step(&self) -> Step {
        self.shown.step
    }

    pub fn length(&self) -> Option<Step> {
        self.length
    }

    /// Works toward showing `target`, or the last step if that comes first.
    pub fn catch_up(&mut self, grid: &Grid, target: Step, budget: usize) -> Poll<()> {
        self.choose_relief(grid, target);
        let playhead = self.relief.as_mut().unwrap_or(&mut self.shown);
        ready!(playhead.advance(grid, target, budget, &mut self.saved));
        if let Some(relief) = self.relief.take() {
            self.shown = relief;
        }
        if self.shown.last_tick == Tick::Finished {
            (self.length, self.scout) = (Some(self.shown.step), None);
        }
        Poll::Ready(())
    }

    /// Works toward knowing the length.
    pub fn measure(&mut self, grid: &Grid, budget: usize) -> Poll<()> {
        if self.length.is_none() {
            let scout = self
                .scout
                .get_or_insert_with(|| self.saved.resume(Step::MAX, &self.shown, grid));
            ready!(scout.advance(grid, Step::MAX, budget, &mut self.saved));
            self.length = self.scout.take().map(|scout| scout.step);
        }
        Poll::Ready(())
    }

    /// Leaves a relief only if that is the shortest way to `target`.
    fn choose_relief(&mut self, grid: &Grid, target: Step) {
        let head_start =
            |playhead: &Playhead<P>| (!playhead.is_past(target)).then_some(playhead.step);
        let shown = head_start(&self.shown);
        self.relief.take_if(|relief| head_start(relief) <= shown);
        let best = self.relief.as_ref().and_then(head_start).or(shown);
        // For a jump to the end, the scout has done some of the work already.
        if target == Step::MAX
            && let Some(scout) = self.scout.take_if(|scout| head_start(scout) > best)
        {
            return self.relief = Some(scout);
        }
        if best.is_none() || self.saved.latest(target).and_then(head_start) > best {
            // With the scout there would be three playheads in memory. It starts again afterwards.
            self.scout = None;
            self.relief = Some(self.saved.resume(target, &self.shown, grid));
        }
    }
}
