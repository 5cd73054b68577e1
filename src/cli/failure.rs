//! Why a command failed, as one line and an exit status.

use std::{io, process::ExitCode};

use crate::{
    formats::{Fault, OpenError},
    generate::OptionsError,
    map::Map,
    puzzle::{ReadError, Unsolved},
    search::Strategy,
    session::replay::ReplayError,
    text::Message,
};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("no route exists from {from} to {to}{why}")]
    NoRoute {
        from: String,
        to: String,
        why: String,
    },
    #[error("following the wall from {from} goes round for ever, though a route to {to} exists")]
    GoesRound { from: String, to: String },
    #[error("no route exists for {0} of the scenario's {1} lines")]
    Unanswered(usize, usize),
    #[error("--search {strategy} has no use for --{flag}")]
    UnusedBySearch {
        flag: &'static str,
        strategy: Strategy,
    },
    #[error(
        "a graph has no diagonal passages, so it cannot hold this route; choose another format"
    )]
    DiagonalsInGraph,
    #[error("a scenario needs a map of tiles, which {0} is not")]
    ScenarioWithoutTiles(String),
    #[error("the map and the scenario cannot both be on standard input")]
    BothFromStandardInput,
    #[error("a puzzle has a solver of its own, so it takes no search options")]
    PuzzleSearchOptions,
    #[error("{name}: {cause}")]
    Unusable { name: String, cause: Message },
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Refused(#[from] Message),
    #[error("{0}")]
    Window(String),
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("{name}: {cause}{}", advice(cause))]
    Malformed { name: String, cause: OpenError },
    #[error("{name}: {cause}; if its numbers are what each tile costs, add --costs")]
    UnreadCosts { name: String, cause: OpenError },
    #[error("{name}: {cause}")]
    Replay { name: String, cause: ReplayError },
    #[error("{name}: {cause}")]
    MalformedPuzzle { name: String, cause: ReadError },
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    #[error("{0} is a puzzle, whose rules a maze cannot hold")]
    NotAMaze(String),
    #[error("a puzzle is read as it is written, so it takes no reading options")]
    PuzzleReadingOptions,
    #[error("a puzzle is written as text, svg or pdf: {0} cannot hold its rules")]
    PuzzleFormat(&'static str),
    #[error("cannot write a .{0} file: the picture formats are png, svg and pdf")]
    Picture(String),
    #[error("--{0} is for a sheet, so it needs --format svg or pdf, or a file of that kind")]
    NotASheet(&'static str),
    #[error("a book is a PDF, so its name must end in .pdf")]
    BookFormat,
    #[error("--json is printed on standard output, so -o must name a file")]
    BookAndReport,
    #[error("--count writes numbered files, so -o must name a file")]
    BatchWithoutFile,
    #[error("{0} is the input, and the output would not hold the same map; name another file")]
    ReplacesInput(String),
    #[error("{0} is in the way of the level's tileset; move it, or give the level another name")]
    ReplacesPicture(String),
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
}

/// The options that may get round `error`, where it does not name them itself.
fn advice(error: &OpenError) -> &'static str {
    match error {
        OpenError::At {
            fault: Fault::Unclear(_),
            ..
        } => "; if it is one, name it with --wall, --floor, --start or --goal",
        OpenError::NoSymbols => "; leave out --wall, --floor, --start and --goal",
        OpenError::NoCosts => "; leave out --costs",
        OpenError::CostsAndLegend => {
            "; leave out --costs, or --invert, --wall, --floor, --start and --goal"
        }
        _ => "",
    }
}

impl Failure {
    /// `how_read` is the remark on the map's file, which may explain why.
    pub fn no_route(map: &Map, how_read: Option<&Message>) -> Self {
        Self::NoRoute {
            from: map.entrance.to_string(),
            to: map.exit.to_string(),
            why: how_read.map(|how| format!("; {how}")).unwrap_or_default(),
        }
    }

    pub fn exit_code(&self) -> ExitCode {
        match self {
            Self::NoRoute { .. }
            | Self::GoesRound { .. }
            | Self::Unanswered(..)
            | Self::Unsolved(Unsolved::NoWayOut) => ExitCode::from(1),
            _ => ExitCode::from(2),
        }
    }

    /// The message on one line, even if it quotes a file name that has a line break in it.
    pub fn line(&self) -> String {
        self.to_string().replace(char::is_control, " ")
    }
}

impl From<clap::Error> for Failure {
    /// Keeps the cause and any tips, and drops the usage summary that follows them.
    fn from(error: clap::Error) -> Self {
        let message = error.to_string();
        let paragraphs: Vec<String> = message
            .trim_start_matches("error: ")
            .split("\n\n")
            .take_while(|text| !text.starts_with("Usage:") && !text.starts_with("For more"))
            .map(|text| text.lines().map(str::trim).collect::<Vec<_>>().join(" "))
            .collect();
        Self::Usage(paragraphs.join("; "))
    }
}
