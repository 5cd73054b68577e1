//! What is stored must suit any language.

use clew::session::storage::Aid;
use clew::{
    formats::text,
    session::storage::{DrawingSession, Settings, Store},
};
use serde_json::Value;

use super::playthrough::*;
use crate::{bots::Temper, endless::ended_journey};

/// Fields that hold a code, in which capitals mean something.
const CODES: [&str; 3] = ["actions", "packed", "thumbnail"];

/// The strings that read as prose. Clew's own names have no spaces or capitals.
fn prose(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) if text.contains(|c: char| c == ' ' || c.is_uppercase()) => vec![text],
        Value::Array(values) => values.iter().flat_map(prose).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(name, _)| !CODES.contains(&name.as_str()))
            .flat_map(|(_, value)| prose(value))
            .collect(),
        _ => Vec::new(),
    }
}

fn body(text: &str) -> Value {
    serde_json::from_str(text.lines().nth(1).unwrap()).unwrap()
}

#[test]
fn no_entry_holds_english() {
    let (saves, store) = new_saves();
    for link in [
        KEYED_MAZE,
        "mode=daily",
        "mode=descent&seed=2",
        "mode=endless&seed=2",
    ] {
        let game = Playthrough::at(link).helped().walked(3).saved_in(&saves);
        saves.post_help(game.spec(), Aid::Thread);
    }
    for game in [
        Playthrough::at("seed=1").finished(10),
        Playthrough::daily("2027-01-01").finished(10),
        Playthrough::by_bot(Temper::Reckless, 1, |_| false),
        ended_journey(1, 1),
    ] {
        game.record_in(&saves);
    }
    saves.post_drawing(
        &DrawingSession::new("yard", None),
        &text::read("<.>").unwrap(),
    );
    saves.save_settings(&Settings::default());

    let names = store.list().unwrap();
    for kind in [
        "save-", "replay-", "replays", "records", "order", "helped", "drawing", "settings",
    ] {
        assert!(names.iter().any(|name| name.starts_with(kind)), "{kind}");
    }
    for name in names {
        assert_eq!(
            prose(&body(&store.read(&name).unwrap().unwrap())),
            [""; 0],
            "{name}"
        );
    }
}

#[test]
fn the_english_that_the_first_release_stored_would_be_found() {
    let list = body(include_str!("../released/1.0/replays.clew"));
    assert!(prose(&list).contains(&"Endless"));
}
