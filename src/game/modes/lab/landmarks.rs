//! The start, the goal, the keys and the cursor, in each copy of the Lab's map.

use bevy::prelude::*;

use super::cursor::Cursor;
use super::marks;
use crate::game::base::{Exhibit, LevelScoped, MapChanged, Panes};
use crate::game::view::art::Art;
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::draw::pickups::key_cell;

use crate::game::view::point::{point_of, spot};
use crate::game::view::theme::{CORAL, GOLD};
use crate::map::Pos;
use crate::modes::lab::{Lab, Mark, View as LabView};

/// The hero's cell that faces the viewer.
const HERO_AT_EASE: usize = 12;

#[derive(Component)]
pub struct Landmark(Pos);

#[derive(Component)]
pub struct CursorFrame;

/// The point of whatever is on `pos`, which is in either copy of the map.
pub fn drawn_at(lab: &Lab, panes: Panes, pos: Pos) -> Vec2 {
    let local = panes.split(pos).1;
    point_of(pos) - point_of(local) + spot(lab.shape(), local)
}

pub fn draw_ends(
    mut commands: Commands,
    mut changes: MessageReader<MapChanged>,
    mut landmarks: Query<(Entity, &Landmark, &mut Transform), Without<CursorFrame>>,
    frame: Option<Single<(&mut Sprite, &mut Transform), With<CursorFrame>>>,
    cursor: Res<Cursor>,
    exhibit: Res<Exhibit>,
    view: Res<View>,
    art: Res<Art>,
) {
    let Some(lab) = exhibit.get::<Lab>() else {
        return;
    };
    let place = |pos| view.marker(drawn_at(lab, exhibit.panes, pos), Depth::Hero);
    match frame.map(Single::into_inner) {
        None => {
            _ = commands.spawn((
                LevelScoped,
                CursorFrame,
                art.marks.sprite(marks::look(Mark::Open(None)).0.into()),
            ))
        }
        Some((mut sprite, mut transform)) => {
            sprite.color =
                cursor
                    .at
                    .filter(|_| lab.view() != LabView::Carve)
                    .map_or(
                        Color::NONE,
                        |_| if cursor.pen.is_some() { CORAL } else { GOLD },
                    );
            *transform = Depth::Pointer.at(drawn_at(
                lab,
                exhibit.panes,
                exhibit
                    .panes
                    .place(cursor.pane, cursor.at.unwrap_or_default()),
            ));
        }
    }
    if changes.read().count() == 0 {
        return landmarks
            .iter_mut()
            .for_each(|(_, landmark, mut transform)| *transform = place(landmark.0));
    }
    landmarks
        .iter()
        .for_each(|(entity, ..)| commands.entity(entity).despawn());
    let ends = [
        (lab.start(), art.hero.sprite(HERO_AT_EASE)),
        (lab.goal(), art.exit.sprite(0)),
    ];
    let keys = lab
        .keys()
        .into_iter()
        .map(|(pos, key)| (Some(pos), art.items.sprite(key_cell(key))));
    for (pos, sprite) in ends.into_iter().chain(keys) {
        for pos in (0..lab.panes()).filter_map(|pane| Some(exhibit.panes.place(pane, pos?))) {
            commands.spawn((LevelScoped, Landmark(pos), sprite.clone(), place(pos)));
        }
    }
}
