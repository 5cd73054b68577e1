//! Games in progress. Maze, Daily and a map with no seed have a slot each, and every Descent or
//! Endless journey has its own.

use serde::{Deserialize, Serialize};

use super::Library;
use super::notices::Notice;
use super::visit::{Document, Found, Single, Visit};
use crate::launch::Launch;
use crate::replay::{Heading, Outcome, Replay};
use crate::seal::{MAX_BYTES, Seal, SealError};

const PREFIX: &str = "save-";
const SUFFIX: &str = ".clew";
/// Older runs stay in the store, and come back into the list as these end.
const MOST_LISTED: usize = 8;

impl Document for Replay {
    const NOUN: &'static str = "saved game";

    fn decode(text: &str) -> Result<Self, SealError> {
        Self::decode(text)
    }
}

impl Document for Heading {
    const NOUN: &'static str = Replay::NOUN;

    fn decode(text: &str) -> Result<Self, SealError> {
        Self::decode(text)
    }
}

/// The slots, from the one played last. It only sorts them, so losing it loses no game.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Order(Vec<String>);

impl Single for Order {
    const NOUN: &'static str = "list of saved games";
    const SEAL: Seal = Seal {
        kind: "order",
        version: 1,
    };
}

fn slot_of(launch: &Launch) -> String {
    match launch {
        Launch::Descent(seed) => format!("{PREFIX}descent-{}{SUFFIX}", seed.derive(seed)),
        Launch::Endless(seed) => format!("{PREFIX}endless-{}{SUFFIX}", seed.derive(seed)),
        // Its tiles may exist nowhere else, so starting an ordinary maze must not replace it.
        Launch::Opened { .. } => format!("{PREFIX}opened{SUFFIX}"),
        Launch::Daily(_) => format!("{PREFIX}daily{SUFFIX}"),
        _ => format!("{PREFIX}maze{SUFFIX}"),
    }
}

/// The text of a replay, unless it is one that could not be read back.
pub(super) fn text_of(replay: &Replay, outcome: Outcome) -> Result<String, Notice> {
    let text = (!replay.is_too_long()).then(|| replay.encode(outcome));
    text.filter(|text| text.len() <= MAX_BYTES)
        .ok_or(Notice::TooLong)
}

impl Library {
    /// Saves `replay`, whose actions led to `outcome`, and makes it the one played last.
    ///
    /// A game with no action yet replaces only a save of itself, so merely opening one costs no
    /// other its slot. The exception is a map with no seed, which would otherwise be lost.
    /// A game that is over is not saved: it is for [`Self::record`].
    pub fn save(&self, replay: &Replay, outcome: Outcome) {
        if !outcome.ending.is_final() {
            let visit = self.visit();
            visit.report(visit.save(replay, outcome));
        }
    }

    /// The games that can be continued, from the one played last. There are at most eight.
    pub fn games_in_progress(&self) -> Vec<Replay> {
        let visit = self.visit();
        let mut slots = visit.report(visit.slots()).unwrap_or_default();
        let Order(order) = visit.single();
        let rank = |slot: &String| order.iter().position(|played| played == slot);
        slots.sort_by_cached_key(|slot| (rank(slot).unwrap_or(usize::MAX), slot.clone()));
        let games = slots.iter().filter_map(|slot| visit.load(slot));
        games.take(MOST_LISTED).collect()
    }

    /// The save of this very game. Continue it rather than start afresh, which would replace it.
    pub fn saved(&self, launch: &Launch) -> Option<Replay> {
        let visit = self.visit();
        Some(visit.report(visit.find_save(launch))??.document)
    }

    /// Sets aside, with a notice, a save that [`Playback`](crate::replay::Playback) found inconsistent.
    pub fn reject(&self, launch: &Launch) {
        let visit = self.visit();
        if let Some(Some(found)) = visit.report(visit.find_save(launch)) {
            visit.report(visit.set_aside(&slot_of(launch), &found));
            visit.raise(Notice::Inconsistent);
        }
    }
}

impl Visit<'_> {
    pub(super) fn save(&self, replay: &Replay, outcome: Outcome) -> Result<(), Notice> {
        let slot = slot_of(replay.launch());
        let old = self.find::<Heading>(&slot)?;
        let is_resaved = old
            .as_ref()
            .is_some_and(|old| old.document.is_of(replay.launch()));
        let has_no_seed = matches!(replay.launch(), Launch::Opened { .. });
        if replay.action_count() == 0 && !is_resaved && !has_no_seed {
            return Ok(());
        }
        self.replace(&slot, old.as_ref(), &text_of(replay, outcome)?)?;
        let slots = self.slots()?;
        self.update(|Order(order)| {
            order.retain(|other| *other != slot && slots.contains(other));
            order.insert(0, slot);
        })
    }

    pub(super) fn discard(&self, launch: &Launch) -> Result<(), Notice> {
        match self.find_save(launch)? {
            Some(_) => self.remove(&slot_of(launch)),
            None => Ok(()),
        }
    }

    /// Another maze, or another day's Daily, may be in the slot.
    fn find_save(&self, launch: &Launch) -> Result<Option<Found<Replay>>, Notice> {
        let found = self.find::<Replay>(&slot_of(launch))?;
        Ok(found.filter(|found| found.document.launch() == launch))
    }

    fn slots(&self) -> Result<Vec<String>, Notice> {
        let mut names = self.store.list()?;
        names.retain(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        Ok(names)
    }
}
