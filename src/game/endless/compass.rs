//! An arrow that circles the hero and points at the next beacon, as the crow flies.

use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::auto_path::Guide;
use crate::game::camera::{View, point_of};
use crate::game::draw::Depth;
use crate::game::generation::CurrentMap;
use crate::game::level_scope::LevelScoped;
use crate::game::player::Hero;

/// In tiles, while the hero is drawn at its true size.
const ORBIT: f32 = 1.6;
/// It fades out over the last tile before this distance, where the beacon speaks for itself.
const NEAREST: f32 = 2.5;

/// The arrow.
#[derive(Component)]
pub struct Compass;

pub fn point_compass(
    mut commands: Commands,
    compass: Option<Single<(&mut Sprite, &mut Transform), With<Compass>>>,
    hero: Single<&Hero>,
    map: Res<CurrentMap>,
    guide: Res<Guide>,
    view: Res<View>,
    art: Res<Art>,
) {
    let Some(journey) = map.journey() else { return };
    let Some((mut sprite, mut transform)) = compass.map(Single::into_inner) else {
        let unseen = Sprite {
            color: Color::NONE,
            ..Sprite::from_image(art.arrow.clone())
        };
        commands.spawn((LevelScoped, Compass, unseen));
        return;
    };
    let (heading, distance) =
        (point_of(journey.level().map().exit) - hero.at).normalize_and_length();
    // The thread has an arrow of its own, and a better one.
    let is_wanted = !guide.is_on() && !journey.is_over();
    let strength = f32::from(is_wanted) * (distance - NEAREST).clamp(0.0, 1.0);
    sprite.color = Color::WHITE.with_alpha(strength);
    let orbit = ORBIT * view.marker(hero.at, Depth::Pointer).scale.x;
    *transform = view
        .marker(hero.at + heading * orbit, Depth::Pointer)
        .with_rotation(Quat::from_rotation_z(-heading.to_angle()));
}
