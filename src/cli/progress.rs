//! Shows on a terminal that a long command is getting on. A pipe or a file is sent nothing.

use std::io::{IsTerminal, stderr};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::task::Poll;
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Anything quicker shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);
/// Units of work between looks at how far it has got.
const SLICE: usize = 1 << 16;

/// Does `work`, which must print nothing, and which cannot tell how far it has got.
pub(super) fn busy<T>(doing: &'static str, work: impl FnOnce() -> T) -> T {
    shown("{msg} {spinner} {elapsed}", doing, |_| work())
}

/// Calls `advance` with a budget until it is ready. Each time it gives the percentage that is done too.
pub(super) fn measured<T>(
    doing: &'static str,
    mut advance: impl FnMut(usize) -> (Poll<T>, u8),
) -> T {
    shown("{msg} [{bar:30}] {percent}% {elapsed}", doing, |bar| {
        loop {
            match advance(SLICE) {
                (Poll::Ready(result), _) => return result,
                (Poll::Pending, percent) => bar.set_position(percent.into()),
            }
        }
    })
}

fn shown<T>(template: &str, doing: &'static str, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let bar = &ProgressBar::with_draw_target(Some(100), ProgressDrawTarget::hidden());
    if !stderr().is_terminal() {
        return work(bar);
    }
    let style = ProgressStyle::with_template(template).expect("the templates are sound");
    bar.set_style(style.progress_chars("## ").tick_chars("|/-\\ "));
    bar.set_message(doing);
    thread::scope(|scope| {
        // Dropping it, once the work is done, ends the wait.
        let (_working, finished) = channel::<()>();
        scope.spawn(move || {
            let still_working =
                |wait| finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if still_working(PATIENCE) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                while still_working(TICK) {
                    bar.tick();
                }
                bar.finish_and_clear();
            }
        });
        work(bar)
    })
}
