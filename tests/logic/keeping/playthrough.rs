//! A game and its replay, kept in step as the window keeps them.

use std::hash::{DefaultHasher, Hash, Hasher};

use clew::{
    daily::Date,
    launch::Launch,
    link,
    replay::{Millis, Replay},
    rules::{Action, Game, descent::Run},
    storage::{Library, MemoryStore, Recorded, Reopened, Settings},
};

use crate::bots::{Temper, play};

pub const KEYED_MAZE: &str = "algorithm=prim&size=21x13&seed=18446744073709551615&keys=2&fog=true";

#[derive(Clone)]
pub struct Playthrough {
    pub replay: Replay,
    pub game: Game,
}

impl Playthrough {
    pub fn new(launch: Launch) -> Self {
        let replay = Replay::new(launch).unwrap();
        let game = replay.new_game();
        Self { replay, game }
    }

    pub fn at(query: &str) -> Self {
        Self::new(link::read(query).unwrap())
    }

    pub fn daily(day: &str) -> Self {
        Self::new(Launch::Daily(date(day)))
    }

    pub fn descent(seed: u64) -> Self {
        Self::new(Launch::Descent(seed.into()))
    }

    /// A Descent that a bot has played until it died or `is_over`.
    pub fn by_bot(temper: Temper, seed: u64, is_over: impl Fn(&Run) -> bool) -> Self {
        Self::descent(seed).after(play(temper, seed, is_over).1, 250)
    }

    pub fn launch(&self) -> &Launch {
        self.replay.launch()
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
        self.replay.encode(clew::replay::Outcome::of(&self.game))
    }

    pub fn saved_in(self, library: &Library) -> Self {
        library.post_game(&self.replay, &self.game);
        library.flush();
        self
    }

    pub fn record_in(&self, library: &Library) -> Recorded {
        library.record(&self.replay, &self.game)
    }
}

/// Shorthand for what tests ask of a library.
pub trait Shorthand {
    fn games_in_progress(&self) -> Vec<Replay>;
    fn saved(&self, launch: &Launch) -> Option<Replay>;
    fn save_settings(&self, settings: &Settings);
}

impl Shorthand for Library {
    fn games_in_progress(&self) -> Vec<Replay> {
        let all = self
            .listings()
            .into_iter()
            .flat_map(|listing| self.open(&listing.id));
        all.filter_map(as_game).collect()
    }

    fn saved(&self, launch: &Launch) -> Option<Replay> {
        as_game(self.open(&self.furthest(launch)?)?)
    }

    fn save_settings(&self, settings: &Settings) {
        self.post_settings(&self.settings(), settings);
        self.flush();
    }
}

fn as_game(reopened: Reopened) -> Option<Replay> {
    match reopened {
        Reopened::Game(replay) => Some(replay),
        Reopened::Drawing(_) => None,
    }
}

/// The board of a maze that is asked for with only a seed.
pub fn usual_board() -> clew::storage::Board {
    clew::storage::Board::of(&Default::default(), false).unwrap()
}

pub fn date(day: &str) -> Date {
    day.parse().unwrap()
}

pub fn new_library() -> (Library, MemoryStore) {
    let store = MemoryStore::default();
    (Library::new(store.clone()), store)
}

/// A hash of everything in the game.
pub fn state(game: &Game) -> u64 {
    let mut hasher = DefaultHasher::new();
    (game.level(), game.run(), game.journey()).hash(&mut hasher);
    hasher.finish()
}

/// A file made as docs/saves.md describes, with none of the code that Clew makes them with.
pub fn sealed(kind: &str, body: &str) -> String {
    let checksum = crc32fast::hash(body.as_bytes());
    format!("clew {kind} 1 {} {checksum:08x}\n{body}\n", body.len())
}

/// A replay with a part changed and a checksum to match.
pub fn forged(text: &str, from: &str, to: &str) -> String {
    let body = text.lines().nth(1).unwrap();
    assert!(body.contains(from), "{body}");
    sealed("replay", &body.replacen(from, to, 1))
}

pub fn newer(text: &str) -> String {
    let mut words: Vec<_> = text.splitn(4, ' ').collect();
    words[2] = "99";
    words.join(" ")
}

pub fn assert_one_notice(library: &Library, words: &str) {
    let notices = library.take_notices();
    assert!(
        notices.len() == 1 && notices[0].contains(words),
        "{notices:?}"
    );
}
