//! Every language's file against English's, and choosing a language.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use clew::msg;
use clew::paper::{Align, Lettering, fonts};
use clew::text::Language;
use serde_json::Value;

use crate::cli::{assert_fails, clew};

/// Each key's text, or both forms of its plural.
fn texts(code: &str) -> BTreeMap<String, Vec<String>> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/text/{code}.json"));
    let file: BTreeMap<String, Value> = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let forms = |(key, words): (String, Value)| {
        let form = |name| words.get(name).unwrap_or(&words).as_str().map(String::from);
        let forms = ["one", "other"].map(|name| form(name).expect(&key));
        (key, forms.into())
    };
    file.into_iter().map(forms).collect()
}

/// Fails with every message for which `fault`, given its text and English's, has something to say.
fn check_each(fault: impl Fn(&str, &str) -> Option<String>) {
    let (english, mut faults) = (texts("en"), BTreeSet::new());
    for (code, _) in Language::codes() {
        for (key, forms) in texts(code) {
            let pairs = forms.iter().zip(english.get(&key).into_iter().flatten());
            let found = pairs.filter_map(|(text, original)| fault(text, original));
            faults.extend(found.map(|fault| format!("{code} {key}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn gaps(text: &str) -> BTreeSet<&str> {
    let pieces = text.split('{').skip(1);
    pieces
        .map(|piece| piece.split_once('}').map_or(piece, |(gap, _)| gap))
        .collect()
}

#[test]
fn every_language_has_the_messages_of_english_and_no_others() {
    let keys = |code| BTreeSet::from_iter(texts(code).into_keys());
    for (code, _) in Language::codes() {
        let (own, english) = (keys(code), keys("en"));
        let (missing, extra) = (&english - &own, &own - &english);
        assert!(missing.is_empty(), "{code} lacks {missing:?}");
        assert!(extra.is_empty(), "only {code} has {extra:?}");
    }
}

#[test]
fn every_message_has_the_gaps_and_lines_of_english() {
    check_each(|text, original| {
        // A singular may spell its number out.
        let unused = &gaps(original) - &gaps(text);
        let unknown = &(&gaps(text) - &gaps(original)) - &BTreeSet::from(["count"]);
        let has_its_lines = text.lines().count() == original.lines().count();
        (!unused.is_empty() || !unknown.is_empty() || !has_its_lines)
            .then(|| format!("{text:?} for {original:?}"))
    });
    let english = texts("en");
    for (code, _) in Language::codes() {
        for (key, forms) in texts(code) {
            let counts = |forms: &[String]| forms.iter().any(|it| it.contains("{count}"));
            let is_counted = english.get(&key).is_none_or(|forms| counts(forms));
            assert!(is_counted || !counts(&forms), "{code} {key} has no count");
        }
    }
}

#[test]
fn every_character_is_in_one_of_the_fonts() {
    check_each(|text, _| {
        let line = text.replace('\n', "");
        fonts::check(&line)
            .is_err()
            .then(|| fonts::spelt_out(&line))
    });
}

#[test]
fn each_language_is_found_by_its_code_and_knows_its_name() {
    assert_eq!(Language::codes()[0], ("en", "English"));
    for &(code, name) in Language::codes() {
        assert_eq!(Language::named(code).unwrap().code(), code);
        assert_eq!(texts(code)["language-name"][0], name);
    }
    let chinese = Language::named("zh-CN").unwrap();
    assert_eq!(msg!("steps", count = 1_u32).said_in(chinese), "1步");
    assert_eq!(Language::named("xx"), None);
    assert!(!Language::provide("xx", b"{}"));
    assert!(!Language::provide("zh-CN", b"<html>"));
}

#[test]
fn a_locale_gets_its_language_or_else_english() {
    for locale in ["zh", "zh_CN.UTF-8", "zh-Hans-SG", "ZH-cn"] {
        assert_eq!(Language::best_for(locale), "zh-CN", "{locale}");
    }
    for locale in ["en-GB", "xx-CN", "zha", "C", ""] {
        assert_eq!(Language::best_for(locale), "en", "{locale}");
    }
}

#[test]
fn chinese_breaks_between_characters_and_keeps_its_punctuation() {
    let (lettering, text) = (
        Lettering::new(10, Align::Left),
        "先拿到钥匙（字母相同），再打开“锁”。走12步！",
    );
    for width in 40..lettering.width(text) {
        let lines = lettering.wrap(text, width);
        assert_eq!(lines.concat(), text);
        for line in &lines {
            assert!(lettering.width(line) <= width, "{lines:?}");
            assert!(
                !line.starts_with(['，', '。', '）', '”', '！', '2']),
                "{lines:?}"
            );
            assert!(!line.ends_with(['（', '“']), "{lines:?}");
        }
    }
}

#[test]
fn the_flag_chooses_a_sheets_language_and_nothing_else() {
    let map = clew("generate --seed 7 --keys 1", "").out;
    for command in ["generate --seed 7 --keys 1", "solve -", "convert -"] {
        let [english, chinese] = ["en", "zh-cn"]
            .map(|code| clew(&format!("{command} --format svg --language {code}"), &map));
        assert!(english.out.contains(">Name<") && !english.out.contains("姓名"));
        assert!(chinese.out.contains(">姓名<") && !chinese.out.contains("Fetch"));
        assert_eq!(chinese.err, english.err);
    }
    assert_eq!(
        clew("generate --seed 7 --keys 1 --language zh-CN", "").out,
        map
    );
    assert_fails(&clew("play --language xx", ""), 2, "zh-CN");
}
