//! Messages that the code and the English file disagree about.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::{
    Crate,
    tokens::{Token, after},
};

/// `Message::joined` supplies these.
const JOINT: [&str; 2] = ["first", "rest"];

/// The arguments that a text has gaps for. One with plurals also needs `count` to choose by.
fn gaps(words: &Value) -> BTreeSet<&str> {
    let Some(text) = words.as_str() else {
        let forms = ["one", "other"].map(|form| words.get(form).expect("a plural has both forms"));
        return forms.into_iter().flat_map(gaps).chain(["count"]).collect();
    };
    let pieces = text.split('{').skip(1);
    pieces
        .filter_map(|piece| Some(piece.split_once('}')?.0))
        .collect()
}

/// The names in the rest of a `msg!`, after its key.
fn arguments(rest: &[Token]) -> BTreeSet<&str> {
    let (mut names, mut depth) = (BTreeSet::new(), 0);
    for (index, token) in rest.iter().enumerate() {
        depth += token.nesting();
        match &rest[index..] {
            _ if depth < 0 => break,
            [comma, name, next, ..]
                if depth == 0 && comma.is(",") && ["=", ",", ")"].iter().any(|it| next.is(it)) =>
            {
                names.extend(name.word())
            }
            _ => {}
        }
    }
    names
}

/// What is wrong between `source` and the text of its `english` file.
pub fn find(source: &Crate, english: &str) -> Vec<String> {
    let english: BTreeMap<String, Value> = serde_json::from_str(english).unwrap();
    let (mut faults, mut unused) = (Vec::new(), BTreeSet::from_iter(english.keys()));
    for file in source.0.values() {
        let name = &file.name;
        for tokens in (0..file.tokens.len()).map(|index| &file.tokens[index..]) {
            if let Some([Token::Text(key), rest @ ..]) = after(tokens, &["msg", "!", "("]) {
                let Some(mut wanted) = english.get(key).map(gaps) else {
                    faults.push(format!("{name}: {key} has no text"));
                    continue;
                };
                let given = arguments(rest);
                wanted.retain(|gap| !JOINT.contains(gap) || given.contains(gap));
                if given != wanted {
                    faults.push(format!("{name}: {key} takes {wanted:?}, not {given:?}"));
                }
                unused.remove(key);
            } else if let Some([Token::Text(family), ..]) =
                after(tokens, &["Message", "::", "of", "("])
            {
                let is_member = |key: &String| key.starts_with(&format!("{family}-"));
                if !english.keys().any(is_member) {
                    faults.push(format!("{name}: the family {family} has no text"));
                }
                unused.retain(|key| !is_member(key));
            }
        }
    }
    faults.extend(unused.iter().map(|key| format!("{key} is not used")));
    faults
}

#[test]
fn a_missing_key_a_wrong_argument_and_an_unused_key_are_found() {
    let english = r#"{"list": "{first}, {rest}", "side-left": "left", "keys": {"one": "a key in {room}", "other": "keys in {room}"}}"#;
    let good = r#"msg!("list"); Message::of("side", side); msg!("keys", count = f(a, b, |c, d| c), room);"#;
    let faults = |text: &str| find(&Crate::new(&[("lib.rs", text)]), english);
    assert_eq!(faults(good), [""; 0]);
    for (from, to, fault) in [
        (
            ", room)",
            ")",
            r#"keys takes {"count", "room"}, not {"count"}"#,
        ),
        ("count =", "number =", "keys takes"),
        (r#""list")"#, r#""list", extra = 1,)"#, "list takes {}"),
        (";", r#"; msg!("lost");"#, "lost has no text"),
        (
            ";",
            r#"; Message::of("sid", it);"#,
            "the family sid has no text",
        ),
        (
            r#"msg!("list");"#,
            r#"/* msg!("list") */"#,
            "list is not used",
        ),
        (r#"Message::of("side", side)"#, "", "side-left is not used"),
    ] {
        let faults = faults(&good.replacen(from, to, 1));
        assert!(
            faults.len() == 1 && faults[0].contains(fault),
            "{to}: {faults:?}"
        );
    }
}
