//! A route over a board. One that comes back over itself is drawn in numbered stretches, side by side.

use bevy::prelude::*;

use super::look::HOURGLASS;
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::{Board, Label, LabelKind};
use crate::game::view::draw::ribbon::Style;
use crate::game::view::point::point_of;
use crate::game::view::theme::{CREAM, GOLD};
use crate::msg;
use crate::puzzle::Stretch;
use crate::text::Message;

/// More than this at once could not be read. The rest appear as these are walked.
const MOST_STRETCHES: usize = 6;
/// How far to the side, in tiles, the first stretch along a way keeps, and each that follows it.
const LANES: [f32; 3] = [0.1, 0.28, 0.42];
/// The corners of a tile that its numbers go in.
const CORNERS: [Vec2; 4] = [
    Vec2::new(-0.3, -0.28),
    Vec2::new(0.3, 0.28),
    Vec2::new(0.3, -0.28),
    Vec2::new(-0.3, 0.28),
];

fn steps_of(stretch: &Stretch) -> f32 {
    (stretch.tiles.len() - 1) as f32
}

fn lane(route: &[Stretch], index: usize) -> f32 {
    let earlier = route[..index]
        .iter()
        .filter(|other| other.runs_with(&route[index]));
    LANES[earlier.count() % LANES.len()] * f32::from(route.len() > 1)
}

impl Board {
    /// Draws the first `share` of a route that is still to be walked.
    pub fn route(&mut self, whole: &[Stretch], share: f32) {
        let route = &whole[..whole.len().min(MOST_STRETCHES)];
        let mut steps = share * route.iter().map(steps_of).sum::<f32>();
        for (index, stretch) in route.iter().enumerate() {
            let (style, ink) = if index == 0 {
                (Style::ROUTE, GOLD)
            } else {
                (Style::LATER, CREAM)
            };
            self.line(
                &stretch.tiles,
                style.in_lane(lane(route, index)),
                steps.min(steps_of(stretch)),
            );
            steps -= steps_of(stretch);
            if steps < -0.01 || index + 1 == whole.len() {
                continue;
            }
            let end = point_of(stretch.end());
            let before = route[..index]
                .iter()
                .filter(|other| other.end() == stretch.end())
                .count();
            let text = match stretch.waits {
                0 | 1 => Message::verbatim(index + 1),
                waits => msg!("puzzle-route-waits", number = index + 1, waits),
            };
            self.labels.push(Label {
                at: end + CORNERS[before % CORNERS.len()],
                text,
                kind: LabelKind::Tag(ink),
            });
            if stretch.waits > 0 {
                self.put(HOURGLASS, end, Depth::Pointer);
            }
        }
    }

    /// Draws the first `share` of the way that the player went.
    pub fn trail(&mut self, whole: &[Stretch], share: f32) {
        let route = &whole[whole.len().saturating_sub(8 * MOST_STRETCHES)..];
        let mut steps = share * route.iter().map(steps_of).sum::<f32>();
        for (index, stretch) in route.iter().enumerate() {
            self.line(
                &stretch.tiles,
                Style::TRAIL.in_lane(lane(route, index)),
                steps.min(steps_of(stretch)),
            );
            steps -= steps_of(stretch);
        }
    }
}
