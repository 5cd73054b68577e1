//! The words of one language, from its file.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use serde_json::Value;

/// A language's words. Two with the same code are equal.
pub struct Language {
    code: &'static str,
    /// For each key a text, or an object with a text for `one` and for `other`.
    words: BTreeMap<String, Value>,
}

impl Language {
    /// The language of log lines and of the command line.
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
            Language::read("en", include_bytes!("../../assets/text/en.json"))
                .expect("a test reads the file")
        });
        &ENGLISH
    }

    /// Its file's name, such as `zh-CN`.
    pub const fn code(&self) -> &'static str {
        self.code
    }

    pub(super) fn read(code: &'static str, json: &[u8]) -> Option<Self> {
        let words = serde_json::from_slice(json).ok()?;
        Some(Self { code, words })
    }

    /// The words for `key`, with a `{name}` for each argument. A key that it lacks is said in English, and
    /// one that English lacks stands for itself.
    pub(super) fn pattern<'a>(&'a self, key: &'a str, count: Option<u64>) -> &'a str {
        let form = if count == Some(1) { "one" } else { "other" };
        let words = self
            .words
            .get(key)
            .or_else(|| Self::english().words.get(key))
            .map(|words| words.get(form).unwrap_or(words));
        words.and_then(Value::as_str).unwrap_or(key)
    }
}

impl Default for &'static Language {
    fn default() -> Self {
        Language::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Eq for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_a_language_lacks_is_said_in_english() {
        let french = Language::read("fr", br#"{"back": "Retour"}"#).unwrap();
        assert_eq!(french.pattern("back", None), "Retour");
        assert_eq!(french.pattern("steps", Some(1)), "{count} step");
        assert_eq!(french.pattern("unheard-of", None), "unheard-of");
    }
}
