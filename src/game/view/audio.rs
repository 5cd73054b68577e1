//! Short sounds for what happens. With no audio device, Bevy drops them and play goes on.

use bevy::audio::Volume;
use bevy::prelude::*;

use crate::game::base::{
    Fetch, Fetched, FrameSet, GameEvent, MenuInput, Preferences, Purpose, Session, Sound,
};
use crate::rules::Event;

pub fn plugin(app: &mut App) {
    app.init_resource::<Sounds>()
        .add_observer(play)
        .add_observer(receive)
        .add_systems(
            Update,
            (fetch_missing, sound_events, sound_menus, clear_away).in_set(FrameSet::Draw),
        );
}

/// However fast the hero goes, a sound does not repeat sooner than this.
const SHORTEST_GAP_SECS: f32 = 0.09;
/// Longer than any sound.
const LIFE_SECS: f32 = 1.5;

/// Each sound's file, and its bytes if they are built in. A browser fetches them once the game has started.
macro_rules! waves {
    ($($file:literal),* $(,)?) => {
        [$(($file, cfg_select! { target_arch = "wasm32" => { None } _ => { Some(super::art::files::asset!($file)) } })),*]
    };
}

/// In the order of [`Sound`].
const WAVES: [(&str, Option<&[u8]>); 18] = waves![
    "sounds/step.wav",
    "sounds/bump.wav",
    "sounds/door.wav",
    "sounds/pickup.wav",
    "sounds/key.wav",
    "sounds/hit.wav",
    "sounds/hurt.wav",
    "sounds/exit.wav",
    "sounds/thread.wav",
    "sounds/select.wav",
    "sounds/defeat.wav",
    "sounds/slide.wav",
    "sounds/push.wav",
    "sounds/fall.wav",
    "sounds/portal.wav",
    "sounds/gate.wav",
    "sounds/hoof.wav",
    "sounds/undo.wav",
];

#[derive(Resource)]
struct Sounds([Option<Handle<AudioSource>>; WAVES.len()]);

impl FromWorld for Sounds {
    fn from_world(world: &mut World) -> Self {
        Self(WAVES.map(|(_, wave)| {
            Some(world.add_asset(AudioSource {
                bytes: wave?.into(),
            }))
        }))
    }
}

fn fetch_missing(mut commands: Commands, sounds: Res<Sounds>) {
    for ((file, _), _) in WAVES
        .iter()
        .zip(&sounds.0)
        .filter(|(_, sound)| sound.is_none())
    {
        commands.trigger(Fetch((*file).into()));
    }
}

fn receive(
    file: On<Fetched>,
    mut sounds: ResMut<Sounds>,
    mut sources: ResMut<Assets<AudioSource>>,
) {
    if let Some(index) = WAVES.iter().position(|(name, _)| *name == file.0) {
        sounds.0[index] = Some(sources.add(AudioSource {
            bytes: file.1[..].into(),
        }));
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
    let Some(source) = &sounds.0[sound as usize] else {
        return;
    };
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
        AudioPlayer(source.clone()),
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
