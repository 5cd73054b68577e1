//! Words that stand over a point of the map. As interface text, they stay sharp at any zoom.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::game::base::{FloatingWord, LevelScoped, Session};
use crate::game::view::art::Art;
use crate::game::view::camera::view::View;
use crate::game::view::depth::visible_if;
use crate::game::view::layout::Layout;
use crate::game::view::point::point_of;
use crate::game::view::theme::{INK, Tier};
use crate::rules::Level;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (float_words, rise, place)
            .chain()
            .before(UiSystems::Prepare),
    );
}

const RISE_SECS: f32 = 0.9;
const RISE_UNITS: f32 = 16.0;
/// Wide enough for any word, which is centred in it.
const BOX_WIDTH: f32 = 100.0;
/// The font's descent, which is empty space under the word.
const UNDER_BASELINE: f32 = 3.0;
const CAPITALS: f32 = 7.0;

/// Keeps its text just above a tile.
#[derive(Component)]
pub struct Pinned {
    /// The tile's point.
    pub at: Vec2,
    lift: f32,
}

/// Floats up and vanishes.
#[derive(Component)]
struct Rising {
    secs: f32,
}

impl Pinned {
    /// Pins `text`, which must be centred, over the tile at `at`.
    pub fn over(at: Vec2, text: impl Bundle) -> impl Bundle {
        Self { at, lift: 0.0 }.bundle(text)
    }

    /// The same with the middle of its capitals on `at`. It is `size` times the usual.
    pub fn on(at: Vec2, size: f32, text: impl Bundle) -> impl Bundle {
        let lift = UNDER_BASELINE - size * (UNDER_BASELINE + CAPITALS / 2.0);
        Self {
            at: at + Vec2::Y / 2.0,
            lift,
        }
        .bundle(text)
    }

    fn bundle(self, text: impl Bundle) -> impl Bundle {
        (
            LevelScoped,
            self,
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

/// Words that start together are staggered by this much, so that each can be read.
const STAGGER_SECS: f32 = 0.3;

fn float_words(
    mut commands: Commands,
    mut words: MessageReader<FloatingWord>,
    session: Res<Session>,
    art: Res<Art>,
) {
    let sight = session.level().and_then(Level::sight);
    let mut placed = Vec::new();
    for FloatingWord(pos, word, colour) in words
        .read()
        .filter(|word| sight.is_none_or(|sight| sight.is_visible(word.0)))
    {
        let delay = STAGGER_SECS * placed.iter().filter(|&other| other == pos).count() as f32;
        placed.push(*pos);
        let word = Pinned::over(point_of(*pos), art.paragraph(&art.say(word), *colour));
        commands.spawn((
            word,
            Rising { secs: -delay },
            TextBackgroundColor(INK.with_alpha(0.9)),
        ));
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
            layout.canvas().y - top_of_tile.y + pinned.lift - UNDER_BASELINE,
        );
        node.set_if_neq(Node {
            left: px(left),
            bottom: px(bottom),
            ..node.clone()
        });
    }
}
