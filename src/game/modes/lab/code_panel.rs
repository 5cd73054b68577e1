//! The search's pseudo-code with the current line lit, and its frontier drawn as the queue, stack or heap that it is.

use bevy::prelude::*;
use bevy::text::LineHeight;

use super::costs::brief;
use super::landmarks::drawn_at;
use super::maker::{Maker, has_room_for_code};
use super::marks::NEXT;
use crate::game::base::Exhibit;
use crate::game::view::art::Art;
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::layout::Layout;
use crate::game::view::theme::{CREAM, DUSK, GOLD, INK, LEAF, LILAC, row};
use crate::game::view::ui::notice::Toast;
use crate::map::Pos;
use crate::modes::lab::{Lab, Light, Stage, View as LabView};
use crate::msg;
use crate::search::FrontierKind;

/// Of the panel beside the map, in units.
pub const WIDTH: f32 = 156.0;
const INDENT: f32 = 6.0;
const BOX_FILL: Color = Color::srgb_u8(0x2c, 0x26, 0x50);

/// What the player has asked of the panel.
#[derive(Resource, Default)]
pub struct CodePanel {
    /// Until they say, it is open where it hides nothing.
    is_open: Option<bool>,
    /// The search that they last pointed at.
    pub pane: usize,
    has_notice: bool,
}

impl CodePanel {
    pub fn toggle(&mut self, layout: &Layout) {
        self.is_open = Some(!self.is_open.unwrap_or(has_room_for_code(layout)));
    }

    /// The pane whose code is on show. It never takes the room of a notice, or of a lesson's question or answer.
    pub fn shown_pane(&self, lab: &Lab, layout: &Layout) -> Option<usize> {
        let has_room = has_room_for_code(layout);
        let is_reading = lab
            .lesson()
            .is_some_and(|(_, stage)| stage != Stage::Watching);
        let is_shown =
            self.is_open.unwrap_or(has_room) && (has_room || !is_reading && !self.has_notice);
        (is_shown && lab.view() == LabView::Search).then(|| self.pane.min(lab.panes() - 1))
    }
}

pub fn watch_for_notice(mut panel: ResMut<CodePanel>, toast: Res<Toast>) {
    panel.has_notice = !toast.text.is_empty();
}

/// The code as a whole. In a race, a click on it shows the other search's.
#[derive(Component)]
pub struct CodeBlock;

/// A line of the code, by its index.
#[derive(Component)]
pub struct CodeRow(usize);

/// A place in the frontier, counted in the order of leaving, and the tile that is in it.
#[derive(Component)]
pub struct FrontierBox {
    place: usize,
    pub tile: Option<Pos>,
}

/// The words round the boxes.
#[derive(Component)]
pub enum FrontierWords {
    Heading,
    Rest,
}

/// The height of a line of code, and of a box.
const LINE: f32 = 11.0;

fn block() -> Node {
    Node {
        flex_direction: FlexDirection::Column,
        align_self: AlignSelf::Center,
        width: px(WIDTH - 4.0),
        ..default()
    }
}

impl Maker<'_> {
    fn small_text(&self, text: &str, colour: Color) -> impl Bundle + use<> {
        (self.art.label(text, colour), LineHeight::Px(LINE))
    }

    pub fn code(&self, bar: &mut ChildSpawnerCommands, pane: usize) {
        bar.spawn((CodeBlock, block())).with_children(|code| {
            let name = self.lab.search_name(pane).unwrap_or_default();
            let heading = Node {
                justify_content: JustifyContent::SpaceBetween,
                overflow: Overflow::clip_x(),
                ..row(4)
            };
            code.spawn(heading).with_children(|heading| {
                heading.spawn(self.small_text(&self.art.say(&name), GOLD));
                if self.lab.panes() > 1 {
                    heading.spawn(self.small_text(&self.art.say(&msg!("lab-other-code")), LILAC));
                }
            });
            for (index, line) in self.lab.code(pane).iter().enumerate() {
                let place = Node {
                    padding: UiRect::left(px(2.0 + INDENT * f32::from(line.depth))),
                    ..default()
                };
                let text = self.small_text(&self.art.say(&line.text), LILAC);
                code.spawn((
                    place,
                    BackgroundColor(INK),
                    children![(CodeRow(index), text)],
                ));
            }
        });
    }

    /// How many boxes each row of a frontier has, and how wide they are.
    fn rows_of(&self, kind: FrontierKind) -> (&'static [usize], f32) {
        match kind {
            _ if self.has_words_beside() => (&[4], 29.0),
            FrontierKind::Queue => (&[4], 29.0),
            FrontierKind::Stack if has_room_for_code(self.layout) => (&[1; 6], 44.0),
            FrontierKind::Stack => (&[1; 3], 44.0),
            FrontierKind::Heap => (&[1, 2, 4], 29.0),
        }
    }

    pub fn frontier(&self, bar: &mut ChildSpawnerCommands, pane: usize) {
        let Some(kind) = self
            .lab
            .search(pane)
            .and_then(|search| search.strategy.frontier())
        else {
            return;
        };
        let (rows, width) = self.rows_of(kind);
        let widest = rows.iter().max().map_or(0.0, |&count| count as f32);
        let is_spread = kind == FrontierKind::Heap && has_room_for_code(self.layout);
        let mut places = 0..;
        let mut block = bar.spawn((
            block(),
            children![(FrontierWords::Heading, self.small_text("", GOLD))],
        ));
        for (index, &count) in rows.iter().enumerate() {
            let line = Node {
                margin: UiRect::top(px(if is_spread { 3 } else { 0 })),
                ..row(2)
            };
            // Spread evenly, each row of a heap stands over its children.
            let boxes = Node {
                width: px(widest * (width + 2.0)),
                justify_content: JustifyContent::SpaceAround,
                ..default()
            };
            block.with_children(|block| {
                block.spawn(line).with_children(|line| {
                    line.spawn(boxes).with_children(|boxes| {
                        for place in places.by_ref().take(count) {
                            boxes.spawn(self.frontier_box(place, width));
                        }
                    });
                    if index + 1 == rows.len() {
                        line.spawn((FrontierWords::Rest, self.small_text("", LILAC)));
                    }
                });
            });
        }
    }

    fn frontier_box(&self, place: usize, width: f32) -> impl Bundle + use<> {
        let node = Node {
            min_width: px(width),
            height: px(LINE + 2.0),
            border: UiRect::all(px(1)),
            justify_content: JustifyContent::Center,
            ..default()
        };
        (
            FrontierBox { place, tile: None },
            node,
            BackgroundColor(INK),
            BorderColor::all(DUSK),
            children![self.small_text("", CREAM)],
        )
    }
}

