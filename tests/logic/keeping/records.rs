//! Best results, kept replays and ghosts.

use clew::{
    modes::{
        self,
        descent::{Runs, WAIT},
        maze::{Board, Boards},
    },
    rules::{Action, Beaten},
    session::storage::{FileStore, SaveStore, Store},
};

use super::playthrough::*;
use crate::{bots::Temper, cli::clew, support::*};

#[test]
fn a_result_says_what_it_beat_and_assisted_ones_are_kept_apart() {
    let (saves, _) = new_saves();
    let maze = Playthrough::at("seed=1");
    let Action::Step(first) = maze.way_out()[0] else {
        unreachable!()
    };
    let dithering = maze
        .clone()
        .after([first, first.opposite()].map(Action::Step), 1);
    let nothing = Beaten::default();
    for (playthrough, beaten) in [
        (dithering.finished(100), nothing),
        (
            maze.clone().finished(200),
            Beaten {
                steps: true,
                ..nothing
            },
        ),
        (maze.clone().helped().finished(1), nothing),
        (
            maze.clone().finished(50),
            Beaten {
                time: true,
                ghost: true,
                ..nothing
            },
        ),
        (maze.clone().finished(50), nothing),
    ] {
        assert_eq!(playthrough.record_in(&saves).beaten, beaten);
    }
    let par = u64::from(maze.game.level().par());
    let best = |assisted| saves.usual_bests(assisted).unwrap();
    assert_eq!(
        (best(false).fastest.millis, best(false).finishes),
        (50 * par, 4)
    );
    assert_eq!((best(true).fastest.millis, best(true).finishes), (par, 1));
    assert_eq!(saves.ghost(maze.spec()).unwrap().elapsed(), 50 * par);
    assert_eq!(saves.ghost(Playthrough::at("seed=1&fog=true").spec()), None);
}

#[test]
fn only_mazes_that_differ_by_their_seed_share_a_board() {
    let (saves, _) = new_saves();
    let boards = [
        "",
        "&fog=1",
        "&keys=1",
        "&loops=9",
        "&algorithm=prim",
        "&difficulty=medium",
        "&size=23x13",
    ];
    let boardless = ["&algorithm=tunneler&run-length=9"];
    for options in boards.iter().chain(&boardless) {
        for seed in 0..2 {
            Playthrough::at(&format!("seed={seed}{options}"))
                .finished(10)
                .record_in(&saves);
        }
    }
    let records = saves.records();
    let finishes: Vec<_> = records
        .get::<Boards>(false)
        .0
        .iter()
        .map(|row| row.1.finishes)
        .collect();
    assert_eq!(finishes, boards.map(|_| 2));
    let board = |width, height| {
        Board::of(
            &make(request(Default::default(), width, height, 5)).0,
            None,
            false,
        )
    };
    assert_eq!(
        (board(13, 21), board(13, 23)),
        (Some(usual_board()), board(23, 13))
    );
}

#[test]
fn the_ten_best_descents_are_kept_in_order() {
    let (saves, _) = new_saves();
    let mut scores = Vec::new();
    for seed in 0..13 {
        let playthrough = Playthrough::by_bot(Temper::Reckless, seed, |_| false);
        let score = playthrough.run().score();
        let is_best = scores.iter().max().is_some_and(|&best| score > best);
        assert_eq!(playthrough.record_in(&saves).beaten.score, is_best);
        scores.push(score);
    }
    scores.sort_by(|a, b| b.cmp(a));
    let records = saves.records();
    let kept: Vec<_> = records
        .get::<Runs>(false)
        .0
        .iter()
        .map(|run| run.score)
        .collect();
    assert_eq!(
        (&kept[..], &records.get::<Runs>(true).0[..]),
        (&scores[..10], &[][..])
    );
}

#[test]
fn old_replays_are_cleared_away_but_ghosts_last_longer() {
    let (saves, store) = new_saves();
    let files = || {
        store
            .list()
            .unwrap()
            .iter()
            .filter(|name| name.starts_with("replay-"))
            .count()
    };
    let raced = Playthrough::at("seed=raced").finished(10);
    raced.record_in(&saves);
    for _ in 0..30 {
        Playthrough::at("seed=1")
            .helped()
            .finished(10)
            .record_in(&saves);
    }
    assert_eq!((files(), saves.recent_replays().len()), (21, 20));
    assert!(saves.ghost(raced.spec()).is_some());

    for seed in 0..70 {
        Playthrough::at(&format!("seed={seed}"))
            .finished(10)
            .record_in(&saves);
    }
    assert_eq!((files(), saves.ghost(raced.spec())), (60, None));
}

#[test]
fn long_replays_are_cleared_away_sooner() {
    let (saves, _) = new_saves();
    let long = Playthrough::at("seed=1")
        .after(vec![WAIT; 900_000], 0)
        .finished(10);
    for _ in 0..5 {
        long.record_in(&saves);
    }
    assert_eq!(saves.recent_replays().len(), 3);
}

#[test]
fn a_finished_game_leaves_a_file_for_clew_replay() {
    let folder = tempfile::tempdir().unwrap();
    let saves = SaveStore::new(FileStore::new(folder.path().join("new")), modes::ALL);
    let playthrough = Playthrough::at("size=5x5&seed=1").finished(1000);
    let entry = playthrough.record_in(&saves).replay.unwrap();
    let listed = saves.recent_replays();
    assert_eq!(Vec::from_iter(listed.iter().map(|row| &row.0)), [&entry]);
    let path = folder.path().join("new").join(&entry.name);
    assert_eq!(std::fs::read_to_string(&path).unwrap(), playthrough.text());

    let ran = clew(&format!("replay {}", path.display()), "");
    let line = "Maze 5x5 backtracker, finished: 4 steps, par 4, 0:04\n";
    assert_eq!((ran.code, ran.out.as_str()), (0, line));
}
