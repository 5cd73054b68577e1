//! The front of a search's frontier, as the queue, stack or heap that it is.

use super::Lab;
use crate::map::Pos;
use crate::msg;
use crate::search::{Cost, End, FrontierKind, Strategy};
use crate::text::Message;

/// What waits in a frontier at one step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Waiting {
    /// How it is kept.
    pub kind: FrontierKind,
    /// Its name and size.
    pub heading: Message,
    /// The first few tiles, in the order in which they would leave. That order is a heap too.
    pub front: Vec<WaitingTile>,
    /// How many more there are.
    pub rest: usize,
}

/// One tile in a frontier.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WaitingTile {
    /// The tile.
    pub pos: Pos,
    /// What a heap ranks it by.
    pub rank: Cost,
    /// Whether this step added or updated it.
    pub is_new: bool,
}

impl Lab {
    /// Up to `most` tiles of the frontier in `pane`. Of two frontiers, it is the one whose turn is next.
    pub fn waiting(&self, pane: usize, most: usize) -> Option<Waiting> {
        let pane = self.pane(pane)?;
        let (kind, searcher) = (
            pane.options.strategy.frontier()?,
            pane.searcher.as_ref().ok()?,
        );
        let first_g = |end| Some((searcher.frontier(end).next()?.costs.g, end));
        let turn = [End::Start, End::Goal]
            .into_iter()
            .filter_map(first_g)
            .min();
        let end = turn.map_or(End::Start, |(_, end)| end);

        let touched = [&pane.latest.added, &pane.latest.updated];
        let front = searcher.frontier(end).take(most).map(|visit| WaitingTile {
            pos: visit.pos,
            rank: visit.costs.f,
            is_new: !pane.is_over() && touched.iter().any(|tiles| tiles.contains(&visit.pos)),
        });
        let (front, count) = (Vec::from_iter(front), searcher.frontier_len(end));
        let heading = match end {
            _ if pane.options.strategy != Strategy::Bidirectional => {
                Message::of("frontier-heading", kind).with("count", count)
            }
            End::Start => msg!("lab-heap-from-start", count),
            End::Goal => msg!("lab-heap-from-goal", count),
        };
        Some(Waiting {
            kind,
            heading,
            rest: count - front.len(),
            front,
        })
    }
}
