//! The arrow keys in the Lab: they pick an answer, work the timeline, or move the cursor and its pen.

use bevy::prelude::*;

use super::lessons::Pick;
use super::transport::Transport;
use crate::game::base::{Exhibit, Repeater, Steer};
use crate::game::view::camera::Focus;
use crate::game::view::point::{place_at, point_of};
use crate::map::{Direction, Pos};
use crate::modes::lab::{Lab, Stage, Step, Tool, View as LabView};

const FIRST_REPEAT_SECS: f32 = 0.3;
const REPEAT_SECS: f32 = 0.07;
/// Shift and an arrow move this share of the timeline.
const LEAP: Step = 20;

/// The tile that the mouse or the keys are on.
#[derive(Resource, Default)]
pub struct Cursor {
    pub at: Option<Pos>,
    /// The copy of the map that it is over.
    pub pane: usize,
    /// What the keys are dragging, between one Space and the next.
    pub pen: Option<Tool>,
    /// The direction held.
    held: Option<Direction>,
    repeater: Repeater,
}

pub fn has_timeline(lab: &Lab) -> bool {
    matches!(lab.view(), LabView::Carve | LabView::Search)
}

pub fn steer(
    mut steering: MessageReader<Steer>,
    mut exhibit: ResMut<Exhibit>,
    mut transport: ResMut<Transport>,
    mut cursor: ResMut<Cursor>,
    mut pick: ResMut<Pick>,
    mut focus: ResMut<Focus>,
    time: Res<Time>,
) {
    let Some(lab) = exhibit.get_mut::<Lab>() else {
        return;
    };
    let mut moves = Vec::new();
    cursor.repeater.tick(time.delta_secs());
    for &steer in steering.read() {
        match steer {
            Steer::Press(direction) => {
                cursor.held = Some(direction);
                cursor.repeater.wait(FIRST_REPEAT_SECS);
                moves.push((direction, false));
            }
            Steer::Release(direction) => _ = cursor.held.take_if(|held| *held == direction),
            Steer::Run(direction) => moves.push((direction, true)),
            Steer::TravelTo(_) => {}
        }
    }
    if let Some(direction) = cursor.held.filter(|_| cursor.repeater.take(REPEAT_SECS)) {
        moves.push((direction, false));
    }
    for (direction, is_leap) in moves {
        let (dx, dy) = direction.delta();
        if let Some((lesson, Stage::Predicting)) = lab.lesson() {
            let last = lesson.choices().len() - 1;
            let moved = |at: usize| at.saturating_add_signed((dx + dy) as isize).min(last);
            pick.0 = Some(pick.0.map_or(0, moved));
        } else if !has_timeline(lab) {
            cursor.step(lab, direction);
            focus.0 = cursor.at.map(point_of);
        } else if dx == 0 {
            transport.change_speed(lab, -dy as isize);
        } else {
            let steps = if is_leap {
                (lab.length().unwrap_or(0) / LEAP).max(1)
            } else {
                1
            };
            transport.seek(
                lab,
                lab.target()
                    .saturating_add_signed(i64::from(dx) * steps as i64),
            );
        }
    }
}

impl Cursor {
    fn step(&mut self, lab: &mut Lab, direction: Direction) {
        let Some(from) = self.at.or(lab.start()) else {
            return;
        };
        let ahead = (1..=3)
            .map(|tiles| place_at(lab.shape(), point_of(from.steps(direction, tiles))))
            .find(|&to| to != from);
        let to = ahead
            .filter(|&to| lab.grid().size().contains(to))
            .unwrap_or(from);
        self.at = Some(to);
        self.pen
            .into_iter()
            .for_each(|tool| lab.drag(tool, from, to));
    }

    pub fn lift_pen(&mut self, lab: &mut Lab) {
        self.pen = None;
        lab.end_stroke();
    }

    pub fn toggle_pen(&mut self, lab: &mut Lab) {
        match (self.pen.take(), self.at.or(lab.start())) {
            (None, Some(at)) if lab.view() == LabView::Edit => {
                let tool = lab.tool_at(at);
                (self.at, self.pen) = (Some(at), Some(tool));
                lab.drag(tool, at, at);
            }
            _ => lab.end_stroke(),
        }
    }
}
