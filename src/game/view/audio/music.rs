//! Chooses the theme, has it recorded between frames, and sets how tense it is.

use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use bevy::prelude::*;

use super::effects::gain_of;
use crate::game::base::{
    Fetch, Fetched, FrameSet, Music, Preferences, Purpose, ShownMap, TimeSlice,
};
use crate::game::view::art::setting;
use crate::music::{Recording, Score};

pub fn plugin(app: &mut App) {
    app.init_resource::<Band>()
        .add_observer(receive)
        .add_systems(
            Update,
            (fetch_missing, choose, record, mix)
                .chain()
                .in_set(FrameSet::Draw),
        );
}

/// Each score's file, and its text if that is built in. A browser fetches them once the game has started.
macro_rules! scores {
    ($($file:literal),* $(,)?) => {
        [$(($file, cfg_select! { target_arch = "wasm32" => { None } _ => { Some(crate::game::view::art::files::asset!($file)) } })),*]
    };
}

/// One for each setting, in their order, and then the title's.
const SCORES: [(&str, Option<&[u8]>); 6] = scores![
    "music/hedge.txt",
    "music/ice.txt",
    "music/sandstone.txt",
    "music/cave.txt",
    "music/crypt.txt",
    "music/title.txt",
];
const TITLE: usize = SCORES.len() - 1;
/// A walk along the border of two settings must not chop their themes up.
const SHORTEST_TURN: Duration = Duration::from_secs(20);
/// How far the theme gives way to the chase.
const DUCKING: f32 = 0.45;

#[derive(Resource)]
struct Band {
    scores: [Option<Score>; SCORES.len()],
    /// The score that is playing or being recorded, and since when.
    chosen: Option<(usize, Duration)>,
    recording: Option<Recording>,
}

impl Default for Band {
    fn default() -> Self {
        Self {
            scores: SCORES.map(|(_, text)| text.and_then(read)),
            chosen: None,
            recording: None,
        }
    }
}

fn read(bytes: &[u8]) -> Option<Score> {
    str::from_utf8(bytes).ok()?.parse().ok()
}

fn fetch_missing(mut commands: Commands, band: Res<Band>) {
    let files = SCORES.iter().zip(&band.scores);
    for ((file, _), _) in files.filter(|(_, score)| score.is_none()) {
        commands.trigger(Fetch((*file).into()));
    }
}

fn receive(file: On<Fetched>, mut band: ResMut<Band>) {
    if let Some(index) = SCORES.iter().position(|(name, _)| *name == file.0) {
        band.scores[index] = read(&file.1);
    }
}

fn choose(
    mut band: ResMut<Band>,
    map: ShownMap,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
) {
    // A level that is still being made has better use for the time.
    let Some(ground) = map.ground().filter(|_| preferences.music_percent() > 0) else {
        return;
    };
    let wanted = match (map.purpose, ground.level) {
        (Purpose::Backdrop, _) => TITLE,
        (_, Some(level)) => setting::index_for(ground.algorithm_at(level.player())),
        (_, None) => setting::index_for(map.scenery()),
    };
    let gives_way = |(chosen, since)| {
        let has_had_its_turn = time.elapsed() - since > SHORTEST_TURN;
        chosen != wanted && (has_had_its_turn || [chosen, wanted].contains(&TITLE))
    };
    if band.chosen.is_none_or(gives_way)
        && let Some(score) = band.scores[wanted].clone()
    {
        band.chosen = Some((wanted, time.elapsed()));
        band.recording = Some(Recording::new(score));
    }
}

fn record(mut band: ResMut<Band>, mut music: ResMut<Music>, slice: TimeSlice) {
    if let Some(recording) = &mut band.recording
        && let Poll::Ready(tune) = slice.run(|_| recording.advance())
    {
        (music.tune, band.recording) = (Some(Arc::new(tune)), None);
    }
}

fn mix(
    music: ResMut<Music>,
    window: Single<&Window>,
    map: ShownMap,
    preferences: Res<Preferences>,
) {
    let peril = map.live_game().map_or(0, |game| game.peril_percent());
    let tension = f32::from(peril) / 100.0;
    let gain = gain_of(preferences.music_percent()) * f32::from(window.focused);
    let gains = [gain * (1.0 - DUCKING * tension), gain * tension];
    music.map_unchanged(|it| &mut it.gains).set_if_neq(gains);
}
