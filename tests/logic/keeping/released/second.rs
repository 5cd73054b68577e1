//! The folder that 2.0 wrote.

use std::collections::BTreeMap;

use clew::{
    formats::text,
    map::{Map, Pos, Tile},
    modes::{
        self,
        daily::{DATE, SolvedDays},
        descent::{Run, SecondRuns},
        endless::ScoredJourneys,
        maze::Boards,
        puzzle::{Editor, HINT, Progress, Puzzles, UNDO, Wanted, floor_plan},
    },
    options::Options,
    puzzle::campaign::Stage,
    rules::Action,
    session::{
        GameSpec, MODE, RULES,
        replay::Playback,
        storage::{DrawingSession, Reopened, SaveStore, Settings},
    },
};

use crate::{
    bots::second::{
        self,
        style::{CLEARER, PLANNER, Style},
    },
    endless::weighed_journey,
    keeping::playthrough::*,
    support::linked,
};

const UNFINISHED: [&str; 7] = [
    "grade=4&seed=7&keys=1&fog&rules=2",
    "grid=hex&mask=heart&seed=7&rules=2",
    "grid=weave&size=21x13&seed=迷宫&rules=2",
    "mode=puzzle&level=73&rules=1",
    "puzzle=ice,minotaur&grade=4&seed=7&rules=1",
    "mode=descent&seed=7&rules=2",
    "mode=endless&seed=7&rules=2",
];
/// Whole runs, so that a change to any rule shows in how one of them ends.
const RUNS: u64 = 8;
/// Those that were won can go on, so they are saves too.
const WINS: usize = 3;
const JOURNEYS: u64 = 3;

fn changed_settings() -> Settings {
    Settings {
        language: Some("zh-CN".into()),
        music_percent: Some(20),
        sound_guide: Some(true),
        walking_letters: BTreeMap::from([("up".into(), "Z".into())]),
        ..Settings::default()
    }
}

fn run_by(style: Style, seed: u64) -> Playthrough {
    let mut actions = Vec::new();
    second::play(style, seed, Run::has_won, |_, action, _| {
        actions.push(action)
    });
    Playthrough::at(&format!("mode=descent&seed={seed}&rules=2")).after(actions, 250)
}

/// Takes the shortest way on any grid, and stops `short` steps before its end.
fn on_its_way(query: &str, short: usize) -> Playthrough {
    let game = Playthrough::at(query);
    let level = game.game.level();
    let route = level.search_through().finish(level.grid()).unwrap();
    route.tiles()[1..route.tiles().len() - short]
        .iter()
        .fold(game, |game, &pos| {
            let step = game.game.level().action_to(pos);
            game.after(step, 100)
        })
}

fn daily_puzzle() -> Playthrough {
    let day = Options::default().with(&DATE, Some(date("2027-01-01")));
    let options = day.with(MODE, Some("daily")).with(RULES, Some(2));
    Playthrough::new(GameSpec::read(modes::ALL, options, None).unwrap())
}

fn muddy_yard() -> Map {
    let mut map = text::read("#######\n#<...>#\n#.....#\n#######\n").unwrap();
    map.grid.set(Pos::new(3, 1), Tile::Cost5);
    map
}

/// Gives `saves` something of each kind that is new in 2.0.
pub fn fill(saves: &SaveStore) {
    saves.save_settings(&changed_settings());
    let finished = [
        on_its_way("grade=3&seed=1&rules=2", 0),
        on_its_way("grade=3&seed=2&fog&rules=2", 0),
        on_its_way("grid=round&seed=1&rules=2", 0),
        Playthrough::at("mode=puzzle&level=1").finished(300),
        Playthrough::at("mode=puzzle&level=2")
            .after([HINT], 1)
            .finished(300),
        daily_puzzle().finished(300),
    ];
    let runs = (0..RUNS).map(|seed| run_by(if seed < 6 { PLANNER } else { CLEARER }, seed));
    for game in finished
        .into_iter()
        .chain(runs)
        .chain((0..JOURNEYS).map(weighed_journey))
    {
        game.record_in(saves);
    }
    for query in UNFINISHED {
        let game = match linked(query).mode().name() {
            "maze" => on_its_way(query, 5),
            "puzzle" => Playthrough::at(query).walked(3).after([UNDO], 1),
            _ => Playthrough::at(query)
                .walked(4)
                .after([Action::CallThread], 1),
        };
        game.saved_in(saves);
    }
    saves.post_drawing(&DrawingSession::new("泥地", None), &muddy_yard());
    let layout = Editor::default().layout().clone();
    let options = Wanted::Editor(Some((layout.clone(), String::new()))).to_options();
    let draft = GameSpec::new(&Puzzles, options, None).unwrap();
    saves.post_draft(
        &DrawingSession::of_draft("draft", &draft),
        &draft,
        &floor_plan(&layout),
    );
    saves.flush();
}

#[test]
fn it_opens_whole() {
    let (saves, _folder) = super::opened("2.0");
    assert_eq!(saves.settings(), changed_settings());

    let games = saves.games_in_progress();
    assert_eq!(games.len(), UNFINISHED.len() + WINS);
    for (save, query) in games.iter().rev().skip(WINS).zip(UNFINISHED) {
        assert_eq!(save.spec(), &linked(query));
        assert!(save.action_count() > 0 && Playback::play(save).is_ok());
    }
    let listings = saves.listings();
    let [draft, drawing] = [0, 1].map(|index| saves.open(&listings[index].id));
    assert!(matches!(draft, Some(Reopened::Draft(_, name)) if name == "draft"));
    assert!(
        matches!(drawing, Some(Reopened::Drawing(it)) if (it.name(), it.map()) == ("泥地", &muddy_yard()))
    );

    let finished = saves.recent_replays();
    let replays = finished.iter().flat_map(|(entry, _)| saves.replay(entry));
    assert_eq!(replays.count() as u64, 6 + RUNS + JOURNEYS);

    let records = saves.records();
    // The round maze has no table.
    assert_eq!(records.get::<Boards>(false).0.len(), 2);
    assert_eq!(records.get::<SecondRuns>(false).0.len() as u64, RUNS);
    assert_eq!(
        records.get::<ScoredJourneys>(false).0.len() as u64,
        JOURNEYS
    );
    assert_eq!(
        records.get::<SolvedDays>(false).0[&date("2027-01-01")]
            .best
            .stars,
        3
    );
    let campaign = Progress([false, true].map(|assisted| records.get(assisted)));
    assert_eq!(campaign.stars(Stage::all()), 5);
    assert_eq!(saves.take_notices(), []);
}
