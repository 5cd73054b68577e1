//! Options as flags. Each is listed once, with the map or the mode that takes it.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, Error, FromArgMatches};

use crate::generate::MapRequest;
use crate::grade::GRADE;
use crate::modes;
use crate::options::{OptionInfo, Options, Value};
use crate::puzzle::ELEMENTS;
use crate::session::{MODE, RULES, every_option};

/// The options of a map or a generated puzzle, and `--rules`, which a shared one ends in. If
/// `OF_A_GAME`, those of every mode too.
#[derive(Debug)]
pub(super) struct Flags<const OF_A_GAME: bool>(pub Options);

pub(super) type MapFlags = Flags<false>;
pub(super) type GameFlags = Flags<true>;

fn is_of_the_map(option: &OptionInfo) -> bool {
    MapRequest::OPTIONS
        .iter()
        .chain([&GRADE])
        .any(|other| other.name == option.name)
}

fn listed(of_a_game: bool) -> impl Iterator<Item = &'static OptionInfo> {
    every_option(modes::ALL).filter(move |option| {
        of_a_game || is_of_the_map(option) || [RULES.name, ELEMENTS.name].contains(&option.name)
    })
}

fn flag(option: &'static OptionInfo) -> Arg {
    let heading = is_of_the_map(option).then_some("Map options");
    let flag = Arg::new(option.name)
        .long(option.name)
        .help(option.help)
        .help_heading(heading);
    let choices = match option.value {
        _ if option.name == MODE.name => modes::ALL
            .iter()
            .map(|mode| (mode.name(), mode.about()))
            .collect(),
        Value::OneOf(choices) => choices(),
        Value::Switch => return flag.action(ArgAction::SetTrue),
        Value::Written(value) => return flag.value_name(value).allow_hyphen_values(true),
    };
    let choices = choices
        .into_iter()
        .map(|(name, help)| PossibleValue::new(name).help(help));
    flag.value_name("NAME")
        .ignore_case(true)
        .value_parser(PossibleValuesParser::new(choices))
}

impl<const OF_A_GAME: bool> Args for Flags<OF_A_GAME> {
    fn augment_args(command: Command) -> Command {
        command.args(listed(OF_A_GAME).map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<const OF_A_GAME: bool> FromArgMatches for Flags<OF_A_GAME> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Ok(Self(listed(OF_A_GAME).fold(
            Options::default(),
            |options, option| match option.value {
                Value::Switch => {
                    options.with(option, matches.get_flag(option.name).then_some(true))
                }
                _ => options.with(option, matches.get_one::<String>(option.name)),
            },
        )))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
