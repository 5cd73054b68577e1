//! The words of one language, from its file.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;

/// Each key's words: a text, or an object with a text for `one` and for `other`.
pub struct Language(BTreeMap<String, Value>);

impl Language {
    /// The language of log lines and of the command line.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
            let words = serde_json::from_str(include_str!("../../assets/text/en.json"));
            Language(words.expect("a test reads the file"))
        });
        &ENGLISH
    }

    /// The words for `key`, with a `{name}` for each argument. A key that it lacks stands for itself.
    pub(super) fn pattern<'a>(&'a self, key: &'a str, count: Option<u64>) -> &'a str {
        let form = if count == Some(1) { "one" } else { "other" };
        let words = self
            .0
            .get(key)
            .map(|words| words.get(form).unwrap_or(words));
        words.and_then(Value::as_str).unwrap_or(key)
    }
}
