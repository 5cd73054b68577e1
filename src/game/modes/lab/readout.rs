//! Keeps the Lab's words and its timeline true to the step on show.

use std::task::Poll;

use bevy::prelude::*;

use super::code_panel::CodePanel;
use super::cursor::Cursor;
use super::transport::{Transport, is_at_end};
use crate::game::base::{Device, Exhibit};
use crate::game::view::art::Art;
use crate::game::view::layout::Layout;
use crate::modes::lab::{Lab, View as LabView};
use crate::msg;
use crate::text::Message;

#[derive(Component, Clone, Copy)]
pub enum Readout {
    Caption,
    /// The tile that is being pointed at.
    Tile,
    /// That tile, or else the caption, where there is no room for both.
    TileOrCaption,
    Status(usize),
    /// The same with only the counts.
    Tally(usize),
    PlayPause,
    Speed,
}

pub fn update_words(
    mut readouts: Query<(&Readout, &mut Text)>,
    exhibit: Res<Exhibit>,
    transport: Res<Transport>,
    cursor: Res<Cursor>,
    device: Res<Device>,
    panel: Res<CodePanel>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let Some(lab) = exhibit.get::<Lab>() else {
        return;
    };
    // In a race, the caption goes with the code that is beside it.
    let caption = || {
        let step = panel
            .shown_pane(lab, &layout)
            .and_then(|pane| lab.step_caption(pane));
        step.unwrap_or_else(|| lab.caption())
    };
    let pointed_at = || lab.describe_tile(cursor.pane, cursor.at?);
    for (&readout, mut text) in &mut readouts {
        let words = match readout {
            Readout::Caption => caption(),
            Readout::Tile => pointed_at().unwrap_or_default(),
            Readout::TileOrCaption => pointed_at().unwrap_or_else(caption),
            Readout::Status(pane) => status(lab, pane, *device),
            Readout::Tally(pane) => lab.tally(pane).unwrap_or_default(),
            Readout::PlayPause if transport.is_playing => msg!("pause"),
            Readout::PlayPause => msg!("play"),
            Readout::Speed => match transport.speed(lab) {
                Some(speed @ 1000..) => msg!("lab-speed-thousands", thousands = speed / 1000),
                Some(speed) => msg!("lab-speed", speed),
                None => msg!("lab-instant"),
            },
        };
        text.set_if_neq(Text(art.say(&words)));
    }
}

fn status(lab: &Lab, pane: usize, device: Device) -> Message {
    let place = msg!(
        "lab-place",
        step = lab.step(),
        last = lab.length().map_or("…".into(), |length| length.to_string())
    );
    match (lab.view(), lab.tally(pane)) {
        (LabView::Search, _)
            if let Some(verdict) = lab.verdict(pane).filter(|_| lab.panes() > 1) =>
        {
            verdict
        }
        (LabView::Search, Some(tally)) => msg!("dotted", first = tally, rest = place),
        (LabView::Edit, _) if !lab.is_edited() => match device {
            Device::Keyboard => msg!("lab-paint-keys"),
            Device::Touch => msg!("lab-paint-touch"),
            Device::Gamepad => msg!("lab-paint-pad"),
        },
        (LabView::Carve, _) if !is_at_end(lab) => place,
        _ => figures(lab).unwrap_or_default(),
    }
}

fn figures(lab: &Lab) -> Option<Message> {
    let (figures, Poll::Ready(par)) = (lab.figures()?, lab.par()) else {
        return None;
    };
    let route = par
        .zip(lab.grade())
        .map_or(msg!("no-route"), |(steps, grade)| {
            msg!("lab-route-and-grade", steps, grade = grade.get())
        });
    let (dead_ends, junctions, loops) = (figures.dead_ends, figures.junctions, figures.loops);
    Some(msg!("lab-figures", dead_ends, junctions, loops, route))
}

#[derive(Component)]
pub struct TimelineFill;

pub fn update_timeline(mut fill: Single<&mut Node, With<TimelineFill>>, exhibit: Res<Exhibit>) {
    let share = exhibit
        .get::<Lab>()
        .and_then(|lab| Some(lab.target() as f32 / lab.length()?.max(1) as f32));
    let width = percent(100.0 * share.unwrap_or(0.0));
    fill.reborrow()
        .map_unchanged(|node| &mut node.width)
        .set_if_neq(width);
}
