//! What every part of the Lab's desk is made from, and how much room it has.

use bevy::prelude::*;

use super::keys::LabOrder;
use crate::game::base::Intent;
use crate::game::view::art::Art;
use crate::game::view::layout::Layout;
use crate::game::view::theme::{CREAM, frame, row};
use crate::game::view::ui::pointing::Target;
use crate::modes::lab::Lab;
use crate::text::Message;

/// The height of a line of text.
pub const LINE: f32 = 12.0;
/// A wide window of less than this height has its words beside the map.
const SHORT_WINDOW: f32 = 260.0;
const VERY_SHORT_WINDOW: f32 = 210.0;
/// The width at which the code fits beside the map, with the words beneath.
const ROOM_FOR_CODE: f32 = 470.0;

/// Whether the code can be shown without hiding the words.
pub fn has_room_for_code(layout: &Layout) -> bool {
    layout
        .canvas()
        .cmpge(Vec2::new(ROOM_FOR_CODE, SHORT_WINDOW))
        .all()
}

pub struct Maker<'a> {
    pub lab: &'a Lab,
    pub layout: &'a Layout,
    pub art: &'a Art,
}

impl Maker<'_> {
    pub fn has_words_beside(&self) -> bool {
        !self.layout.is_portrait() && self.layout.canvas().y < SHORT_WINDOW
    }

    /// Whether there is no room under the code for the frontier, as on a phone on its side.
    pub fn is_very_short(&self) -> bool {
        self.layout.canvas().y < VERY_SHORT_WINDOW
    }

    pub fn button<'b>(
        &self,
        bar: &'b mut ChildSpawnerCommands,
        intent: Intent,
        label: impl Bundle,
    ) -> EntityCommands<'b> {
        let node = Node {
            height: px(self.layout.button),
            min_width: px(self.layout.button),
            padding: UiRect::horizontal(px(if self.layout.is_wide() { 7 } else { 3 })),
            flex_grow: f32::from(!self.layout.is_wide()),
            justify_content: JustifyContent::Center,
            ..row(0)
        };
        bar.spawn((
            Target::Intent(intent),
            node,
            frame(&self.art.button),
            children![label],
        ))
    }

    pub fn labelled<'b>(
        &self,
        bar: &'b mut ChildSpawnerCommands,
        order: LabOrder,
        text: &Message,
    ) -> EntityCommands<'b> {
        self.button(
            bar,
            Intent::message(order),
            self.art.label(&self.art.say(text), CREAM),
        )
    }

    /// Shows `button` as the one of several that is chosen, if it is.
    pub fn choose_if(&self, mut button: EntityCommands, is_chosen: bool) {
        button.insert_if(frame(&self.art.button_focus), || is_chosen);
    }
}
