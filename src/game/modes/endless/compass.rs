//! An arrow toward each beacon, as the crow flies, and a tag that says what it offers.

use bevy::prelude::*;

use crate::game::auto_path::thread::ThreadState;
use crate::game::base::{LevelScoped, Session};
use crate::game::player::hero::Hero;
use crate::game::shell::minimap::Minimap;
use crate::game::view::art::Art;
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, visible_if};
use crate::game::view::layout::{Layout, MapArea};
use crate::game::view::point::point_of;
use crate::game::view::theme::{CORAL, CREAM, INK};
use crate::game::view::ui::pinned::Pinned;
use crate::modes::endless::Journey;
use crate::msg;

/// In tiles, while the hero is drawn at its true size.
const ORBIT: f32 = 1.6;
/// It fades out over the last tile before this distance, where the beacon speaks for itself.
const NEAREST: f32 = 2.5;
/// The tag of a beacon that is off the screen stands this many tiles away, beyond any light.
const TAG_ORBIT: f32 = 11.5;
/// The most that a tag takes, in interface units.
const TAG_SIZE: Vec2 = Vec2::new(60.0, 26.0);
/// What tags leave clear at the foot of the map, for a hint.
const CAPTION_HEIGHT: f32 = 42.0;

/// The arrow for the beacon that has this place among them.
#[derive(Component)]
pub struct Compass(usize);

/// Its tag.
#[derive(Component)]
pub struct Tag(usize);

pub fn point_arrows(
    mut commands: Commands,
    mut arrows: Query<(&Compass, &mut Sprite, &mut Transform)>,
    hero: Single<&Hero>,
    session: Res<Session>,
    thread_state: Res<ThreadState>,
    view: Res<View>,
    art: Res<Art>,
) {
    let Some(journey) = session.game_as::<Journey>() else {
        return;
    };
    let beacons = journey.beacons();
    for place in arrows.count()..beacons.len() {
        commands.spawn((
            LevelScoped,
            Compass(place),
            Sprite {
                color: Color::NONE,
                ..Sprite::from_image(art.arrow.clone())
            },
        ));
    }
    for (&Compass(place), mut sprite, mut transform) in &mut arrows {
        let Some(beacon) = beacons.get(place) else {
            sprite.color = Color::NONE;
            continue;
        };
        let (heading, distance) = (point_of(beacon.pos) - hero.at).normalize_and_length();
        // The thread has an arrow of its own, and a better one.
        let is_wanted = !thread_state.is_on() && !journey.is_over();
        sprite.color =
            Color::WHITE.with_alpha(f32::from(is_wanted) * (distance - NEAREST).clamp(0.0, 1.0));
        let orbit = ORBIT * view.marker(hero.at, Depth::Pointer).scale.x;
        *transform = view
            .marker(hero.at + heading * orbit, Depth::Pointer)
            .with_rotation(Quat::from_rotation_z(-heading.to_angle()));
    }
}

pub fn place_tags(
    mut commands: Commands,
    mut tags: Query<(
        &Tag,
        &mut Pinned,
        &mut Text,
        &mut TextColor,
        &mut Visibility,
    )>,
    minimap: Query<(&ComputedNode, &UiGlobalTransform), With<Minimap>>,
    hero: Single<&Hero>,
    session: Res<Session>,
    view: Res<View>,
    area: Res<MapArea>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let Some(journey) = session
        .game_as::<Journey>()
        .filter(|journey| journey.land().is_some())
    else {
        return;
    };
    let (beacons, size) = (journey.beacons(), TAG_SIZE * layout.scale);
    for place in tags.count()..beacons.len() {
        commands.spawn((
            Tag(place),
            Pinned::over(hero.at, art.paragraph("", CREAM)),
            TextBackgroundColor(INK.with_alpha(0.8)),
        ));
    }
    let room = Rect {
        min: area.0.min + size / 2.0,
        max: area.0.max - size / 2.0 - Vec2::Y * CAPTION_HEIGHT * layout.scale,
    };
    let mut taken: Vec<Rect> = minimap
        .iter()
        .map(|(node, place)| Rect::from_center_size(place.translation, node.size))
        .collect();
    let mut middles = Vec::new();
    for beacon in &beacons {
        let beacon = point_of(beacon.pos);
        // On the far side, it hides none of the way there.
        let side = if beacon.y > hero.at.y {
            Vec2::Y
        } else {
            Vec2::NEG_Y
        };
        let beyond =
            view.pixel_of(beacon) + side * (size.y + view.tile_px.max(8.0 * layout.scale)) / 2.0;
        let on_the_way = || view.pixel_of(hero.at + (beacon - hero.at).clamp_length_max(TAG_ORBIT));
        let wanted = if area.0.contains(view.pixel_of(beacon)) {
            beyond
        } else {
            on_the_way()
        };
        let wanted = within(room, view.pixel_of(hero.at), wanted);
        let middle = apart_from(&taken, wanted, size, room);
        taken.push(Rect::from_center_size(middle, size));
        middles.push(middle);
    }
    for (&Tag(place), mut pinned, mut text, mut colour, mut visibility) in &mut tags {
        visibility.set_if_neq(visible_if(place < beacons.len() && !journey.is_over()));
        let Some((beacon, land)) = beacons
            .get(place)
            .and_then(|beacon| Some((beacon, beacon.land?)))
        else {
            continue;
        };
        pinned.at = view.point_at(middles[place] + Vec2::Y * size.y / 2.0) + Vec2::Y / 2.0;
        let (worth, distance) = (beacon.worth, beacon.distance);
        let sight = journey.level().sight();
        let tag = if sight.is_some_and(|sight| sight.is_visible(beacon.pos)) {
            // Its land can be seen, and a second line would hide the last few turns.
            msg!("endless-beacon-tag-seen", worth)
        } else {
            msg!("endless-beacon-tag", worth, distance, land = land.name())
        };
        text.set_if_neq(Text(art.say(&tag)));
        // No way is shorter than the distance, and most are half as long again.
        colour.set_if_neq(TextColor(
            if 2 * journey.lantern().oil() < 3 * beacon.distance {
                CORAL
            } else {
                CREAM
            },
        ));
    }
}

/// The last point on the line from `from` to `to` that is in `room`.
fn within(room: Rect, from: Vec2, to: Vec2) -> Vec2 {
    let clamped = |point: Vec2| point.min(room.max).max(room.min);
    let (from, share) = (clamped(from), |from: Vec2| {
        ((clamped(to) - from) / (to - from)).to_array()
    });
    from.lerp(to, share(from).into_iter().fold(1.0, f32::min))
}

/// `middle`, moved up or down until its tag covers nothing that is `taken`.
fn apart_from(taken: &[Rect], middle: Vec2, size: Vec2, room: Rect) -> Vec2 {
    let step = Vec2::Y * (room.center().y - middle.y).signum() * size.y;
    std::iter::successors(Some(middle), |&place| Some(place + step))
        .take((room.height() / size.y) as usize)
        .find(|&place| {
            let tag = Rect::from_center_size(place, size);
            taken.iter().all(|other| other.intersect(tag).is_empty())
        })
        .unwrap_or(middle)
}
