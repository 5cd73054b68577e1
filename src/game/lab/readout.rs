//! Keeps the Lab's words and its timeline true to the step on show.

use std::task::Poll;

use bevy::prelude::*;

use super::desk::TimelineFill;
use super::orders::{Cursor, LabChoice};
use super::transport::{Transport, is_at_end};
use crate::game::generation::CurrentMap;
use crate::game::input::Device;
use crate::lab::{Lab, View};

#[derive(Component, Clone, Copy)]
pub enum Readout {
    Caption,
    /// The tile that is being pointed at.
    Tile,
    /// That tile, or else the caption, where there is no room for both.
    TileOrCaption,
    Status(usize),
    PlayPause,
    Speed,
}

impl LabChoice {
    /// The choice's present value, in words.
    pub fn value(self, lab: &Lab) -> String {
        let setup = lab.setup();
        match self {
            Self::Algorithm if !lab.is_generated() => "none".into(),
            Self::Algorithm => setup.options.algorithm().to_string(),
            Self::Search => setup.search.to_string(),
            Self::Rival => setup.rival.map_or("none".into(), |rival| rival.to_string()),
        }
    }
}

pub fn update_words(
    mut readouts: Query<(&Readout, &mut Text)>,
    map: Res<CurrentMap>,
    transport: Res<Transport>,
    cursor: Res<Cursor>,
    device: Res<Device>,
) {
    let Some(lab) = map.lab() else { return };
    let pointed_at = || lab.describe_tile(cursor.pane, cursor.at?);
    for (&readout, mut text) in &mut readouts {
        let words = match readout {
            Readout::Caption => lab.caption(),
            Readout::Tile => pointed_at().unwrap_or_default(),
            Readout::TileOrCaption => pointed_at().unwrap_or_else(|| lab.caption()),
            Readout::Status(pane) => status(lab, pane, *device),
            Readout::PlayPause => if transport.is_playing {
                "Pause"
            } else {
                "Play"
            }
            .into(),
            Readout::Speed => match transport.speed(lab) {
                Some(speed @ 1000..) => format!("{}k/s", speed / 1000),
                Some(speed) => format!("{speed}/s"),
                None => "instant".into(),
            },
        };
        text.set_if_neq(Text(words));
    }
}

fn status(lab: &Lab, pane: usize, device: Device) -> String {
    let place = format!(
        "Step {} of {}",
        lab.step(),
        lab.length().map_or("…".into(), |length| length.to_string())
    );
    match (lab.view(), lab.strategy(pane).zip(lab.counts(pane))) {
        (View::Search, _) if let Some(verdict) = lab.verdict(pane).filter(|_| lab.panes() > 1) => {
            verdict
        }
        (View::Search, Some((search, counts))) => format!(
            "{search}: {} expanded, {} open · {place}",
            counts.expanded, counts.open
        ),
        (View::Edit, _) if !lab.is_edited() => match device {
            Device::Keyboard => {
                "Drag, or use the arrows and Space, to paint walls or move the ends.".into()
            }
            Device::Touch => {
                "Drag to paint walls or move the ends. Two fingers move the map.".into()
            }
            Device::Gamepad => "X puts the pen down, to paint walls or move the ends.".into(),
        },
        (View::Carve, _) if !is_at_end(lab) => place,
        _ => figures(lab).unwrap_or_default(),
    }
}

fn figures(lab: &Lab) -> Option<String> {
    let (figures, Poll::Ready(par)) = (lab.figures()?, lab.par()) else {
        return None;
    };
    let route = par.map_or("no route".into(), |steps| format!("route {steps}"));
    Some(format!(
        "Dead ends {} · junctions {} · loops {} · {route}",
        figures.dead_ends, figures.junctions, figures.loops
    ))
}

pub fn update_timeline(mut fill: Single<&mut Node, With<TimelineFill>>, map: Res<CurrentMap>) {
    let share = map
        .lab()
        .and_then(|lab| Some(lab.target() as f32 / lab.length()?.max(1) as f32));
    let width = percent(100.0 * share.unwrap_or(0.0));
    fill.reborrow()
        .map_unchanged(|node| &mut node.width)
        .set_if_neq(width);
}
