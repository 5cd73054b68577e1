//! A game and its replay, kept in step as the window keeps them.

use std::hash::{DefaultHasher, Hash, Hasher};

use clew::{
    date::Date,
    generate::SEED,
    modes::{
        self,
        daily::{Days, History},
        descent::Run,
        endless::Journey,
        maze::{Board, Boards},
        puzzle::{PuzzleGame, action_of},
    },
    options::Options,
    puzzle::Solver,
    rules::{Action, Bests, Level, Millis, Rules},
    session::{
        GameSpec, MODE, RULES,
        replay::{Playback, Replay},
        storage::{MemoryStore, Recorded, Reopened, SaveStore, Settings},
    },
};

use crate::{
    bots::{Temper, play},
    support::linked,
};

pub const KEYED_MAZE: &str = "algorithm=prim&size=21x13&seed=18446744073709551615&keys=2&fog=true";

pub struct Playthrough {
    pub replay: Replay,
    pub game: Box<dyn Rules>,
}

/// The game is copied and not played again, so that a test can compare the two.
impl Clone for Playthrough {
    fn clone(&self) -> Self {
        fn copy<R: Rules + Clone>(game: &dyn Rules) -> Option<Box<dyn Rules>> {
            Some(Box::new(game.downcast::<R>()?.clone()))
        }
        let mut kinds = [copy::<Level>, copy::<Run>, copy::<Journey>].into_iter();
        let game = kinds.find_map(|copy| copy(&*self.game)).unwrap();
        Self {
            replay: self.replay.clone(),
            game,
        }
    }
}

impl Playthrough {
    pub fn new(spec: GameSpec) -> Self {
        let replay = Replay::new(spec);
        let game = replay.new_game();
        Self { replay, game }
    }

    pub fn at(query: &str) -> Self {
        Self::new(linked(query))
    }

    pub fn daily(day: &str) -> Self {
        Self::new(daily_of(date(day)))
    }

    /// By the first rules, which are those that [`play`] knows.
    pub fn descent(seed: impl std::fmt::Display) -> Self {
        let options = Options::default().with(SEED, Some(seed));
        let options = options.with(MODE, Some("descent")).with(RULES, Some(1));
        Self::new(GameSpec::read(modes::ALL, options, None).unwrap())
    }

    pub fn resuming(replay: Replay) -> Self {
        let game = Playback::play(&replay).unwrap();
        Self { replay, game }
    }

    pub fn run(&self) -> &Run {
        self.game.downcast().unwrap()
    }

    /// A Descent that a bot has played until it died or `is_over`.
    pub fn by_bot(temper: Temper, seed: u64, is_over: impl Fn(&Run) -> bool) -> Self {
        Self::descent(seed).after(play(temper, seed, is_over).1, 250)
    }

    pub fn spec(&self) -> &GameSpec {
        self.replay.spec()
    }

    /// Takes each action `pace` after the one before.
    pub fn after(mut self, actions: impl IntoIterator<Item = Action>, pace: Millis) -> Self {
        for action in actions {
            self.game.apply(action, &mut Vec::new());
            self.replay.push(action, self.replay.elapsed() + pace);
        }
        self
    }

    pub fn way_out(&self) -> Vec<Action> {
        if let Some(play) = self.game.downcast().map(PuzzleGame::play) {
            let answer = Solver::new(play.level(), play.state()).finish().unwrap();
            return answer.iter().copied().map(action_of).collect();
        }
        let level = self.game.level();
        let route = level.search_to(level.map().exit).finish(level.grid());
        route.unwrap().headings().map(Action::Step).collect()
    }

    pub fn walked(self, steps: usize) -> Self {
        let way = self.way_out();
        self.after(way.into_iter().take(steps), 100)
    }

    pub fn finished(self, pace: Millis) -> Self {
        let way = self.way_out();
        self.after(way, pace)
    }

    pub fn helped(self) -> Self {
        self.after([Action::CallThread], 0)
    }

    pub fn text(&self) -> String {
        self.replay.encode(self.game.outcome())
    }

    pub fn saved_in(self, saves: &SaveStore) -> Self {
        saves.post_game(&self.replay, &*self.game);
        saves.flush();
        self
    }

