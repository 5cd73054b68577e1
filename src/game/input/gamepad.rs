//! Gamepads, with their buttons named as on an Xbox pad.

use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::prelude::*;

use super::bindings::Command;
use super::echo::{LastPress, Scene};
use super::{Device, Meaning, Meanings, MenuInput, Order, Steer};
use crate::game::ui::menu::OpenPage;
use crate::map::Direction;
use crate::rules::Action;

/// A stick counts as pushed beyond the first of these, and stays so down to the second.
const PUSHED: f32 = 0.6;
const STILL_PUSHED: f32 = 0.4;
const RUN: GamepadButton = GamepadButton::RightTrigger2;

const ORDERS: [(GamepadButton, &str, Order); 8] = [
    (GamepadButton::North, "Y", Order::ToggleThread),
    (GamepadButton::West, "X", Order::ToggleAutoWalk),
    (GamepadButton::South, "A", Order::Explore),
    (GamepadButton::East, "B", Order::Act(Action::Wait)),
    (GamepadButton::LeftTrigger, "LB", Order::Act(Action::Drink)),
    (GamepadButton::RightTrigger, "RB", Order::Act(Action::Dig)),
    (GamepadButton::Select, "View", Order::ToggleMap),
    (GamepadButton::Start, "Menu", Order::Back),
];

/// The name of the button that gives `order`.
pub fn button_name(order: Order) -> Option<&'static str> {
    ORDERS
        .iter()
        .find(|entry| entry.2 == order)
        .map(|entry| entry.1)
}

pub fn read_gamepads(
    mut events: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut out: Meanings,
    mut sticks: Local<[Option<Direction>; 2]>,
    pads: Query<&Gamepad>,
    mut last_presses: Local<[LastPress; 2]>,
    window: Single<&Window>,
    page: Res<OpenPage>,
    scene: Res<Scene>,
) {
    let is_running = pads.iter().any(|pad| pad.pressed(RUN));
    // Every window hears a pad, so each must ignore it unless it has the focus.
    let mut send = |meaning| {
        if window.focused || matches!(meaning, Meaning::Steer(Steer::Release(_))) {
            out.send(meaning, Device::Gamepad);
        }
    };
    // These two work the menus, and act in play too.
    let mut is_echo = |button| {
        let index = [GamepadButton::South, GamepadButton::East]
            .iter()
            .position(|&other| other == button);
        index.is_some_and(|index| {
            !last_presses[index].admits(&scene, Scene::gives_buttons_same_meaning)
        })
    };
    let press = |direction| Meaning::of(Command::Move(direction), is_running, &page);
    let release = |direction| Meaning::Steer(Steer::Release(direction));

    // A pad that is unplugged sends no releases of its own.
    if connections
        .read()
        .filter(|event| event.disconnected())
        .count()
        > 0
    {
        Direction::ALL.map(release).into_iter().for_each(&mut send);
    }
    for event in events.read() {
        match (event.button, d_pad(event.button)) {
            (_, Some(direction)) if !event.state.is_pressed() => send(release(direction)),
            (button, _) if !event.state.is_pressed() || is_echo(button) => {}
            (_, Some(direction)) => press(direction).into_iter().for_each(&mut send),
            (GamepadButton::South, _) if page.is_open() => send(Meaning::Menu(MenuInput::Confirm)),
            (GamepadButton::East, _) if page.is_open() => send(Meaning::Order(Order::Back)),
            (button, _) => {
                let bound = ORDERS.iter().filter(|entry| entry.0 == button);
                bound.for_each(|entry| send(Meaning::Order(entry.2)));
            }
        }
    }

    let [left, right] = &mut *sticks;
    let was = *left;
    *left = tilt(pads.iter().map(Gamepad::left_stick).sum(), was);
    if *left != was {
        was.map(release)
            .into_iter()
            .chain(left.and_then(press))
            .for_each(&mut send);
    }
    let was = *right;
    *right = tilt(pads.iter().map(Gamepad::right_stick).sum(), was);
    if let Some(direction) = right.filter(|_| *right != was) {
        send(Meaning::Order(Order::Zoom(-direction.delta().1)));
    }
}

fn d_pad(button: GamepadButton) -> Option<Direction> {
    match button {
        GamepadButton::DPadUp => Some(Direction::North),
        GamepadButton::DPadRight => Some(Direction::East),
        GamepadButton::DPadDown => Some(Direction::South),
        GamepadButton::DPadLeft => Some(Direction::West),
        _ => None,
    }
}

/// The way a stick is pushed. It favours the way that it `was`, so a diagonal does not flutter.
fn tilt(stick: Vec2, was: Option<Direction>) -> Option<Direction> {
    let push = |&way: &Direction| {
        let (dx, dy) = way.delta();
        let favour = if Some(way) == was {
            PUSHED - STILL_PUSHED
        } else {
            0.0
        };
        stick.dot(IVec2::new(dx, -dy).as_vec2()) + favour
    };
    Direction::ALL
        .into_iter()
        .max_by(|a, b| push(a).total_cmp(&push(b)))
        .filter(|way| push(way) > PUSHED)
}
