//! The nodes inside each kind of row, and their small animations.

use bevy::prelude::*;

use super::{Control, OpenPage, Row};
use crate::game::art::Art;
use crate::game::draw::visible_if;
use crate::game::keeping::Motion;
use crate::game::ui::pointing::Target;
use crate::game::ui::theme::{CORAL, CREAM, DUSK, GOLD, LILAC, row};
use crate::map::Direction;
use crate::rules::Rating;

/// How much of the end of a long text its field has room for.
const FIELD_CHARACTERS: usize = 18;

/// The bar after the text of this control, which blinks while it has the focus.
#[derive(Component)]
pub struct Caret(usize);

/// A star that springs into place once its age passes zero.
#[derive(Component)]
pub struct Popping {
    secs: f32,
}

pub fn fill_row(entity: &mut EntityCommands, line: &Row, node: Node, art: &Art) {
    let gap_below = match line {
        Row::Figure(..) => 0,
        Row::Binding(..) => 1,
        _ => 3,
    };
    entity.insert(Node {
        margin: node.margin.with_bottom(px(gap_below)),
        ..node
    });
    entity.with_children(|parent| match line {
        Row::Logo => _ = parent.spawn(ImageNode::new(art.logo.clone())),
        Row::Heading(text) => _ = parent.spawn(art.heading(text)),
        Row::Note(text) => _ = parent.spawn(art.paragraph(text, LILAC)),
        Row::Problem(text) => _ = parent.spawn(art.paragraph(text, CORAL)),
        Row::Stars(earned) => {
            for star in 0..Rating::MOST_STARS {
                let mut socket = parent.spawn((
                    art.stars.node(0),
                    Node {
                        width: px(24),
                        height: px(24),
                        ..default()
                    },
                ));
                if star < *earned {
                    socket.with_child((
                        art.stars.node(1),
                        Popping {
                            secs: -0.25 * f32::from(star + 1),
                        },
                    ));
                }
            }
        }
        Row::Figure(name, value, colour) => {
            let sample = Node {
                width: px(10),
                height: px(2),
                margin: UiRect::left(px(4)),
                ..default()
            };
            if let Some(colour) = *colour {
                parent.spawn((sample, BackgroundColor(colour)));
            }
            parent.spawn((inset(stretch()), children![art.paragraph(name, LILAC)]));
            parent.spawn((
                art.label(value, CREAM),
                inset(Node {
                    flex_shrink: 0.0,
                    ..default()
                }),
            ));
        }
        Row::Binding(input, effect) => {
            parent.spawn((art.label(input, GOLD), inset(stretch())));
            parent.spawn((art.label(effect, CREAM), inset(Node::default())));
        }
        Row::Control(..) => {}
    });
}

pub fn fill_control(
    entity: &mut EntityCommands,
    label: &str,
    control: &Control,
    index: usize,
    art: &Art,
) {
    let name = || {
        (
            art.label(label, LILAC),
            Node {
                margin: UiRect::left(px(8)),
                ..stretch()
            },
        )
    };
    let centred = |width| Node {
        width: px(width),
        height: percent(100),
        justify_content: JustifyContent::Center,
        ..row(0)
    };
    entity.with_children(|parent| match control {
        Control::Button(_) => _ = parent.spawn(art.label(label, CREAM)),
        Control::Card(_, text) => {
            parent.spawn(art.label(label, GOLD));
            parent.spawn(art.paragraph(text, CREAM));
        }
        Control::Key(_, key) => {
            parent.spawn(name());
            parent.spawn((inset(Node::default()), children![art.key(key)]));
        }
        Control::Choice(_, value) => {
            let arrow = |way, sign| {
                (
                    Target::Arrow(index, way),
                    centred(20),
                    children![art.label(sign, GOLD)],
                )
            };
            parent.spawn(name());
            parent.spawn(arrow(Direction::West, "‹"));
            parent.spawn((centred(52), children![art.label(value, CREAM)]));
            parent.spawn(arrow(Direction::East, "›"));
        }
        Control::Field(_, text, when_empty) => {
            let start = text
                .char_indices()
                .nth_back(FIELD_CHARACTERS)
                .map_or(0, |(start, _)| start);
            let caret = (
                Caret(index),
                Node {
                    width: px(1),
                    height: px(9),
                    ..default()
                },
                BackgroundColor(GOLD),
            );
            let hint = art.label(if text.is_empty() { when_empty } else { "" }, DUSK);
            parent.spawn(name());
            parent.spawn((
                Node {
                    overflow: Overflow::clip(),
                    ..centred(98)
                },
                children![art.label(&text[start..], CREAM), caret, hint],
            ));
        }
    });
}

fn stretch() -> Node {
    Node {
        flex_grow: 1.0,
        ..default()
    }
}

fn inset(node: Node) -> Node {
    Node {
        margin: UiRect::horizontal(px(4)),
        ..node
    }
}

pub fn show_focus(
    mut controls: Query<(&Target, &mut ImageNode)>,
    mut carets: Query<(&Caret, &mut Visibility)>,
    open: Res<OpenPage>,
    art: Res<Art>,
    time: Res<Time<Real>>,
) {
    for (&target, mut frame) in &mut controls {
        let Target::Control(index) = target else {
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
