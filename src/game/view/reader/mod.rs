//! The game for a screen reader. Menus and the HUD are data already, so each is mirrored without knowing of it.

mod elements;
pub mod narration;
mod news;

use bevy::prelude::*;

use crate::game::base::{FrameSet, IS_DESKTOP, ScreenReader};

pub fn plugin(app: &mut App) {
    // A page cannot know that it has no reader.
    let may_be_read = |reader: Res<ScreenReader>| reader.is_in_use || !IS_DESKTOP;
    app.init_resource::<elements::Handles>()
        .init_resource::<news::News>()
        .add_plugins(narration::plugin)
        .add_observer(news::hear_announcement)
        .add_observer(news::hear_notice)
        .add_systems(
            PreUpdate,
            elements::take_touches
                .after(FrameSet::Input)
                .before(FrameSet::Menus),
        )
        .add_systems(
            PostUpdate,
            (elements::describe, news::break_news)
                .chain()
                .run_if(may_be_read),
        );
}
