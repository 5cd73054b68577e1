//! Files in a browser: the page's picker and drop target, and downloads.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::FrameSet;
use crate::game::files::FileReceived;
use crate::game::input::Order;

#[wasm_bindgen(js_namespace = ["clewPage", "files"])]
extern "C" {
    fn choose();
    fn name() -> Option<String>;
    fn take() -> Vec<u8>;
    fn save(name: &str, bytes: &[u8]);
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, exchange.in_set(FrameSet::Orders));
}

fn exchange(mut commands: Commands, mut orders: MessageReader<Order>) {
    orders
        .read()
        .filter(|&&order| order == Order::ChooseFile)
        .for_each(|_| choose());
    if let Some(name) = name() {
        commands.trigger(FileReceived {
            name,
            bytes: take().into(),
            invert: false,
        });
    }
}

/// Hands the files to the browser, which finds them a place and a free name.
pub fn deliver(stem: &str, files: impl FnOnce(&str) -> Vec<(String, Vec<u8>)>) -> String {
    let files = files(stem);
    files.iter().for_each(|(name, bytes)| save(name, bytes));
    let names: Vec<_> = files.into_iter().map(|(name, _)| name).collect();
    format!("Downloading {}", names.join(" and "))
}
