//! Keeps a console from standing behind the game on Windows.
//!
//! Clew is built as a console program, since a shell neither waits for any other kind nor shows its output.
//! So Windows makes it a console when it is started from Explorer, and this closes that again.

use std::env;
use std::io::{IsTerminal, stderr};
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};

use winsafe::{AttachConsole, FreeConsole, PidParent};

const CREATE_NO_WINDOW: u32 = 0x0800_0000;

/// Whether the console was made for this process alone, and another with none is now playing in its place.
pub fn has_started_again_without() -> bool {
    let was_own = stderr().is_terminal()
        && FreeConsole().is_ok()
        && AttachConsole(PidParent::Parent).is_err();
    // This process could go on, but its log would be written to whichever file next took the console's handle.
    was_own
        && env::current_exe().is_ok_and(|program| {
            let mut again = Command::new(program);
            again
                .args(env::args_os().skip(1))
                .creation_flags(CREATE_NO_WINDOW);
            again
                .stdin(Stdio::null())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            again.spawn().is_ok()
        })
}
