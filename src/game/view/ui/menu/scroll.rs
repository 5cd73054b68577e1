//! Scrolls a menu that is taller than the window, and keeps its focus in sight.

use bevy::prelude::*;

use super::arrange::{Density, Fit};
use crate::game::base::{Gesture, Menu, OpenPage};
use crate::game::view::theme::LILAC;
use crate::game::view::ui::pointing::Target;

/// The part of a menu that scrolls.
#[derive(Component)]
pub struct Scroller;

pub fn overflows(list: &ComputedNode) -> bool {
    list.content_size().y > list.size().y + 1.0
}

/// The bar in the panel's margin that shows there is more to see.
#[derive(Component)]
pub struct Thumb;

pub fn scroll_bar() -> impl Bundle {
    let track = Node {
        position_type: PositionType::Absolute,
        top: px(8),
        bottom: px(8),
        right: px(5),
        width: px(2),
        ..default()
    };
    let thumb = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        ..default()
    };
    (track, children![(Thumb, thumb, BackgroundColor(LILAC))])
}

pub fn place_thumb(
    mut thumb: Single<&mut Node, With<Thumb>>,
    list: Single<&ComputedNode, With<Scroller>>,
) {
    let (shown, whole) = (list.size().y, list.content_size().y);
    let share = |pixels: f32| {
        percent(if overflows(&list) {
            100.0 * pixels / whole
        } else {
            0.0
        })
    };
    let placed = Node {
        top: share(list.scroll_position.y),
        height: share(shown),
        ..thumb.clone()
    };
    thumb.set_if_neq(placed);
}

pub fn scroll(
    scroller: Single<
        (
            Entity,
            &mut ScrollPosition,
            &ComputedNode,
            &UiGlobalTransform,
        ),
        With<Scroller>,
    >,
    controls: Query<(&Target, &ComputedNode, &UiGlobalTransform, &ChildOf)>,
    mut gestures: MessageReader<Gesture>,
    mut last_focus: Local<Option<(Menu, Density, usize)>>,
    open: Res<OpenPage>,
    fit: Res<Fit>,
) {
    let (list, mut position, window, place) = scroller.into_inner();
    let mut pixels = 0.0;
    for gesture in gestures.read() {
        if let Gesture::Scroll(dragged) = gesture {
            pixels -= dragged;
        }
    }
    let focused = controls.iter().find(|(target, .., parent)| {
        **target == Target::Control(open.focus) && parent.parent() == list
    });
    let now = fit
        .page
        .as_ref()
        .map(|page| (page.menu, page.density, open.focus));
    // A page that has just been drawn is not laid out until the end of the frame.
    if let Some((_, control, control_place, _)) =
        focused.filter(|(_, control, ..)| !control.is_empty())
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
