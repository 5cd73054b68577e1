//! Why a command failed, as one line and an exit status.

use std::{io, process::ExitCode};

use crate::{
    formats::text::ReadError,
    generate::OptionsError,
    launch::LaunchError,
    map::{MAX_SIDE, Pos, Size},
    replay::ReplayError,
};

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("no route exists from {from} to {to}")]
    NoRoute { from: Pos, to: Pos },
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    Options(#[from] OptionsError),
    #[error(transparent)]
    Launch(#[from] LaunchError),
    #[error("{0}")]
    Window(String),
    #[error("cannot read {name}: {cause}")]
    Read { name: String, cause: io::Error },
    #[error("{name} is too large: a side of a map is at most {MAX_SIDE} tiles")]
    TooLarge { name: String },
    #[error("{name}: {cause}")]
    Malformed { name: String, cause: ReadError },
    #[error("{name}: {cause}")]
    Replay { name: String, cause: ReplayError },
    #[error("{missing}; choose a tile with {flag} X,Y")]
    NoEnd {
        missing: ReadError,
        flag: &'static str,
    },
    #[error("{flag} {pos} is outside the {size} map")]
    Outside {
        flag: &'static str,
        pos: Pos,
        size: Size,
    },
    #[error("{flag} {pos} is a solid tile")]
    Solid { flag: &'static str, pos: Pos },
    #[error("cannot write a .{0} picture: the format is text")]
    Picture(String),
    #[error("cannot write {name}: {cause}")]
    Write { name: String, cause: io::Error },
}

impl Failure {
    pub fn exit_code(&self) -> ExitCode {
        ExitCode::from(if matches!(self, Self::NoRoute { .. }) {
            1
        } else {
            2
        })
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
