//! Recording, resuming and watching.

use std::{iter::from_fn, task::Poll};

use clew::{
    map::Direction,
    modes::{
        self,
        descent::{CHOOSE, DIG, DRINK, GO_ON, WAIT},
    },
    rules::{Action, clock},
    session::replay::{Playback, Replay},
};

use super::playthrough::*;
use crate::{
    bots::{Temper, play},
    support::linked,
};

fn resume(text: &str, budget: usize) -> Playthrough {
    let mut playback = Playback::new(Replay::decode(modes::ALL, text).unwrap());
    let mut game = playback.replay().new_game();
    while playback.advance(&mut *game, budget).map(Result::unwrap) == Poll::Pending {}
    assert!(playback.is_done() && playback.percent_done() == 100);
    let replay = playback.replay().clone();
    Playthrough { replay, game }
}

fn assert_resumes_at_every_turn(start: &Playthrough, actions: &[Action]) {
    let whole = start.clone().after(actions.iter().copied(), 70);
    let mut so_far = start.clone();
    for turn in 0..=actions.len() {
        let resumed = resume(&so_far.text(), 1 + turn * 37);
        assert_eq!(state(&*resumed.game), state(&*so_far.game), "turn {turn}");
        let ended = resumed.after(actions[turn..].iter().copied(), 70);
        assert_eq!(
            (state(&*ended.game), ended.text()),
            (state(&*whole.game), whole.text()),
            "turn {turn}"
        );
        so_far = so_far.after(actions.get(turn).copied(), 70);
    }
}

#[test]
fn resuming_a_maze_at_any_turn_is_the_same_as_never_stopping() {
    for query in [
        KEYED_MAZE,
        "algorithm=dungeon&size=39x21&seed=3&keys=3&fog=true",
        "seed=0",
    ] {
        let start = Playthrough::at(query);
        let mut actions = Direction::ALL
            .repeat(2)
            .into_iter()
            .map(Action::Step)
            .collect::<Vec<_>>();
        actions.push(Action::CallThread);
        actions.extend(start.clone().after(actions.clone(), 0).way_out());
        assert_resumes_at_every_turn(&start, &actions);
    }
}

#[test]
fn resuming_a_descent_at_any_turn_is_the_same_as_never_stopping() {
    for seed in [2, u64::MAX] {
        let (run, mut actions) = play(Temper::Careful, seed, |run| run.depth() == 3);
        assert!(run.depth() > 1);
        actions.extend([
            Action::CallThread,
            DIG,
            DRINK,
            GO_ON,
            CHOOSE[2],
            Action::own(b'z'),
        ]);
        assert_resumes_at_every_turn(&Playthrough::descent(seed), &actions);
    }
}

#[test]
fn any_text_is_safe_as_a_seed() {
    for seed in [
        "",
        " ",
        "a&seed=b#%+",
        "\"\\\n\0",
        "../../x",
        "Ariadne’s 🧶",
        "007",
    ] {
        let playthrough = Playthrough::descent(seed).walked(2);
        let (saves, _) = new_saves();
        let playthrough = playthrough.saved_in(&saves);
        let saved = saves.saved(playthrough.spec()).unwrap();
        assert_eq!(
            state(&*Playback::play(&saved).unwrap()),
            state(&*playthrough.game),
            "{seed:?}"
        );
    }
}

#[test]
fn help_taken_before_a_restart_is_still_help_after_resuming() {
    let mut playthrough = Playthrough::at(KEYED_MAZE);
    playthrough.replay.mark_helped();
    let playthrough = playthrough.walked(2);
    let resumed = resume(&playthrough.text(), 1);
    assert!(resumed.replay.is_assisted() && resumed.game.level().is_assisted());
    let walk = |playthrough: &Playthrough| playthrough.game.level().trail().tiles().to_vec();
    assert_eq!(
        (walk(&resumed), resumed.replay.elapsed()),
        (walk(&playthrough), 200)
    );
}

#[test]
fn actions_fall_due_when_they_happened_and_time_never_runs_backward() {
    let mut replay = Playthrough::descent(1).replay;
    for time in [0, 40, 40, 10, 1000] {
        replay.push(WAIT, time);
    }
    let mut playback = Playback::new(replay);
    let due = [0, 39, 40, 999, 1000, 9999].map(|time| from_fn(|| playback.next_due(time)).count());
    assert_eq!(due, [1, 0, 3, 0, 1, 0]);
}

#[test]
fn an_auto_walk_takes_little_over_a_byte_a_step_whatever_the_size_of_the_map() {
    let mut playthrough = Playthrough::at("size=1001x1001&seed=1");
    let way = playthrough.way_out();
    for frame in way.chunks(50) {
        playthrough
            .replay
            .set_elapsed(playthrough.replay.elapsed() + 16);
        playthrough = playthrough.after(frame.iter().copied(), 0);
    }
    let text = playthrough.text();
    assert!(text.len() < 300 + way.len() * 105 / 100, "{}", text.len());
    assert!(resume(&text, 10_000).game.level().is_finished());
}

#[test]
fn what_is_no_game_has_no_replay() {
    assert!(!linked("mode=lab").is_playable());
    let text = forged(
        &Playthrough::at("seed=1").text(),
        r#""game":""#,
        r#""game":"mode=lab&"#,
    );
    assert!(Replay::decode(modes::ALL, &text).is_err());
}

#[test]
fn a_clock_shows_hours_only_when_there_are_some() {
    assert_eq!(
        [999, 61_000, 3_725_000].map(clock),
        ["0:00", "1:01", "1:02:05"]
    );
}
