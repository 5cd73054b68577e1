//! What the Lab says.

use std::{cmp::Ordering, task::Poll};

use super::{Lab, Mark, captions, carving::Carving, mark, pane::Pane, show::Show};
use crate::map::Pos;
use crate::replay::counted;
use crate::search::{Costs, Figures, Strategy};

impl Lab {
    /// What this step does, in one line of under 90 characters.
    pub fn caption(&self) -> String {
        match &self.show {
            None if self.bench.map().is_none() => "Making the map...".into(),
            Some(Show::Carve(timeline)) => self.carving_caption(timeline.shown()),
            Some(Show::Search(timeline)) => match timeline.shown().panes.as_slice() {
                [first, second] => race_caption(first, second),
                panes => self.search_caption(&panes[0]),
            },
            Some(Show::Edit(pane)) if pane.answer.is_ready() => self.search_caption(pane),
            Some(Show::Heat(heat)) => {
                format!(
                    "Distance on foot from the start. The furthest tile is {} away.",
                    steps(heat.furthest)
                )
            }
            Some(Show::Edit(_)) | None => "Planning...".into(),
        }
    }

    /// How the search in `pane` ended: the tiles expanded, the route's length, and whether a
    /// shorter one exists. It is `None` until that search has ended.
    pub fn verdict(&self, pane: usize) -> Option<String> {
        let pane = self.pane(pane)?;
        pane.answer.is_ready().then(|| self.verdict_on(pane))
    }

    /// What the view knows of the tile at `pos`, once it has reached it.
    pub fn describe_tile(&self, pane: usize, pos: Pos) -> Option<String> {
        let Costs { g, h, f } = self.costs(pane, pos)?;
        let Some(pane) = self.pane(pane) else {
            let locks = if self.keys().is_empty() {
                ""
            } else {
                ", with the locks open"
            };
            return Some(format!("Tile {pos} is {} from the start{locks}.", steps(g)));
        };
        let way = match pane.keys_at(pos) {
            0 => String::new(),
            keys => format!(" by way of {}", counted(keys, "key")),
        };
        Some(match pane.strategy {
            Strategy::BreadthFirst => format!("Tile {pos}: g {g} from the start{way}"),
            _ => format!("Tile {pos}: g {g} from the start{way}, h {h} to the goal, f {f}"),
        })
    }

    /// An example of each mark that this view can show, with its name.
    pub fn legend(&self) -> &'static [(Mark, &'static str)] {
        mark::legend(self.view, self.setup.options.algorithm())
    }

    /// The figures of the finished map with its edits, once [`Self::work`] has counted them.
    pub fn figures(&self) -> Option<Figures> {
        self.bench.figures()
    }

    /// The steps of that map's shortest route, or `None` if it has no route.
    pub fn par(&self) -> Poll<Option<u32>> {
        self.bench.par()
    }

    fn carving_caption(&self, carving: &Carving) -> String {
        let deed = carving.latest.map(|done| captions::deed(done.deed));
        match (deed, carving.is_finished) {
            (Some(deed), false) => deed.into(),
            (Some(deed), true) => format!("{deed} Finished."),
            (None, true) => "The map is finished.".into(),
            (None, false) => captions::opening(self.setup.options.algorithm()).into(),
        }
    }

    fn search_caption(&self, pane: &Pane) -> String {
        if pane.answer.is_ready() {
            return self.verdict_on(pane);
        }
        let Some((pos, Costs { g, h, f })) =
            pane.current().and_then(|pos| Some((pos, pane.costs(pos)?)))
        else {
            return format!(
                "{} begins with only the start in its open set.",
                pane.strategy
            );
        };
        if pos == pane.goal {
            return "The goal is next in line. Follow the arrows back from it for the route."
                .into();
        }
        if self.grid().get(pos).key().is_some() {
            return "Take the key here. Holding it, every tile is worth another look.".into();
        }
        let reason = match pane.strategy {
            Strategy::AStar => format!("lowest f = g + h = {f}"),
            Strategy::BreadthFirst => format!("fewest steps from the start, g = {g}"),
            Strategy::Greedy => format!("lowest estimate to the goal, h = {h}"),
            Strategy::Weighted => format!("lowest f = g + 2h = {f}"),
        };
        let result = match pane.newly_opened() {
            0 => "Nothing new".into(),
            count => format!("Open {count} more"),
        };
        format!("Expand the open tile with the {reason}. {result}.")
    }

    fn verdict_on(&self, pane: &Pane) -> String {
        let result = match (pane.route().map(|route| route.steps()), self.par()) {
            (None, _) => "no route".into(),
            (Some(length), Poll::Ready(Some(par))) if length > par => {
                format!("{}, not the shortest ({par})", steps(length))
            }
            (Some(length), Poll::Ready(_)) => format!("{}, the shortest", steps(length)),
            (Some(length), Poll::Pending) => steps(length),
        };
        format!(
            "{}: {} expanded, {result}.",
            pane.strategy,
            pane.counts().expanded
        )
    }
}

fn race_caption(first: &Pane, second: &Pane) -> String {
    let expanded = |pane: &Pane| pane.counts().expanded;
    let (leader, other) = match (first.answer.is_ready(), second.answer.is_ready()) {
        (false, false) => return "Each search expands one tile a step, in its own order.".into(),
        (true, true) if expanded(second) < expanded(first) => (second, first),
        (true, _) => (first, second),
        (false, true) => (second, first),
    };
    let length = |pane: &Pane| pane.route().map(|route| route.steps());
    let name = leader.strategy;
    if other.answer.is_pending() {
        return format!(
            "{name} has finished. {} is still searching.",
            other.strategy
        );
    }
    if leader.route().is_none() {
        return "There is no route: both searches ran out of open tiles.".into();
    }
    let route = match length(leader).cmp(&length(other)) {
        Ordering::Less => "and its route is shorter",
        Ordering::Equal => "for a route of the same length",
        Ordering::Greater => "but its route is not the shortest",
    };
    match expanded(other) - expanded(leader) {
        0 => format!("{name} expanded as many tiles as its rival, {route}."),
        1 => format!("{name} expanded 1 tile fewer, {route}."),
        lead => format!("{name} expanded {lead} tiles fewer, {route}."),
    }
}

fn steps(count: u32) -> String {
    counted(count, "step")
}
