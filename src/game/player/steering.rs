//! Taps and held directions.

use bevy::prelude::*;

use super::{Autopilot, Turns};
use crate::game::camera::{View, tile_of};
use crate::game::generation::Purpose;
use crate::game::input::{Help, Order, Steer};
use crate::game::ui::menu::{Menu, Menus};
use crate::map::Direction;
use crate::rules::{Action, Game, Level};

/// Longer than a leisurely tap, so that a tap is exactly one step.
const FIRST_REPEAT_SECS: f32 = 0.19;
const REPEAT_SECS: f32 = 0.1;
/// How many tiles before its corner a turn may be tapped.
const EARLY_TURN_STEPS: u8 = 2;

#[derive(Resource, Default)]
pub struct HeldDirections {
    /// Oldest first.
    held: Vec<Direction>,
    /// A turn that was pressed while a wall was still in the way, and the steps it may wait.
    early_turn: Option<(Direction, u8)>,
    secs_to_repeat: f32,
}

pub fn steer(
    mut steering: MessageReader<Steer>,
    mut keys: ResMut<HeldDirections>,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    menus: Res<Menus>,
    view: Res<View>,
    time: Res<Time>,
) {
    if !turns.heeds_player(&menus) {
        *keys = HeldDirections::default();
        return steering.clear();
    }
    keys.secs_to_repeat -= time.delta_secs();
    for &steer in steering.read() {
        let Some(game) = turns.game() else { continue };
        match steer {
            Steer::Press(direction) => {
                *autopilot = Autopilot::Off;
                if let Some(step) = keys.press(direction, game.level()) {
                    turns.apply(Action::Step(step));
                    if turns.game().is_some_and(Game::is_in_danger) {
                        keys.held.clear();
                    }
                }
            }
            Steer::Release(direction) => keys.release(direction),
            Steer::Run(direction) => autopilot.run(direction),
            Steer::TravelTo(pixel) => {
                let point = view.point_at(pixel);
                // A tap beside the hero is a plain step, so that it can strike, or face a wall.
                match game.level().player().direction_to(tile_of(point)) {
                    Some(direction) => {
                        *autopilot = Autopilot::Off;
                        turns.apply(Action::Step(direction));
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

pub fn take_orders(
    mut orders: MessageReader<Order>,
    mut autopilot: ResMut<Autopilot>,
    mut turns: Turns,
    mut menus: ResMut<Menus>,
) {
    let is_asked = matches!(menus.top(), Some(Menu::Boons | Menu::RunEnd))
        && turns.map().purpose == Purpose::Play;
    let is_heeded = turns.heeds_player(&menus) || is_asked;
    for &order in orders.read().filter(|_| is_heeded) {
        let in_fog = turns.game().filter(|game| game.can_be_explored());
        match (order, in_fog) {
            (Order::Number(index), _) if turns.map().run().is_some() => {
                turns.apply(Action::Choose(index))
            }
            (Order::Act(action), _) if turns.map().run().is_some() => {
                *autopilot = Autopilot::Off;
                turns.apply(action);
            }
            (Order::Explore, _) if matches!(*autopilot, Autopilot::Exploring(..)) => {
                *autopilot = Autopilot::Off
            }
            // In a maze, finding the way is the whole game, so this is not done by accident.
            (Order::Explore, Some(game)) if game.run().is_none() && !game.level().is_assisted() => {
                menus.open(Menu::Ask(Help::Explore));
            }
            (Order::Accept(Help::Explore), Some(game)) => {
                autopilot.explore(game);
                turns.apply(Action::CallThread);
            }
            (Order::Accept(Help::Travel), _)
                if let Autopilot::OfferingTravel(route) = std::mem::take(&mut *autopilot) =>
            {
                autopilot.follow(&route);
                turns.apply(Action::CallThread);
            }
            (Order::Explore, Some(game)) => autopilot.explore(game),
            _ => {}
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
        self.secs_to_repeat = if is_turning {
            REPEAT_SECS
        } else {
            FIRST_REPEAT_SECS
        };
        Some(direction)
    }

    fn release(&mut self, direction: Direction) {
        self.held.retain(|&held| held != direction);
        if self.held.is_empty() {
            self.early_turn = None;
        }
    }

    fn repeat(&mut self, level: &Level) -> Option<Direction> {
        let newest = *self.held.last().filter(|_| self.secs_to_repeat <= 0.0)?;
        // Time owed carries over, but not so much that a slow frame causes a burst.
        self.secs_to_repeat = (self.secs_to_repeat + REPEAT_SECS).max(0.0);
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
