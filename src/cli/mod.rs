//! The command line: `clew`, `clew play`, `clew generate`, `clew book`, `clew solve`, `clew convert` and
//! `clew replay`.

mod book;
mod convert;
mod failure;
mod flags;
mod generate;
mod input;
mod language;
mod output;
mod play;
mod progress;
mod puzzle;
mod reading;
mod replay;
mod scenario;
mod searching;
mod shaped;
mod sheet;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::session::GameSpec;
use failure::Failure;
use language::LanguageFlag;

const AFTER_HELP: &str = "\
Examples:
  clew                                        Open the title screen
  clew play --difficulty hard                 Go straight into a maze
  clew generate --algorithm dungeon --seed 7  Print a dungeon
  clew generate | clew solve -                Print a maze with its route
  clew generate --seed 7 -o maze.svg          Make a maze to print
  clew generate --mask cat -o cat.svg         Make one in an outline
  clew book --grades 1-4 -o mazes.pdf         Make a book of them, with answers
  clew play maze.png                          Play a maze from a file
  clew convert photo.jpg -o maze.txt          Write a maze in another format

Exit status: 0 done, 1 no route exists, 2 bad input or a failed write.";

/// A maze and dungeon game: find the way out, or press P and watch A* find it.
#[derive(Debug, Parser)]
#[command(name = "clew", version, after_help = AFTER_HELP, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Go straight into a level
    Play(play::Args),
    /// Make a map and print it
    Generate(generate::Args),
    /// Make a book of mazes that rise in grade, with answers, as a PDF
    Book(book::Args),
    /// Find the cheapest route through a map file, or try another search
    Solve(solve::Args),
    /// Write a map file in another format
    Convert(convert::Args),
    /// Play a replay or a save through, and print how it went
    Replay(replay::Args),
}

/// Does what the process's arguments ask. `open_window` is given the first game and the language's code, where
/// they were asked for. It plays, or says why it cannot.
pub fn run(
    open_window: impl FnOnce(Option<GameSpec>, Option<&'static str>) -> Result<(), String>,
) -> ExitCode {
    match dispatch(open_window) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            output::remark(format_args!("clew: {}", failure.line()));
            failure.exit_code()
        }
    }
}

fn dispatch(
    open_window: impl FnOnce(Option<GameSpec>, Option<&'static str>) -> Result<(), String>,
) -> Result<(), Failure> {
    let (command, language) = match Cli::try_parse() {
        Ok(cli) => (cli.command, cli.language.language),
        Err(error) if error.use_stderr() => return Err(error.into()),
        Err(help) => return output::finish(help.print(), None),
    };
    match command {
        None => open_window(None, language).map_err(Failure::Window),
        Some(Command::Play(args)) => {
            open_window(Some(play::spec(&args)?), language).map_err(Failure::Window)
        }
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Book(args)) => book::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Replay(args)) => replay::run(&args),
    }
}
