//! Named values, which are the same in flags, in a link and in a save.

use std::fmt::{self, Display};
use std::str::FromStr;

use strum::{EnumMessage, VariantArray};

use crate::msg;
use crate::text::Message;

/// All that is known of one option.
#[derive(Clone, Copy, Debug)]
pub struct OptionInfo {
    /// Its name, without dashes.
    pub name: &'static str,
    /// What it takes.
    pub value: Value,
    /// Its line in `--help`.
    pub help: &'static str,
}

/// What an option takes.
#[derive(Clone, Copy, Debug)]
pub enum Value {
    /// Nothing as a flag, and true or false in a link.
    Switch,
    /// Something that `--help` calls this. The message `expected-NAME` says what will do.
    Written(&'static str),
    /// One of these names, each with its line in `--help`.
    OneOf(fn() -> Vec<(&'static str, &'static str)>),
}

impl Value {
    /// A variant of `T`.
    pub const fn variant_of<T: VariantArray + EnumMessage + Copy + Into<&'static str>>() -> Self {
        Self::OneOf(|| {
            let choice = |&variant: &T| {
                (
                    variant.into(),
                    variant.get_documentation().unwrap_or_default(),
                )
            };
            T::VARIANTS.iter().map(choice).collect()
        })
    }
}

impl OptionInfo {
    /// Says that `value` will not do, and what would.
    pub fn refuse(&self, value: &str) -> Message {
        let expected = match self.value {
            Value::Switch => msg!("expected-switch"),
            Value::Written(_) => Message::of("expected", self.name),
            Value::OneOf(choices) => one_of(choices().into_iter().map(|(name, _)| name)),
        };
        refusal(self.name, value, expected)
    }
}

pub(crate) fn one_of<'a>(names: impl Iterator<Item = &'a str>) -> Message {
    msg!(
        "expected-one-of",
        choices = names.collect::<Vec<_>>().join(", ")
    )
}

pub(crate) fn refusal(name: &str, value: &str, expected: Message) -> Message {
    // A huge value would push the reason off the screen.
    let value: String = value.chars().take(40).collect();
    msg!("option-not-valid", name, value, expected)
}

/// Options in the order in which they are written. It displays as flags, ready for a shell.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<Given>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Given {
    name: &'static str,
    value: String,
    is_switch: bool,
}

impl Options {
    /// The same with `option` set to `value`, or left out for `None`.
    #[must_use]
    pub fn with(mut self, option: &OptionInfo, value: Option<impl Display>) -> Self {
        let place = self.0.iter().position(|given| given.name == option.name);
        let (name, is_switch) = (option.name, matches!(option.value, Value::Switch));
        let given = value.map(|value| Given {
            name,
            value: value.to_string(),
            is_switch,
        });
        self.0.splice(
            place.map_or(self.0.len()..self.0.len(), |place| place..place + 1),
            given,
        );
        self
    }

    /// These, and then `more`.
    #[must_use]
    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// The value of `option`, if it is given.
    pub fn get<T: FromStr>(&self, option: &OptionInfo) -> Result<Option<T>, Message> {
        let value = self.pairs().find(|&(name, _)| name == option.name);
        value
            .map(|(_, value)| value.parse().map_err(|_| option.refuse(value)))
            .transpose()
    }

    /// Whether the switch `option` is on.
    pub fn is_on(&self, option: &OptionInfo) -> Result<bool, Message> {
        match self.get::<String>(option)?.as_deref() {
            Some("" | "1" | "true" | "on") => Ok(true),
            None | Some("0" | "false" | "off") => Ok(false),
            Some(other) => Err(option.refuse(other)),
        }
    }

    /// Each name and its value.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|given| (given.name, &*given.value))
    }
}

impl Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let flag = |Given {
                        name,
                        value,
                        is_switch,
                    }: &Given| match is_switch {
            true => format!("--{name}"),
            // On its own, a value with a leading dash could be taken for a flag.
            false if value.starts_with('-') => format!("--{name}={}", shell_word(value)),
            false => format!("--{name} {}", shell_word(value)),
        };
        f.write_str(&self.0.iter().map(flag).collect::<Vec<_>>().join(" "))
    }
}

/// Quotes `text`, if it needs it, so that a POSIX shell reads it as one word on one line.
fn shell_word(text: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    if !text.is_empty() && text.chars().all(is_plain) {
        text.to_owned()
    } else if text.contains(char::is_control) {
        format!("$'{}'", text.as_bytes().escape_ascii())
    } else {
        format!("'{}'", text.replace('\'', r"'\''"))
    }
}
