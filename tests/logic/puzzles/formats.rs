//! A level as text, and as a word in a link.

use clew::puzzle::{CodeError, Elements, Level, MAX_NAME, Tile, is_puzzle};

use super::support::*;

#[test]
fn text_and_code_read_back() {
    let mut random = Random::new(5);
    for _ in 0..500 {
        let name = random.pick(&["", "Thin Ice", "a: b", "迷宫 & co."]);
        let level = level(&random.rows()).named(name);
        assert_eq!(level.to_string().parse(), Ok(level.clone()));
        assert_eq!(level.to_text_with(&moves("N.")).parse(), Ok(level.clone()));
        let code = level.to_code();
        assert!(
            code.chars()
                .all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        );
        assert_eq!(Level::from_code(&code), Ok(level));
    }
}

#[test]
fn links_that_were_shared_stay_valid() {
    let patience: Level = PATIENCE.parse().unwrap();
    let code = "1KIllllxyBBEmoYylyxplpxopupuuyABDmypulllAA.UGF0aWVuY2U";
    assert_eq!(
        (patience.to_string(), patience.to_code()),
        (PATIENCE.into(), code.into())
    );
    let symbols = String::from_iter(Tile::ALL.map(Tile::symbol));
    assert_eq!(symbols, "#.~<>nesw123![]xOoabcABCM");
}

#[test]
fn the_largest_level_fits_both_forms() {
    let rows = vec![".".repeat(64); 64].join("/");
    let level = level(&format!("<{}>", &rows[1..rows.len() - 1]));
    assert_eq!(level.solve().unwrap().steps(), 126);
    assert_eq!(Level::from_code(&level.to_code()), Ok(level));
}

#[test]
fn files_are_read_as_people_save_them() {
    for text in [
        PATIENCE.replace('\n', "\r\n"),
        PATIENCE.replace('\n', "\r"),
        PATIENCE.replace('\n', " \t\n"),
        format!("\u{feff}{PATIENCE}"),
        format!("\n\n{PATIENCE}\n  \n"),
        PATIENCE.trim_end().to_owned(),
        PATIENCE.replace("name: Patience\n", "author: Ariadne\nName:Patience\n\n"),
    ] {
        assert!(is_puzzle(&text));
        assert_eq!(text.parse::<Level>(), PATIENCE.parse(), "{text:?}");
    }
    assert_eq!(level("  <././/>"), level("##<./.###/####/>###"));
    assert!(!is_puzzle("#<.>#"));
}

#[test]
fn an_error_names_its_line_column_and_cause() {
    let refusal = |text: &str| text.parse::<Level>().unwrap_err().to_string();
    assert!(refusal("").starts_with("line 1, column 1: a puzzle begins"));
    assert!(refusal("clew puzzle 2\n<>").starts_with("line 1, column 13: this Clew reads"));
    for (rows, expected) in [
        ("name: A/<./.?>", "line 4, column 2: '?' is not a tile"),
        ("<>/name: A", "line 3, column 5: fields"),
        ("", "line 2, column 1: the map has no '<'"),
        ("<.", "line 2, column 1: the map has no '>'"),
        ("<>/.<", "line 3, column 2: one '<' too many"),
        ("<>MM", "line 2, column 4: one 'M' too many"),
        ("<>/.2", "line 3, column 2: portal '2' has no twin"),
        ("<>111", "line 2, column 5: one '1' too many"),
        (
            &format!("<>{}", "o".repeat(17)),
            "line 2, column 19: one 'o'",
        ),
        (
            &format!("<>{}", "/xxx".repeat(43)),
            "line 45, column 3: one 'x'",
        ),
        (
            &format!("<>{}", ".".repeat(63)),
            "line 2, column 65: no side",
        ),
        (
            &format!("<>{}", "/.".repeat(64)),
            "line 66, column 1: no side",
        ),
    ] {
        let refusal = refusal(&text_of(rows));
        assert!(refusal.starts_with(expected), "{refusal}");
    }
}

#[test]
fn a_damaged_code_is_refused_or_is_a_whole_level() {
    let mut random = Random::new(6);
    for _ in 0..1000 {
        let mut code = level(&random.rows()).to_code();
        let at = random.below(code.len());
        assert!(Level::from_code(&code[..at]).is_err());
        code.replace_range(at..=at, random.pick(&["A", "Z", "_", ".", "é", "%20", ""]));
        if let Ok(level) = Level::from_code(&code) {
            assert_eq!(level.to_string().parse(), Ok(level));
        }
    }
    assert_eq!(Level::from_code("2BADE"), Err(CodeError::Version));
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(level("<>").named(" a\nb ").name(), "a b");
    assert_eq!(
        level("<>").named(&"é".repeat(99)).name().chars().count(),
        MAX_NAME
    );
}

#[test]
fn elements_are_read_in_any_order_and_case() {
    let read = |text: &str| text.parse::<Elements>().map(|set| set.to_string());
    assert_eq!(read("Minotaur, ice,ice").unwrap(), "ice,minotaur");
    assert_eq!("all".parse(), Ok(Elements::ALL));
    assert!(
        read("ice,lava")
            .unwrap_err()
            .to_string()
            .starts_with("'lava' is not")
    );
}