    pub fn record_in(&self, saves: &SaveStore) -> Recorded {
        saves.record(&self.replay, &*self.game)
    }
}

/// Shorthand for what tests ask of a store of saves.
pub trait Shorthand {
    fn games_in_progress(&self) -> Vec<Replay>;
    fn saved(&self, spec: &GameSpec) -> Option<Replay>;
    fn save_settings(&self, settings: &Settings);
    /// The bests for mazes that are asked for with only a seed.
    fn usual_bests(&self, assisted: bool) -> Option<Bests>;
    fn daily_bests(&self, day: &str, assisted: bool) -> Option<Bests>;
    fn daily_history(&self) -> History;
}

impl Shorthand for SaveStore {
    fn games_in_progress(&self) -> Vec<Replay> {
        let all = self
            .listings()
            .into_iter()
            .flat_map(|listing| self.open(&listing.id));
        all.filter_map(as_game).collect()
    }

    fn saved(&self, spec: &GameSpec) -> Option<Replay> {
        as_game(self.open(&self.furthest(spec)?)?)
    }

    fn save_settings(&self, settings: &Settings) {
        self.post_settings(&self.settings(), settings);
        self.flush();
    }

    fn usual_bests(&self, assisted: bool) -> Option<Bests> {
        let Boards(boards) = self.records().get(assisted);
        boards
            .iter()
            .find(|row| row.0 == usual_board())
            .map(|row| row.1)
    }

    fn daily_bests(&self, day: &str, assisted: bool) -> Option<Bests> {
        self.records().get::<Days>(assisted).0.remove(&date(day))
    }

    fn daily_history(&self) -> History {
        let (mazes, puzzles) = (
            [false, true].map(|assisted| self.records().get(assisted)),
            [false, true].map(|assisted| self.records().get(assisted)),
        );
        History { mazes, puzzles }
    }
}

fn as_game(reopened: Reopened) -> Option<Replay> {
    match reopened {
        Reopened::Game(replay) => Some(replay),
        _ => None,
    }
}

/// The board of a maze that is asked for with only a seed.
pub fn usual_board() -> Board {
    Board::of(&Default::default(), None, false).unwrap()
}

/// The maze of a day, by the first rules. Unlike a link, it may be of a day to come.
pub fn daily_of(day: Date) -> GameSpec {
    let options = Options::default().with(&modes::daily::DATE, Some(day));
    GameSpec::read(
        modes::ALL,
        options.with(MODE, Some("daily")).with(RULES, Some(1)),
        None,
    )
    .unwrap()
}

pub fn date(day: &str) -> Date {
    day.parse().unwrap()
}

pub fn new_saves() -> (SaveStore, MemoryStore) {
    let store = MemoryStore::default();
    (SaveStore::new(store.clone(), modes::ALL), store)
}

/// A hash of everything in the game.
pub fn state(game: &dyn Rules) -> u64 {
    let mut hasher = DefaultHasher::new();
    (
        game.level(),
        game.downcast::<Run>(),
        game.downcast::<Journey>(),
    )
        .hash(&mut hasher);
    hasher.finish()
}

/// A file made as docs/saves.md describes, with none of the code that Clew makes them with.
pub fn enveloped(kind: &str, body: &str) -> String {
    let checksum = crc32fast::hash(body.as_bytes());
    format!("clew {kind} 1 {} {checksum:08x}\n{body}\n", body.len())
}

/// A replay with a part changed and a checksum to match.
pub fn forged(text: &str, from: &str, to: &str) -> String {
    let body = text.lines().nth(1).unwrap();
    assert!(body.contains(from), "{body}");
    enveloped("replay", &body.replacen(from, to, 1))
}

pub fn newer(text: &str) -> String {
    let mut words: Vec<_> = text.splitn(4, ' ').collect();
    words[2] = "99";
    words.join(" ")
}

pub fn assert_one_notice(saves: &SaveStore, words: &str) {
    let notices = saves.take_notices();
    assert!(
        notices.len() == 1 && notices[0].to_string().contains(words),
        "{notices:?}"
    );
}
