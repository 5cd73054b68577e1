//! `clew replay`.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use super::{Failure, input, output};
use crate::{
    replay::{self, Ending, Millis, Outcome, Replay, ReplayError},
    rules::Rating,
    seal,
};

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
    let text = input::read(&args.file, seal::read_text)?;
    let result = describe(&text, args.json).map_err(|cause| Failure::Replay {
        name: input::name(&args.file),
        cause,
    })?;
    output::finish(writeln!(io::stdout(), "{result}"), None)
}

fn describe(text: &str, as_json: bool) -> Result<String, ReplayError> {
    let replay = Replay::decode(text)?;
    let game = replay.play()?;
    let outcome = Outcome::of(&game);
    if !as_json {
        let (title, summary) = (replay::title(replay.launch()), replay.summary(&outcome));
        let state = match outcome.ending {
            Ending::Unfinished => "unfinished",
            _ => "finished",
        };
        return Ok(format!("{title}, {state}: {summary}"));
    }
    let report = Report {
        game: replay::identity(replay.launch()),
        outcome,
        stars: (outcome.ending == Ending::Finished).then(|| Rating::of(game.level()).stars),
        assisted: replay.is_assisted(),
        millis: replay.elapsed(),
        actions: replay.action_count(),
    };
    Ok(serde_json::to_string(&report).expect("a report is plain numbers and text"))
}
