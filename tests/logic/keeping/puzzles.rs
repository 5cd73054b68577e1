//! Puzzles as games: their links, saves, stars and drafts.

use clew::{
    map::{Direction, Pos},
    modes::{
        self,
        puzzle::{
            Editor, HINT, Progress, PuzzleGame, REDO, RESTART, UNDO, Wanted, action_of, floor_plan,
        },
    },
    puzzle::{Level, Move, campaign::Stage},
    rules::{Action, Ending},
    session::{
        link,
        replay::Replay,
        storage::{DrawingSession, Reopened, SaveStore},
    },
};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::playthrough::*;
use crate::support::linked;

fn custom(rows: &str) -> Playthrough {
    let level: Level = format!("clew puzzle 1\n{}", rows.replace('/', "\n"))
        .parse()
        .unwrap();
    Playthrough::at(&format!("layout={}", level.to_code()))
}

fn progress(saves: &SaveStore) -> Progress {
    Progress([false, true].map(|assisted| saves.records().get(assisted)))
}

#[test]
fn every_screen_has_a_link_that_leads_back_to_it() {
    for (query, is_a_game) in [
        ("mode=puzzle", false),
        ("mode=puzzle&edit", false),
        ("mode=puzzle&level=77", true),
        ("puzzle=Minotaur, ice&grade=2&seed=a b&rules=1", true),
        ("layout=1CADBE.PGI-", true),
        ("layout=1CADJE&edit", false),
    ] {
        let spec = linked(query);
        assert_eq!(
            (spec.mode().name(), spec.is_playable()),
            ("puzzle", is_a_game),
            "{query}"
        );
        assert_eq!(linked(&link::write(&spec)), spec);
    }
    assert_eq!(link::read(modes::ALL, "level=3&edit=1&grade=a"), Ok(None));
}

#[test]
fn a_link_that_cannot_work_says_why() {
    for (query, cause) in [
        ("mode=puzzle&level=0", "1 to 77"),
        ("mode=puzzle&level=78", "1 to 77"),
        ("mode=puzzle&level=1&puzzle=ice", "choose one"),
        ("mode=puzzle&level=1&edit", "the editor opens"),
        ("mode=puzzle&seed=1", "only a generated puzzle takes a seed"),
        ("mode=puzzle&grade=3", "needs --puzzle"),
        ("puzzle=ice&fog", "no puzzle takes fog"),
        ("puzzle=ice&size=9x9", "no map option but --seed"),
        ("puzzle=lava", "some of ice"),
        ("layout=1CADB", "cut short"),
        ("layout=1CADAE", "no way out"),
        ("layout=1CADJE", "no twin"),
        ("mode=maze&puzzle=ice", "add the mode puzzle"),
    ] {
        let refusal = link::read(modes::ALL, query).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{query}: {refusal}");
    }
    assert!(Stage::numbered(77).is_some_and(|last| last.next().is_none()));
}

#[test]
fn a_save_keeps_what_can_be_undone_and_redone() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(16);
    let actions = [
        &Move::ALL.map(action_of)[..],
        &Move::ALL.map(action_of),
        &[UNDO, UNDO, REDO, RESTART, HINT],
    ]
    .concat();
    for level in (3..=77).step_by(2) {
        let taken = (0..60).map(|_| actions[dice.random_range(0..actions.len())]);
        let played = Playthrough::at(&format!("mode=puzzle&level={level}")).after(taken, 7);
        let resumed = Playthrough::resuming(Replay::decode(modes::ALL, &played.text()).unwrap());
        let [played, resumed] =
            [&played, &resumed].map(|it| it.game.downcast::<PuzzleGame>().unwrap());
        assert_eq!(
            (played.play(), played.hints()),
            (resumed.play(), resumed.hints())
        );
    }
}

#[test]
fn stars_go_by_the_moves_that_stand_and_by_the_help_taken() {
    let [east, west] = [Direction::East, Direction::West].map(Action::Step);
    for (before, stars) in [
        (vec![], 3),
        (
            vec![east, east, UNDO, RESTART, west, action_of(Move::Wait)],
            3,
        ),
        (vec![east, west], 2),
        (vec![east, west, east, west], 1),
        (vec![HINT, RESTART], 2),
        (vec![Action::CallThread, RESTART], 1),
    ] {
        let game = custom("<...>")
            .after(before.clone(), 1)
            .finished(1)
            .after([UNDO], 1)
            .game;
        assert_eq!(
            (game.ending(), game.stars()),
            (Ending::Finished, stars),
            "{before:?}"
        );
    }
}

#[test]
fn pointing_means_the_move_that_ends_there_or_else_the_one_toward_it() {
    let game = custom("#######/#<1#..#/#.##1>#/#######").game;
    let [east, south] = [Direction::East, Direction::South].map(Action::Step);
    for ((x, y), action) in [
        ((1, 1), action_of(Move::Wait)),
        ((4, 2), east),
        ((1, 2), south),
        ((2, 9), south),
        ((9, 2), east),
    ] {
        assert_eq!(game.action_toward(Pos::new(x, y)), Some(action), "{x},{y}");
    }
}

#[test]
fn the_campaign_keeps_each_levels_best_and_help_opens_the_way_too() {
    let (saves, _) = new_saves();
    let stage = |number| Stage::numbered(number).unwrap();
    let level = |number| Playthrough::at(&format!("mode=puzzle&level={number}"));
    assert_eq!(progress(&saves).after(None), Some(stage(1)));
    level(1).finished(1).record_in(&saves);
    level(1).after([HINT], 1).finished(1).record_in(&saves);
    level(2).helped().finished(1).record_in(&saves);
    let done = progress(&saves);
    assert_eq!(
        [1, 2, 3].map(|number| done.best(stage(number)).map(|best| best.stars)),
        [Some(3), Some(1), None]
    );
    assert_eq!(
        [2, 3, 5].map(|number| done.after(Some(stage(number)))),
        [3, 4, 3].map(|number| Some(stage(number)))
    );

    let (other, _) = new_saves();
    other.restore(&saves.back_up().unwrap()).unwrap();
    assert_eq!(progress(&other).stars(Stage::all()), 4);
}

#[test]
fn a_draft_is_listed_renamed_taken_over_and_backed_up() {
    let (saves, _) = new_saves();
    let layout = Editor::default().layout().clone();
    let options = Wanted::Editor(Some((layout.clone(), String::new()))).to_options();
    let spec = clew::session::GameSpec::new(&modes::puzzle::Puzzles, options, None).unwrap();
    let first = DrawingSession::of_draft("", &spec);
    saves.post_draft(&first, &spec, &floor_plan(&layout));
    saves.rename(first.id(), "<b>yard</b>");
    saves.post_draft(
        &DrawingSession::of_draft("<b>yard</b>", &spec),
        &spec,
        &floor_plan(&layout),
    );

    let (other, _) = new_saves();
    for _ in 0..2 {
        other.restore(&saves.back_up().unwrap()).unwrap();
    }
    for store in [saves, other] {
        let kept: Vec<_> = store
            .listings()
            .iter()
            .flat_map(|listing| store.open(&listing.id))
            .collect();
        assert_eq!(kept, [Reopened::Draft(spec.clone(), "<b>yard</b>".into())]);
    }
}
