//! What the Lab says.

use std::task::Poll;

use super::search_words::describe_visit;
use super::{Lab, Mark, carving::Carving, mark, view_state::ViewState};
use crate::generate::Operation;
use crate::grade::Grade;
use crate::map::Pos;
use crate::msg;
use crate::search::Figures;
use crate::text::Message;

impl Lab {
    /// What this step does, in one line of under 100 characters.
    pub fn caption(&self) -> Message {
        match &self.state {
            None if self.working.map().is_none() => msg!("lab-making-map"),
            Some(ViewState::Carve(timeline)) => self.carving_caption(timeline.shown()),
            Some(ViewState::Search(timeline)) => match timeline.shown().panes.as_slice() {
                [first, second] => self.race_caption(first, second),
                panes => self.search_caption(&panes[0]),
            },
            Some(ViewState::Edit(pane)) if pane.is_over() => self.search_caption(pane),
            Some(ViewState::Heat(heat)) => {
                msg!("lab-distance-on-foot", steps = steps(heat.furthest))
            }
            Some(ViewState::Edit(_)) | None => msg!("lab-planning"),
        }
    }

    /// What the view knows of the tile at `pos`, once it has reached it.
    pub fn describe_tile(&self, pane: usize, tile: Pos) -> Option<Message> {
        let Some(ViewState::Heat(heat)) = &self.state else {
            return describe_visit(self.pane(pane)?, tile);
        };
        let steps = steps(heat.steps_to(tile)?);
        Some(match self.keys().is_empty() {
            true => msg!("lab-tile-distance", tile, steps),
            false => msg!("lab-tile-distance-unlocked", tile, steps),
        })
    }

    /// An example of each mark that this view can show, with its name.
    pub fn legend(&self) -> Vec<(Mark, Message)> {
        let mut marks = mark::legend(self.view, self.setup.options.algorithm()).to_vec();
        for search in (0..self.panes()).filter_map(|pane| self.search(pane)) {
            for entry in mark::search_legend(search.strategy) {
                if !marks.contains(entry) {
                    marks.push(*entry);
                }
            }
        }
        let named = |(mark, name)| (mark, Message::of("lab-mark", name));
        marks.into_iter().map(named).collect()
    }

    /// The figures of the finished map with its edits, once [`Self::work`] has counted them.
    pub fn figures(&self) -> Option<Figures> {
        self.working.figures()
    }

    /// That map's grade, once it is known to have a route.
    pub fn grade(&self) -> Option<Grade> {
        self.working.grade()
    }

    /// The cost of that map's cheapest route in four directions, or `None` if it has no route.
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
}

fn steps(count: u32) -> Message {
    msg!("steps", count)
}
