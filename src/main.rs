//! The `clew` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    clew::cli::run(|_| Err("this build has no window; build with the gui feature to play".into()))
}
