//! What differs between a desktop and a browser, behind one set of names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod desktop_audio;
#[cfg(not(target_arch = "wasm32"))]
mod desktop_files;
#[cfg(not(target_arch = "wasm32"))]
mod desktop_reader;
#[cfg(target_arch = "wasm32")]
mod local_storage;
#[cfg(target_arch = "wasm32")]
mod web;
#[cfg(target_arch = "wasm32")]
mod web_audio;
#[cfg(target_arch = "wasm32")]
mod web_files;
#[cfg(target_arch = "wasm32")]
mod web_reader;

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::{
    LOG_FILTER, PlatformPlugin, explain_start_failures, log_format, store, system_language, window,
};
#[cfg(target_arch = "wasm32")]
pub use self::web::{
    LOG_FILTER, PlatformPlugin, explain_start_failures, log_format, store, system_language, window,
};

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop_audio::plugin as speakers;
#[cfg(target_arch = "wasm32")]
pub use self::web_audio::plugin as speakers;
