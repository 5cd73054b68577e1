//! The thread's state: being searched for, being shown, and being kept true as the player moves.

use std::task::Poll;

use bevy::prelude::*;

use super::animation::{SearchAnimation, SearchTimes};
use crate::game::base::TimeSlice;
use crate::map::Pos;
use crate::rules::{Level, Rules, Thread};
use crate::search::{PlanSearch, Route};

/// The thread on this level, if the player has called it.
#[derive(Resource, Default)]
pub struct ThreadState {
    plan: Option<Plan>,
    thread: Option<Thread>,
    /// How many tiles of the player's trail the thread has taken account of.
    followed: usize,
    /// Goes up whenever the thread's tiles change, other than by being followed.
    revision: u32,
    show: Option<SearchAnimation>,
    /// The level's corner in the world, its entrance, and its goal in the world, when last seen.
    laid_on: Option<(Pos, Pos, Pos)>,
}

/// The search that the player asked for has ended.
pub struct RouteFound {
    /// The route's length.
    pub steps: usize,
    /// The tiles that A* looked at to find it.
    pub expanded: usize,
}

/// A search under way.
struct Plan {
    search: PlanSearch,
    /// The length of the player's trail when it began.
    trail_len: usize,
    recording: Option<SearchTimes>,
    avoided: Vec<Pos>,
}

impl Plan {
    fn new(game: &dyn Rules, recording: Option<SearchTimes>) -> Self {
        let level = game.level();
        let search = level.search_to(level.map().exit);
        Self {
            search,
            trail_len: level.trail().tiles().len(),
            recording,
            avoided: game.rough_ground(),
        }
    }

    fn advance(&mut self, level: &Level, budget: usize) -> Poll<Option<Route>> {
        let Self {
            search,
            recording,
            avoided,
            ..
        } = self;
        let (grid, is_allowed) = (level.grid(), |pos| !avoided.contains(&pos));
        match recording {
            Some(recording) => search.advance_within(grid, is_allowed, budget, recording),
            None => search.advance_within(grid, is_allowed, budget, &mut ()),
        }
    }
}

impl ThreadState {
    /// Starts the search, to be shown when it ends.
    pub fn call(&mut self, game: &dyn Rules) {
        self.plan = Some(Plan::new(
            game,
            Some(SearchTimes::new(game.level().grid().size())),
        ));
    }

    /// Searches again because the map has changed, if the thread is out.
    pub(super) fn replan(&mut self, game: &dyn Rules) {
        if self.is_on() {
            self.plan = Some(Plan::new(game, None));
        }
    }

    /// Keeps the thread true to `game`. If its level has shifted, the search begins again.
    pub(super) fn keep_up_with(&mut self, game: &dyn Rules) {
        let (level, origin) = (game.level(), game.origin());
        let now = (
            origin,
            level.map().entrance,
            level.map().exit.offset(origin.x, origin.y),
        );
        if let Some(before) = self
            .laid_on
            .replace(now)
            .filter(|&before| before != now && self.is_on())
        {
            (self.thread, self.show) = (None, None);
            self.call(game);
            // Only a new goal deserves a new show.
            if before.2 == now.2 {
                self.skip_show();
            }
        }
        self.keep_up(game);
    }

    /// Goes straight to the finished thread.
    pub fn skip_show(&mut self) {
        self.show = None;
        if let Some(plan) = &mut self.plan {
            plan.recording = None;
        }
    }

    /// Whether the thread is out, or on its way.
    pub fn is_on(&self) -> bool {
        self.plan.is_some() || self.thread.is_some()
    }

    /// Whether a search is under way or being shown.
    pub fn is_busy(&self) -> bool {
        self.plan.is_some() || self.show.is_some()
    }

    /// The thread, once there is one.
    pub fn thread(&self) -> Option<&Thread> {
        self.thread.as_ref()
    }

    /// The replay of the search, while it lasts.
    pub fn show(&self) -> Option<&SearchAnimation> {
        self.show.as_ref()
    }

    /// How many steps of the thread, from the player on, have been drawn so far.
    pub fn steps_drawn(&self) -> f64 {
        let steps = self.thread().map_or(0, Thread::steps_left) as f64;
        self.show().map_or(steps, |show| show.steps_drawn(steps))
    }

    pub(super) fn revision(&self) -> u32 {
        self.revision
    }

    pub(super) fn play_show(&mut self, secs: f32) {
        self.show.take_if(|show| show.play(secs).is_ready());
    }

    /// Moves the thread's end to the player, and re-plans if they have left it.
    fn keep_up(&mut self, game: &dyn Rules) {
        let Some(thread) = &mut self.thread else {
            return;
        };
        let walked = &game.level().trail().tiles()[self.followed..];
        walked.iter().for_each(|&pos| thread.follow(pos));
        self.followed += walked.len();
        if !thread.is_shortest() && !walked.is_empty() {
            self.revision += 1;
            self.plan.get_or_insert_with(|| Plan::new(game, None));
        }
    }

    /// Gives the search its slice of the frame. Reports the first route, but no re-plan.
    pub(super) fn search(
        &mut self,
        game: &dyn Rules,
        slice: &TimeSlice,
        is_awaited: bool,
    ) -> Option<RouteFound> {
        let plan = self.plan.as_mut()?;
        let work = |budget| plan.advance(game.level(), budget);
        let progress = if is_awaited {
            slice.hurry(work)
        } else {
            slice.run(work)
        };
        let Poll::Ready(route) = progress else {
            return None;
        };
        let plan = self.plan.take()?;
        let thread = Thread::new(route?);
        let found = RouteFound {
            steps: thread.steps_left(),
            expanded: plan.search.expanded(),
        };
        let is_first = self.thread.replace(thread).is_none();
        self.show = plan
            .recording
            .map(SearchAnimation::new)
            .or(self.show.take());
        self.followed = plan.trail_len;
        self.revision += 1;
        // The player may have walked on while A* was at work.
        self.keep_up(game);
        is_first.then_some(found)
    }
}
