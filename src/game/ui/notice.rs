//! A short message that shows for a few seconds.

use bevy::prelude::*;

use super::Layout;
use super::theme::{CREAM, Tier, abridged, frame, whole_window};
use crate::game::FrameSet;
use crate::game::art::Art;

pub fn plugin(app: &mut App) {
    app.add_observer(show_notice)
        .add_systems(Update, expire_notice.in_set(FrameSet::Draw));
}

const LONGEST: usize = 300;
const LEAST_SECS: f32 = 2.0;
const SECS_PER_CHARACTER: f32 = 0.06;

/// Tells the player something, in place of any earlier notice.
#[derive(Event)]
pub struct Notice(String);

impl Notice {
    /// A notice of `text`.
    pub fn new(text: impl AsRef<str>) -> Self {
        Self(abridged(text.as_ref(), LONGEST))
    }
}

#[derive(Component)]
struct Toast {
    secs_left: f32,
}

fn show_notice(
    notice: On<Notice>,
    mut commands: Commands,
    old: Query<Entity, With<Toast>>,
    art: Res<Art>,
) {
    old.iter()
        .for_each(|toast| commands.entity(toast).try_despawn());
    let padding = UiRect::new(px(4), px(4), px(Layout::TOP_BAR + 4.0), px(0));
    commands.spawn((
        Toast {
            secs_left: LEAST_SECS + SECS_PER_CHARACTER * notice.0.len() as f32,
        },
        Node {
            justify_content: JustifyContent::Start,
            padding,
            ..whole_window()
        },
        Tier::Notice.index(),
        children![(
            Node {
                max_width: px(300),
                padding: UiRect::axes(px(9), px(6)),
                ..default()
            },
            frame(&art.panel),
            children![art.paragraph(&notice.0, CREAM)],
        )],
    ));
}

fn expire_notice(
    mut commands: Commands,
    mut toasts: Query<(Entity, &mut Toast)>,
    time: Res<Time<Real>>,
) {
    for (entity, mut toast) in &mut toasts {
        toast.secs_left -= time.delta_secs();
        if toast.secs_left <= 0.0 {
            commands.entity(entity).try_despawn();
        }
    }
}
