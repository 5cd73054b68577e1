//! An arrow that circles the hero and points at the next beacon, as the crow flies.

use bevy::prelude::*;

use crate::game::auto_path::thread::ThreadState;
use crate::game::base::{LevelScoped, Session};
use crate::game::player::hero::Hero;
use crate::game::view::art::Art;
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::point::point_of;
use crate::modes::endless::Journey;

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
    session: Res<Session>,
    thread_state: Res<ThreadState>,
    view: Res<View>,
    art: Res<Art>,
) {
    let Some(journey) = session.game_as::<Journey>() else {
        return;
    };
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
    let is_wanted = !thread_state.is_on() && !journey.is_over();
    let strength = f32::from(is_wanted) * (distance - NEAREST).clamp(0.0, 1.0);
    sprite.color = Color::WHITE.with_alpha(strength);
    let orbit = ORBIT * view.marker(hero.at, Depth::Pointer).scale.x;
    *transform = view
        .marker(hero.at + heading * orbit, Depth::Pointer)
        .with_rotation(Quat::from_rotation_z(-heading.to_angle()));
}
