//! Recognises [`Gesture`]s in mouse and touch events.

use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::echo::{LastTap, Scene};
use crate::game::base::{Device, Gesture};
use crate::map::Direction;

/// Logical pixels that a finger must travel to make a swipe rather than a tap.
const SWIPE_DISTANCE: f32 = 18.0;
const REST_SECS: f32 = 0.15;
const HOLD_SECS: f32 = 0.5;
/// How much a pinch must spread or close for one zoom step.
const PINCH_STEP: f32 = 1.35;
/// Logical pixels in one notch of a wheel, for touchpads and browsers that report pixels.
const WHEEL_NOTCH: f32 = 80.0;

#[derive(Default)]
pub struct Mouse {
    cursor: Vec2,
    /// Where the left button went down and on what, while it is.
    pressed: Option<(Vec2, Scene)>,
    last_tap: LastTap,
    is_panning: bool,
    /// The part of a notch that the wheel has turned since the last zoom.
    notches: f32,
}

/// Reads the window's own event stream, so that a click lands where the mouse was at the time.
pub fn read_mouse(
    mut events: MessageReader<WindowEvent>,
    mut gestures: MessageWriter<Gesture>,
    mut mouse: Local<Mouse>,
    scene: Res<Scene>,
    window: Single<&Window>,
) {
    let scale = window.scale_factor();
    mouse
        .pressed
        .take_if(|(_, then)| !then.is_same_page(&scene));
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                let (from, to) = (mouse.cursor, moved.position * scale);
                mouse.cursor = to;
                // A window that opens under a resting mouse must not take the focus off its first button.
                if moved.delta.is_some_and(|delta| delta != Vec2::ZERO) {
                    gestures.write(Gesture::Hover(to));
                }
                gestures.write_batch(mouse.pressed.map(|(start, _)| Gesture::Drag {
                    start,
                    from,
                    to,
                }));
                gestures.write_batch(mouse.is_panning.then_some(Gesture::Pan(to - from)));
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let at = mouse.cursor;
                let is_tap = click.state.is_pressed() && mouse.last_tap.admits(at / scale, &scene);
                mouse.pressed = is_tap.then_some((at, *scene));
                gestures.write(if is_tap {
                    Gesture::Tap(at)
                } else {
                    Gesture::Lift
                });
            }
            WindowEvent::MouseButtonInput(click) => mouse.is_panning = click.state.is_pressed(),
            WindowEvent::MouseWheel(wheel) => {
                let turned = match wheel.unit {
                    MouseScrollUnit::Line => wheel.y,
                    MouseScrollUnit::Pixel => wheel.y / (WHEEL_NOTCH * scale),
                };
                gestures.write(Gesture::Scroll(turned * WHEEL_NOTCH * scale));
                mouse.notches = mouse.notches.fract() + turned.clamp(-1.0, 1.0);
                if mouse.notches.abs() >= 1.0 {
                    gestures.write(Gesture::Zoom(mouse.notches as i32));
                }
            }
            _ => {}
        }
    }
}

/// The fingers on the screen, and what they have done since the first came down.
#[derive(Default)]
pub struct Hand {
    fingers: Vec<Finger>,
    last_swipe: Option<Direction>,
    /// How long the first finger has been down.
    secs: f32,
    /// The distance between two fingers at the last zoom step.
    spread: Option<f32>,
    /// What the first finger came down on, unless that was an echo.
    meant_for: Option<Scene>,
}

struct Finger {
    id: u64,
    /// Where the current stroke is measured from.
    anchor: Vec2,
    at: Vec2,
    start: Vec2,
}

