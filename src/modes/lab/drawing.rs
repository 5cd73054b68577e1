//! What to draw. Each answer takes a moment, whatever the size of the map.

use super::{Counts, Lab, Mark, View, carving::Carving, pane::Pane, view_state::ViewState};
use crate::{
    map::{Grid, Key, Pos, Tile},
    search::{Cost, Costs, Route, SearchOptions, Strategy},
    shape::Maze,
};

/// More would be out of sight, and would make a frame's cost grow with the map.
const MOST_CORNERS: usize = 500;

impl Lab {
    /// How many pictures of the map to draw: two for a race, and otherwise one.
    pub fn panes(&self) -> usize {
        1 + usize::from(self.view == View::Search && self.setup.rival.is_some())
    }

    /// The search that `pane` shows.
    pub fn search(&self, pane: usize) -> Option<SearchOptions> {
        let is_shown = matches!(self.view, View::Search | View::Edit) && pane < self.panes();
        self.setup.searches().nth(pane).filter(|_| is_shown)
    }

    /// The tiles as they are at this step.
    pub fn grid(&self) -> &Grid {
        self.carving().map_or(self.working.grid(), Carving::grid)
    }

    /// The maze as it is at this step, if its cells are not square. The tiles are then its plan.
    pub fn shape(&self) -> Option<&Maze> {
        let maze = self
            .carving()
            .map_or(self.working.shape().map(|maze| &**maze), Carving::maze);
        maze.filter(|_| self.setup.is_shaped())
    }

    /// The tile that the arrow of the [mark](Self::mark) on `pos` points to.
    pub fn arrow_from(&self, pane: usize, pos: Pos) -> Option<Pos> {
        match self.carving() {
            Some(carving) => carving.walked_to(pos),
            None => self.pane(pane)?.arrow_from(pos),
        }
    }

    /// The start, once the generator has placed it.
    pub fn start(&self) -> Option<Pos> {
        match self.carving() {
            Some(carving) => carving.find(Tile::Entrance),
            None => Some(self.working.map()?.entrance),
        }
    }

    /// The goal, once the generator has placed it.
    pub fn goal(&self) -> Option<Pos> {
        match self.carving() {
            Some(carving) => carving.find(Tile::Exit),
            None => Some(self.working.map()?.exit),
        }
    }

    /// The keys that have been placed, and where they lie.
    pub fn keys(&self) -> Vec<(Pos, Key)> {
        let may_have_keys = self.setup.opened.is_some() || self.setup.options.keys() > 0;
        match (self.carving(), self.working.map()) {
            // This is asked every frame of a carving, which is too often to look through the map.
            (Some(carving), _) => {
                let placed = |key: Key| Some((carving.find(key.tile())?, key));
                Key::ALL.into_iter().filter_map(placed).collect()
            }
            (None, Some(map)) if may_have_keys => map.grid.keys().collect(),
            _ => Vec::new(),
        }
    }

    /// The working state of the tile at `pos`, which may be off the map.
    pub fn mark(&self, pane: usize, pos: Pos) -> Option<Mark> {
        match self.state.as_ref()? {
            ViewState::Carve(timeline) => timeline.shown().mark(pos),
            ViewState::Heat(heat) => heat.mark(pos),
            ViewState::Search(_) | ViewState::Edit(_) => self.pane(pane)?.mark(pos),
        }
    }

    /// What the search thinks of `pos`, once it has reached it. In [`View::Heat`], `g` is the
    /// distance. A tile that is reached again with more keys shows its latest costs.
    pub fn costs(&self, pane: usize, pos: Pos) -> Option<Costs> {
        match self.state.as_ref()? {
            ViewState::Heat(heat) => heat.steps_to(pos).map(Cost::from).map(|g| Costs {
                g,
                h: Cost::ZERO,
                f: g,
            }),
            _ => {
                let pane = self.pane(pane).filter(|pane| !pane.is_on_foot())?;
                Some(pane.visit(pos)?.costs)
            }
        }
    }

    /// The route, from the step at which the search gives it.
    pub fn route(&self, pane: usize) -> Option<&Route> {
        Some(&self.pane(pane)?.solution()?.route)
    }

    /// The corners of the way back from the current tile, for the searches whose parents lie too far for an arrow.
    pub fn way_back(&self, pane: usize) -> Vec<Pos> {
        let leaps =
            |pane: &&Pane| matches!(pane.options.strategy, Strategy::JumpPoint | Strategy::Theta);
        let Some((pane, current)) = self
            .pane(pane)
            .filter(leaps)
            .and_then(|pane| Some((pane, pane.current()?)))
        else {
            return Vec::new();
        };
        let visits = std::iter::successors(pane.visit(current), |visit| pane.visit(visit.parent?));
        let corners = visits.flat_map(|visit| std::iter::once(visit.pos).chain(visit.bend));
        corners.take(MOST_CORNERS).collect()
    }

    /// The tile that this step is about, for a camera to follow.
    pub fn current(&self, pane: usize) -> Option<Pos> {
        match self.carving() {
            Some(carving) => carving.current(),
            None => self.pane(pane)?.current(),
        }
    }

    /// The search's tallies at this step.
    pub fn counts(&self, pane: usize) -> Option<Counts> {
        self.pane(pane).map(Pane::counts)
    }

    pub(super) fn pane(&self, index: usize) -> Option<&Pane> {
        self.state.as_ref()?.panes().get(index)
    }

    fn carving(&self) -> Option<&Carving> {
        self.state.as_ref()?.carving()
    }
}
