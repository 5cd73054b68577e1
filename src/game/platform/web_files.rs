//! Files in a browser: the page's picker and drop target, and downloads.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::base::{
    ChooseFile, Deliver, Fetch, Fetched, FileReceived, Files, FrameSet, Paste,
};
use crate::map::Size;
use crate::msg;

use crate::text::Message;

#[wasm_bindgen(js_namespace = ["clewPage", "files"])]
extern "C" {
    fn choose();
    fn paste();
    /// Of the file that is waiting. It is empty for what was pasted.
    fn name() -> Option<String>;
    /// These are 0 unless the browser has decoded it.
    fn width() -> u32;
    fn height() -> u32;
    fn take() -> Vec<u8>;
    fn save(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(js_namespace = ["clewPage", "later"])]
extern "C" {
    /// Asking again does nothing while it is on its way, or soon after it has failed.
    #[wasm_bindgen(js_name = ask)]
    fn ask_for(name: &str);
    #[wasm_bindgen(js_name = take)]
    fn take_fetched(name: &str) -> Option<Vec<u8>>;
}

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<ChooseFile>| choose())
        .add_observer(|_: On<Paste>| paste())
        .add_observer(deliver)
        .add_observer(fetch)
        .add_systems(PreUpdate, receive.in_set(FrameSet::Intents));
}

fn fetch(wanted: On<Fetch>, mut commands: Commands) {
    let Fetch(name) = wanted.event();
    match take_fetched(name) {
        Some(bytes) => commands.trigger(Fetched(name.clone(), bytes)),
        None => ask_for(name),
    }
}

fn receive(mut commands: Commands) {
    if let Some(name) = name() {
        let pixels = Some(Size::new(width(), height())).filter(|size| size.area() > 0);
        commands.trigger(FileReceived::new(name, take(), pixels));
    }
}

/// Hands the files to the browser, which finds them a place and a free name.
fn deliver(delivery: On<Deliver>, mut commands: Commands) {
    let (delivery, stem) = (delivery.clone(), delivery.stem.clone());
    let download = |files: Files| {
        files.iter().for_each(|(name, bytes)| save(name, bytes));
        let names = files.iter().map(|(name, _)| Message::verbatim(name));
        let names = Message::joined(&msg!("list"), names);
        Ok(msg!("web-files-downloading-names", names))
    };
    commands.queue(move |world: &mut World| delivery.start(world, stem, download));
}
