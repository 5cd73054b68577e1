//! A burst of sparks for what the player has been walking toward: a key, a beacon or the exit.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::game::base::{CameraPolicy, FrameSet, GameEvent, LevelScoped, Motion};
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::theme::{CREAM, GOLD};
use crate::rules::Event;

pub fn plugin(app: &mut App) {
    app.add_message::<Cheer>()
        .add_systems(Update, throw_sparks.in_set(FrameSet::Draw));
}

/// The player has reached something that only their mode knows of.
#[derive(Message)]
pub struct Cheer;

const SPARKS: u8 = 18;
const LIFE_SECS: f32 = 0.7;
/// In tiles, for the outer of the two rings.
const REACH: f32 = 2.2;

/// It flies out from the hero, wherever they are by now.
#[derive(Component)]
struct Spark {
    flight: Vec2,
    secs: f32,
}

fn throw_sparks(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    mut cheers: MessageReader<Cheer>,
    mut sparks: Query<(Entity, &mut Spark, &mut Sprite, &mut Transform)>,
    policy: Res<CameraPolicy>,
    view: Res<View>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let is_goal = |event: &&GameEvent| matches!(event.0, Event::Finished | Event::KeyTaken { .. });
    let Some(hero) = policy.hero else { return };
    if events.read().filter(is_goal).count() + cheers.read().count() > 0 && !motion.is_reduced {
        for index in 0..SPARKS {
            let (reach, colour) = [(REACH, GOLD), (REACH * 0.6, CREAM)][usize::from(index % 2)];
            let flight = Vec2::from_angle(TAU * f32::from(index) / f32::from(SPARKS)) * reach;
            commands.spawn((
                LevelScoped,
                Spark { flight, secs: 0.0 },
                Sprite::from_color(colour, Vec2::splat(2.0)),
                view.marker(hero, Depth::Pointer),
            ));
        }
    }
    for (entity, mut spark, mut sprite, mut transform) in &mut sparks {
        spark.secs += time.delta_secs();
        let age = (spark.secs / LIFE_SECS).min(1.0);
        let flown = spark.flight * (1.0 - (1.0 - age).powi(3));
        *transform = view.marker(hero + flown, Depth::Pointer);
        sprite.color.set_alpha(1.0 - age * age);
        if age == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
