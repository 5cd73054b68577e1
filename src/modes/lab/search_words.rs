//! What the Lab says of a search, and of a race.

use std::{cmp::Ordering, task::Poll};

use super::latest::{Act, Latest};
use super::{Counts, Lab, pane::Pane, program::ranked_as};
use crate::map::Pos;
use crate::msg;
use crate::search::{Cost, Costs, End, Outcome, SearchOptions, Solution, Strategy, Ties};
use crate::text::Message;

impl Lab {
    /// The name of the search in `pane`, with any setting that is not its default.
    pub fn search_name(&self, pane: usize) -> Option<Message> {
        self.search(pane).map(name)
    }

    /// The tallies of the search in `pane`.
    pub fn tally(&self, pane: usize) -> Option<Message> {
        let pane = self.pane(pane)?;
        let (search, work) = (name(pane.options), work(pane));
        Some(match pane.is_on_foot() {
            true => msg!("lab-tally-on-foot", search, work),
            false => msg!("lab-tally", search, work, open = pane.counts().open),
        })
    }

    /// How the search in `pane` ended: its work, what its route costs, and whether a better one exists. It is `None`
    /// until that search has ended.
    pub fn verdict(&self, pane: usize) -> Option<Message> {
        self.verdict_on(self.pane(pane)?)
    }

    /// What the search in `pane` did in this step, while every search is still going.
    pub fn step_caption(&self, pane: usize) -> Option<Message> {
        let is_going = |pane| self.pane(pane).is_some_and(|pane| !pane.is_over());
        let pane = self
            .pane(pane)
            .filter(|_| (0..self.panes()).all(is_going))?;
        Some(self.search_caption(pane))
    }

    pub(super) fn search_caption(&self, pane: &Pane) -> Message {
        if let Some(verdict) = self.verdict_on(pane) {
            return verdict;
        }
        let search = name(pane.options);
        match pane.latest.act {
            None => match pane.options.strategy {
                Strategy::Bidirectional => msg!("lab-search-begins-at-both"),
                walker if pane.is_on_foot() => Message::of("lab-walker-begins", walker),
                _ => msg!("lab-search-begins-with", search),
            },
            Some(Act::Filled(_)) => msg!("lab-fill-dead-end"),
            Some(Act::Moved(_)) if pane.latest.picked_up_key => msg!("lab-walker-takes-key"),
            Some(Act::Moved(step)) => Message::of("lab-move", step.reason),
            Some(Act::Expanded(_)) if pane.has_taken_goal() => msg!("lab-goal-next-in"),
            Some(Act::Expanded(visit)) => {
                let key = self.grid().get(visit.pos).key();
                if visit.from == End::Start && key.is_some_and(|key| !visit.keys.contains(key)) {
                    return msg!("lab-take-key-here");
                }
                let Costs { g, h, f } = visit.costs;
                let tile = Message::of("lab-reason", ranked_as(pane.options))
                    .with("g", g)
                    .with("h", h)
                    .with("f", f)
                    .with("weight", pane.options.weight_in_use().to_string());
                msg!("lab-expand", tile, effect = effect(&pane.latest))
            }
        }
    }

    pub(super) fn race_caption(&self, first: &Pane, second: &Pane) -> Message {
        let has_failed =
            |pane: &&Pane| pane.searcher.is_err() || pane.outcome == Some(Outcome::GoesRound);
        if let Some(failed) = [first, second].into_iter().find(has_failed) {
            return self.search_caption(failed);
        }
        let is_on_foot = first.is_on_foot() || second.is_on_foot();
        let expanded = |pane: &Pane| pane.counts().expanded;
        let (leader, other) = match (first.is_over(), second.is_over()) {
            (false, false) if is_on_foot => return msg!("lab-each-search-steps"),
            (false, false) => return msg!("lab-each-search-expands"),
            (true, true) if expanded(second) < expanded(first) => (second, first),
            (true, _) => (first, second),
            (false, true) => (second, first),
        };
        let search = name(leader.options);
        if !other.is_over() {
            return msg!(
                "lab-search-has-finished",
                search,
                rival = name(other.options)
            );
        }
        let Some((ours, theirs)) = leader.solution().zip(other.solution()) else {
            return msg!("lab-race-no-route");
        };
        let route = match (
            compare(ours.cost, theirs.cost),
            leader.map.features().has_terrain,
        ) {
            (Ordering::Less, false) => msg!("lab-race-shorter"),
            (Ordering::Less, true) => msg!("lab-race-cheaper"),
            (Ordering::Equal, false) => msg!("lab-race-equal"),
            (Ordering::Equal, true) => msg!("lab-race-equal-cost"),
            (Ordering::Greater, false) => msg!("lab-race-longer"),
            (Ordering::Greater, true) => msg!("lab-race-dearer"),
        };
        match expanded(other) - expanded(leader) {
            0 => msg!("lab-race-tied", search, route),
            count if is_on_foot => msg!("lab-race-won-on-foot", search, count, route),
            count => msg!("lab-race-won", search, count, route),
        }
    }

