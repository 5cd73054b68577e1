//! The list of lessons, and going from one to the next.

use bevy::prelude::*;

use crate::game::base::{Intent, Menu, MenuKind, Row, Seeds, back, button};
use crate::game::shell::scenes::starting;
use crate::modes::lab::{LabMode, LabSetup, Lesson, showcase};
use crate::msg;
use crate::session::GameSpec;
use crate::text::Message;

/// The second tap of a double one on Next would land on an answer to the next question.
const DOUBLE_TAP_SECS: f32 = 0.4;

/// The question on show.
#[derive(Resource, Default)]
pub struct Question {
    /// The answer that the arrow keys are on, once they have been used.
    pub pick: Option<usize>,
    pub secs_shown: f32,
}

impl Question {
    pub fn takes_taps(&self) -> bool {
        self.secs_shown > DOUBLE_TAP_SECS
    }
}

/// The Lab's front page.
pub const LESSONS: Menu = Menu::new("lessons", MenuKind::Hub, |_, _| {
    let free_study = starting(|world| spec_of(&showcase(&world.resource_mut::<Seeds>().fresh())));
    let mut rows = vec![
        Row::Heading(msg!("mode-lab")),
        button(msg!("lab-free-study"), free_study),
        Row::Note(msg!("lab-lessons-note")),
    ];
    rows.extend(Lesson::ALL.map(|lesson| button(numbered(lesson, lesson.label()), taking(lesson))));
    rows.push(back());
    rows
});

pub fn numbered(lesson: Lesson, title: Message) -> Message {
    msg!("lesson-numbered", number = lesson.number(), title)
}

pub fn taking(lesson: Lesson) -> Intent {
    starting(move |_| spec_of(&LabSetup::of_lesson(lesson)))
}

pub fn spec_of(setup: &LabSetup) -> Result<GameSpec, Message> {
    GameSpec::new(&LabMode, setup.to_options(), setup.file())
}