pub fn update_code(
    mut rows: Query<(&CodeRow, &mut TextColor, &ChildOf)>,
    mut grounds: Query<&mut BackgroundColor>,
    exhibit: Res<Exhibit>,
    panel: Res<CodePanel>,
    layout: Res<Layout>,
) {
    let Some(code) = exhibit
        .get::<Lab>()
        .and_then(|lab| Some(lab.code(panel.shown_pane(lab, &layout)?)))
    else {
        return;
    };
    for (&CodeRow(index), mut colour, parent) in &mut rows {
        let (ink, ground) = match code.get(index).map(|line| line.light) {
            Some(Light::Current) => (INK, GOLD),
            Some(Light::Ran) => (CREAM, BOX_FILL),
            Some(Light::Idle) | None => (LILAC, INK),
        };
        colour.set_if_neq(TextColor(ink));
        if let Ok(mut background) = grounds.get_mut(parent.parent()) {
            background.set_if_neq(BackgroundColor(ground));
        }
    }
}

pub fn update_frontier(
    mut boxes: Query<(
        &mut FrontierBox,
        &mut BackgroundColor,
        &mut BorderColor,
        &Children,
    )>,
    mut words: Query<(&FrontierWords, &mut Text)>,
    mut labels: Query<(&mut Text, &mut TextColor), Without<FrontierWords>>,
    exhibit: Res<Exhibit>,
    panel: Res<CodePanel>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let waiting = |lab: &Lab| lab.waiting(panel.shown_pane(lab, &layout)?, boxes.count());
    let Some(waiting) = exhibit.get::<Lab>().and_then(waiting) else {
        return;
    };
    for (which, mut text) in &mut words {
        text.set_if_neq(Text(match (which, waiting.rest) {
            (FrontierWords::Heading, _) => art.say(&waiting.heading),
            (FrontierWords::Rest, 0) => String::new(),
            (FrontierWords::Rest, count) => art.say(&msg!("lab-frontier-rest", count)),
        }));
    }
    for (mut entry, mut ground, mut border, children) in &mut boxes {
        let tile = waiting.front.get(entry.place);
        entry.tile = tile.map(|tile| tile.pos);
        let (fill, ink) = match tile {
            Some(tile) if tile.is_new => (LEAF, INK),
            Some(_) => (BOX_FILL, CREAM),
            None => (INK, CREAM),
        };
        let is_next = entry.place == 0 && tile.is_some();
        ground.set_if_neq(BackgroundColor(fill));
        border.set_if_neq(BorderColor::all(if is_next { GOLD } else { DUSK }));
        if let Ok((mut text, mut colour)) = labels.get_mut(children[0]) {
            let label = tile.map(|tile| match waiting.kind {
                FrontierKind::Heap => brief(tile.rank),
                FrontierKind::Queue | FrontierKind::Stack => tile.pos.to_string(),
            });
            text.set_if_neq(Text(label.unwrap_or_default()));
            colour.set_if_neq(TextColor(ink));
        }
    }
}

/// Frames the tile that is first in the frontier, as its box is framed.
pub fn mark_next(
    mut board: ResMut<Board>,
    exhibit: Res<Exhibit>,
    panel: Res<CodePanel>,
    layout: Res<Layout>,
) {
    let Some(lab) = exhibit.get::<Lab>() else {
        return;
    };
    let Some(pane) = panel
        .shown_pane(lab, &layout)
        .filter(|&pane| lab.current(pane).is_some())
    else {
        return;
    };
    for tile in lab
        .waiting(pane, 1)
        .into_iter()
        .flat_map(|waiting| waiting.front)
    {
        let at = drawn_at(lab, exhibit.panes, exhibit.panes.place(pane, tile.pos));
        board.put(NEXT, at, Depth::Marks).colour = GOLD;
    }
}
