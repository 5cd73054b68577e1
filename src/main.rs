//! The `clew` binary: a command line on the desktop, and the game itself in a browser.

#[cfg(windows)]
mod windows_console;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    clew::cli::run(|first, language| {
        #[cfg(windows)]
        if windows_console::has_started_again_without() {
            return Ok(());
        }
        play(first, language)
    })
}

#[cfg(target_arch = "wasm32")]
fn main() -> Result<(), String> {
    play(None, None)
}

#[cfg(feature = "gui")]
use clew::game::run as play;

#[cfg(not(feature = "gui"))]
fn play(_: Option<clew::session::GameSpec>, _: Option<&'static str>) -> Result<(), String> {
    Err("this build has no window; build with the gui feature to play".into())
}
