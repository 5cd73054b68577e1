//! Words that stand over a point of the map. As interface text, they stay sharp at any zoom.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::Layout;
use super::theme::{INK, Tier};

use crate::game::camera::View;
use crate::game::draw::visible_if;
use crate::game::level_scope::LevelScoped;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (rise, place).chain().before(UiSystems::Prepare));
}

const RISE_SECS: f32 = 0.9;
const RISE_UNITS: f32 = 16.0;
/// Wide enough for any word, which is centred in it.
const BOX_WIDTH: f32 = 100.0;
/// The font's descent, which is empty space under the word.
const DESCENT: f32 = 3.0;

/// Keeps its text just above a tile.
#[derive(Component)]
pub struct Pinned {
    /// The tile's point.
    pub at: Vec2,
    lift: f32,
}

/// Floats up and vanishes.
#[derive(Component)]
pub struct Rising {
    secs: f32,
}

impl Rising {
    /// Starts to rise after `delay` seconds.
    pub fn after(delay: f32) -> Self {
        Self { secs: -delay }
    }
}

impl Pinned {
    /// Pins `text`, which must be centred, over the tile at `at`.
    pub fn over(at: Vec2, text: impl Bundle) -> impl Bundle {
        (
            LevelScoped,
            Self { at, lift: 0.0 },
            Node {
                position_type: PositionType::Absolute,
                width: px(BOX_WIDTH),
                ..default()
            },
            text,
            TextShadow {
                offset: Vec2::ONE,
                color: INK,
            },
            Tier::Map.index(),
        )
    }
}

fn rise(
    mut commands: Commands,
    mut words: Query<(Entity, &mut Rising, &mut Pinned, &mut Visibility)>,
    time: Res<Time>,
) {
    for (entity, mut rising, mut pinned, mut visibility) in &mut words {
        rising.secs += time.delta_secs();
        *visibility = visible_if(rising.secs >= 0.0);
        pinned.lift =
            RISE_UNITS * EaseFunction::QuadraticOut.sample_clamped(rising.secs / RISE_SECS);
        if rising.secs > RISE_SECS {
            commands.entity(entity).despawn();
        }
    }
}

fn place(mut words: Query<(&Pinned, &mut Node)>, view: Res<View>, layout: Res<Layout>) {
    for (pinned, mut node) in &mut words {
        let top_of_tile = view.pixel_of(pinned.at - Vec2::Y / 2.0) / layout.scale;
        let (left, bottom) = (
            top_of_tile.x - BOX_WIDTH / 2.0,
            layout.canvas().y - top_of_tile.y + pinned.lift - DESCENT,
        );
        node.set_if_neq(Node {
            left: px(left),
            bottom: px(bottom),
            ..node.clone()
        });
    }
}
