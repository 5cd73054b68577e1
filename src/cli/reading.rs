//! The flags that say how to read a file.

use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches, value_parser};

use crate::{formats::OpenOptions, map::Pos};

impl Args for OpenOptions {
    fn augment_args(command: Command) -> Command {
        let flag = |name, help| Arg::new(name).long(name).help(help).requires("file");
        let valued = |name, help| flag(name, help).allow_hyphen_values(true);
        let pos = |name, help| {
            valued(name, help)
                .value_name("X,Y")
                .value_parser(value_parser!(Pos))
        };
        let symbols = |name, help| valued(name, help).value_name("SYMBOLS");
        command.args([
            pos(
                "from",
                "Start here, counting from 0,0 at the top left (default: the file's own start)",
            ),
            pos("to", "End here (default: the file's own goal)"),
            flag("invert", "Swap wall and floor").action(ArgAction::SetTrue),
            flag(
                "costs",
                "Read a matrix as the cost of entering each tile, 1 to 9, with 0 for a wall",
            )
            .action(ArgAction::SetTrue),
            symbols(
                "wall",
                "Read these symbols as wall (default: worked out from the maze)",
            ),
            symbols("floor", "Read these symbols as floor"),
            symbols("start", "Read one of these symbols as the start"),
            symbols(
                "goal",
                "Read these symbols as goals, of which the nearest counts",
            ),
        ])
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for OpenOptions {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        let symbols = |name| matches.get_one(name).cloned();
        Ok(Self {
            from: matches.get_one("from").copied(),
            to: matches.get_one("to").copied(),
            invert: matches.get_flag("invert"),
            costs: matches.get_flag("costs"),
            wall: symbols("wall"),
            floor: symbols("floor"),
            start: symbols("start"),
            goal: symbols("goal"),
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|options| *self = options)
    }
}
