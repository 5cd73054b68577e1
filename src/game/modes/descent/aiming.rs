//! Throwing a stone: one press to aim, and then a direction.

use bevy::prelude::*;

use super::look;
use crate::game::base::{FrameSet, LevelScopeAppExt, Menus, Session, Steer, Turns};
use crate::game::player::help::act;
use crate::game::player::tracing::trace;
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::point::{point_of, tile_of};
use crate::map::Direction;
use crate::modes::descent::{Feature, Run, THROW};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Aiming>()
        .add_systems(Update, throw.before(trace).in_set(FrameSet::Act))
        .add_systems(Update, show_throws.in_set(FrameSet::DescribeMode));
}

/// The turn on which a stone was taken in hand. Any other action puts it away.
#[derive(Resource, Default)]
pub struct Aiming(Option<u32>);

impl Aiming {
    /// Whether the next direction is a throw, and not a step.
    pub fn is_on(&self, run: &Run) -> bool {
        self.0 == Some(run.turns())
    }
}

pub fn toggle(mut commands: Commands, mut aiming: ResMut<Aiming>, session: Res<Session>) {
    match session.game_as::<Run>() {
        // The rules refuse it, and say why.
        Some(run) if run.hero().stones() == 0 => commands.queue(act(THROW[0])),
        run => aiming.0 = run.filter(|run| !aiming.is_on(run)).map(Run::turns),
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
        let run = turns
            .session()
            .game_as::<Run>()
            .filter(|run| aiming.is_on(run) && turns.heeds_player(&menus));
        let Some(here) = run.map(|run| run.level().player()) else {
            continue;
        };
        let way = match *steer {
            Steer::Release(_) => continue,
            Steer::Press(way) | Steer::Run(way) => Some(way),
            Steer::TravelTo(pixel) => Some(tile_of(view.point_at(pixel)))
                .filter(|&pos| pos != here)
                .map(|pos| here.direction_toward(pos)),
        };
        (*steer, aiming.0) = (Steer::Release(way.unwrap_or(Direction::North)), None);
        way.into_iter()
            .for_each(|way| turns.apply(THROW[way as usize]));
    }
}

fn show_throws(aiming: Res<Aiming>, mut board: ResMut<Board>, session: Res<Session>) {
    let Some(run) = session.game_as::<Run>().filter(|run| aiming.is_on(run)) else {
        return;
    };
    for throw in Direction::ALL.into_iter().filter_map(|way| run.throw(way)) {
        let Some((&end, flown)) = throw.path.split_last() else {
            continue;
        };
        // It would be lost there.
        if run.feature_at(throw.lands) == Some(Feature::Pit) {
            board.put(look::WARNING, point_of(throw.lands), Depth::Pointer);
        }
        for &pos in flown {
            board
                .put(look::FLYING_STONE, point_of(pos), Depth::Pointer)
                .scale = Vec2::splat(0.5);
        }
        board.put(look::AIM, point_of(end), Depth::Pointer).scale =
            Vec2::splat(if throw.hits.is_some() { 1.5 } else { 1.0 });
    }
}
