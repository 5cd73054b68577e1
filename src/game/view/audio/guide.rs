//! The sound guide. Wherever the hero stops, four beats go clockwise from up, a note for an opening
//! and a knock for a wall. Then a bell rings from where the exit is.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::effects::gain_of;
use crate::game::base::{FrameSet, GameEvent, PlaySound, Preferences, ScreenReader, Sound};
use crate::game::view::point::{point_of, unit};
use crate::game::view::reader::narration::Arrived;
use crate::map::Direction;
use crate::rules::Surroundings;

pub fn plugin(app: &mut App) {
    app.init_resource::<Beats>()
        .add_observer(sound_out)
        .add_systems(Update, beat.in_set(FrameSet::Draw));
}

const BEAT_SECS: f32 = 0.12;
/// By [`Direction`]: high C, G, low C and E, so that the ways can be told apart on one speaker too.
const SPEEDS: [f32; 4] = [2.0, 1.5, 1.0, 1.25];
/// The tiles at which the bell is half as loud as it is beside the exit.
const HALF_LOUD: f32 = 30.0;

#[derive(Resource, Default)]
struct Beats {
    waiting: VecDeque<PlaySound>,
    secs_to_next: f32,
}

fn sound_out(
    arrived: On<Arrived>,
    mut beats: ResMut<Beats>,
    preferences: Res<Preferences>,
    reader: Res<ScreenReader>,
) {
    if reader.wants_guide(&preferences) && preferences.volume_percent > 0 {
        *beats = Beats {
            waiting: beats_of(&arrived.0, gain_of(preferences.volume_percent)).collect(),
            secs_to_next: 0.0,
        };
    }
}

fn beats_of(around: &Surroundings, gain: f32) -> impl Iterator<Item = PlaySound> {
    let ways = Direction::ALL.map(|key| {
        let is_open = around.ways.iter().any(|way| way.key == key && way.is_open);
        PlaySound {
            sound: if is_open { Sound::Opening } else { Sound::Wall },
            gain,
            pan: unit(key).x,
            speed: if is_open { SPEEDS[key as usize] } else { 1.0 },
        }
    });
    let bell = around.goal().map(|goal| {
        let (heading, tiles) = (point_of(goal.pos) - point_of(around.here)).normalize_and_length();
        PlaySound {
            sound: Sound::Homing,
            gain: gain * (HALF_LOUD / (HALF_LOUD + tiles)).max(0.4),
            pan: heading.x,
            // Half an octave higher for straight up, and lower for down.
            speed: (-heading.y / 2.0).exp2(),
        }
    });
    ways.into_iter().chain(bell)
}

fn beat(
    mut commands: Commands,
    mut beats: ResMut<Beats>,
    mut events: MessageReader<GameEvent>,
    time: Res<Time>,
) {
    // They would tell of a place that has been left.
    if events.read().count() > 0 {
        beats.waiting.clear();
    }
    beats.secs_to_next -= time.delta_secs();
    if beats.secs_to_next <= 0.0
        && let Some(sound) = beats.waiting.pop_front()
    {
        beats.secs_to_next = BEAT_SECS;
        commands.trigger(sound);
    }
}
