//! Scrolls a menu that is taller than the window, and keeps its focus in sight.

use bevy::prelude::*;

use super::{Menu, OpenPage};
use crate::game::input::Gesture;
use crate::game::ui::pointing::Target;

#[derive(Component)]
pub struct Scroller;

pub fn scroll(
    scroller: Single<(&mut ScrollPosition, &ComputedNode, &UiGlobalTransform), With<Scroller>>,
    controls: Query<(&Target, &ComputedNode, &UiGlobalTransform)>,
    mut gestures: MessageReader<Gesture>,
    mut last_focus: Local<Option<(Menu, usize)>>,
    open: Res<OpenPage>,
) {
    let (mut position, window, place) = scroller.into_inner();
    let mut pixels = 0.0;
    for gesture in gestures.read() {
        if let Gesture::Scroll(dragged) = gesture {
            pixels -= dragged;
        }
    }
    let focused = controls
        .iter()
        .find(|(target, ..)| **target == Target::Control(open.focus));
    let now = open.page.as_ref().map(|page| (page.menu, open.focus));
    // A page that has just been drawn is not laid out until the end of the frame.
    if let Some((_, control, control_place)) = focused.filter(|(_, control, _)| !control.is_empty())
        && std::mem::replace(&mut *last_focus, now) != now
    {
        let offset = control_place.translation.y - place.translation.y;
        let slack = ((window.size().y - control.size().y) / 2.0).max(0.0);
        pixels += offset - offset.clamp(-slack, slack);
    }
    if pixels != 0.0 {
        position.y = (window.scroll_position.y + pixels) * window.inverse_scale_factor();
    }
}
