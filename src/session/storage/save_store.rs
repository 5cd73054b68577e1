//! What the rest of Clew asks of storage.

use std::sync::Arc;

use super::access::hold;
use super::change::Change;
use super::drawings::{Content, Drawing, DrawingFile};
use super::helped::{Aid, Helped, MapKey};
use super::outbox::Outbox;
use super::problems::Problem;
use super::replay_list::Arrival;
use super::saves::Snapshot;
use super::{DrawingSession, EntryId, Listing, Records, ReplayEntry, Settings, Store};
use crate::formats;
use crate::map::Map;
use crate::rules::{Beaten, Ending, Modes, OpenedMap, Rules};
use crate::session::replay::{Replay, ReplayFile, Summary};
use crate::session::{GameSpec, link};
use crate::text::Message;

/// Saves, drawings, records, replays and settings, in a store.
///
/// It holds no copy of them, so every read sees what other windows wrote. The methods named
/// `post_` only take note, at no cost to a frame: the store is written by [`Self::flush`] and
/// before every read. What the store refuses is kept, shown to readers, and tried again.
pub struct SaveStore(Outbox);

/// What came of recording a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recorded {
    /// The bests that it improved on.
    pub beaten: Beaten,
    /// Its replay, if that could be kept.
    pub replay: Option<ReplayEntry>,
}

/// A saved game or a drawing, read whole.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reopened {
    /// A game in progress.
    Game(Replay),
    /// A drawing.
    Drawing(Arc<OpenedMap>),
    /// A draft: what opens it, and its name.
    Draft(GameSpec, String),
}

impl SaveStore {
    /// Saves of games of these `modes`, in `store`, which is not touched until something is asked for.
    pub fn new(store: impl Store + 'static, modes: Modes) -> Self {
        Self(Outbox::new(Box::new(store), modes))
    }

    /// The modes whose games it can read.
    pub fn modes(&self) -> Modes {
        self.0.modes
    }

    /// Writes whatever has been posted, and whatever the store refused before.
    pub fn flush(&self) {
        self.0.flush();
    }

    /// Whether the store has refused something that it has still not taken.
    pub fn is_behind(&self) -> bool {
        self.0.is_behind()
    }

    /// Sentences for the player about what has gone wrong. Each is given only once.
    pub fn take_notices(&self) -> Vec<Message> {
        hold(&self.0.problems).take()
    }

    /// Saves `game`, which `replay` led to, and makes it the one played last.
    ///
    /// A game that is over is for [`Self::record`]. One with no progress is not worth a place,
    /// unless its map has no seed and may exist nowhere else.
    pub fn post_game(&self, replay: &Replay, game: &dyn Rules) {
        let is_worth_a_place = game.turns() > 0
            || !replay.spec().is_one_level() && replay.is_assisted()
            || replay.spec().setup().map.is_some();
        let snapshot = Snapshot::of(replay, game);
        if is_worth_a_place && replay.can_be_kept() && !snapshot.outcome.ending.is_final() {
            self.0.post(Change::Save(snapshot));
        }
    }

    /// Brings the time of a game's save up to date, if it still has one.
    pub fn post_clock(&self, replay: &Replay, game: &dyn Rules) {
        self.0.post(Change::Clock(Snapshot::of(replay, game)));
    }

    /// Saves a drawing, and makes it the thing worked on last.
    pub fn post_drawing(&self, session: &DrawingSession, map: &Map) {
        if formats::can_pack(map.grid.size()) {
            self.0
                .post(Change::Draw(session.clone(), Drawing::Map(map.clone())));
        } else {
            hold(&self.0.problems).raise(Problem::TooLarge);
        }
    }

    /// Saves the draft that `spec` opens, which looks like `map`, and makes it the thing worked on last.
    pub fn post_draft(&self, session: &DrawingSession, spec: &GameSpec, map: &Map) {
        let file = DrawingFile::new(map, Content::Link(link::write(spec)));
        self.0
            .post(Change::Draw(session.clone(), Drawing::Draft(file)));
    }

    /// Notes that the player has been shown the way through this maze.
    pub fn post_help(&self, spec: &GameSpec, aid: Aid) {
        if let Some(map) = MapKey::of(spec, aid) {
            self.0.post(Change::Help(vec![map]));
        }
    }

    /// Keeps the changes that led from `before` to `after`, beside any that another window made.
    pub fn post_settings(&self, before: &Settings, after: &Settings) {
        self.0.post(Change::Settings {
            before: before.clone(),
            after: after.clone(),
        });
    }

    /// Every game in progress and every drawing, from the one worked on last.
    pub fn listings(&self) -> Vec<Listing> {
        self.0.read(|access| {
            let entries = access.entries_latest_first().into_iter();
            entries.filter_map(|id| access.listing(id)).collect()
        })
    }

    /// The game or drawing in this entry, unless it has gone.
    pub fn open(&self, id: &EntryId) -> Option<Reopened> {
        self.0.read(|access| {
            if !id.is_drawing() {
                return access.load(&id.0).map(Reopened::Game);
            }
            let DrawingFile { name, content, .. } = access.load(&id.0)?;
            Some(match content {
                Content::Packed(packed) => {
                    Reopened::Drawing(OpenedMap::unpack(&packed, name).ok()?)
                }
                Content::Link(query) => {
                    Reopened::Draft(link::read(self.modes(), &query).ok()??, name)
                }
            })
        })
    }

    /// The saved try at this game that has come furthest.
    pub fn furthest(&self, spec: &GameSpec) -> Option<EntryId> {
        let tries = self.0.read(|access| access.report(access.tries(spec)))?;
        let progress = |file: &ReplayFile| {
            file.actions
                .bytes()
                .filter(|byte| !byte.is_ascii_digit())
                .count()
        };
        let furthest = tries
            .into_iter()
            .max_by_key(|(_, found)| progress(&found.document));
        furthest.map(|(id, _)| id)
    }

