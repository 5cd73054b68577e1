//! What Endless adds to the screen. To everything else its window of regions is one more level.

pub mod compass;

use bevy::prelude::*;

use crate::game::base::{
    CameraPolicy, Figure, FrameSet, GameEvent, GoalIsBeacon, HudModel, Icon, Loaded, ModeScreens,
    Notice, Purpose, Row, Session, Sound, abridged, figure, opener,
};
use crate::game::shell::controls::game_controls;
use crate::game::shell::ending::{run_result, score_figure};
use crate::game::shell::map_form::seed_form;
use crate::game::shell::playing::{FIRST_STEPS, HowToWalk};
use crate::game::shell::report::{log_finish, log_level};
use crate::game::view::draw::sparks::Cheer;
use crate::modes::endless::{Endless, EndlessEvent, Journey, JourneyResult, Journeys, Lantern};
use crate::msg;
use crate::rules::clock;
use crate::session::storage::Records;

pub fn plugin(app: &mut App) {
    let title = |world: &World| {
        vec![(
            opener(msg!("mode-endless"), seed_form(world, &Endless)),
            msg!("endless-about"),
        )]
    };
    let controls = |world: &World| game_controls(world, &[]);
    ModeScreens {
        title: Some(title),
        ending: Some(ending),
        controls: Some(controls),
        records: Some(records),
        ..default()
    }
    .add(app, &Endless);
    app.add_observer(light_beacons)
        .add_systems(Update, (react, describe).in_set(FrameSet::DescribeMode))
        .add_systems(Update, compass::point_compass.in_set(FrameSet::Draw));
}

/// How long a hint stays at the start of a leg.
const LEG_HINT_STEPS: u32 = 12;

fn light_beacons(
    _: On<Loaded>,
    mut goal: ResMut<GoalIsBeacon>,
    mut camera: ResMut<CameraPolicy>,
    session: Res<Session>,
) {
    if session.is_of(&Endless) {
        (goal.0, camera.keeps_its_distance) = (true, true);
    }
}

fn describe(mut hud: ResMut<HudModel>, session: Res<Session>, how: HowToWalk) {
    let Some(journey) = session.game_as::<Journey>() else {
        return;
    };
    let (distance, oil, beacons) = (
        journey.beacon_distance(),
        journey.lantern().oil(),
        journey.beacons_reached(),
    );
    hud.figures.splice(
        ..2,
        [
            // No route is shorter than the distance, so this much oil is already too little for comfort.
            Figure {
                is_low: oil < Lantern::LOW.max(distance * 3 / 2),
                ..Figure::new(Icon::Lantern, oil)
            },
            Figure {
                long: msg!("endless-distance-away", distance),
                ..Figure::new(Icon::Compass, distance)
            },
            Figure {
                long: msg!("endless-beacons", count = beacons),
                ..Figure::new(Icon::Beacon, beacons)
            },
        ],
    );
    hud.caption = match beacons {
        _ if journey.is_over() || session.purpose != Purpose::Play => return,
        _ if journey.steps() < FIRST_STEPS => how.and(msg!("endless-goal")),
        _ if oil < Lantern::LOW => msg!("endless-lantern-running-dry"),
        _ if journey.leg_steps() >= LEG_HINT_STEPS => return,
        0 => msg!("endless-first-leg"),
        1 => msg!("endless-second-leg"),
        _ => return,
    };
}

fn react(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    mut cheers: MessageWriter<Cheer>,
    session: Res<Session>,
) {
    let Some(journey) = session.game_as::<Journey>() else {
        return events.clear();
    };
    for event in events.read().filter_map(|event| event.0.own()) {
        match event {
            EndlessEvent::BeaconReached { steps, par, oil } => {
                log_finish(steps, par, journey.level());
                log_level(&session);
                commands.trigger(Notice(msg!(
                    "endless-beacon-reached-in",
                    steps = msg!("steps", count = steps),
                    par,
                    oil
                )));
                commands.trigger(Sound::Exit);
                cheers.write(Cheer);
            }
            EndlessEvent::LanternDied => {
                info!(
                    "run ended beacons={} steps={}",
                    journey.beacons_reached(),
                    journey.steps()
                );
                commands.trigger(Sound::Defeat);
            }
        }
    }
}

fn ending(world: &World) -> Vec<Row> {
    let Some(journey) = world.resource::<Session>().game_as::<Journey>() else {
        return Vec::new();
    };
    let cause = msg!("endless-cause", count = journey.beacon_distance());
    let figures = vec![
        score_figure(world, msg!("endless-score"), journey.beacons_reached()),
        figure(msg!("endless-steps"), journey.steps()),
    ];
    run_result(world, [msg!("endless-darkness"), cause], figures, None)
}

fn records(records: &Records, assisted: bool) -> Vec<Row> {
    let row = |JourneyResult {
                   seed,
                   beacons,
                   millis,
                   ..
               }| {
        Row::Figure(
            msg!("dotted", first = clock(millis), rest = abridged(&seed, 9)),
            msg!("endless-beacons", count = beacons),
            None,
        )
    };
    records
        .get::<Journeys>(assisted)
        .0
        .into_iter()
        .map(row)
        .collect()
}
