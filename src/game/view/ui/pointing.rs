//! Decides whether a gesture was meant for the interface or for the map.

use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiStack};

use crate::game::base::{
    CameraOrder, FrameSet, Gesture, Intent, MenuInput, Menus, Pointed, Screen, Steer,
};
use crate::map::Direction;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        route_gestures
            .after(FrameSet::Input)
            .before(FrameSet::Menus),
    );
}

/// What a click or tap on this node does.
#[derive(Component, Clone, PartialEq)]
pub enum Target {
    /// Nothing, but it does not reach the map either.
    Inert,
    /// Asks for this.
    Intent(Intent),
    /// Presses this control of the open menu.
    Control(usize),
    /// Turns this choice of the open menu one way.
    Arrow(usize, Direction),
}

fn route_gestures(
    mut gestures: MessageReader<Gesture>,
    mut intents: MessageWriter<Intent>,
    mut camera: MessageWriter<CameraOrder>,
    mut steering: MessageWriter<Steer>,
    mut menu: MessageWriter<MenuInput>,
    mut inspect: MessageWriter<Pointed>,
    targets: Query<(
        &Target,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
        &InheritedVisibility,
    )>,
    stack: Res<UiStack>,
    menus: Res<Menus>,
    screen: Res<State<Screen>>,
) {
    let target_at = |pixel| {
        targets.iter_many(stack.uinodes.iter().rev()).find_map(
            |(target, node, place, clip, visibility)| {
                let is_shown =
                    visibility.get() && clip.is_none_or(|clip| clip.clip.contains(pixel));
                (is_shown && node.contains_point(*place, pixel)).then(|| target.clone())
            },
        )
    };
    for &gesture in gestures.read() {
        match gesture {
            Gesture::Hover(pixel) | Gesture::Hold(pixel) if target_at(pixel).is_none() => {
                _ = inspect.write(Pointed(pixel))
            }
            Gesture::Hover(pixel) => {
                if let Some(Target::Control(index) | Target::Arrow(index, _)) = target_at(pixel) {
                    menu.write(MenuInput::Focus(index));
                }
            }
            Gesture::Tap(pixel) | Gesture::Hold(pixel) => match target_at(pixel) {
                None => _ = steering.write(Steer::TravelTo(pixel)),
                Some(Target::Inert) => {}
                Some(Target::Intent(intent)) => _ = intents.write(intent),
                Some(Target::Control(index)) => {
                    menu.write_batch([MenuInput::Focus(index), MenuInput::Press]);
                }
                Some(Target::Arrow(index, way)) => {
                    menu.write_batch([MenuInput::Focus(index), MenuInput::Move(way)]);
                }
            },
            Gesture::Swipe(way) if menus.top().is_none() && *screen == Screen::Playing => {
                _ = steering.write(Steer::Run(way))
            }
            Gesture::Zoom(steps) => _ = camera.write(CameraOrder::Zoom(steps)),
            Gesture::Swipe(_)
            | Gesture::Scroll(_)
            | Gesture::Drag { .. }
            | Gesture::Pan(_)
            | Gesture::Rest
            | Gesture::Lift => {}
        }
    }
}