pub fn read_touches(
    mut events: MessageReader<TouchInput>,
    mut out: MessageWriter<Gesture>,
    mut hand: Local<Hand>,
    mut last_tap: Local<LastTap>,
    scene: Res<Scene>,
    mut device: ResMut<Device>,
    time: Res<Time>,
    window: Single<&Window>,
) {
    let (scale, was_down) = (window.scale_factor(), !hand.fingers.is_empty());
    for touch in events.read() {
        let (id, at) = (touch.id, touch.position * scale);
        if touch.phase == TouchPhase::Started && hand.fingers.is_empty() {
            hand.meant_for = last_tap.admits(touch.position, &scene).then_some(*scene);
        }
        let (is_meant, mut gestures) = (hand.is_meant_for(&scene), Vec::new());
        match touch.phase {
            TouchPhase::Started => hand.fingers.push(Finger {
                id,
                anchor: at,
                at,
                start: at,
            }),
            TouchPhase::Moved => {
                let Some(finger) = hand.fingers.iter_mut().find(|finger| finger.id == id) else {
                    continue;
                };
                let (start, from) = (finger.start, std::mem::replace(&mut finger.at, at));
                gestures.push(Gesture::Scroll(at.y - from.y));
                let was_still = hand.is_still();
                gestures.extend(hand.pinch().or_else(|| hand.swipe(SWIPE_DISTANCE * scale)));
                if hand.fingers.len() > 1 {
                    gestures.push(Gesture::Pan((at - from) / hand.fingers.len() as f32));
                } else if hand.spread.is_none() && !hand.is_still() {
                    // Until it is clearly no tap and no pinch, a finger drags nothing.
                    gestures.push(Gesture::Drag {
                        start,
                        from: if was_still { start } else { from },
                        to: at,
                    });
                }
            }
            TouchPhase::Ended | TouchPhase::Canceled => {
                if touch.phase == TouchPhase::Ended && hand.is_still() && hand.secs < HOLD_SECS {
                    gestures.push(Gesture::Tap(at));
                }
                hand.fingers.retain(|finger| finger.id != id);
                if hand.fingers.is_empty() {
                    *hand = Hand::default();
                    gestures.push(Gesture::Lift);
                }
                // Only now, or the buttons would grow and move under the finger.
                device.set_if_neq(Device::Touch);
            }
        }
        out.write_batch(
            gestures
                .into_iter()
                .filter(|&gesture| is_meant || gesture == Gesture::Lift),
        );
        if let [first, second] = &hand.fingers[..] {
            let spread = first.at.distance(second.at);
            hand.spread.get_or_insert(spread);
        }
    }
    if was_down && hand.is_meant_for(&scene) && hand.is_still() && hand.secs < HOLD_SECS {
        out.write_batch((hand.secs >= REST_SECS).then_some(Gesture::Rest));
        hand.secs += time.delta_secs();
        out.write_batch((hand.secs >= HOLD_SECS).then(|| Gesture::Hold(hand.fingers[0].at)));
    }
}

impl Hand {
    fn is_meant_for(&self, scene: &Scene) -> bool {
        self.meant_for.is_some_and(|then| then.is_same_page(scene))
    }

    fn is_still(&self) -> bool {
        self.fingers.len() == 1 && self.last_swipe.is_none() && self.spread.is_none()
    }

    fn pinch(&mut self) -> Option<Gesture> {
        let [first, second] = &self.fingers[..] else {
            return None;
        };
        let spread = first.at.distance(second.at).max(1.0);
        let steps = (spread / self.spread?.max(1.0)).log(PINCH_STEP) as i32;
        (steps != 0).then(|| {
            self.spread = Some(spread);
            Gesture::Zoom(steps)
        })
    }

    /// A finger that turns without lifting swipes again, so a route can be drawn in one stroke.
    fn swipe(&mut self, distance: f32) -> Option<Gesture> {
        let finger = self.fingers.first_mut().filter(|_| self.spread.is_none())?;
        let stroke = finger.at - finger.anchor;
        // A later swipe must be deliberate: a thumb's flick curves at its end.
        let needed = if self.last_swipe.is_some() {
            2.0 * distance
        } else {
            distance
        };
        if stroke.length() < needed {
            return None;
        }
        finger.anchor = finger.at;
        let direction = match (
            stroke.x.abs() > stroke.y.abs(),
            stroke.x > 0.0,
            stroke.y > 0.0,
        ) {
            (true, true, _) => Direction::East,
            (true, false, _) => Direction::West,
            (false, _, true) => Direction::South,
            (false, _, false) => Direction::North,
        };
        (self.last_swipe.replace(direction) != Some(direction)).then_some(Gesture::Swipe(direction))
    }
}
