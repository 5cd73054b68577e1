//! The mouse and fingers in the Lab: scrubbing, painting, dragging the map and pointing at tiles.

use bevy::prelude::*;

use super::code_panel::{CodePanel, FrontierBox};
use super::controls::Timeline;
use super::cursor::Cursor;
use super::transport::Transport;
use crate::game::base::{Exhibit, Gesture, Menus};
use crate::game::view::camera::Focus;
use crate::game::view::camera::view::View;
use crate::game::view::layout::MapArea;
use crate::game::view::point::{place_at, point_of, tile_of};
use crate::modes::lab::{Lab, Step, Tool, View as LabView};

/// What the button or finger that is down has hold of.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Grip {
    #[default]
    Nothing,
    /// A button, which is not the Lab's business.
    Elsewhere,
    Timeline,
    Map,
    Tool(Tool),
}

pub fn point(
    mut gestures: MessageReader<Gesture>,
    mut exhibit: ResMut<Exhibit>,
    mut grip: ResMut<Grip>,
    mut cursor: ResMut<Cursor>,
    mut transport: ResMut<Transport>,
    mut focus: ResMut<Focus>,
    timeline: Option<Single<(&ComputedNode, &UiGlobalTransform), With<Timeline>>>,
    boxes: Query<(&FrontierBox, &ComputedNode, &UiGlobalTransform)>,
    mut panel: ResMut<CodePanel>,
    bench: Res<MapArea>,
    view: Res<View>,
    menus: Res<Menus>,
) {
    let panes = exhibit.panes;
    let Some(lab) = exhibit.get_mut::<Lab>() else {
        return;
    };
    // The click that closes a menu is still the menu's.
    let is_covered = menus.top().is_some() || menus.is_changed();
    let track = timeline.map_or(Rect::EMPTY, |track| {
        Rect::from_center_size(track.1.translation, track.0.size())
    });
    let tile_at = |pixel| panes.split(tile_of(view.point_at(pixel)));
    let pointed_at = |lab: &Lab, pixel| {
        let pane = tile_at(pixel).0;
        (
            pane,
            place_at(
                lab.shape(),
                view.point_at(pixel) - point_of(panes.place(pane, default())),
            ),
        )
    };

    let boxed_at = |pixel| {
        let mut boxes = boxes.iter().filter(|_| !is_covered);
        boxes
            .find(|(_, node, place)| node.contains_point(**place, pixel))?
            .0
            .tile
    };

    for &gesture in gestures.read() {
        let (start, from, to) = match gesture {
            Gesture::Tap(pixel) | Gesture::Hover(pixel) if let Some(pos) = boxed_at(pixel) => {
                (cursor.pane, cursor.at) = (panel.pane.min(lab.panes() - 1), Some(pos));
                continue;
            }
            Gesture::Tap(pixel) | Gesture::Hold(pixel) => (pixel, pixel, pixel),
            Gesture::Drag { start, from, to } => (start, from, to),
            Gesture::Hover(pixel) => {
                let (pane, pos) = pointed_at(lab, pixel);
                let is_on_map =
                    !is_covered && bench.0.contains(pixel) && lab.grid().size().contains(pos);
                (cursor.pane, cursor.at) = (pane, is_on_map.then_some(pos));
                continue;
            }
            Gesture::Pan(by) if !is_covered => {
                transport.is_following = false;
                focus.drag(by, &view, bench.0);
                continue;
            }
            // Zooming in on a map that is seen whole goes toward what is being pointed at.
            Gesture::Zoom(1..) if let Some(pos) = cursor.at.filter(|_| view.shows_whole_map) => {
                transport.is_following = false;
                focus.0 = Some(point_of(panes.place(cursor.pane, pos)));
                continue;
            }
            Gesture::Lift => {
                if matches!(std::mem::take(&mut *grip), Grip::Tool(_)) {
                    lab.end_stroke();
                }
                continue;
            }
            _ => continue,
        };
        if *grip == Grip::Nothing {
            let (pane, pos) = pointed_at(lab, start);
            let is_on_map = lab.grid().size().contains(pos);
            *grip = match () {
                () if is_covered => Grip::Elsewhere,
                () if track.contains(start) => Grip::Timeline,
                () if !bench.0.contains(start) => Grip::Elsewhere,
                () if is_on_map && lab.view() == LabView::Edit => Grip::Tool(lab.tool_at(pos)),
                () => Grip::Map,
            };
            if *grip == Grip::Map {
                panel.pane = if is_on_map { pane } else { panel.pane };
                (cursor.pane, cursor.at) = (pane, is_on_map.then_some(pos));
            }
        }
        match *grip {
            Grip::Timeline => {
                let share = f64::from((to.x - track.min.x) / track.width()).clamp(0.0, 1.0);
                transport.seek(
                    lab,
                    (share * lab.length().unwrap_or(lab.target()) as f64).round() as Step,
                );
            }
            Grip::Tool(tool) => lab.drag(tool, tile_at(from).1, tile_at(to).1),
            Grip::Map if from != to => {
                transport.is_following = false;
                focus.drag(to - from, &view, bench.0);
            }
            Grip::Map | Grip::Nothing | Grip::Elsewhere => {}
        }
    }
}
