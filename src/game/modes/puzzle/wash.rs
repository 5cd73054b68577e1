//! Plays A*'s search back. It is a search over states, so a tile lights each time it is tried anew.

use std::collections::BTreeMap;

use bevy::prelude::*;

use super::look::SQUARE;
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::point::point_of;
use crate::map::Pos;

const WASH_SECS: f32 = 1.2;
const ROUTE_SECS: f32 = 0.8;
const COOLING_SECS: f32 = 0.2;

const FRESH: LinearRgba = LinearRgba::new(0.62, 1.0, 1.0, 0.9);
/// Deeper than a maze's, or it would be lost on ice.
const SETTLED: LinearRgba = LinearRgba::new(0.1, 0.03, 0.6, 0.75);

/// A search that is being shown.
pub struct Wash {
    /// Where the hero was in each state that has still to be shown.
    visits: std::vec::IntoIter<Pos>,
    total: usize,
    /// When each tile was last tried.
    tried: BTreeMap<Pos, f32>,
    secs: f32,
}

impl Wash {
    pub fn new(visits: Vec<Pos>) -> Self {
        Self {
            total: visits.len(),
            visits: visits.into_iter(),
            tried: BTreeMap::new(),
            secs: 0.0,
        }
    }

    /// Lets `secs` pass.
    pub fn play(&mut self, secs: f32) {
        self.secs += secs;
        let due = (self.total as f32 * self.secs / WASH_SECS) as usize;
        let now = due.saturating_sub(self.tried_so_far());
        self.tried
            .extend(self.visits.by_ref().take(now).map(|pos| (pos, self.secs)));
    }

    /// How many states have been shown.
    pub fn tried_so_far(&self) -> usize {
        self.total - self.visits.len()
    }

    /// How much of the route has been drawn, as the wash fades. At 1 the show is over.
    pub fn share_of_route(&self) -> f32 {
        ((self.secs - WASH_SECS) / ROUTE_SECS).clamp(0.0, 1.0)
    }

    pub fn draw(&self, board: &mut Board) {
        for (&pos, &then) in &self.tried {
            let colour = SETTLED.mix(&FRESH, ((then - self.secs) / COOLING_SECS).exp());
            board.put(SQUARE, point_of(pos), Depth::Search).colour = colour
                .with_alpha(colour.alpha * (1.0 - self.share_of_route()))
                .into();
        }
    }
}
