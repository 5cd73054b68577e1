//! What the player knows to lie on the floor.

use std::collections::BTreeSet;

use bevy::prelude::*;

use super::flights::Flights;
use super::look;
use crate::game::base::{Cell, Motion, Session, Sheet};
use crate::game::view::art::loop_frame;
use crate::game::view::depth::{Depth, lighting};
use crate::game::view::draw::board::Board;
use crate::game::view::point::point_of;
use crate::map::{Direction, Pos};
use crate::modes::descent::{Feature, Item, Run};

pub fn lay_ground(
    mut board: ResMut<Board>,
    session: Res<Session>,
    flights: Res<Flights>,
    motion: Res<Motion>,
) {
    let Some(run) = session.game_as::<Run>() else {
        return;
    };
    let ice = BTreeSet::from_iter(
        run.known_features()
            .filter(|&(_, it)| it == Feature::Ice)
            .map(|(pos, _)| pos),
    );
    let is_occupied =
        |pos| pos == run.level().player() || run.known_monsters().any(|monster| monster.pos == pos);
    for (pos, feature) in run.known_features() {
        let (at, light) = (point_of(pos), lighting(run.level().sight(), pos));
        match feature {
            Feature::Ice => {
                let joined = Direction::ALL
                    .into_iter()
                    .filter(|&way| ice.contains(&pos.step(way)));
                board.put(
                    Cell(Sheet::Puzzle, joined.map(|way| 1 << way as usize).sum()),
                    at,
                    Depth::Props,
                );
            }
            Feature::Grass => {
                let sway = (loop_frame(&motion, (pos.x + 3 * pos.y) as usize) / 2) % 2;
                board.put(look::GRASS[sway], at, Depth::Props);
                if is_occupied(pos) {
                    board
                        .put(look::GRASS_FRONT[sway], at, Depth::Pointer)
                        .colour = light;
                }
            }
            Feature::Boulder if flights.is_bringing_to(pos) => {}
            Feature::Boulder | Feature::Seal | Feature::TripLine => {
                board
                    .put(look::of_feature(feature), at, Depth::Pickups)
                    .colour = light
            }
            _ => _ = board.put(look::of_feature(feature), at, Depth::Props),
        }
    }
}

pub fn lay_items(
    mut board: ResMut<Board>,
    session: Res<Session>,
    flights: Res<Flights>,
    motion: Res<Motion>,
) {
    let Some(run) = session.game_as::<Run>() else {
        return;
    };
    let is_shown = |&&(pos, item): &&(Pos, Item)| {
        run.level().is_known(pos) && !(item == Item::Stone && flights.is_bringing_to(pos))
    };
    for &(pos, item) in run.items().iter().filter(is_shown) {
        let cell = Cell(
            Sheet::Items,
            look::item_cell(item) + loop_frame(&motion, (pos.x + pos.y) as usize),
        );
        board.put(cell, point_of(pos), Depth::Pickups).colour = lighting(run.level().sight(), pos);
    }
}
