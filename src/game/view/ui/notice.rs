//! A short message that shows for a few seconds. Each screen keeps a slot for it, so that it
//! covers nothing.

use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::game::base::{Notice, abridged};
use crate::game::view::art::Art;
use crate::game::view::depth::visible_if;
use crate::game::view::theme::{GOLD, display_if, frame};
use crate::text::Message;

pub fn plugin(app: &mut App) {
    app.init_resource::<Toast>()
        .add_observer(show_notice)
        .add_systems(
            PostUpdate,
            (update_notice, fill_slots)
                .chain()
                .before(UiSystems::Prepare),
        );
}

const LEAST_SECS: f32 = 2.0;
const SECS_PER_CHARACTER: f32 = 0.06;
/// The most characters that are shown.
const LONGEST: usize = 170;
const WIDEST: f32 = 300.0;

/// The notice that is showing.
#[derive(Resource, Default)]
pub struct Toast {
    /// Empty if there is none.
    pub text: String,
    message: Message,
    secs_left: f32,
}

/// Where a notice can go. Of those that there are, the greatest has it.
#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum NoticeSlot {
    OverMap,
    /// It keeps its room once the notice has gone, or the buttons would move under a finger.
    AboveMenu,
}

impl NoticeSlot {
    pub fn bundle(self, art: &Art) -> impl Bundle + use<> {
        let panel = Node {
            display: Display::None,
            max_width: px(WIDEST),
            min_width: px(0),
            padding: UiRect::axes(px(8), px(5)),
            margin: UiRect::all(px(1)),
            ..default()
        };
        (
            self,
            panel,
            frame(&art.panel),
            children![art.paragraph("", GOLD)],
        )
    }
}

fn show_notice(notice: On<Notice>, mut toast: ResMut<Toast>, art: Res<Art>) {
    let text = abridged(&art.say(&notice.0), LONGEST);
    let secs_left = LEAST_SECS + SECS_PER_CHARACTER * text.chars().count() as f32;
    *toast = Toast {
        text,
        message: notice.0.clone(),
        secs_left,
    };
}

fn update_notice(mut toast: ResMut<Toast>, art: Res<Art>, time: Res<Time<Real>>) {
    // In a browser, a language can arrive after a notice that comes at the start.
    if art.is_changed() {
        toast.text = abridged(&art.say(&toast.message), LONGEST);
    }
    toast.secs_left -= time.delta_secs();
    if toast.secs_left <= 0.0 {
        *toast = Toast::default();
    }
}

fn fill_slots(
    mut slots: Query<(&NoticeSlot, &Children, &mut Node, &mut Visibility)>,
    mut texts: Query<&mut Text>,
    toast: Res<Toast>,
) {
    let foremost = slots.iter().map(|(&slot, ..)| slot).max();
    for (&slot, children, node, mut visibility) in &mut slots {
        let is_shown = Some(slot) == foremost && !toast.text.is_empty();
        visibility.set_if_neq(visible_if(is_shown));
        if is_shown || slot != NoticeSlot::AboveMenu {
            display_if(node, is_shown);
            if let Ok(mut text) = texts.get_mut(children[0]) {
                text.set_if_neq(Text::new(if is_shown { &*toast.text } else { "" }));
            }
        }
    }
}
