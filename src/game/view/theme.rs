//! The one look that every menu and bar is made of.

use bevy::prelude::*;

use super::layout::LEAST_CANVAS;
use bevy::text::FontSmoothing;
use bevy::ui::VisualBox;

use super::art::Art;
use crate::game::base::Icon;

pub const INK: Color = Color::srgb_u8(0x12, 0x0e, 0x1f);
pub const CREAM: Color = Color::srgb_u8(0xff, 0xf4, 0xd6);
pub const LILAC: Color = Color::srgb_u8(0xb0, 0xa6, 0xd6);
pub const DUSK: Color = Color::srgb_u8(0x75, 0x69, 0xa8);
pub const GOLD: Color = Color::srgb_u8(0xf2, 0xb6, 0x32);
pub const CORAL: Color = Color::srgb_u8(0xf7, 0x6a, 0x5c);

pub const LEAF: Color = Color::srgb_u8(0x7c, 0xbf, 0x4e);
pub const SKY: Color = Color::srgb_u8(0x9c, 0xcc, 0xe8);

/// The size at which one pixel of the font is one unit.
const FONT_SIZE: f32 = 10.0;

/// The layers of the interface, from back to front.
#[derive(Clone, Copy)]
pub enum Tier {
    Map,
    Hud,
    Menu,
}

impl Tier {
    pub fn index(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

/// A node that covers the window and centres what is in it.
pub fn whole_window() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        min_width: px(LEAST_CANVAS),
        min_height: px(LEAST_CANVAS),
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

/// A node that lines up what is in it, `gap` units apart.
pub fn row(gap: i32) -> Node {
    Node {
        align_items: AlignItems::Center,
        column_gap: px(gap),
        ..default()
    }
}

/// Takes a node out of the layout, or puts it back.
pub fn display_if(node: Mut<Node>, is_shown: bool) {
    let display = if is_shown {
        Display::Flex
    } else {
        Display::None
    };
    node.map_unchanged(|node| &mut node.display)
        .set_if_neq(display);
}

/// Stretches `image` behind a node, keeping its border as drawn.
pub fn frame(image: &Handle<Image>) -> ImageNode {
    sliced(image, 6.0)
}

fn sliced(image: &Handle<Image>, border: f32) -> ImageNode {
    let slicer = TextureSlicer {
        border: BorderRect::all(border),
        ..default()
    };
    ImageNode {
        visual_box: VisualBox::BorderBox,
        ..ImageNode::new(image.clone()).with_mode(NodeImageMode::Sliced(slicer))
    }
}

impl Art {
    /// One line of text.
    pub fn label(&self, text: &str, colour: Color) -> impl Bundle + use<> {
        (
            self.text(text, colour, 1.0),
            TextLayout::new(Justify::Left, LineBreak::NoWrap),
        )
    }

    /// Centred text that wraps.
    pub fn paragraph(&self, text: &str, colour: Color) -> impl Bundle + use<> {
        self.enlarged(text, colour, 1.0)
    }

    /// The same, at `size` times the usual.
    pub fn enlarged(&self, text: &str, colour: Color, size: f32) -> impl Bundle + use<> {
        (
            self.text(text, colour, size),
            TextLayout::new(Justify::Center, LineBreak::WordOrCharacter),
        )
    }

    /// Text that wraps, set against the left edge.
    pub fn passage(&self, text: &str, colour: Color) -> impl Bundle + use<> {
        (
            self.text(text, colour, 1.0),
            TextLayout::new(Justify::Left, LineBreak::WordOrCharacter),
        )
    }

    pub fn heading(&self, text: &str, is_large: bool) -> impl Bundle + use<> {
        self.enlarged(text, GOLD, if is_large { 2.0 } else { 1.0 })
    }

    pub fn key(&self, name: &str) -> impl Bundle + use<> {
        let padding = UiRect::new(px(4), px(3), px(0), px(2));
        let cap = Node {
            padding,
            flex_shrink: 0.0,
            ..default()
        };
        (
            cap,
            sliced(&self.keycap, 4.0),
            children![self.label(name, INK)],
        )
    }

    pub fn icon(&self, icon: Icon) -> impl Bundle + use<> {
        (
            self.icons.node(icon as usize),
            Node {
                flex_shrink: 0.0,
                ..default()
            },
        )
    }

    fn text(&self, text: &str, colour: Color, size: f32) -> impl Bundle + use<> {
        let is_quiet = [LILAC, DUSK].contains(&colour);
        let colour = if is_quiet && self.has_high_contrast() {
            Color::WHITE
        } else {
            colour
        };
        let font = TextFont {
            font: self.font.clone().into(),
            font_size: FontSize::Px(FONT_SIZE * size),
            font_smoothing: FontSmoothing::None,
            ..default()
        };
        (Text::new(text), font, TextColor(colour))
    }
}
