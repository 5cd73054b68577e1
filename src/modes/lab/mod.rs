//! The Lab: the game's own generators and searches, one step at a time, on a map that can be edited.
//!
//! No call takes long. Changes only say what is wanted, and [`Lab::work`] gets there in slices.
//!
//! ```
//! use clew::{generate::MapRequest, modes::lab::{Lab, LabSetup, View}};
//!
//! let mut lab = Lab::new(LabSetup::new(MapRequest::default().resolve()?));
//! lab.set_view(View::Search);
//! lab.seek(5);
//! while lab.work(4096).is_pending() {}
//! assert_eq!(lab.counts(0).map(|counts| counts.expanded), Some(5));
//! # Ok::<(), clew::generate::OptionsError>(())
//! ```

mod carving;
mod drawing;
mod editing;
mod editor;
mod heat;
mod history;
mod landmarks;
mod latest;
mod lesson;
mod mark;
mod mode;
mod pane;
mod program;
mod race;
mod search_words;
mod setup;
mod sharing;
mod showcase;
mod teaching;
mod timeline;
mod traces;
mod view_state;
mod waiting;
mod words;
mod working_map;
mod yardstick;

use std::task::{Poll, ready};

pub use editing::Playable;
pub use editor::{Brush, Tool};
pub use lesson::Lesson;
pub use mark::{Heading, Mark};
pub use mode::LabMode;
pub use pane::Counts;
pub use program::{CodeLine, Light};
pub use setup::{LabSetup, Origin, View};
pub use showcase::showcase;
pub use teaching::Stage;
pub use timeline::Step;
pub use waiting::{Waiting, WaitingTile};

use crate::{
    generate::MapOptions,
    map::Map,
    search::{SearchOptions, Strategy},
};
use view_state::ViewState;
use working_map::WorkingMap;
use yardstick::Yardstick;

/// How often the map has been changed, for whoever saves it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EditCount {
    /// By any edit, undo or redo.
    pub all: u64,
    /// By being blanked.
    pub blanks: u64,
}

/// A map, and one view of how it was made or how it is searched.
pub struct Lab {
    setup: LabSetup,
    view: View,
    working: WorkingMap,
    /// Dropped by any change that makes it wrong, and built again by [`Self::work`].
    state: Option<ViewState>,
    yardstick: Yardstick,
    brush: Brush,
    /// The index of the choice that answered the lesson's question.
    prediction: Option<usize>,
    target: Step,
    is_caught_up: bool,
    revision: u64,
    grid_revision: u64,
    edits: EditCount,
}

impl Lab {
    /// Opens on the view that suits `setup`, at its step or else the first.
    pub fn new(mut setup: LabSetup) -> Self {
        let step = setup.step.take();
        let mut lab = Self {
            working: match &setup.opened {
                Some(opened) => WorkingMap::holding(opened.map().clone(), opened.shape().cloned()),
                None => WorkingMap::new(&setup.options),
            },
            setup,
            view: View::Carve,
            state: None,
            yardstick: Yardstick::default(),
            brush: Brush::default(),
            prediction: None,
            target: 0,
            is_caught_up: false,
            revision: 0,
            grid_revision: 0,
            edits: EditCount::default(),
        };
        lab.set_view(lab.setup.first_view());
        lab.seek(step.unwrap_or(0));
        lab
    }

