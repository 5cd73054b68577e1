//! Committed replays and a committed save, which must keep opening. The catalogue rewrites them.

use std::{fs, io};

use clew::storage::Store;
use serde_json::Value;

use super::playthrough::*;
use crate::{bots::Temper, cli::clew};

fn path(name: &str) -> String {
    format!(
        "{}/tests/logic/fixtures/{name}.clew",
        env!("CARGO_MANIFEST_DIR")
    )
}

pub fn rewrite() -> io::Result<()> {
    for (name, playthrough) in [
        ("maze", Playthrough::at(KEYED_MAZE).finished(140)),
        (
            "daily",
            Playthrough::daily("2027-01-01")
                .walked(20)
                .helped()
                .finished(0),
        ),
        (
            "descent",
            Playthrough::by_bot(Temper::Reckless, 1, |_| false),
        ),
        (
            "save",
            Playthrough::by_bot(Temper::Careful, u64::MAX, |run| run.depth() == 2).walked(3),
        ),
    ] {
        fs::write(path(name), playthrough.text())?;
    }
    Ok(())
}

#[test]
fn the_committed_replays_play_to_their_ends() {
    for (name, game, ending, assisted) in [
        ("maze", KEYED_MAZE, "finished", false),
        ("daily", "mode=daily&date=2027-01-01", "finished", true),
        ("descent", "mode=descent&seed=1", "died", false),
    ] {
        let ran = clew("replay - --json", &fs::read_to_string(path(name)).unwrap());
        assert_eq!(ran.code, 0, "{name}: {ran:?}");
        let report: Value = serde_json::from_str(&ran.out).unwrap();
        assert!(
            report["game"] == game && report["ending"] == ending && report["assisted"] == assisted,
            "{report}"
        );
    }
}

#[test]
fn the_committed_save_can_be_continued() {
    let (library, store) = new_library();
    let text = fs::read_to_string(path("save")).unwrap();
    store.write("save-descent-4242.clew", &text).unwrap();
    let saved = library.games_in_progress().remove(0);
    assert_eq!(saved.launch(), Playthrough::descent(u64::MAX).launch());
    assert_eq!(saved.play().unwrap().run().unwrap().depth(), 2);
    assert!(
        clew("replay -", &text)
            .out
            .starts_with("Descent, unfinished: floor 2")
    );
}
