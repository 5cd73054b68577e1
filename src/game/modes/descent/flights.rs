//! Stones and boulders on their way. By the rules they have arrived already.

use bevy::prelude::*;

use super::look;
use crate::game::base::{Cell, FrameSet, GameEvent, LevelScopeAppExt};
use crate::game::view::depth::Depth;
use crate::game::view::draw::board::Board;
use crate::game::view::point::point_of;
use crate::map::Pos;
use crate::modes::descent::{DescentEvent, Feature, MoveKind};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Flights>()
        .add_systems(Update, fly.in_set(FrameSet::Animate));
}

/// In tiles a second.
const STONE_SPEED: f32 = 22.0;
const BOULDER_SPEED: f32 = 8.0;

#[derive(Resource, Default)]
pub struct Flights(Vec<Flight>);

struct Flight {
    cell: Cell,
    at: Vec2,
    to: Pos,
    speed: f32,
    /// Where it is to lie, if anywhere.
    lands: Option<Pos>,
}

impl Flights {
    /// Whether what lies on `pos` has yet to be seen getting there.
    pub fn is_bringing_to(&self, pos: Pos) -> bool {
        self.0.iter().any(|flight| flight.lands == Some(pos))
    }
}

fn fly(
    mut events: MessageReader<GameEvent>,
    mut flights: ResMut<Flights>,
    mut board: ResMut<Board>,
    time: Res<Time>,
) {
    for event in events.read().filter_map(|event| event.0.own()) {
        let (cell, from, to, speed, lands) = match event {
            DescentEvent::StoneThrown { from, to, lands } => {
                (look::FLYING_STONE, from, to, STONE_SPEED, Some(lands))
            }
            DescentEvent::Attacked {
                kind: MoveKind::Volley,
                from,
                to,
                ..
            } => (look::FLYING_STONE, from, to, STONE_SPEED, None),
            DescentEvent::BoulderRolled { from, to, .. } => (
                look::of_feature(Feature::Boulder),
                from,
                to,
                BOULDER_SPEED,
                Some(to),
            ),
            _ => continue,
        };
        flights.0.push(Flight {
            cell,
            at: point_of(from),
            to,
            speed,
            lands,
        });
    }
    flights.0.retain_mut(|flight| {
        flight.at = flight
            .at
            .move_towards(point_of(flight.to), flight.speed * time.delta_secs());
        board.put(flight.cell, flight.at, Depth::Pointer);
        flight.at != point_of(flight.to)
    });
}
