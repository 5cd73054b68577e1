//! The glowing way out, or the beacons.

use bevy::prelude::*;

use crate::game::base::{FrameSet, GoalIsBeacon, LevelReady, LevelScoped, Motion, ShownMap};
use crate::game::view::art::{Art, loop_frame, set_frame};
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, lighting, visible_if};
use crate::game::view::point::spot;
use crate::rules::{MOST_EXITS, Rules};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_exit)
        .add_systems(Update, animate_exit.in_set(FrameSet::Draw));
}

const GLOW: Color = Color::srgb(1.0, 0.78, 0.3);

/// Shows the one that has this place among the game's exits.
#[derive(Component)]
struct Exit(usize);

#[derive(Component)]
struct Glow;

fn spawn_exit(_: On<LevelReady>, mut commands: Commands, goal: Res<GoalIsBeacon>, art: Res<Art>) {
    let sheet = if goal.0 { &art.beacon } else { &art.exit };
    for place in 0..if goal.0 { MOST_EXITS } else { 1 } {
        let glow = (
            Glow,
            Sprite::from_image(art.glow.clone()),
            Transform::from_xyz(0.0, 0.0, -0.5),
        );
        commands.spawn((LevelScoped, Exit(place), sheet.sprite(0), children![glow]));
    }
}

fn animate_exit(
    mut exits: Query<(
        &Exit,
        &mut Sprite,
        &mut Transform,
        &mut Visibility,
        &Children,
    )>,
    mut glows: Query<&mut Sprite, (With<Glow>, Without<Exit>)>,
    map: ShownMap,
    goal: Res<GoalIsBeacon>,
    view: Res<View>,
    motion: Res<Motion>,
) {
    let tiles = map.game().map(Rules::exits).unwrap_or_default();
    // A beacon is there to be seen from afar.
    let fog = map.fog().filter(|_| !goal.0);
    for (&Exit(place), mut sprite, mut transform, mut visibility, children) in &mut exits {
        visibility.set_if_neq(visible_if(place < tiles.len()));
        let (Some(&pos), Ok(mut glow)) = (tiles.get(place), glows.get_mut(children[0])) else {
            continue;
        };
        set_frame(&mut sprite, loop_frame(&motion, place));
        sprite.color = lighting(fog, pos);
        let strength = if map.walked_level().is_some() {
            sprite.color.alpha()
        } else {
            0.0
        };
        glow.color = GLOW.with_alpha(strength * (0.3 + 0.1 * (motion.secs * 2.5).sin()));
        *transform = view.marker(spot(map.shape(), pos), Depth::Exit);
    }
}
