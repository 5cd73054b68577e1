//! The working state behind each view.

use std::{sync::Arc, task::Poll};

use super::{
    LabSetup, Step, View,
    carving::Carving,
    heat::Heat,
    pane::Pane,
    race::Race,
    timeline::{Tick, Timeline},
    working_map::WorkingMap,
};
use crate::{map::Grid, search::SearchMap};

pub(super) enum ViewState {
    Carve(Box<Timeline<Carving>>),
    Search(Box<Timeline<Race>>),
    Edit(Box<Pane>),
    Heat(Heat),
}

impl ViewState {
    /// Every view but [`View::Carve`] has to wait for the finished map.
    pub fn new(view: View, setup: &LabSetup, working: &WorkingMap) -> Option<Self> {
        let (map, shape) = (working.map(), working.shape());
        let size = map.map_or(setup.options.size(), |map| map.grid.size());
        let panes = || {
            let map = map?;
            let searched = Arc::new(SearchMap::of_plan(&map.grid, shape));
            let ends = [map.entrance, map.exit];
            Some(
                setup
                    .searches()
                    .map(move |search| Pane::new(search, searched.clone(), &map.grid, ends)),
            )
        };
        Some(match view {
            View::Carve => Self::Carve(Box::new(Timeline::new(Carving::new(&setup.options), size))),
            View::Search => {
                Self::Search(Box::new(Timeline::new(Race::new(panes()?.collect()), size)))
            }
            View::Edit => Self::Edit(Box::new(panes()?.next()?)),
            View::Heat => Self::Heat(Heat::new(map?, shape)),
        })
    }

    pub fn catch_up(&mut self, grid: &Grid, target: Step, budget: usize) -> Poll<()> {
        match self {
            Self::Carve(timeline) => timeline.catch_up(grid, target, budget),
            Self::Search(timeline) => timeline.catch_up(grid, target, budget),
            Self::Edit(pane) => {
                if (0..budget).any(|_| pane.tick(grid) == Tick::Finished) {
                    Poll::Ready(())
                } else {
                    Poll::Pending
                }
            }
            Self::Heat(heat) => heat.advance(grid, budget),
        }
    }

    pub fn measure(&mut self, grid: &Grid, budget: usize) -> Poll<()> {
        match self {
            Self::Carve(timeline) => timeline.measure(grid, budget),
            Self::Search(timeline) => timeline.measure(grid, budget),
            Self::Edit(_) | Self::Heat(_) => Poll::Ready(()),
        }
    }

    pub fn step(&self) -> Step {
        match self {
            Self::Carve(timeline) => timeline.step(),
            Self::Search(timeline) => timeline.step(),
            Self::Edit(_) | Self::Heat(_) => 0,
        }
    }

    pub fn length(&self) -> Option<Step> {
        match self {
            Self::Carve(timeline) => timeline.length(),
            Self::Search(timeline) => timeline.length(),
            Self::Edit(_) | Self::Heat(_) => None,
        }
    }

    pub fn carving(&self) -> Option<&Carving> {
        match self {
            Self::Carve(timeline) => Some(timeline.shown()),
            _ => None,
        }
    }

    pub fn tiles_changed(&self) -> Option<u64> {
        self.carving().map(Carving::tiles_changed)
    }

    /// The searches on show.
    pub fn panes(&self) -> &[Pane] {
        match self {
            Self::Search(timeline) => &timeline.shown().panes,
            Self::Edit(pane) => std::slice::from_ref(pane),
            Self::Carve(_) | Self::Heat(_) => &[],
        }
    }
}
