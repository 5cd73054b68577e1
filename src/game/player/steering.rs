//! Taps and held directions.

use bevy::prelude::*;

use super::autopilot::Autopilot;
use super::tracing::Tracing;
use crate::game::base::{Menus, Repeater, Steer, Turns};
use crate::game::view::camera::view::View;
use crate::game::view::point::place_at;
use crate::map::Direction;
use crate::rules::{Action, Level, Rules};

/// Longer than a leisurely tap, so that a tap is exactly one step.
pub const FIRST_REPEAT_SECS: f32 = 0.19;
const REPEAT_SECS: f32 = 0.1;
/// How many tiles before its corner a turn may be tapped.
const EARLY_TURN_STEPS: u8 = 2;

#[derive(Resource, Default)]
pub struct HeldDirections {
    /// Oldest first.
    held: Vec<Direction>,
    /// A turn that was pressed while a wall was still in the way, and the steps it may wait.
    early_turn: Option<(Direction, u8)>,
    repeater: Repeater,
}

pub fn steer(
    mut steering: MessageReader<Steer>,
    mut keys: ResMut<HeldDirections>,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    tracing: Res<Tracing>,
    menus: Res<Menus>,
    view: Res<View>,
    time: Res<Time>,
) {
    if !turns.heeds_player(&menus) {
        *keys = HeldDirections::default();
        return steering.clear();
    }
    keys.repeater.tick(time.delta_secs());
    for &steer in steering.read() {
        let Some(game) = turns.game() else { continue };
        match steer {
            // The finger that traces also swipes.
            Steer::Run(_) if tracing.has_the_finger() => {}
            Steer::Press(_) | Steer::Run(_) if game.level().shape().is_some() => {}
            // Where each move counts, a key that is held a little long must not make another.
            Steer::Press(direction) | Steer::Run(direction) if !game.is_a_walk() => {
                turns.apply(Action::Step(direction))
            }
            Steer::Press(direction) => {
                *autopilot = Autopilot::Off;
                if let Some(step) = keys.press(direction, game.level()) {
                    turns.apply(Action::Step(step));
                    if turns.game().is_some_and(Rules::is_in_danger) {
                        keys.held.clear();
                    }
                }
            }
            Steer::Release(direction) => keys.release(direction),
            Steer::Run(direction) => autopilot.run(direction),
            Steer::TravelTo(pixel) => {
                let point = view.point_at(pixel);
                match game.action_toward(place_at(turns.session().shape(), point)) {
                    Some(action) => {
                        *autopilot = Autopilot::Off;
                        turns.apply(action);
                    }
                    None => autopilot.travel(game, point),
                }
            }
        }
    }
    if let Some(step) = turns.level().and_then(|level| keys.repeat(level)) {
        *autopilot = Autopilot::Off;
        // A held key must not carry the player into a fight.
        if turns.walk(step).is_break() {
            keys.held.clear();
        }
    }
}

impl HeldDirections {
    /// The step to take now, unless this is a turn to keep for the corner.
    fn press(&mut self, direction: Direction, level: &Level) -> Option<Direction> {
        self.release(direction);
        let is_walking = self.held.last().is_some_and(|&held| level.can_step(held));
        let is_turning = is_walking && self.held.last() != Some(&direction.opposite());
        self.held.push(direction);
        if is_turning && !level.can_step(direction) {
            self.early_turn = Some((direction, EARLY_TURN_STEPS));
            return None;
        }
        self.early_turn = None;
        self.repeater.wait(if is_turning {
            REPEAT_SECS
        } else {
            FIRST_REPEAT_SECS
        });
        Some(direction)
    }

    fn release(&mut self, direction: Direction) {
        self.held.retain(|&held| held != direction);
        if self.held.is_empty() {
            self.early_turn = None;
        }
    }

    fn repeat(&mut self, level: &Level) -> Option<Direction> {
        let newest = *self
            .held
            .last()
            .filter(|_| self.repeater.take(REPEAT_SECS))?;
        if let Some((turn, patience)) = self.early_turn.take() {
            if level.can_step(turn) {
                return Some(turn);
            }
            self.early_turn = patience.checked_sub(1).map(|patience| (turn, patience));
        }
        let mut ways = self
            .held
            .iter()
            .rev()
            .copied()
            .filter(|&held| held != newest.opposite());
        ways.find(|&held| level.can_step(held))
    }
}