    fn verdict_on(&self, pane: &Pane) -> Option<Message> {
        if let Err(reason) = &pane.searcher {
            return Some(msg!("lab-refused", reason));
        }
        let search = name(pane.options);
        let result = match *pane.outcome.as_ref()? {
            Outcome::GoesRound => return Some(msg!("lab-goes-round", search)),
            Outcome::NoRoute { nearest: None } => msg!("no-route"),
            Outcome::NoRoute {
                nearest: Some(tile),
            } => msg!("lab-no-route-nearest", tile),
            Outcome::Found(ref found) => self.judge(pane, found),
        };
        Some(msg!("lab-verdict", search, work = work(pane), result))
    }

    /// What `found` costs, beside the best with the same moves once that is known.
    fn judge(&self, pane: &Pane, found: &Solution) -> Message {
        let (cost, has_terrain) = (found.cost, pane.map.features().has_terrain);
        let measure = match (has_terrain, pane.options.has_diagonals()) {
            (true, _) => msg!("lab-cost", cost),
            (false, true) => msg!("lab-length", length = cost),
            (false, false) => msg!("steps", count = found.route.steps()),
        };
        let best = match self.par() {
            _ if found.is_cheapest => Some(cost),
            _ if pane.options.strategy == Strategy::Theta => return msg!("lab-any-angle", measure),
            _ if pane.options.diagonal => self.yardstick.cost(),
            Poll::Ready(par) => par.map(Cost::from),
            Poll::Pending => None,
        };
        match (best, has_terrain) {
            (None, _) => measure,
            (Some(best), true) if cost > best => msg!("lab-not-cheapest", measure, best),
            (Some(best), false) if cost > best => msg!("lab-not-shortest", measure, best),
            (Some(_), true) => msg!("lab-cheapest", measure),
            (Some(_), false) => msg!("lab-shortest", measure),
        }
    }
}

/// What the search in `pane` holds about the tile at `pos`.
pub(super) fn describe_visit(pane: &Pane, tile: Pos) -> Option<Message> {
    let visit = pane.visit(tile).filter(|_| !pane.is_on_foot())?;
    let Costs { g, h, f } = visit.costs;
    let so_far = match (visit.from, visit.keys.iter().count()) {
        (End::Goal, _) => msg!("lab-tile-g-from-goal", tile, g),
        (End::Start, 0) => msg!("lab-tile-g", tile, g),
        (End::Start, count) => msg!("lab-tile-g-keys", tile, g, keys = msg!("keys", count)),
    };
    Some(match pane.options.strategy.uses_heuristic() {
        true => msg!("lab-tile-h-f", so_far, h, f),
        false => so_far,
    })
}

fn name(search: SearchOptions) -> Message {
    let SearchOptions { strategy, .. } = search;
    let weight = search.weight_in_use();
    let settings = [
        Some(Message::of("search", strategy)),
        (weight != SearchOptions::from(strategy).weight_in_use())
            .then(|| msg!("lab-with-weight", weight = weight.to_string())),
        (search.heuristic.filter(|_| strategy.uses_heuristic()))
            .map(|heuristic| Message::of("heuristic", heuristic)),
        (strategy.uses_ties() && search.ties != Ties::default())
            .then(|| Message::of("ties", search.ties)),
    ];
    Message::joined(&msg!("list"), settings.into_iter().flatten())
}

fn work(pane: &Pane) -> Message {
    let Counts {
        expanded: count, ..
    } = pane.counts();
    match pane.options.strategy {
        Strategy::Fill => msg!("lab-work-filled", count),
        _ if pane.is_on_foot() => msg!("lab-work-moves", count),
        _ => msg!("lab-work-expanded", count),
    }
}

fn effect(latest: &Latest) -> Message {
    match (latest.met, latest.added.len(), latest.updated.len()) {
        (Some(cost), ..) => msg!("lab-effect-met", cost),
        (None, 0, 0) => msg!("lab-effect-none"),
        (None, added, 0) => msg!("lab-effect-added", added),
        (None, 0, updated) => msg!("lab-effect-updated", updated),
        (None, added, updated) => msg!("lab-effect-both", added, updated),
    }
}

/// Costs that are shown alike are equal, since a line and a diagonal of one length round apart.
fn compare(first: Cost, second: Cost) -> Ordering {
    match first.to_string() == second.to_string() {
        true => Ordering::Equal,
        false => first.cmp(&second),
    }
}
