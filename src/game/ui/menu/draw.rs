//! Turns the open [`Page`] into nodes.

use bevy::prelude::*;

use super::scroll::Scroller;
use super::{Control, Menu, OpenPage, Page, Row};
use crate::game::art::Art;
use crate::game::keeping::Motion;
use crate::game::ui::Layout;
use crate::game::ui::pointing::Target;
use crate::game::ui::theme::{
    CORAL, CREAM, DUSK, GOLD, INK, LILAC, Tier, frame, row, whole_window,
};
use crate::map::Direction;
use crate::rules::Rating;

/// How much of the end of a long text its field has room for.
const FIELD_CHARACTERS: usize = 18;

/// The root of a menu's nodes, and the page that they show.
#[derive(Component)]
pub struct Drawn(Page);

/// The bar after the text of this control, which blinks while it has the focus.
#[derive(Component)]
pub struct Caret(usize);

/// A star that springs into place once its age passes zero.
#[derive(Component)]
pub struct Popping {
    secs: f32,
}

pub fn spawn_page(
    mut commands: Commands,
    drawn: Option<Single<(Entity, &Drawn)>>,
    scroller: Option<Single<&ScrollPosition, With<Scroller>>>,
    open: Res<OpenPage>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let old_page = drawn.as_ref().map(|drawn| &drawn.1.0);
    if old_page == open.page.as_ref() && !layout.is_changed() {
        return;
    }
    if let Some(drawn) = &drawn {
        commands.entity(drawn.0).despawn();
    }
    let Some(page) = &open.page else { return };
    let is_same_menu = old_page.is_some_and(|old| old.menu == page.menu);
    let scrolled = scroller
        .filter(|_| is_same_menu)
        .map(|old| (*old).clone())
        .unwrap_or_default();

    let mut screen = Node {
        padding: UiRect::all(px(2)),
        ..whole_window()
    };
    let mut shade = if page.menu == Menu::Main { 0.45 } else { 0.8 };
    // Beside the map or under it, since the map is the point of this screen.
    if page.menu == Menu::Debrief {
        shade = 0.0;
        match layout.is_portrait() {
            true => screen.justify_content = JustifyContent::End,
            false => screen.align_items = AlignItems::End,
        }
    }
    let panel = Node {
        width: px(page.width),
        max_width: percent(100),
        max_height: percent(100),
        padding: UiRect::all(px(8)),
        ..default()
    };
    let list = Node {
        width: percent(100),
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::Center,
        align_content: AlignContent::Start,
        overflow: Overflow::scroll_y(),
        ..default()
    };

    let backdrop = (
        screen,
        BackgroundColor(INK.with_alpha(shade)),
        Target::Inert,
        Tier::Menu.index(),
    );
    let root = commands.spawn((Drawn(page.clone()), backdrop)).id();
    let panel = commands
        .spawn((panel, frame(&art.panel), ChildOf(root)))
        .id();
    let list = commands
        .spawn((Scroller, list, scrolled, ChildOf(panel)))
        .id();
    let (mut index, mut under_words) = (0, false);
    for line in &page.rows {
        let is_card = matches!(line, Row::Control(_, Control::Card(..)));
        let is_paired = match line {
            Row::Control(..) => page.paired.contains(&index),
            Row::Binding(..) | Row::Figure(..) => page.is_wide(),
            _ => false,
        };
        let node = Node {
            width: percent(if is_paired { 50 } else { 100 }),
            justify_content: JustifyContent::Center,
            ..row(3)
        };
        let mut entity = commands.spawn(ChildOf(list));
        match line {
            Row::Control(label, control) => {
                let node = match is_card {
                    true => Node {
                        flex_direction: FlexDirection::Column,
                        padding: UiRect::axes(px(7), px(5)),
                        ..node
                    },
                    false => Node {
                        height: px(layout.button),
                        ..node
                    },
                };
                let margin = UiRect::top(px(if under_words { 3 } else { 0 }));
                entity.insert((
                    Node { margin, ..node },
                    Target::Control(index),
                    frame(&art.button),
                ));
                fill_control(&mut entity, label, control, index, &art);
                under_words &= is_paired && (index - page.paired.start) % 2 == 0;
                index += 1;
            }
            _ => {
                let margin = UiRect::top(px(if index > 0 && !under_words { 3 } else { 0 }));
                fill_row(&mut entity, line, Node { margin, ..node }, &art);
                under_words = true;
            }
        }
    }
}

fn fill_row(entity: &mut EntityCommands, line: &Row, node: Node, art: &Art) {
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

fn fill_control(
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
    time: Res<Time>,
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
        visibility.set_if_neq(if is_lit {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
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
