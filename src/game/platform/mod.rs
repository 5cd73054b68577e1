//! What differs between a desktop and a browser, behind one set of names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod desktop_files;
#[cfg(target_arch = "wasm32")]
mod local_storage;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
mod web_files;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// Copy the way to this game for the player to pass on.
#[derive(bevy::prelude::Event)]
pub struct Sharing {
    /// A Daily's result, to go with it.
    pub result: Option<String>,
}
