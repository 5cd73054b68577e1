//! Whole games that a release recorded must still play out as their players saw them.
//!
//! Each `VERSION/NAME.clew` is a replay, and `NAME.txt` is the transcript that the same release
//! made of it. Neither is ever written again: a difference means that the rules have changed.

mod observe;
mod transcript;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use transcript::{Turn, first_difference};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/logic/recorded");

/// What the games of 1.0 must show between them: how their names begin, a field, and its values.
const COVERAGE: &[(&str, &str, &str)] = &[
    ("descent", "do:", "n e s w wait drink dig thread go-on"),
    ("descent", "do:choose:", "0 1 2"),
    ("descent", "refused:", "drink dig"),
    (
        "descent",
        "boon:",
        "vigour whetstone soft-boots assassin heavy-hand bloodthirst bulwark second-wind owl-eyes \
         slow-wick miner dowser ariadne midas feast provisions purse",
    ),
    (
        "descent",
        "took:",
        "gold oil potion pickaxe map sword shield",
    ),
    ("descent", "killed:", "troll guard hound boar"),
    (
        "descent",
        "hit:",
        "troll guard hound boar minotaur player:minotaur",
    ),
    (
        "descent",
        "monster:",
        "troll:stirring boar:winding-up boar:stunned minotaur:stunned",
    ),
    ("descent", "minotaur-", "near arrived"),
    ("descent", "died:", "lit dark"),
    (
        "descent",
        "",
        "dug healed paid unlocked lantern-out revived won descended:18",
    ),
    ("endless", "", "beacons:15 thread bumped door darkness"),
    (
        "maze",
        "",
        "light door locked unlocked:a unlocked:b unlocked:c",
    ),
    (
        "maze",
        "stars:",
        "par:1 par:2 par:3 retracing:1 retracing:2 retracing:3 assisted:1",
    ),
    ("daily", "", "light unlocked stars"),
    ("opened", "", "light unlocked stars"),
];

struct Recording {
    path: PathBuf,
    /// Such as `1.0/maze-keys`.
    name: String,
    file: String,
    turns: Vec<Turn>,
}

static RECORDINGS: LazyLock<Vec<Recording>> = LazyLock::new(|| {
    let releases = entries(Path::new(FOLDER)).filter(|path| path.is_dir());
    let mut games: Vec<_> = releases
        .flat_map(|release| entries(&release))
        // A transcript whose replay is lost must fail, not drop out.
        .filter(|path| {
            path.extension()
                .is_some_and(|it| it == "clew" || it == "txt")
        })
        .map(|path| path.with_extension("clew"))
        .collect();
    games.sort();
    games.dedup();
    games.into_iter().map(play).collect()
});

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().path())
}

fn play(path: PathBuf) -> Recording {
    let name = path.strip_prefix(FOLDER).unwrap().with_extension("");
    let name = name.to_str().unwrap().replace('\\', "/");
    let file = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{name}: {error}"));
    Recording {
        turns: observe::turns(&file),
        path,
        name,
        file,
    }
}

#[test]
fn every_game_plays_out_as_its_transcript_says() {
    let mut failures = Vec::new();
    for game in RECORDINGS.iter() {
        let recorded = fs::read_to_string(game.path.with_extension("txt")).unwrap_or_default();
        if let Some(difference) = first_difference(&recorded, &game.turns) {
            // To compare with the recorded one, or to be the first transcript of a new game.
            let played = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{}.txt", game.name));
            fs::create_dir_all(played.parent().unwrap()).unwrap();
            fs::write(&played, transcript::write(&game.turns)).unwrap();
            let (name, played) = (&game.name, played.display());
            failures.push(format!("{name}: {difference}\n  see {played}"));
        }
    }
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

#[test]
fn every_game_resumes_where_it_ended() {
    for game in RECORDINGS.iter() {
        let end = &game.turns.last().unwrap().state;
        assert_eq!(&observe::resumed(&game.file), end, "{}", game.name);
    }
}

#[test]
fn the_games_take_every_action_and_boon_and_meet_every_ending() {
    for (kind, field, values) in COVERAGE {
        let start = format!("1.0/{kind}");
        let games = RECORDINGS.iter().filter(|it| it.name.starts_with(&start));
        let turns: Vec<_> = games.flat_map(|game| &game.turns).collect();
        for word in values.split(' ').map(|value| format!("{field}{value}")) {
            let is_shown = turns.iter().any(|turn| turn.has(&word));
            assert!(is_shown, "no {kind} game shows {word}");
        }
    }
}

#[test]
fn a_change_to_any_turn_is_found_and_named() {
    let turns = |count, changed| -> Vec<Turn> {
        let turn = |number| Turn {
            happened: vec!["do:wait".into()],
            state: vec![format!(
                "oil:{}",
                number + usize::from(Some(number) == changed)
            )],
        };
        (0..count).map(turn).collect()
    };
    let recorded = transcript::write(&turns(120, None));
    assert_eq!(first_difference(&recorded, &turns(120, None)), None);
    for number in 0..120 {
        let found = first_difference(&recorded, &turns(120, Some(number))).unwrap();
        assert!(found.starts_with(&format!("turn {number}\n")), "{found}");
    }
    for count in [101, 119, 121] {
        assert!(first_difference(&recorded, &turns(count, None)).is_some());
    }
}
