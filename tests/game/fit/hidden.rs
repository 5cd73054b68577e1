//! What the interface must not cover.

use bevy::prelude::*;
use clew::game::base::HudModel;
use clew::game::probe::{Board, Layout, View, point_of};
use clew::modes::descent::Run;

use super::faults;
use crate::headless::Game;

/// A tile in a Descent's lantern light, where a monster could stand, that the interface covers.
pub fn hidden_ground(game: &mut Game) -> Option<String> {
    game.session()
        .game_as::<Run>()
        .filter(|_| game.menu().is_none())?;
    game.secs(1.0);
    let (covers, here) = (faults::covers(game), game.level().player());
    let radius = i32::from(game.level().sight()?.radius());
    let window = Rect::from_corners(Vec2::ZERO, game.get::<Layout>().window);
    let square = (-radius..=radius).flat_map(|x| (-radius..=radius).map(move |y| (x, y)));
    square
        .filter(|(x, y)| x * x + y * y <= radius * radius + radius)
        .find_map(|(x, y)| {
            let pixel = game.get::<View>().pixel_of(point_of(here.offset(x, y)));
            let is_hidden =
                !window.contains(pixel) || covers.iter().any(|cover| cover.contains(pixel));
            is_hidden.then(|| {
                format!(
                    "the tile {x},{y} from the hero is hidden under {:?}",
                    game.get::<HudModel>().caption.to_string()
                )
            })
        })
}

/// A square of a puzzle, an overworld or the editor that the interface covers.
pub fn hidden_board(game: &mut Game) -> Option<String> {
    // What lies about in the dark goes on beyond the window.
    game.get::<Board>().pieces.first().filter(|_| {
        game.menu().is_none()
            && game
                .session()
                .level()
                .is_none_or(|level| level.sight().is_none())
    })?;
    game.secs(1.0);
    let (covers, window) = (
        faults::covers(game),
        Rect::from_corners(Vec2::ZERO, game.get::<Layout>().window),
    );
    game.get::<Board>().pieces.iter().find_map(|piece| {
        let pixel = game.get::<View>().pixel_of(piece.at);
        (!window.contains(pixel) || covers.iter().any(|cover| cover.contains(pixel)))
            .then(|| format!("the square at {} is hidden", piece.at))
    })
}
