//! A journey's figures and hints, and the things that lie about.

use bevy::prelude::*;

use crate::game::base::{Cell, Figure, HudModel, Icon, Motion, Purpose, Session, Sheet};
use crate::game::shell::playing::{FIRST_STEPS, HowToWalk};
use crate::game::view::art::{LOOP_FRAMES, loop_frame};
use crate::game::view::depth::{Depth, lighting};
use crate::game::view::draw::board::Board;
use crate::game::view::point::point_of;
use crate::modes::endless::{Hint, Journey, Lantern, Thing};
use crate::msg;
use crate::text::Message;

/// How long a hint of version 1 stays at the start of a leg.
const LEG_HINT_STEPS: u32 = 12;

pub fn describe(mut hud: ResMut<HudModel>, session: Res<Session>, how: HowToWalk) {
    let Some(journey) = session.game_as::<Journey>() else {
        return;
    };
    let (distance, oil, beacons) = (
        journey.beacon_distance(),
        journey.lantern().oil(),
        journey.beacons_reached(),
    );
    // No route is shorter than the distance, so this much oil is already too little for comfort.
    let lantern = Figure {
        is_low: oil < Lantern::LOW.max(distance * 3 / 2),
        ..Figure::new(Icon::Lantern, oil)
    };
    let others = match journey.points().zip(journey.next_refill()) {
        Some((points, oil)) => [
            Figure {
                long: msg!("endless-next-refill", oil),
                short: msg!("endless-refill", oil),
                ..Figure::new(Icon::Beacon, "")
            },
            Figure {
                long: msg!("endless-points", count = points),
                ..Figure::new(Icon::Star, points)
            },
        ],
        None => [
            Figure {
                long: msg!("endless-distance-away", distance),
                ..Figure::new(Icon::Compass, distance)
            },
            Figure {
                long: msg!("endless-beacons", count = beacons),
                ..Figure::new(Icon::Beacon, beacons)
            },
        ],
    };
    hud.figures.splice(..2, [lantern].into_iter().chain(others));
    if !journey.is_over() && session.purpose == Purpose::Play {
        hud.caption = caption(journey, &how).unwrap_or_default();
    }
}

fn caption(journey: &Journey, how: &HowToWalk) -> Option<Message> {
    let (has_hints, is_setting_out) = (journey.edition().has_hints, journey.steps() < FIRST_STEPS);
    match journey.beacons_reached() {
        _ if is_setting_out => Some(how.and(if has_hints {
            msg!("endless-goal-any")
        } else {
            msg!("endless-goal")
        })),
        _ if has_hints => journey.hint().map(Hint::message),
        _ if journey.lantern().is_low() => Some(Hint::Low.message()),
        _ if journey.leg_steps() >= LEG_HINT_STEPS => None,
        0 => Some(msg!("endless-first-leg")),
        1 => Some(msg!("endless-second-leg")),
        _ => None,
    }
}

pub fn lay_out_finds(mut board: ResMut<Board>, session: Res<Session>, motion: Res<Motion>) {
    let Some(journey) = session.game_as::<Journey>() else {
        return;
    };
    for find in journey.finds() {
        let row = match find.thing {
            Thing::Gold => 0,
            Thing::Oil => 1,
            Thing::Map => 4,
        };
        let cell = Cell(
            Sheet::Items,
            LOOP_FRAMES * row + loop_frame(&motion, (find.pos.x + find.pos.y) as usize),
        );
        board.put(cell, point_of(find.pos), Depth::Pickups).colour =
            lighting(journey.level().sight(), find.pos);
    }
}
