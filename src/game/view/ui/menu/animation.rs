//! What moves in a menu that is drawn: the focus, the caret and the stars.

use bevy::prelude::*;

use crate::game::base::{Motion, OpenPage};
use crate::game::view::art::Art;
use crate::game::view::depth::visible_if;
use crate::game::view::ui::pointing::Target;
use crate::rules::Rating;

/// The bar after the text of this control, which blinks while it has the focus.
#[derive(Component)]
pub struct Caret(pub usize);

/// A star that springs into place once its age passes zero.
#[derive(Component)]
pub struct Popping {
    secs: f32,
}

pub fn spawn_stars(parent: &mut ChildSpawnerCommands, earned: u8, art: &Art) {
    for star in 0..Rating::MOST_STARS {
        let mut socket = parent.spawn((
            art.stars.node(0),
            Node {
                width: px(24),
                height: px(24),
                ..default()
            },
        ));
        if star < earned {
            socket.with_child((
                art.stars.node(1),
                Popping {
                    secs: -0.25 * f32::from(star + 1),
                },
            ));
        }
    }
}

pub fn show_focus(
    mut controls: Query<(&Target, &mut ImageNode)>,
    mut carets: Query<(&Caret, &mut Visibility)>,
    open: Res<OpenPage>,
    art: Res<Art>,
    time: Res<Time<Real>>,
) {
    for (target, mut frame) in &mut controls {
        let &Target::Control(index) = target else {
            continue;
        };
        let image = if index == open.focus {
            &art.button_focus
        } else {
            &art.button
        };
        if frame.image != *image {
            frame.image = image.clone();
        }
    }
    for (&Caret(index), mut visibility) in &mut carets {
        let is_lit = index == open.focus && time.elapsed_secs_wrapped().fract() < 0.65;
        visibility.set_if_neq(visible_if(is_lit));
    }
}

pub fn pop_stars(
    mut stars: Query<(&mut Popping, &mut UiTransform)>,
    time: Res<Time>,
    motion: Res<Motion>,
) {
    const POP_SECS: f32 = 0.3;
    for (mut star, mut transform) in &mut stars {
        star.secs = if motion.is_reduced {
            POP_SECS
        } else {
            star.secs + time.delta_secs()
        };
        let scale = EaseFunction::BackOut.sample_clamped(star.secs / POP_SECS);
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(scale.max(0.01))));
    }
}
