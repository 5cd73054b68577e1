//! Short sounds for what happens. With no audio device, Bevy drops them and play goes on.

use bevy::audio::Volume;
use bevy::prelude::*;

use super::art::files::asset;
use crate::game::base::{FrameSet, GameEvent, MenuInput, Preferences, Purpose, Session, Sound};
use crate::rules::Event;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_observer(play)
        .add_systems(
            Update,
            (sound_events, sound_menus, clear_away).in_set(FrameSet::Draw),
        );
}

/// However fast the hero goes, a sound does not repeat sooner than this.
const SHORTEST_GAP_SECS: f32 = 0.09;
/// Longer than any sound.
const LIFE_SECS: f32 = 1.5;

/// In the order of [`Sound`].
const WAVES: [&[u8]; 18] = [
    asset!("sounds/step.wav"),
    asset!("sounds/bump.wav"),
    asset!("sounds/door.wav"),
    asset!("sounds/pickup.wav"),
    asset!("sounds/key.wav"),
    asset!("sounds/hit.wav"),
    asset!("sounds/hurt.wav"),
    asset!("sounds/exit.wav"),
    asset!("sounds/thread.wav"),
    asset!("sounds/select.wav"),
    asset!("sounds/defeat.wav"),
    asset!("sounds/slide.wav"),
    asset!("sounds/push.wav"),
    asset!("sounds/fall.wav"),
    asset!("sounds/portal.wav"),
    asset!("sounds/gate.wav"),
    asset!("sounds/hoof.wav"),
    asset!("sounds/undo.wav"),
];

#[derive(Resource)]
struct Sounds([Handle<AudioSource>; WAVES.len()]);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        Self(WAVES.map(|wave| world.add_asset(AudioSource { bytes: wave.into() })))
    }
}

#[derive(Component)]
struct Playing {
    sound: Sound,
    secs: f32,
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
    playing: Query<&Playing>,
    sounds: Res<Sounds>,
    session: Res<Session>,
    preferences: Res<Preferences>,
) {
    let sound = *sound;
    let alike = || playing.iter().filter(|other| other.sound == sound);
    // The title's backdrop plays itself in silence.
    let is_muted = preferences.volume_percent == 0
        || session.purpose == Purpose::Backdrop && sound != Sound::Select;
    if is_muted || alike().any(|other| other.secs < SHORTEST_GAP_SECS) {
        return;
    }
    // Squared, so that each notch of the setting sounds like the same change.
    let volume = Volume::Linear((f32::from(preferences.volume_percent) / 100.0).powi(2));
    commands.spawn((
        Playing { sound, secs: 0.0 },
        AudioPlayer(sounds.0[sound as usize].clone()),
        PlaybackSettings::ONCE.with_volume(volume),
    ));
}

/// Bevy despawns a sound only once a device has played it, so without one they would pile up.
fn clear_away(mut commands: Commands, mut playing: Query<(Entity, &mut Playing)>, time: Res<Time>) {
    for (entity, mut sound) in &mut playing {
        sound.secs += time.delta_secs();
        if sound.secs > LIFE_SECS {
            commands.entity(entity).despawn();
        }
    }
}
