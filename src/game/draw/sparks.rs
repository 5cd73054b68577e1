//! A burst of sparks for what the player has been walking toward: a key, a beacon or the exit.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::Depth;
use crate::game::FrameSet;
use crate::game::camera::View;
use crate::game::keeping::Motion;
use crate::game::level_scope::LevelScoped;
use crate::game::player::{Happened, Hero};
use crate::game::ui::theme::{CREAM, GOLD};
use crate::rules::Event;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, throw_sparks.in_set(FrameSet::Draw));
}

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
    mut events: MessageReader<Happened>,
    mut sparks: Query<(Entity, &mut Spark, &mut Sprite, &mut Transform)>,
    hero: Single<&Hero>,
    view: Res<View>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let is_goal = |event: &&Happened| {
        matches!(
            event.0,
            Event::Finished | Event::BeaconReached { .. } | Event::KeyTaken { .. }
        )
    };
    if events.read().filter(is_goal).count() > 0 && !motion.is_reduced {
        for index in 0..SPARKS {
            let (reach, colour) = [(REACH, GOLD), (REACH * 0.6, CREAM)][usize::from(index % 2)];
            let flight = Vec2::from_angle(TAU * f32::from(index) / f32::from(SPARKS)) * reach;
            commands.spawn((
                LevelScoped,
                Spark { flight, secs: 0.0 },
                Sprite::from_color(colour, Vec2::splat(2.0)),
                view.marker(hero.at, Depth::Pointer),
            ));
        }
    }
    for (entity, mut spark, mut sprite, mut transform) in &mut sparks {
        spark.secs += time.delta_secs();
        let age = (spark.secs / LIFE_SECS).min(1.0);
        let flown = spark.flight * (1.0 - (1.0 - age).powi(3));
        *transform = view.marker(hero.at + flown, Depth::Pointer);
        sprite.color.set_alpha(1.0 - age * age);
        if age == 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
