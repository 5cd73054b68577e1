//! The glowing way out, or the next beacon.

use bevy::prelude::*;

use crate::game::base::{FrameSet, GoalIsBeacon, LevelReady, LevelScoped, Motion, ShownMap};
use crate::game::view::art::{Art, loop_frame, set_frame};
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, lighting};
use crate::game::view::point::spot;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_exit)
        .add_systems(Update, animate_exit.in_set(FrameSet::Draw));
}

const GLOW: Color = Color::srgb(1.0, 0.78, 0.3);

#[derive(Component)]
struct Exit;

#[derive(Component)]
struct Glow;

fn spawn_exit(_: On<LevelReady>, mut commands: Commands, goal: Res<GoalIsBeacon>, art: Res<Art>) {
    let glow = (
        Glow,
        Sprite::from_image(art.glow.clone()),
        Transform::from_xyz(0.0, 0.0, -0.5),
    );
    let sheet = if goal.0 { &art.beacon } else { &art.exit };
    commands.spawn((LevelScoped, Exit, sheet.sprite(0), children![glow]));
}

fn animate_exit(
    exit: Single<(&mut Sprite, &mut Transform), With<Exit>>,
    mut glow: Single<&mut Sprite, (With<Glow>, Without<Exit>)>,
    map: ShownMap,
    goal: Res<GoalIsBeacon>,
    view: Res<View>,
    motion: Res<Motion>,
) {
    let Some(level) = map.level() else { return };
    let (mut sprite, mut transform) = exit.into_inner();

    set_frame(&mut sprite, loop_frame(&motion, 0));
    // A beacon is there to be seen from afar.
    let fog = map.fog().filter(|_| !goal.0);
    sprite.color = lighting(fog, level.map().exit);
    let strength = if map.walked_level().is_some() {
        sprite.color.alpha()
    } else {
        0.0
    };
    glow.color = GLOW.with_alpha(strength * (0.3 + 0.1 * (motion.secs * 2.5).sin()));
    *transform = view.marker(spot(map.shape(), level.map().exit), Depth::Exit);
}
