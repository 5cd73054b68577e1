//! Throwing a stone: one press to aim, and then a direction.

use bevy::prelude::*;

use super::look;
use crate::game::base::{FrameSet, GameEvent, LevelScopeAppExt, Menus, Session, Steer, Turns};
use crate::game::player::help::act;
use crate::game::player::tracing::trace;
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::point::{point_of, tile_of};
use crate::map::Direction;
use crate::modes::descent::{Run, THROW};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Aiming>()
        .add_systems(Update, throw.before(trace).in_set(FrameSet::Act))
        .add_systems(Update, show_throws.in_set(FrameSet::DescribeMode));
}

/// Whether the next direction is a throw, and not a step.
#[derive(Resource, Default)]
pub struct Aiming(pub bool);

pub fn toggle(mut commands: Commands, mut aiming: ResMut<Aiming>, session: Res<Session>) {
    match session.game_as::<Run>().map(|run| run.hero().stones()) {
        // The rules refuse it, and say why.
        Some(0) => commands.queue(act(THROW[0])),
        _ => aiming.0 ^= true,
    }
}

/// Takes the steering for itself while a stone is in hand, and leaves only a release behind.
fn throw(
    mut steering: MessageMutator<Steer>,
    mut aiming: ResMut<Aiming>,
    mut turns: Turns,
    menus: Res<Menus>,
    view: Res<View>,
) {
    for steer in steering.read() {
        let Some(here) = turns
            .level()
            .map(|level| level.player())
            .filter(|_| aiming.0 && turns.heeds_player(&menus))
        else {
            continue;
        };
        let way = match *steer {
            Steer::Release(_) => continue,
            Steer::Press(way) | Steer::Run(way) => Some(way),
            Steer::TravelTo(pixel) => Some(tile_of(view.point_at(pixel)))
                .filter(|&pos| pos != here)
                .map(|pos| here.direction_toward(pos)),
        };
        (*steer, aiming.0) = (Steer::Release(way.unwrap_or(Direction::North)), false);
        way.into_iter()
            .for_each(|way| turns.apply(THROW[way as usize]));
    }
}

fn show_throws(
    mut events: MessageReader<GameEvent>,
    mut aiming: ResMut<Aiming>,
    mut board: ResMut<Board>,
    session: Res<Session>,
) {
    // Any other action puts the stone away.
    aiming.0 &= events.read().count() == 0;
    let Some(run) = session.game_as::<Run>().filter(|_| aiming.0) else {
        return;
    };
    for throw in Direction::ALL.into_iter().filter_map(|way| run.throw(way)) {
        let Some((&end, flown)) = throw.path.split_last() else {
            continue;
        };
        for &pos in flown {
            board
                .put(look::FLYING_STONE, point_of(pos), Depth::Pointer)
                .scale = Vec2::splat(0.5);
        }
        board.put(look::AIM, point_of(end), Depth::Pointer).scale =
            Vec2::splat(if throw.hits.is_some() { 1.5 } else { 1.0 });
    }
}
