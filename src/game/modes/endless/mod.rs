//! What Endless adds to the screen. To everything else its window of regions is one more level.

pub mod compass;
mod hud;

use bevy::prelude::*;

use crate::game::base::{
    CameraPolicy, FloatingWord, FrameSet, GameEvent, GoalIsBeacon, Loaded, ModeScreens, Notice,
    Row, Session, Sound, abridged, figure, opener,
};
use crate::game::shell::controls::game_controls;
use crate::game::shell::ending::{run_result, score_figure};
use crate::game::shell::map_form::seed_form;

use crate::game::shell::report::{log_finish, log_level};
use crate::game::view::draw::sparks::Cheer;
use crate::game::view::point::point_of;
use crate::game::view::theme::{CORAL, CREAM, GOLD};
use crate::modes::endless::{
    Endless, EndlessEvent, Journey, JourneyResult, Journeys, ScoredJourneys, Thing,
};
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
        .add_systems(
            Update,
            (react, frame_the_leg, hud::describe, hud::lay_out_finds)
                .in_set(FrameSet::DescribeMode),
        )
        .add_systems(
            Update,
            (compass::point_arrows, compass::place_tags).in_set(FrameSet::Draw),
        );
}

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

/// The level is a window of regions, nearly all of it dark.
fn frame_the_leg(mut camera: ResMut<CameraPolicy>, session: Res<Session>) {
    const MARGIN: f32 = 12.0;
    if let Some(journey) = session.game_as::<Journey>() {
        let here = Rect::from_center_size(point_of(journey.level().player()), Vec2::ZERO);
        let leg = journey
            .beacons()
            .iter()
            .fold(here, |leg, beacon| leg.union_point(point_of(beacon.pos)));
        camera.overview = Some(leg.inflate(MARGIN));
    }
}

fn react(
    mut commands: Commands,
    mut events: MessageReader<GameEvent>,
    mut cheers: MessageWriter<Cheer>,
    mut words: MessageWriter<FloatingWord>,
    session: Res<Session>,
) {
    let Some(journey) = session.game_as::<Journey>() else {
        return events.clear();
    };
    for event in events.read().filter_map(|event| event.0.own()) {
        match event {
            EndlessEvent::BeaconReached {
                steps,
                par,
                oil,
                worth,
            } => {
                log_finish(steps, par, journey.level());
                log_level(&session);
                commands.trigger(Notice(match journey.points() {
                    Some(_) => msg!(
                        "endless-beacon-worth",
                        points = msg!("endless-points", count = worth),
                        oil
                    ),
                    None => msg!(
                        "endless-beacon-reached-in",
                        steps = msg!("steps", count = steps),
                        par,
                        oil
                    ),
                }));
                commands.trigger(Sound::Exit);
                cheers.write(Cheer);
            }
            EndlessEvent::ThingTaken { thing, amount, .. } => {
                let word = match thing {
                    Thing::Oil => msg!("endless-plus-oil", amount),
                    Thing::Gold => msg!("endless-plus-points", amount),
                    Thing::Map => thing.name(),
                };
                // The window may have moved since.
                words.write(FloatingWord(journey.level().player(), word, GOLD));
                commands.trigger(Sound::Pickup);
            }
            EndlessEvent::LandEntered {
                land, burns_more, ..
            } => {
                words.write(FloatingWord(
                    journey.level().player(),
                    land.name(),
                    if burns_more { CORAL } else { CREAM },
                ));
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
    let mut figures = match journey.points() {
        Some(points) => vec![
            score_figure(world, msg!("endless-points-name"), points),
            figure(msg!("endless-score"), journey.beacons_reached()),
        ],
        None => vec![score_figure(
            world,
            msg!("endless-score"),
            journey.beacons_reached(),
        )],
    };
    figures.push(figure(msg!("endless-steps"), journey.steps()));
    run_result(world, [msg!("endless-darkness"), cause], figures, None)
}

fn records(records: &Records, assisted: bool) -> Vec<Row> {
    let row = |result: &JourneyResult, score| {
        Row::Figure(
            msg!(
                "dotted",
                first = clock(result.millis),
                rest = abridged(&result.seed, 9)
            ),
            score,
            None,
        )
    };
    let (ScoredJourneys(scored), Journeys(first)) = (records.get(assisted), records.get(assisted));
    let scored = scored
        .iter()
        .map(|it| row(&it.result, msg!("endless-points", count = it.points)));
    let note = (!first.is_empty()).then(|| Row::Note(msg!("records-first-rules")));
    scored
        .chain(note)
        .chain(
            first
                .iter()
                .map(|it| row(it, msg!("endless-beacons", count = it.beacons))),
        )
        .collect()
}
