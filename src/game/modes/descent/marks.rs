//! Marks on the ground: what each monster will do next, where a troll can hear, and what would be dug.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::look;
use crate::game::base::{Motion, Session};
use crate::game::modes::puzzle::look::SQUARE;
use crate::game::view::depth::{Depth, TILE};
use crate::game::view::draw::board::Board;
use crate::game::view::draw::ribbon::Style;
use crate::game::view::point::{point_of, unit};
use crate::game::view::theme::{CORAL, LILAC};
use crate::modes::descent::{Boon, Item, MoveKind, Run};

const EARSHOT_DOT: f32 = 2.0;

pub fn lay_marks(mut board: ResMut<Board>, session: Res<Session>) {
    let Some(run) = session.game_as::<Run>() else {
        return;
    };
    // A boar that has dropped out of sight still charges, so its line still shows.
    let charged = run
        .monsters()
        .iter()
        .flat_map(|monster| run.charge_line(monster));
    for pos in charged.filter(|&pos| {
        run.level()
            .sight()
            .is_some_and(|sight| sight.is_visible(pos))
    }) {
        board.put(look::WARNING, point_of(pos), Depth::Marks);
    }

    let sleepers = run
        .known_monsters()
        .filter(|monster| monster.state.is_sleeping() && !run.hero().has(Boon::SoftBoots));
    let earshot = BTreeSet::from_iter(sleepers.flat_map(|monster| run.earshot(monster.pos)));
    for pos in earshot.into_iter().filter(|&pos| run.level().is_known(pos)) {
        let dot = board.put(SQUARE, point_of(pos), Depth::Marks);
        (dot.colour, dot.scale) = (LILAC.with_alpha(0.8), Vec2::splat(EARSHOT_DOT / TILE));
    }

    if let Some(wall) = run.dig_target() {
        board
            .put(look::of_item(Item::Pickaxe), point_of(wall), Depth::Marks)
            .colour = Color::WHITE.with_alpha(0.8);
    }
}

pub fn show_next_moves(mut board: ResMut<Board>, session: Res<Session>, motion: Res<Motion>) {
    let Some(run) = session
        .game_as::<Run>()
        .filter(|run| run.edition().rules().shows_moves)
    else {
        return;
    };
    let route = run.minotaur_route();
    if route.len() > 1 {
        board.line(&route, Style::HUNTER, route.len() as f32 - 1.0);
    }
    let danger = CORAL.with_alpha(0.34 + 0.08 * (motion.secs * 5.0).sin());
    for next in run.known_monsters().map(|monster| run.next_move(monster)) {
        let Some(sign) = look::of_move(next.kind) else {
            continue;
        };
        for &pos in next
            .tiles
            .iter()
            .filter(|&&pos| run.level().grid().get(pos).is_walkable())
        {
            if next.kind.is_attack() {
                board.put(SQUARE, point_of(pos), Depth::Marks).colour = danger;
            }
            // What is aimed at the hero must not be hidden by them.
            let is_over = next.kind == MoveKind::Force
                || next.kind.is_attack() && pos == run.level().player();
            let piece = board.put(
                sign,
                point_of(pos),
                if is_over {
                    Depth::Pointer
                } else {
                    Depth::Monsters
                },
            );
            piece.heading = unit(next.way);
            if pos == run.level().player() {
                (piece.at, piece.scale) = (piece.at - 0.4 * piece.heading, Vec2::splat(0.75));
            }
        }
    }
}
