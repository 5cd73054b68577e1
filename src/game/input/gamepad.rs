//! Gamepads.

use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::prelude::*;

use super::echo::{LastPress, Scene};
use super::meaning::{Interpreter, Meaning, Meanings};
use crate::game::base::{CameraOrder, Device, Intent, MenuInput, Press, Steer, Stick};
use crate::map::Direction;

/// A stick counts as pushed beyond the first of these, and stays so down to the second.
const PUSHED: f32 = 0.6;
const STILL_PUSHED: f32 = 0.4;
const RUN: GamepadButton = GamepadButton::RightTrigger2;

pub fn read_gamepads(
    mut events: MessageReader<GamepadButtonStateChangedEvent>,
    mut connections: MessageReader<GamepadConnectionEvent>,
    mut out: Meanings,
    mut sticks: Local<[Option<Direction>; 2]>,
    pads: Query<&Gamepad>,
    mut stick: ResMut<Stick>,
    mut last_presses: Local<[LastPress; 2]>,
    window: Single<&Window>,
    mut camera: MessageWriter<CameraOrder>,
    interpreter: Interpreter,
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
    let press = |direction| interpreter.direction(direction, is_running);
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
            (_, Some(direction)) => send(press(direction)),
            (GamepadButton::South, _) if interpreter.page.is_open() => {
                send(Meaning::Menu(MenuInput::Confirm))
            }
            (GamepadButton::East, _) if interpreter.page.is_open() => {
                send(Meaning::Intent(Intent::Back, false))
            }
            (button, _) => interpreter
                .shortcut(|press| press == Press::Pad(button))
                .into_iter()
                .for_each(&mut send),
        }
    }

    let [left, right] = &mut *sticks;
    let was = *left;
    let pushed = pads.iter().map(Gamepad::left_stick).sum();
    *left = tilt(pushed, was);
    stick.0 = left.map(|_| pushed * Vec2::new(1.0, -1.0));
    if *left != was {
        was.map(release)
            .into_iter()
            .chain(left.map(press))
            .for_each(&mut send);
    }
    let was = *right;
    *right = tilt(pads.iter().map(Gamepad::right_stick).sum(), was);
    if let Some(direction) = right.filter(|_| *right != was && window.focused) {
        camera.write(CameraOrder::Zoom(-direction.delta().1));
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
