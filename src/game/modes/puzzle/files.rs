//! A puzzle's file that has been dropped, chosen or pasted.

use bevy::prelude::*;

use super::wanted::opening;
use crate::formats::decode_text;
use crate::game::base::{FileReceived, Intent, Menu, MenuKind, Menus, Row, button};
use crate::game::shell::files::{refusal, show_file};
use crate::modes::puzzle::{Wanted, floor_plan};
use crate::msg;
use crate::puzzle::{Level, Moves, Unsolved, is_puzzle_file};
use crate::session::thumbnail::Thumbnail;
use crate::text::Message;

const OFFER: Menu = Menu::new("puzzle-offer", MenuKind::Dialog, rows);

#[derive(Resource)]
struct Offer(Level, Result<Moves, Unsolved>);

/// Offers what can be done with `file`, if it claims to be a puzzle.
pub fn open(world: &mut World, file: &FileReceived) -> bool {
    if file.pixels.is_some() || !is_puzzle_file(&file.bytes) {
        return false;
    }
    match decode_text(&file.bytes).parse::<Level>() {
        Ok(level) => {
            let answer = level.solve();
            info!(
                "file read size={} par={}",
                level.size(),
                answer
                    .as_ref()
                    .map_or("none".into(), |moves| moves.len().to_string())
            );
            world.insert_resource(Offer(level, answer));
            show_file(&mut world.resource_mut::<Menus>(), OFFER);
        }
        Err(cause) => world.trigger(refusal(file, cause.message())),
    }
    true
}

fn rows(world: &World, _: usize) -> Vec<Row> {
    let Offer(level, answer) = world.resource();
    let name = if level.name().is_empty() {
        msg!("puzzle-title-custom")
    } else {
        Message::verbatim(level.name())
    };
    let mut rows = vec![
        Row::Picture(Thumbnail::of_map(&floor_plan(level.layout()))),
        Row::Note(name),
    ];
    match answer {
        Ok(moves) => rows.extend([
            Row::Note(msg!("puzzle-par", par = moves.len())),
            button(msg!("play"), opening(Wanted::Custom(level.clone().into()))),
        ]),
        Err(cause) => rows.push(Row::Problem(cause.message())),
    }
    let draft = Some((level.layout().clone(), level.name().into()));
    rows.extend([
        button(msg!("puzzle-edit"), opening(Wanted::Editor(draft))),
        button(msg!("cancel"), Intent::Back),
    ]);
    rows
}
