//! Fades the map in from the dark when the scene changes, in place of a hard cut.

use bevy::prelude::*;

use crate::game::base::{FrameSet, GameEvent, Motion, Screen};
use crate::game::view::theme::{INK, Tier, whole_window};
use crate::rules::Event;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, lift_curtain.in_set(FrameSet::Draw));
}

const FADE_SECS: f32 = 0.35;

#[derive(Component)]
struct Curtain {
    secs_left: f32,
}

fn lift_curtain(
    mut commands: Commands,
    mut curtains: Query<(Entity, &mut Curtain, &mut BackgroundColor)>,
    mut last_screen: Local<Option<Screen>>,
    screen: Res<State<Screen>>,
    mut events: MessageReader<GameEvent>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let is_new_level = events
        .read()
        .filter(|event| matches!(event.0, Event::NewLevel(_)))
        .count()
        > 0;
    // The debrief is the same map seen from further off, and the camera glides there.
    let is_cut = is_new_level
        | last_screen.replace(**screen).is_some_and(|last| {
            last != **screen && last != Screen::Starting && *screen != Screen::Debrief
        });
    if is_cut && !motion.is_reduced {
        let curtain = Curtain {
            secs_left: FADE_SECS,
        };
        commands.spawn((
            curtain,
            whole_window(),
            BackgroundColor(INK),
            Tier::Map.index(),
        ));
    }
    for (entity, mut curtain, mut colour) in &mut curtains {
        curtain.secs_left -= time.delta_secs();
        // Blending is in linear light, where a little transparency shows a lot.
        colour
            .0
            .set_alpha(1.0 - (1.0 - curtain.secs_left / FADE_SECS).powi(2).min(1.0));
        if curtain.secs_left <= 0.0 {
            commands.entity(entity).despawn();
        }
    }
}
