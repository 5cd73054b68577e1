//! `clew replay`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{Failure, input, output};
use crate::modes;
use crate::rules::{Ending, Millis, Outcome};
use crate::session::envelope;
use crate::session::replay::{self, Playback, Replay, ReplayError, Summary};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The replay or save, or - for standard input
    file: PathBuf,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    game: String,
    #[serde(flatten)]
    outcome: Outcome,
    stars: Option<u8>,
    assisted: bool,
    millis: Millis,
    actions: usize,
}

pub(super) fn run(args: &Args) -> Result<(), Failure> {
    let text = input::read(&args.file, envelope::read_text)?;
    let result = describe(&text, args.json).map_err(|cause| Failure::Replay {
        name: input::name(&args.file),
        cause,
    })?;
    output::finish(writeln!(io::stdout(), "{result}"), None)
}

fn describe(text: &str, as_json: bool) -> Result<String, ReplayError> {
    let replay = Replay::decode(modes::ALL, text)?;
    let game = Playback::play(&replay)?;
    let mut outcome = game.outcome();
    if !as_json {
        let summary = Summary::of(&replay, outcome.clone());
        let (title, summary) = (summary.title(), summary.progress());
        let state = match outcome.ending {
            Ending::Unfinished => "unfinished",
            _ => "finished",
        };
        return Ok(format!("{title}, {state}: {summary}"));
    }
    // Every report has the same fields, so those of the other modes are null.
    for name in modes::ALL.iter().filter_map(|mode| mode.figures_name()) {
        outcome.figures.entry(name.into()).or_default();
    }
    let report = Report {
        game: replay::identity(replay.spec()),
        stars: (outcome.ending == Ending::Finished).then(|| game.stars()),
        outcome,
        assisted: replay.is_assisted(),
        millis: replay.elapsed(),
        actions: replay.action_count(),
    };
    Ok(serde_json::to_string(&report).expect("a report is plain numbers and text"))
}
