//! What the editor shows: the level, its par, and the brushes.

use bevy::prelude::*;
use strum::VariantArray;

use super::bench::Bench;
use crate::game::base::{Clear, Device, Figure, HudButton, HudModel, Icon, Motion, abridged};
use crate::game::modes::puzzle::look::{CURSOR, emblem};
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::point::point_of;
use crate::game::view::theme::CORAL;
use crate::modes::puzzle::{Brush, Verdict};
use crate::msg;
use crate::puzzle::Tile;
use crate::text::Message;

pub fn describe(
    mut hud: ResMut<HudModel>,
    mut board: ResMut<Board>,
    bench: Res<Bench>,
    device: Res<Device>,
    motion: Res<Motion>,
) {
    let (layout, solved) = (bench.editor.layout(), bench.editor.solved());
    board.still_life(layout, &motion);
    layout
        .places_of(Tile::Start)
        .for_each(|pos| _ = board.put(emblem(Tile::Start), point_of(pos), Depth::Hero));
    if let Some((level, answer)) = solved.filter(|_| bench.shows_route) {
        board.route(&level.route(level.start(), answer), 1.0);
    }
    if let Verdict::Faulty(fault) = bench.editor.verdict() {
        fault
            .pos()
            .inspect(|&pos| board.put(CURSOR, point_of(pos), Depth::Pointer).colour = CORAL);
    }
    bench
        .cursor
        .filter(|&pos| layout.size().encloses(pos))
        .inspect(|&pos| _ = board.put(CURSOR, point_of(pos), Depth::Pointer));

    let verdict = match solved {
        Some((_, answer)) => msg!("puzzle-par", par = answer.len()),
        None => bench.level().err().unwrap_or_default(),
    };
    let swatch = |&brush: &Brush| HudButton {
        picture: Some(emblem(brush.tiles()[0])),
        is_on: brush == bench.brush,
        ..HudButton::new(brush.into(), default())
    };
    let button = HudButton::with_icon;
    *hud = HudModel {
        figures: vec![
            Figure {
                picture: None,
                long: verdict.clone(),
                short: verdict,
                is_low: solved.is_none(),
                icon: Icon::Steps,
            },
            Figure::new(Icon::Seed, abridged(&bench.name, 12)),
        ],
        palette: Brush::VARIANTS.iter().map(swatch).collect(),
        bar: vec![
            button("test", msg!("play"), Icon::Play, false),
            button("undo", msg!("puzzle-undo"), Icon::Undo, false),
            button("redo", msg!("puzzle-redo"), Icon::Redo, false),
            button(
                "thread",
                msg!("hud-thread"),
                Icon::Thread,
                bench.shows_route,
            ),
            button("back", msg!("puzzle-menu"), Icon::Pause, false),
        ],
        caption: Message::of("puzzle-brush", bench.brush),
        keeps_clear: Clear::Map,
        is_shown: true,
        ..default()
    };
    if *device != Device::Touch {
        hud.tools = vec![
            HudButton::new("paint", msg!("shortcut-paint")),
            HudButton::new("brush", msg!("puzzle-editor-brush")),
        ];
    }
    hud.figures
        .truncate(1 + usize::from(!bench.name.is_empty()));
}
