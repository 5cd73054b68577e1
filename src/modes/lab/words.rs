//! What the Lab says.

use std::{cmp::Ordering, task::Poll};

use super::{Lab, Mark, carving::Carving, mark, pane::Pane, view_state::ViewState};
use crate::generate::Operation;
use crate::grade::Grade;
use crate::map::Pos;
use crate::msg;
use crate::search::{Costs, Figures, Route, Strategy};
use crate::text::Message;

impl Lab {
    /// What this step does, in one line of under 90 characters.
    pub fn caption(&self) -> Message {
        match &self.state {
            None if self.working.map().is_none() => msg!("lab-making-map"),
            Some(ViewState::Carve(timeline)) => self.carving_caption(timeline.shown()),
            Some(ViewState::Search(timeline)) => match timeline.shown().panes.as_slice() {
                [first, second] => race_caption(first, second),
                panes => self.search_caption(&panes[0]),
            },
            Some(ViewState::Edit(pane)) if pane.answer.is_ready() => self.search_caption(pane),
            Some(ViewState::Heat(heat)) => {
                msg!("lab-distance-on-foot", steps = steps(heat.furthest))
            }
            Some(ViewState::Edit(_)) | None => msg!("lab-planning"),
        }
    }

    /// How the search in `pane` ended: the tiles expanded, the route's length, and whether a
    /// shorter one exists. It is `None` until that search has ended.
    pub fn verdict(&self, pane: usize) -> Option<Message> {
        let pane = self.pane(pane)?;
        pane.answer.is_ready().then(|| self.verdict_on(pane))
    }

    /// What the view knows of the tile at `pos`, once it has reached it.
    pub fn describe_tile(&self, pane: usize, pos: Pos) -> Option<Message> {
        let (Costs { g, h, f }, tile) = (self.costs(pane, pos)?, pos.to_string());
        let Some(pane) = self.pane(pane) else {
            return Some(match self.keys().is_empty() {
                true => msg!("lab-tile-distance", tile, steps = steps(g.floor() as u32)),
                false => msg!(
                    "lab-tile-distance-unlocked",
                    tile,
                    steps = steps(g.floor() as u32)
                ),
            });
        };
        let so_far = match pane.keys_at(pos) {
            0 => msg!("lab-tile-g", tile, g),
            count => msg!("lab-tile-g-keys", tile, g, keys = msg!("keys", count)),
        };
        Some(match pane.strategy {
            Strategy::BreadthFirst => so_far,
            _ => msg!("lab-tile-h-f", so_far, h, f),
        })
    }

    /// An example of each mark that this view can show, with its name.
    pub fn legend(&self) -> impl Iterator<Item = (Mark, Message)> {
        let marks = mark::legend(self.view, self.setup.options.algorithm()).iter();
        marks.map(|&(mark, name)| (mark, Message::of("lab-mark", name)))
    }

    /// The figures of the finished map with its edits, once [`Self::work`] has counted them.
    pub fn figures(&self) -> Option<Figures> {
        self.working.figures()
    }

    /// That map's grade, once it is known to have a route.
    pub fn grade(&self) -> Option<Grade> {
        self.working.grade()
    }

    /// The steps of that map's shortest route, or `None` if it has no route.
    pub fn par(&self) -> Poll<Option<u32>> {
        self.working.par()
    }

    fn carving_caption(&self, carving: &Carving) -> Message {
        let step = carving.latest.map(|done| match done.operation {
            Operation::TriedRoom { fits: false } | Operation::TriedCorridor { fits: false } => {
                Message::of("lab-step-refused", done.operation)
            }
            step => Message::of("lab-step", step),
        });
        match (step, carving.is_finished) {
            (Some(step), false) => step,
            (Some(step), true) => msg!("lab-last-step", step),
            (None, true) => msg!("lab-map-finished"),
            (None, false) => Message::of("lab-opening", self.setup.options.algorithm()),
        }
    }

    fn search_caption(&self, pane: &Pane) -> Message {
        if pane.answer.is_ready() {
            return self.verdict_on(pane);
        }
        let Some((pos, Costs { g, h, f })) =
            pane.current().and_then(|pos| Some((pos, pane.costs(pos)?)))
        else {
            return msg!("lab-search-begins-with", search = name(pane));
        };
        if pos == pane.goal {
            return msg!("lab-goal-next-in");
        }
        if self.grid().get(pos).key().is_some() {
            return msg!("lab-take-key-here");
        }
        let reason = Message::of("lab-reason", pane.strategy)
            .with("g", g)
            .with("h", h)
            .with("f", f);
        match pane.newly_opened() {
            0 => msg!("lab-expand-none", reason),
            opened => msg!("lab-expand", reason, opened),
        }
    }

    fn verdict_on(&self, pane: &Pane) -> Message {
        let result = match (pane.route().map(Route::steps), self.par()) {
            (None, _) => msg!("no-route"),
            (Some(length), Poll::Ready(Some(par))) if length > par => {
                msg!("lab-steps-not-shortest", steps = steps(length), par)
            }
            (Some(length), Poll::Ready(_)) => msg!("lab-steps-shortest", steps = steps(length)),
            (Some(length), Poll::Pending) => steps(length),
        };
        msg!(
            "lab-verdict",
            search = name(pane),
            expanded = pane.counts().expanded,
            result
        )
    }
}

fn race_caption(first: &Pane, second: &Pane) -> Message {
    let expanded = |pane: &Pane| pane.counts().expanded;
    let (leader, other) = match (first.answer.is_ready(), second.answer.is_ready()) {
        (false, false) => return msg!("lab-each-search-expands"),
        (true, true) if expanded(second) < expanded(first) => (second, first),
        (true, _) => (first, second),
        (false, true) => (second, first),
    };
    let length = |pane: &Pane| pane.route().map(Route::steps);
    let search = name(leader);
    if other.answer.is_pending() {
        return msg!("lab-search-has-finished", search, rival = name(other));
    }
    if leader.route().is_none() {
        return msg!("lab-race-no-route");
    }
    let route = match length(leader).cmp(&length(other)) {
        Ordering::Less => msg!("lab-race-shorter"),
        Ordering::Equal => msg!("lab-race-equal"),
        Ordering::Greater => msg!("lab-race-longer"),
    };
    match expanded(other) - expanded(leader) {
        0 => msg!("lab-race-tied", search, route),
        count => msg!("lab-race-won", search, count, route),
    }
}

fn name(pane: &Pane) -> Message {
    Message::of("search", pane.strategy)
}

fn steps(count: u32) -> Message {
    msg!("steps", count)
}
