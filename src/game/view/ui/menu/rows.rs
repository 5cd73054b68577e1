//! The nodes inside each kind of row, and their small animations.

use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;

use super::arrange::{Density, PADDING, Page};
use crate::game::base::{Control, Field, Motion, OpenPage, Row, Swatch};
use crate::game::view::art::Art;
use crate::game::view::camera::patch::Patch;
use crate::game::view::depth::visible_if;
use crate::game::view::layout::Layout;
use crate::game::view::theme::{CORAL, CREAM, DUSK, GOLD, INK, LILAC, row};
use crate::game::view::ui::pointing::Target;
use crate::map::{Direction, Tile};
use crate::rules::Rating;
use crate::session::thumbnail::Thumbnail;
use crate::text::Message;

/// How much of the end of a long text its field has room for.
const FIELD_CHARACTERS: usize = 15;
/// The narrowest panel whose cards have room for a picture beside their words.
const ROOM_FOR_PICTURES: f32 = 150.0;

/// Floor in a thumbnail, which must differ from the dark of what is unknown.
const UNWALKED: Color = Color::srgb_u8(0x2b, 0x23, 0x4d);

/// The bar after the text of this control, which blinks while it has the focus.
#[derive(Component)]
pub struct Caret(usize);

/// A star that springs into place once its age passes zero.
#[derive(Component)]
pub struct Popping {
    secs: f32,
}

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
            Row::Control(..) => {}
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

fn spawn_stars(parent: &mut ChildSpawnerCommands, earned: u8, art: &Art) {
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

/// One texel a tile, with `unknown` for what is not known.
fn image_of(thumbnail: &Thumbnail, unknown: Color, images: &mut Assets<Image>) -> Handle<Image> {
    let grid = thumbnail.grid();
    let patch = Patch::over(Patch::bounds(grid.size()), 1);
    let ink = |pos| match grid.get(pos) {
        Tile::Earth => unknown,
        Tile::Wall => LILAC,
        Tile::Floor => CORAL,
        Tile::Entrance => CREAM,
        Tile::Exit => GOLD,
        _ => UNWALKED,
    };
    let texels = patch
        .samples()
        .map(|pos| ink(pos).to_srgba().to_u8_array())
        .collect();
    images.add(patch.image(texels, TextureFormat::Rgba8UnormSrgb))
}

/// A thumbnail in a box of one size, at `zoom` or more units a tile. One too fine for that has
/// two tiles to the unit.
fn picture(thumbnail: &Thumbnail, zoom: u32, images: &mut Assets<Image>) -> impl Bundle + use<> {
    let image = image_of(thumbnail, INK, images);
    let [room, tiles] =
        [Thumbnail::SIZE, thumbnail.grid().size()].map(|size| UVec2::new(size.width, size.height));
    let (room, size) = match (room * zoom / tiles).min_element() {
        0 => (tiles / 2, tiles / 2),
        times => (room * zoom, tiles * times),
    };
    let sized = |size: UVec2| Node {
        width: px(size.x),
        height: px(size.y),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..row(0)
    };
    (
        sized(room),
        BackgroundColor(INK),
        children![(
            sized(size),
            ImageNode::new(image).with_mode(NodeImageMode::Stretch)
        )],
    )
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

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
