//! `--language`.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::text::Language;

#[derive(Clone, Debug, clap::Args)]
pub(super) struct LanguageFlag {
    /// The language of the game, and of sheets and books (default: the system's)
    #[arg(long, global = true, value_name = "CODE", ignore_case = true, value_parser = codes())]
    pub language: Option<&'static str>,
}

fn codes() -> impl TypedValueParser<Value = &'static str> {
    let known = Language::codes()
        .iter()
        .map(|&(code, name)| PossibleValue::new(code).help(name));
    PossibleValuesParser::new(known).map(|code| Language::best_for(&code))
}

impl LanguageFlag {
    /// The language that was asked for, or else the system's.
    pub fn or_system(&self) -> &'static Language {
        Language::named(self.language.unwrap_or_else(Language::of_system)).unwrap_or_default()
    }
}