    /// The views there are. No generator carved a file's map or an edited one, and a lesson keeps to its search.
    pub fn views(&self) -> &'static [View] {
        if self.setup.lesson().is_some() {
            return &[View::Search];
        }
        let all: &[_] = if self.setup.is_shaped() {
            &[View::Carve, View::Search, View::Heat]
        } else {
            &View::ALL
        };
        &all[usize::from(!self.is_generated())..]
    }

    /// The finished map, with its edits.
    pub fn map(&self) -> Option<&Map> {
        self.working.map()
    }

    /// The map options and the searches, as a link would give them.
    pub fn setup(&self) -> &LabSetup {
        &self.setup
    }

    /// What is being shown.
    pub fn view(&self) -> View {
        self.view
    }

    /// Shows `view` from its first step. It ignores one that is not among its [`views`](Self::views).
    pub fn set_view(&mut self, view: View) {
        if !self.views().contains(&view) {
            return;
        }
        self.view = view;
        self.grid_revision += 1;
        self.rewind();
    }

    /// Starts again on another map, forgetting any edits.
    pub fn set_options(&mut self, options: MapOptions) {
        self.working = WorkingMap::new(&options);
        (self.setup.options, self.setup.opened) = (options, None);
        (self.setup.origin, self.prediction) = (Origin::default(), None);
        self.grid_revision += 1;
        self.rewind();
    }

    /// Chooses the search, and the one to race it against. That ends any lesson.
    pub fn set_searches(&mut self, search: impl Into<SearchOptions>, rival: Option<Strategy>) {
        self.leave_lesson();
        (self.setup.search, self.setup.rival) = (search.into(), rival);
        if matches!(self.view, View::Search | View::Edit) {
            self.rewind();
        }
    }

    /// The step on show. Views without a timeline stay at 0.
    pub fn step(&self) -> Step {
        self.state.as_ref().map_or(0, ViewState::step)
    }

    /// The step that was last asked for, or the end if that is known to come first.
    pub fn target(&self) -> Step {
        self.target.min(self.length().unwrap_or(Step::MAX))
    }

    /// The last step, or `None` until [`Self::work`] has found it.
    pub fn length(&self) -> Option<Step> {
        match self.view {
            View::Carve | View::Search => self.state.as_ref()?.length(),
            View::Edit | View::Heat => Some(0),
        }
    }

    /// Asks for `step`. Anything past the end, such as `Step::MAX`, means the end.
    pub fn seek(&mut self, step: Step) {
        let before = self.target();
        self.target = if self.awaits_prediction() { 0 } else { step };
        self.is_caught_up &= self.target() == before;
    }

    /// Whether the view shows what was asked for. The length and the figures may still be to come.
    pub fn is_caught_up(&self) -> bool {
        self.is_caught_up
    }

    /// Does about `budget` units of work on each job that is left, the most visible first. It is
    /// ready once the view has caught up and the length and the figures are known.
    pub fn work(&mut self, budget: usize) -> Poll<()> {
        if self.view != View::Carve {
            ready!(self.make_map(budget));
        }
        if !self.is_caught_up {
            ready!(self.catch_up(budget));
        }
        if self.length().is_none()
            && let Some(state) = &mut self.state
        {
            ready!(state.measure(self.working.grid(), budget));
            self.revision += 1;
        }
        ready!(self.make_map(budget));
        if self.figures().is_none() {
            self.revision += 1;
            ready!(self.working.measure(budget));
        }
        if let Some(state) = &self.state {
            let before = self.yardstick.cost();
            ready!(self.yardstick.measure(state.panes(), budget));
            self.revision += u64::from(self.yardstick.cost() != before);
        }
        Poll::Ready(())
    }

    /// A number that changes whenever anything that is drawn or said may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// A number that changes whenever [`Self::grid`] may have.
    pub fn grid_revision(&self) -> u64 {
        self.grid_revision
    }

    fn make_map(&mut self, budget: usize) -> Poll<()> {
        if self.working.map().is_none() && self.view != View::Carve {
            self.revision += 1;
            self.grid_revision += 1;
        }
        self.working.make_map(budget)
    }

    fn catch_up(&mut self, budget: usize) -> Poll<()> {
        if self.state.is_none() {
            self.state = ViewState::new(self.view, &self.setup, &self.working);
        }
        let Some(state) = &mut self.state else {
            return Poll::Pending;
        };
        let tiles_changed = state.tiles_changed();
        let progress = state.catch_up(self.working.grid(), self.target, budget);
        self.is_caught_up = progress.is_ready();
        self.revision += 1;
        self.grid_revision += u64::from(state.tiles_changed() != tiles_changed);
        progress
    }

    fn rewind(&mut self) {
        // The old state goes first, so that two are never in memory.
        (self.state, self.yardstick) = (None, Yardstick::default());
        if self.view == View::Carve {
            // Its grid is not the working map's, so it must be there for the very next frame.
            self.state = ViewState::new(self.view, &self.setup, &self.working);
        }
        (self.target, self.is_caught_up) = (0, false);
        self.revision += 1;
    }
}
