//! Painting with a mouse, a finger, keys or a gamepad.

use bevy::prelude::*;
use strum::VariantArray;

use super::bench::{Bench, with_level};
use crate::game::base::{
    Gesture, Intent, Menus, Place, Press, Session, Shortcut, Shortcuts, Sound, Steer, turned,
};
use crate::game::modes::puzzle::wanted::{opening, wanted};
use crate::game::view::camera::Focus;
use crate::game::view::camera::view::View;
use crate::game::view::layout::MapArea;
use crate::game::view::point::{point_of, tile_of};
use crate::map::Pos;
use crate::modes::puzzle::{Brush, Wanted};

pub fn plugin(app: &mut App) {
    use {GamepadButton as Button, Press::*};
    let key = |name, presses: &[Press], intent| Shortcut::new(name, presses, Place::Map, intent);
    let keys = [
        key("paint", &[Bound("walk"), Pad(Button::South)], working(dab)),
        key(
            "brush",
            &[Key("Tab"), Key("E"), Key("]"), Pad(Button::RightTrigger)],
            working(|bench| turn_brush(bench, 1)),
        )
        .repeating(),
        key(
            "last-brush",
            &[Key("Q"), Key("["), Pad(Button::LeftTrigger)],
            working(|bench| turn_brush(bench, -1)),
        )
        .repeating(),
        key(
            "undo",
            &[
                Key("U"),
                Key("Z"),
                Key("Backspace"),
                Chord("Z"),
                Pad(Button::East),
            ],
            working(|bench| bench.editor.undo()),
        )
        .repeating(),
        key(
            "redo",
            &[Key("Y"), Chord("Y"), Chord("Shift+Z"), Pad(Button::Select)],
            working(|bench| bench.editor.redo()),
        )
        .repeating(),
        key(
            "thread",
            &[Bound("thread"), Pad(Button::North)],
            working(|bench| bench.shows_route ^= true),
        ),
        key(
            "test",
            &[Key("Enter"), Pad(Button::West)],
            with_level(|level| opening(Wanted::Custom(level.into()))),
        ),
    ];
    let brushes = Brush::VARIANTS
        .iter()
        .map(|&brush| key(brush.into(), &[], working(move |bench| bench.brush = brush)));
    let is_open = |session: &Session| matches!(wanted(session), Some(Wanted::Editor(_)));
    Shortcuts::add(
        app,
        keys.into_iter()
            .chain(brushes)
            .map(|key| key.only_when(is_open)),
    );
}

fn working(work: impl Fn(&mut Bench) + Send + Sync + 'static) -> Intent {
    Intent::run(move |world| {
        world
            .get_resource_mut::<Bench>()
            .into_iter()
            .for_each(|mut bench| work(&mut bench));
        world.trigger(Sound::Select);
    })
}

fn turn_brush(bench: &mut Bench, by: isize) {
    bench.brush = turned(Brush::VARIANTS, bench.brush, by);
}

/// The cursor, which first shows in the middle.
fn cursor(bench: &mut Bench) -> Pos {
    let size = bench.editor.layout().size();
    let middle = Pos::new(size.width as i32 / 2, size.height as i32 / 2);
    *bench.cursor.insert(
        bench
            .cursor
            .filter(|&pos| size.encloses(pos))
            .unwrap_or(middle),
    )
}

fn dab(bench: &mut Bench) {
    let at = cursor(bench);
    bench.editor.paint(bench.brush, at);
    bench.editor.end_stroke();
}

pub fn steer(
    mut steering: MessageReader<Steer>,
    mut bench: ResMut<Bench>,
    mut focus: ResMut<Focus>,
    view: Res<View>,
) {
    for steer in steering.read() {
        if let &(Steer::Press(way) | Steer::Run(way)) = steer {
            let next = cursor(&mut bench).step(way);
            if bench.editor.layout().size().encloses(next) {
                bench.cursor = Some(next);
                focus.0 = (!view.shows_whole_map).then(|| point_of(next));
            }
        }
    }
}

pub fn point(
    mut gestures: MessageReader<Gesture>,
    mut is_painting: Local<Option<bool>>,
    mut bench: ResMut<Bench>,
    mut focus: ResMut<Focus>,
    area: Res<MapArea>,
    view: Res<View>,
    menus: Res<Menus>,
) {
    // The click that closes a menu is still the menu's.
    let is_covered = menus.top().is_some() || menus.is_changed();
    for &gesture in gestures.read() {
        let (start, from, to) = match gesture {
            Gesture::Tap(pixel) | Gesture::Hold(pixel) => (pixel, pixel, pixel),
            Gesture::Drag { start, from, to } => (start, from, to),
            Gesture::Hover(pixel) if !is_covered => {
                bench.cursor = Some(tile_of(view.point_at(pixel)));
                continue;
            }
            Gesture::Pan(by) if !is_covered => {
                focus.drag(by, &view, area.0);
                continue;
            }
            Gesture::Lift => {
                *is_painting = None;
                bench.editor.end_stroke();
                continue;
            }
            _ => continue,
        };
        if *is_painting.get_or_insert(!is_covered && area.0.contains(start)) {
            let ([from, to], brush) = ([from, to].map(|pixel| view.point_at(pixel)), bench.brush);
            // A quick hand skips tiles between one frame and the next.
            let dabs = (from.distance(to) * 2.0).ceil().clamp(1.0, 256.0);
            (0..=dabs as u16).for_each(|dab| {
                bench
                    .editor
                    .paint(brush, tile_of(from.lerp(to, f32::from(dab) / dabs)))
            });
        }
    }
}
