//! The editor's menus.

use bevy::prelude::*;

use super::bench::{Bench, with_level};
use crate::game::base::{
    Control, Deliver, Field, Intent, Menu, MenuKind, Row, Share, back, button, choice, opener,
};
use crate::game::modes::puzzle::wanted::{opening, spec_of};
use crate::game::shell::pause::resume_button;
use crate::map::Size;
use crate::modes::puzzle::{SIDES, Wanted};
use crate::msg;
use crate::puzzle::{Level, MAX_NAME};
use crate::text::Message;

const DETAILS: Menu = Menu::new("puzzle-details", MenuKind::Dialog, details);

pub fn pause_rows() -> Vec<Row> {
    let share = |level: Level| {
        Intent::trigger(Share {
            game: spec_of(&Wanted::Custom(level.into())).ok(),
            result: None,
        })
    };
    vec![
        Row::Heading(msg!("puzzle-editor")),
        Row::Aside(msg!("puzzle-editor-kept")),
        resume_button(),
        opener(msg!("puzzle-editor-details"), DETAILS),
        button(msg!("share"), with_level(share)),
        button(msg!("export-save-file"), with_level(saving)),
        button(msg!("puzzle-editor-new"), opening(Wanted::Editor(None))),
        button(msg!("puzzle-map"), opening(Wanted::Campaign)),
    ]
}

fn saving(level: Level) -> Intent {
    Intent::run(move |world| {
        world.trigger(Deliver::file(
            "clew-puzzle".into(),
            "txt",
            level.to_string(),
        ))
    })
}

fn resize(bench: &mut Bench, wider: isize, taller: isize) {
    let Size { width, height } = bench.editor.layout().size();
    // A level from a file may be larger, and can then only shrink.
    let side = |now: u32, by: isize| {
        now.saturating_add_signed(by as i32)
            .clamp(*SIDES.start(), now.max(*SIDES.end()))
    };
    bench
        .editor
        .resize(Size::new(side(width, wider), side(height, taller)));
}

fn details(world: &World, _: usize) -> Vec<Row> {
    let Some(bench) = world.get_resource::<Bench>() else {
        return vec![back()];
    };
    let size = bench.editor.layout().size();
    let name = Field {
        text: bench.name.clone(),
        when_empty: msg!("my-mazes-type-one"),
        prompt: msg!("my-mazes-name"),
        edit: |world, _, text| {
            world.resource_mut::<Bench>().name = text.chars().take(MAX_NAME).collect()
        },
    };
    vec![
        Row::Heading(msg!("puzzle-editor-details")),
        Row::Control(name.prompt.clone(), Control::Field(name)),
        choice(
            msg!("puzzle-editor-width"),
            Message::verbatim(size.width),
            |bench, by| resize(bench, by, 0),
        ),
        choice(
            msg!("puzzle-editor-height"),
            Message::verbatim(size.height),
            |bench, by| resize(bench, 0, by),
        ),
        back(),
    ]
}
