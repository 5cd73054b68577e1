//! Short sounds for what happens.

use std::time::Duration;

use bevy::prelude::*;
use strum::VariantArray;

use crate::game::base::{
    FrameSet, GameEvent, MenuInput, PlaySound, Preferences, Purpose, Session, Sound,
};
use crate::rules::Event;

pub fn plugin(app: &mut App) {
    app.add_observer(play)
        .add_systems(Update, (sound_events, sound_menus).in_set(FrameSet::Draw));
}

/// However fast the hero goes, a sound does not repeat sooner than this.
const SHORTEST_GAP: Duration = Duration::from_millis(90);

/// Squared, so that each notch of a setting sounds like the same change.
pub fn gain_of(percent: u8) -> f32 {
    (f32::from(percent.min(100)) / 100.0).powi(2)
}

fn sound_events(mut commands: Commands, mut events: MessageReader<GameEvent>) {
    let mut sounds: Vec<_> = events
        .read()
        .filter_map(|GameEvent(event)| sound_of(event))
        .collect();
    sounds.dedup();
    sounds.into_iter().for_each(|sound| commands.trigger(sound));
}

fn sound_of(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Moved { .. } => Sound::Step,
        Event::Bumped(_) => Sound::Bump,
        Event::DoorOpened(_) | Event::LockOpened { .. } | Event::Dug(_) => Sound::Door,
        Event::KeyTaken { .. } => Sound::Key,
        Event::Finished => Sound::Exit,
        _ => return None,
    })
}

fn sound_menus(mut commands: Commands, mut inputs: MessageReader<MenuInput>) {
    let clicks = |input: &&MenuInput| {
        matches!(
            input,
            MenuInput::Move(_) | MenuInput::Confirm | MenuInput::Press
        )
    };
    if inputs.read().filter(clicks).count() > 0 {
        commands.trigger(Sound::Select);
    }
}

fn play(
    sound: On<Sound>,
    mut commands: Commands,
    mut not_before: Local<[Duration; Sound::VARIANTS.len()]>,
    session: Res<Session>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    let sound = *sound;
    // The title's backdrop plays itself in silence.
    let is_muted = preferences.volume_percent == 0
        || session.purpose == Purpose::Backdrop && sound != Sound::Select;
    if is_muted || time.elapsed() < not_before[sound as usize] {
        return;
    }
    not_before[sound as usize] = time.elapsed() + SHORTEST_GAP;
    commands.trigger(PlaySound {
        sound,
        gain: gain_of(preferences.volume_percent),
        pan: 0.0,
        speed: 1.0,
    });
}
