//! What floats at the foot of the map: a caption or a notice, and the tools.
//!
//! Where it must hide nothing, so it keeps out of the lantern's square or the whole map: to either
//! side of it if the window is wide enough, and otherwise below it.

use bevy::prelude::*;

use super::parts::{HudMaker, TOP_BAR};
use crate::game::base::{Clear, HudModel};
use crate::game::view::art::Art;
use crate::game::view::layout::MapSpace;
use crate::game::view::theme::{CREAM, display_if, frame, row};
use crate::game::view::ui::notice::{NoticeSlot, Toast};

/// The narrowest column that a caption can be read in.
const NARROWEST_CAPTION: f32 = 100.0;
/// The widest that is taken from a map which is seen whole.
const WIDEST_COLUMN: f32 = 124.0;
/// The width below which the tools leave a caption too little of their line.
const SHARED_LINE: f32 = 270.0;
/// The height of a caption of three lines.
const CAPTION_HEIGHT: f32 = 50.0;
/// A longer notice is about files or storage, and has the whole dock to itself.
const LONGEST_IN_COLUMN: usize = 110;

#[derive(Component)]
pub struct CaptionText;

#[derive(Component)]
pub struct Tools;

/// Holds the caption and the notice, in no more than this width.
#[derive(Component)]
pub struct Words(Val);

pub fn spawn_dock(middle: &mut ChildSpawnerCommands, maker: &HudMaker) {
    let (layout, art) = (&maker.layout, &maker.art);
    let canvas = layout.canvas();
    let side = ((canvas.x - (canvas.y - TOP_BAR - layout.button)) / 2.0).floor();
    let shares_line = canvas.x >= SHARED_LINE;
    let column = side.min(WIDEST_COLUMN);
    let (widest, kept_clear, beside) = match maker.model.keeps_clear {
        Clear::Nothing => (percent(100), 0.0, 0.0),
        Clear::Lantern if side >= NARROWEST_CAPTION => (px(side), 0.0, 0.0),
        Clear::Map if side >= NARROWEST_CAPTION => (px(column), 0.0, column),
        Clear::Map if maker.model.tools.is_empty() => (percent(100), CAPTION_HEIGHT, 0.0),
        _ if shares_line => (percent(100), CAPTION_HEIGHT, 0.0),
        _ => (percent(100), CAPTION_HEIGHT + layout.button + 4.0, 0.0),
    };
    let along_foot = |bottom: f32| Node {
        position_type: PositionType::Absolute,
        left: px(0),
        right: px(0),
        bottom: px(bottom),
        ..default()
    };
    middle.spawn((
        MapSpace,
        Node {
            top: px(0),
            left: px(beside),
            right: px(beside),
            ..along_foot(kept_clear)
        },
    ));

    let dock = Node {
        flex_wrap: FlexWrap::Wrap,
        align_items: AlignItems::End,
        justify_content: JustifyContent::SpaceBetween,
        ..along_foot(1.0)
    };
    middle.spawn(dock).with_children(|dock| {
        let words = Node {
            flex_grow: 1.0,
            flex_basis: if shares_line {
                px(NARROWEST_CAPTION)
            } else {
                percent(100)
            },
            min_width: px(0),
            ..default()
        };
        let panel = Node {
            padding: UiRect::axes(px(8), px(5)),
            margin: UiRect::all(px(1)),
            min_width: px(0),
            ..default()
        };
        dock.spawn((
            Words(widest),
            words,
            children![
                NoticeSlot::OverMap.bundle(art),
                (
                    panel,
                    frame(&art.panel),
                    children![(CaptionText, art.paragraph("", CREAM))]
                ),
            ],
        ));
        let tools = Node {
            max_width: if shares_line && kept_clear > 0.0 {
                percent(45)
            } else {
                widest
            },
            flex_grow: f32::from(!shares_line),
            flex_wrap: FlexWrap::Wrap,
            justify_content: JustifyContent::End,
            ..row(0)
        };
        dock.spawn((Tools, tools))
            .with_children(|tools| maker.tools(tools));
    });
}

/// A notice takes the caption's place while it lasts.
pub fn show_caption(
    text: Single<(&mut Text, &ChildOf), With<CaptionText>>,
    words: Single<(&Words, &mut Node)>,
    mut nodes: Query<&mut Node, Without<Words>>,
    tools: Single<Entity, With<Tools>>,
    model: Res<HudModel>,
    art: Res<Art>,
    toast: Res<Toast>,
) {
    let (mut text, panel) = text.into_inner();
    text.set_if_neq(Text(art.say(&model.caption)));
    if let Ok(panel) = nodes.get_mut(panel.parent()) {
        display_if(panel, !model.caption.is_empty() && toast.text.is_empty());
    }
    let is_long = toast.text.len() > LONGEST_IN_COLUMN;
    if let Ok(tools) = nodes.get_mut(*tools) {
        display_if(tools, !is_long);
    }
    let (&Words(widest), node) = words.into_inner();
    let widest = if is_long { percent(100) } else { widest };
    node.map_unchanged(|node| &mut node.max_width)
        .set_if_neq(widest);
}
