//! The languages that there are, and choosing among them.

use std::sync::OnceLock;

use super::Language;

// `CODES`, with English first, and on the desktop the `EMBEDDED` files of the rest.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// In the order of `CODES`. English has a place of its own, so the first stays empty.
static LOADED: [OnceLock<Language>; CODES.len()] = [const { OnceLock::new() }; CODES.len()];

fn index_of(code: &str) -> Option<usize> {
    CODES.iter().position(|&(known, _)| known == code)
}

impl Language {
    /// Each language's code and its own name, English first.
    pub const fn codes() -> &'static [(&'static str, &'static str)] {
        CODES
    }

    /// The language of this code. A browser has only English until [`Self::provide`] is given another.
    pub fn named(code: &str) -> Option<&'static Self> {
        let loaded = match index_of(code)? {
            0 => return Some(Self::english()),
            index => &LOADED[index],
        };
        #[cfg(not(target_arch = "wasm32"))]
        if loaded.get().is_none() {
            let (_, json) = EMBEDDED.iter().find(|&&(known, _)| known == code)?;
            Self::provide(code, json);
        }
        loaded.get()
    }

    /// Takes `assets/text/CODE.json`, which a browser fetches only when it is needed. Returns whether it was
    /// a language's file, under a known code.
    pub fn provide(code: &str, json: &[u8]) -> bool {
        index_of(code)
            .and_then(|index| {
                let language = Self::read(CODES[index].0, json)?;
                Some(LOADED[index].get_or_init(|| language))
            })
            .is_some()
    }

    /// The code for a locale such as `zh_CN.UTF-8`: its own, or else that of the same language in another
    /// place, or else English's.
    pub fn best_for(locale: &str) -> &'static str {
        fn subtags(tag: &str) -> impl Iterator<Item = String> {
            tag.split(['-', '_', '.', '@']).map(str::to_ascii_lowercase)
        }
        let wanted = Vec::from_iter(subtags(locale));
        let of_the_language = CODES
            .iter()
            .map(|&(code, _)| code)
            .filter(|code| subtags(code).next().as_ref() == wanted.first());
        of_the_language
            .min_by_key(|code| subtags(code).filter(|it| !wanted.contains(it)).count())
            .unwrap_or(CODES[0].0)
    }

    /// The code for the system's locale.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn of_system() -> &'static str {
        Self::best_for(&sys_locale::get_locale().unwrap_or_default())
    }
}