    /// The entry that holds what is on screen, if it has one.
    pub fn bookmark(&self) -> Option<EntryId> {
        hold(&self.0.bookmark).clone()
    }

    /// Says which entry has come on screen. Saving moves the bookmark by itself.
    pub fn set_bookmark(&self, id: Option<EntryId>) {
        self.flush();
        *hold(&self.0.bookmark) = id;
    }

    /// The bookmarked entry, if another window has played on in it from where `replay` stands.
    /// It writes nothing and waits for nobody, so it can be asked before a move.
    pub fn overtaken(&self, replay: &Replay) -> Option<EntryId> {
        let id = self.bookmark()?;
        let stored = ReplayFile::decode(&self.0.store.read(&id.0).ok()??).ok()?;
        let further = stored.actions.strip_prefix(replay.actions_text())?;
        (!further.is_empty()).then_some(id)
    }

    /// Gives a save or a drawing another name.
    pub fn rename(&self, id: &EntryId, name: &str) {
        self.0.post(Change::Rename(id.clone(), name.into()));
        self.flush();
    }

    /// Removes a save or a drawing for good.
    pub fn delete(&self, id: &EntryId) {
        self.0.remove(id);
    }

    /// Sets aside, with a notice, a save that [`Playback`](crate::session::replay::Playback) found inconsistent.
    pub fn reject(&self, id: &EntryId) {
        self.0.access(|access, _| {
            if let Some(Some(found)) = access.report(access.find::<ReplayFile>(&id.0)) {
                access.report(access.set_aside(&id.0, &found));
                access.raise(Problem::Inconsistent);
            }
        });
    }

    /// Enters a game that has ended into the records, keeps its replay and drops its save.
    ///
    /// A game that has been won is entered and stays saved, since it may go on; record it again if
    /// the player loses later. An unfinished game is left alone.
    pub fn record(&self, replay: &Replay, game: &dyn Rules) -> Recorded {
        let snapshot = Snapshot::of(replay, game);
        let ending = snapshot.outcome.ending;
        if ending == Ending::Unfinished || !replay.can_be_kept() {
            return Recorded::default();
        }
        let ghost = self.ghost(replay.spec()).filter(|_| !replay.is_assisted());
        let beaten = Beaten {
            ghost: ghost.is_some_and(|ghost| replay.elapsed() < ghost.elapsed()),
            ..self.enter(replay, game)
        };
        // The save goes before the replay comes, to make room in a store that is nearly full.
        self.0.post(match ending.is_final() {
            true => Change::Discard(replay.clone()),
            false => Change::Save(snapshot.clone()),
        });
        self.0
            .post(Change::ListReplay(snapshot, Arrival::JustPlayed));
        let replay = self.0.read(|access| {
            let (latest, _) = access.recent_replays().into_iter().next()?;
            access.replay(&latest)?.continues(replay).then_some(latest)
        });
        Recorded { beaten, replay }
    }

    /// Drops the save of a run that the player has ended early, and enters its score so far.
    pub fn give_up(&self, replay: &Replay, game: &dyn Rules) -> Recorded {
        let has_score = !replay.spec().is_one_level() && game.turns() > 0;
        let beaten = if has_score {
            self.enter(replay, game)
        } else {
            Beaten::default()
        };
        self.0.post(Change::Discard(replay.clone()));
        self.flush();
        Recorded {
            beaten,
            replay: None,
        }
    }

    fn enter(&self, replay: &Replay, game: &dyn Rules) -> Beaten {
        let (spec, assisted) = (replay.spec(), replay.is_assisted());
        let Some(result) = spec.mode().result(spec.setup(), game, replay.elapsed()) else {
            return Beaten::default();
        };
        let beaten = self.records().enter(&result, assisted, u32::saturating_add);
        self.0
            .post(Change::Enter(result, assisted, u32::saturating_add));
        beaten
    }

    /// The best results so far.
    pub fn records(&self) -> Records {
        self.0.read(|access| access.single())
    }

    /// Whether the player has been shown the way through this maze, in any try.
    pub fn was_helped(&self, spec: &GameSpec, aid: Aid) -> bool {
        MapKey::of(spec, aid).is_some_and(|map| {
            self.0
                .read(|access| access.single::<Helped>().0.contains(&map))
        })
    }

    /// The replays of the latest games to end, newest first. There are at most twenty.
    pub fn recent_replays(&self) -> Vec<(ReplayEntry, Summary)> {
        self.0.read(|access| access.recent_replays())
    }

    /// The replay itself, unless it has gone or is damaged.
    pub fn replay(&self, entry: &ReplayEntry) -> Option<Replay> {
        self.0.read(|access| access.replay(entry))
    }

    /// The fastest unassisted run of this very maze or Daily.
    pub fn ghost(&self, spec: &GameSpec) -> Option<Replay> {
        self.0.read(|access| access.ghost(spec))
    }

    /// The settings last saved, or else the defaults.
    pub fn settings(&self) -> Settings {
        let mut settings: Settings = self.0.read(|access| access.single());
        settings.volume_percent = settings.volume_percent.min(100);
        settings
    }

    /// Everything, as the text of one file. It includes what the store has refused.
    pub fn back_up(&self) -> Result<String, Message> {
        self.0.read(|access| access.back_up())
    }

    /// Adds what a backup holds to what is here.
    pub fn restore(&self, backup: &str) -> Result<(), Message> {
        let changes = self
            .0
            .read(|access| access.plan_restore(backup))
            .map_err(|cause| cause.message())?;
        changes.into_iter().for_each(|change| self.0.post(change));
        self.flush();
        Ok(())
    }
}
