//! Sound in a browser, which mixes on a thread of its own, so that a slow frame is not heard.

use std::sync::Arc;

use bevy::prelude::*;
use strum::VariantArray;
use wasm_bindgen::prelude::*;

use crate::game::base::{Fetch, Fetched, Music, PlaySound, Sound};
use crate::music::{SAMPLE_RATE, Tune};

#[wasm_bindgen(js_namespace = ["clewPage", "audio"])]
extern "C" {
    fn load(name: &str, wave: &[u8]);
    fn play(name: &str, gain: f32, pan: f32, speed: f32);
    #[wasm_bindgen(js_name = setTune)]
    fn set_tune(calm: &[f32], chase: &[f32], rate: u32);
    #[wasm_bindgen(js_name = setGains)]
    fn set_gains(calm: f32, chase: f32, fade_secs: f32);
}

pub fn plugin(app: &mut App) {
    let files = Sound::VARIANTS.iter().copied().map(file_of);
    app.insert_resource(Missing(files.collect()))
        .add_observer(receive)
        .add_observer(|it: On<PlaySound>| play(&file_of(it.sound), it.gain, it.pan, it.speed))
        .add_systems(Last, (fetch_missing, follow_music));
}

/// The sounds' files that have not come yet.
#[derive(Resource)]
struct Missing(Vec<String>);

fn file_of(sound: Sound) -> String {
    format!("sounds/{}.wav", <&str>::from(sound))
}

fn fetch_missing(mut commands: Commands, missing: Res<Missing>) {
    for file in &missing.0 {
        commands.trigger(Fetch(file.clone()));
    }
}

fn receive(file: On<Fetched>, mut missing: ResMut<Missing>) {
    if let Some(index) = missing.0.iter().position(|name| *name == file.0) {
        load(&missing.0.swap_remove(index), &file.1);
    }
}

fn follow_music(mut playing: Local<Option<Arc<Tune>>>, music: Res<Music>) {
    if !music.is_changed() {
        return;
    }
    if let Some(tune) = music
        .tune
        .as_ref()
        .filter(|_| music.replaces(playing.as_ref()))
    {
        set_tune(&tune.loops[0], &tune.loops[1], SAMPLE_RATE);
        *playing = Some(tune.clone());
    }
    set_gains(music.gains[0], music.gains[1], Music::FADE_SECS);
}
