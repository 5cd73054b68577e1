//! Files in a browser: the page's picker and drop target, and downloads.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::FrameSet;
use crate::game::files::FileReceived;
use crate::game::input::Order;
use crate::map::Size;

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

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, exchange.in_set(FrameSet::Orders));
}

fn exchange(mut commands: Commands, mut orders: MessageReader<Order>) {
    for order in orders.read() {
        match order {
            Order::ChooseFile => choose(),
            Order::Paste => paste(),
            _ => {}
        }
    }
    if let Some(name) = name() {
        let name = if name.is_empty() {
            FileReceived::PASTED.into()
        } else {
            name
        };
        let pixels = Some(Size::new(width(), height())).filter(|size| size.area() > 0);
        commands.trigger(FileReceived::new(name, take(), pixels));
    }
}

/// Hands the files to the browser, which finds them a place and a free name.
pub fn deliver(stem: &str, files: impl FnOnce(&str) -> Vec<(String, Vec<u8>)>) -> String {
    let files = files(stem);
    files.iter().for_each(|(name, bytes)| save(name, bytes));
    let names: Vec<_> = files.into_iter().map(|(name, _)| name).collect();
    format!("Downloading {}", names.join(" and "))
}
