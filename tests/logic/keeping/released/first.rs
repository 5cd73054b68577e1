//! The folder that 1.0 wrote.

use std::collections::BTreeMap;

use clew::{
    formats::{OpenOptions, open},
    generate::{Algorithm, Difficulty},
    modes::{
        self,
        descent::Runs,
        endless::Journeys,
        maze::{Board, Boards},
    },
    options::Options,
    rules::OpenedMap,
    session::{
        GameSpec, RULES,
        replay::Playback,
        storage::{Settings, UiScale},
    },
};

use crate::{bots::Temper, endless::ended_journey, keeping::playthrough::*};

fn changed_settings() -> Settings {
    Settings {
        volume_percent: 30,
        ui_scale: UiScale::Large,
        reduced_motion: true,
        high_contrast: true,
        full_screen: true,
        language: None,
        music_percent: None,
        sound_guide: None,
        walking_letters: Default::default(),
        bindings: BTreeMap::from([("thread".into(), "T".into())]),
    }
}

fn finished_games() -> [Playthrough; 4] {
    let size = Difficulty::Easy.size(Algorithm::Prim);
    let maze = format!("algorithm=prim&size={size}&seed=7&keys=2&fog=true");
    let daily = Playthrough::daily("2027-01-01").walked(20).helped();
    [
        Playthrough::at(&maze).finished(140),
        daily.finished(0),
        Playthrough::by_bot(Temper::Reckless, 1, |_| false),
        ended_journey(1, 3),
    ]
}

fn unfinished_games() -> [Playthrough; 5] {
    let drawn = open(
        b"#######\n#<.#.>#\n#.....#\n#######\n",
        &OpenOptions::default(),
    );
    let map = OpenedMap::new(drawn.unwrap().map, "Ariadne’s yard");
    [
        Playthrough::at(KEYED_MAZE).walked(9),
        Playthrough::daily("2027-01-02").walked(5),
        Playthrough::new(
            GameSpec::read(
                modes::ALL,
                Options::default().with(RULES, Some(1)),
                Some(map),
            )
            .unwrap(),
        )
        .walked(2),
        Playthrough::by_bot(Temper::Careful, u64::MAX, |run| run.depth() == 2).walked(3),
        Playthrough::at("mode=endless&seed=5")
            .finished(90)
            .walked(7),
    ]
}

#[test]
fn it_opens_whole() {
    let (saves, _folder) = super::opened("1.0");
    assert_eq!(saves.settings(), changed_settings());

    let games = saves.games_in_progress();
    assert_eq!(games.len(), 5);
    for (save, played) in games.iter().rev().zip(unfinished_games()) {
        assert_eq!(save.spec(), played.spec());
        assert!(Playback::play(save).is_ok());
    }

    let finished = saves.recent_replays();
    assert_eq!(
        finished
            .iter()
            .flat_map(|(entry, _)| saves.replay(entry))
            .count(),
        4
    );
    assert!(saves.ghost(finished_games()[0].spec()).is_some());

    let records = saves.records();
    let (
        Board {
            algorithm,
            difficulty,
            keys,
            ..
        },
        bests,
    ) = records.get::<Boards>(false).0[0];
    assert_eq!(
        (algorithm, difficulty, keys, bests.fastest.stars),
        (Algorithm::Prim, Some(Difficulty::Easy), 2, 3)
    );
    assert!(saves.daily_bests("2027-01-01", true).is_some());
    assert_eq!(records.get::<Runs>(false).0[0].seed, "1");
    assert_eq!(records.get::<Journeys>(false).0[0].beacons, 3);

    // Playing on replaces each old save, and makes no second one.
    for replay in games {
        Playthrough::resuming(replay).walked(1).saved_in(&saves);
    }
    assert_eq!(saves.listings().len(), 5);
    assert_eq!(saves.take_notices(), []);
}
