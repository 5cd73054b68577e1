//! What the next move would bring: where the Minotaur would go, and which moves he would punish.

use bevy::prelude::*;

use super::animation::Animation;
use super::look::{CHEVRON, CURSOR, DANGER, HOOFPRINT, HOURGLASS};
use crate::game::base::{GameEvent, LevelScopeAppExt, Pointed, Session};
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::point::{point_of, tile_of, unit};
use crate::game::view::theme::{CORAL, CREAM};
use crate::map::Pos;
use crate::modes::puzzle::PuzzleGame;
use crate::puzzle::{Move, Status};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Aim>();
}

/// The tile that the player has pointed at since their last move.
#[derive(Resource, Default)]
pub struct Aim(Option<Pos>);

pub fn draw(
    mut board: ResMut<Board>,
    mut aim: ResMut<Aim>,
    mut pointings: MessageReader<Pointed>,
    mut events: MessageReader<GameEvent>,
    session: Res<Session>,
    animation: Res<Animation>,
    view: Res<View>,
) {
    let pointed = pointings
        .read()
        .last()
        .map(|Pointed(pixel)| tile_of(view.point_at(*pixel)));
    aim.0 = pointed.or(aim.0).filter(|_| events.read().count() == 0);
    events.clear();
    let Some(game) = session
        .game_as::<PuzzleGame>()
        .filter(|_| animation.turn().is_none())
    else {
        return;
    };
    let play = game.play();
    let aimed = aim
        .0
        .filter(|&pos| play.level().size().encloses(pos))
        .map(|pos| game.move_toward(pos));
    let mut trodden = Vec::new();
    for step in Move::ALL
        .into_iter()
        .filter(|&step| aimed.is_none_or(|aimed| aimed == step))
    {
        let Some(preview) = play.preview(step) else {
            continue;
        };
        let landing = point_of(preview.hero);
        if aimed.is_some() {
            board.put(CURSOR, landing, Depth::Marks).colour = CREAM;
        }
        if preview.status == Status::Caught {
            // By the hero's head, if it is waiting that would be fatal.
            let (lift, scale, depth) = match step {
                Move::Wait => (Vec2::new(-0.4, 0.3), 0.4, Depth::Pointer),
                Move::Go(_) => (Vec2::ZERO, 1.0, Depth::Monsters),
            };
            let danger = board.put(DANGER, landing - lift, depth);
            (danger.colour, danger.scale) = (CORAL, Vec2::splat(scale));
            continue;
        }
        for &pos in &preview.minotaur {
            if !trodden.contains(&pos) {
                trodden.push(pos);
                board.put(HOOFPRINT, point_of(pos), Depth::Pickups).colour =
                    CORAL.with_alpha(if aimed.is_some() { 1.0 } else { 0.6 });
            }
        }
        // Which of the hero's moves leaves him there.
        match (step, preview.minotaur.last().filter(|_| aimed.is_none())) {
            (Move::Go(way), Some(&end)) => {
                let sign = board.put(CHEVRON, point_of(end) + unit(way) * 0.37, Depth::Ghost);
                (sign.heading, sign.scale) = (unit(way), Vec2::splat(0.5));
            }
            (Move::Wait, Some(&end)) => {
                board.put(HOURGLASS, point_of(end), Depth::Ghost).scale = Vec2::splat(0.4)
            }
            (_, None) => {}
        }
    }
}
