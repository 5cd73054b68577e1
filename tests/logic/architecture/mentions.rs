//! Code that knows of one mode, outside the modes' folders.

use std::collections::BTreeSet;

use super::{Crate, tokens::Token};

const FOLDERS: [&str; 2] = ["modes/", "game/modes/"];
/// The names of modes that are also ordinary words, for things that the library has.
const ORDINARY: [&str; 2] = ["maze", "puzzle"];

/// How far letters hang below their line, in another crate's words.
const FONT_METRIC: (&str, &str) = ("paper/pdf_fonts.rs", "descent");

/// The words of an identifier or a string, in lower case.
fn words(text: &str) -> Vec<String> {
    let (letters, mut spaced): (Vec<_>, _) = (text.chars().collect(), String::new());
    for (index, letter) in letters.iter().enumerate() {
        let is_lower = |index: usize| letters.get(index).is_some_and(|it| it.is_lowercase());
        if letter.is_uppercase() && (is_lower(index.wrapping_sub(1)) || is_lower(index + 1)) {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    spaced
        .split(|c: char| !c.is_alphabetic())
        .map(String::from)
        .collect()
}

/// Each file that mentions one of the modes with these `names`, and how.
pub fn find(source: &Crate, names: &[&str]) -> Vec<String> {
    let mut mentions = BTreeSet::new();
    for (module, file) in &source.0 {
        if FOLDERS.iter().any(|folder| file.name.starts_with(folder)) {
            continue;
        }
        let imports = file.imports.iter().map(|import| &import.path);
        for path in imports.chain(&file.paths) {
            let target = source
                .resolve(module, path)
                .map(|it| it.module.join("/") + "/");
            let is_of = |name| {
                FOLDERS.iter().any(|folder| {
                    target
                        .as_ref()
                        .is_some_and(|it| it.starts_with(&format!("{folder}{name}/")))
                })
            };
            if names.iter().any(is_of) {
                mentions.insert(format!("{}: {}", file.name, path.join("::")));
            }
        }
        let is_banned = |word: &str| !ORDINARY.contains(&word) && names.contains(&word);
        for token in &file.tokens {
            if let Token::Word(text) | Token::Text(text) = token
                && (&*file.name, &**text) != FONT_METRIC
                && words(text)
                    .iter()
                    .any(|word| is_banned(word) || word.strip_suffix('s').is_some_and(is_banned))
            {
                mentions.insert(format!("{}: {text}", file.name));
            }
        }
    }
    mentions.into_iter().collect()
}

fn count(name: &str, text: &str) -> usize {
    let source = Crate::new(&[
        ("lib.rs", "mod modes;"),
        (
            "modes/mod.rs",
            "pub mod maze; pub use maze::Board; pub const ALL: Modes = &[&lab::Lab];",
        ),
        ("modes/maze/mod.rs", "pub struct Board;"),
        ("game/mod.rs", "mod modes;"),
        ("game/modes/mod.rs", "pub mod maze;"),
        ("game/modes/maze.rs", "pub fn plugin() {}"),
        (name, text),
    ]);
    find(&source, &["maze", "lab", "endless"]).len()
}

#[test]
fn a_mention_is_found_in_a_path_an_identifier_or_a_string() {
    for text in [
        "use crate::modes::maze;",
        "use crate::modes::Board;",
        "use crate::modes; fn f(_: modes::maze::Board) {}",
        "fn f() { super::modes::maze::plugin() }",
        "struct UILabOrder;",
        "const MOST_LABS: u8 = 1;",
        "fn f() { game.is_endless() }",
        r#"const A: &str = "the\nLab";"#,
        r#"const A: &str = "endless-title";"#,
    ] {
        assert_eq!(count("game/view.rs", text), 1, "{text}");
        assert_eq!(count("game/modes/view.rs", text), 0, "{text}");
    }
}

#[test]
fn the_list_comments_and_ordinary_words_are_no_mention() {
    let text = "use crate::modes::ALL; // The Lab\n fn label(maze: Slab) { \"a maze\" }";
    assert_eq!(count("game/view.rs", text), 0);
}
