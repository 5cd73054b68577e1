//! The nodes inside each kind of row.

use bevy::prelude::*;

use super::animation::{Caret, spawn_stars};
use super::arrange::{Density, PADDING, Page};
use super::thumbnail::{image_of, picture};
use crate::game::base::{Control, Field, Row, Swatch};
use crate::game::view::art::Art;
use crate::game::view::layout::Layout;
use crate::game::view::theme::{CORAL, CREAM, DUSK, GOLD, LILAC, row};
use crate::game::view::ui::pointing::Target;
use crate::map::Direction;
use crate::text::Message;

/// How much of the end of a long text its field has room for.
const FIELD_CHARACTERS: usize = 15;
/// The narrowest panel whose cards have room for a picture beside their words.
const ROOM_FOR_PICTURES: f32 = 150.0;

/// Makes the rows of one page.
pub struct RowMaker<'a> {
    pub page: &'a Page,
    pub layout: &'a Layout,
    pub art: &'a Art,
    pub images: &'a mut Assets<Image>,
}

impl RowMaker<'_> {
    pub fn words(&mut self, entity: &mut EntityCommands, line: &Row, is_under_controls: bool) {
        let (art, is_roomy) = (self.art, self.page.density == Density::Roomy);
        let is_short = matches!(line, Row::Binding(..) | Row::Figure(..));
        let gap_below = match line {
            Row::Figure(..) => 0,
            _ if is_short || !is_roomy => 1,
            _ => 3,
        };
        entity.insert(Node {
            flex_wrap: if is_short {
                FlexWrap::Wrap
            } else {
                FlexWrap::NoWrap
            },
            margin: UiRect::vertical(px(gap_below)).with_top(px(if is_under_controls {
                3
            } else {
                0
            })),
            ..sharing_line(if is_short && self.page.is_wide() {
                2
            } else {
                1
            })
        });
        entity.with_children(|parent| match line {
            Row::Logo => _ = parent.spawn((ImageNode::new(art.logo.clone()), self.logo_size())),
            Row::Heading(text) => _ = parent.spawn(art.heading(&art.say(text), is_roomy)),
            Row::Note(text) | Row::Aside(text) => {
                _ = parent.spawn(art.paragraph(&art.say(text), LILAC))
            }
            Row::Problem(text) => {
                _ = parent.spawn(art.paragraph(&capitalised(&art.say(text)), CORAL))
            }
            Row::Picture(thumbnail) => _ = parent.spawn(picture(thumbnail, 2, self.images)),
            Row::Stars(earned) => spawn_stars(parent, *earned, art),
            Row::Figure(name, value, colour) => {
                if let Some(colour) = *colour {
                    let sample = Node {
                        width: px(10),
                        height: px(2),
                        margin: UiRect::left(px(4)),
                        ..default()
                    };
                    parent.spawn((sample, BackgroundColor(colour)));
                }
                parent.spawn((art.passage(&art.say(name), LILAC), inset(stretch())));
                parent.spawn((art.passage(&art.say(value), CREAM), inset(Node::default())));
            }
            Row::Binding(input, effect) => {
                parent.spawn((art.passage(&art.say(input), GOLD), inset(stretch())));
                parent.spawn((art.passage(&art.say(effect), CREAM), inset(Node::default())));
            }
            Row::Sheet(_) | Row::Control(..) => {}
        });
    }

    /// A label and its value share a line if they can, and otherwise the value goes beneath.
    pub fn control(
        &mut self,
        entity: &mut EntityCommands,
        label: &Message,
        control: &Control,
        index: usize,
    ) {
        let (art, height) = (self.art, self.layout.button);
        let label = &art.say(label);
        let (flex_wrap, padding) = match control {
            Control::Card(..) => (FlexWrap::NoWrap, UiRect::axes(px(7), px(5))),
            Control::Button(_) => (FlexWrap::NoWrap, UiRect::all(px(2))),
            Control::Toggle(..) => (FlexWrap::NoWrap, UiRect::vertical(px(3))),
            _ => (FlexWrap::Wrap, UiRect::ZERO),
        };
        entity.insert(Node {
            min_height: px(height),
            flex_wrap,
            align_content: AlignContent::Center,
            padding,
            ..sharing_line(self.page.line_of(index).len())
        });
        let name = || {
            (
                art.label(label, LILAC),
                Node {
                    margin: UiRect::new(px(7), px(0), px(3), px(3)),
                    ..stretch()
                },
            )
        };
        let centred = |width: f32| Node {
            min_width: px(width),
            height: px(height),
            justify_content: JustifyContent::Center,
            ..row(0)
        };
        entity.with_children(|parent| match control {
            Control::Button(_) => _ = parent.spawn(art.paragraph(label, CREAM)),
            Control::Card(_, text, thumbnail) => {
                if let Some(thumbnail) = thumbnail
                    .as_ref()
                    .filter(|_| self.page.width >= ROOM_FOR_PICTURES)
                {
                    parent.spawn(picture(thumbnail, 1, self.images));
                }
                let words = Node {
                    flex_direction: FlexDirection::Column,
                    min_width: px(0),
                    flex_basis: px(0),
                    ..stretch()
                };
                parent.spawn((
                    words,
                    children![
                        art.paragraph(label, GOLD),
                        art.paragraph(&art.say(text), CREAM)
                    ],
                ));
            }
            Control::Toggle(_, swatch, is_on) => {
                // A drawn one is one of several, so it must look inviting while it is off.
                let (alpha, ink) = match (is_on, swatch) {
                    (true, _) => (1.0, GOLD),
                    (false, Swatch::Cell(_)) => (0.25, DUSK),
                    (false, Swatch::Drawn(_)) => (0.6, LILAC),
                };
                let picture = match swatch {
                    Swatch::Cell(cell) => art.picture(*cell),
                    Swatch::Drawn(thumbnail) => {
                        ImageNode::new(image_of(thumbnail, Color::NONE, self.images))
                    }
                };
                let picture = picture.with_color(Color::WHITE.with_alpha(alpha));
                let column = Node {
                    flex_direction: FlexDirection::Column,
                    ..row(0)
                };
                parent.spawn((column, children![picture, art.label(label, ink)]));
            }
            Control::Key(_, key) => {
                parent.spawn(name());
                parent.spawn((inset(Node::default()), children![art.key(key)]));
            }
            Control::Choice(value, _) => {
                let arrow = |way, sign| {
                    (
                        Target::Arrow(index, way),
                        centred(height),
                        children![art.label(sign, GOLD)],
                    )
                };
                let value = (
                    centred(52.0),
                    children![art.label(&capitalised(&art.say(value)), CREAM)],
                );
                parent.spawn(name());
                parent.spawn((
                    row(0),
                    children![
                        arrow(Direction::West, "‹"),
                        value,
                        arrow(Direction::East, "›")
                    ],
                ));
            }
            Control::Field(Field {
                text, when_empty, ..
            }) => {
                let when_empty = &art.say(when_empty);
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
                let field = Node {
                    width: px(98),
                    overflow: Overflow::clip(),
                    ..centred(0.0)
                };
                parent.spawn(name());
                parent.spawn((
                    field,
                    children![art.label(&text[start..], CREAM), caret, hint],
                ));
            }
        });
    }

    /// The logo's own size, or less where the panel is narrower.
    fn logo_size(&self) -> Node {
        let size = self
            .images
            .get(&self.art.logo)
            .map_or(Vec2::ONE, Image::size_f32);
        let share = ((self.page.width - 2.0 * PADDING) / size.x).min(1.0);
        // Whole pixels of the screen for each of the art.
        let size = size * (share * self.layout.scale).floor().max(1.0) / self.layout.scale;
        Node {
            width: px(size.x),
            height: px(size.y),
            ..default()
        }
    }
}

/// A row that is one of `count` on its line.
fn sharing_line(count: usize) -> Node {
    Node {
        // Thirds that were rounded up would not fit.
        width: percent(99.99 / count as f32),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..row(3)
    }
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

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
