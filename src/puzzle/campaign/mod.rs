//! The campaign: its levels in order, and which of them are open.

mod chapters;
mod chart;

pub use chapters::{CHAPTERS, Chapter};
pub use chart::Chart;

use super::level::Level;
use super::tile::Element;
use crate::text::Message;

/// How many unfinished levels of a chapter are open, and how many may be left for later.
pub const OPEN_AT_ONCE: usize = 3;
/// How many levels at the head of a chapter only show what its element does.
const LESSONS: usize = 2;

/// A level's place in the campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stage {
    chapter: usize,
    place: usize,
}

impl Stage {
    /// Every stage, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        CHAPTERS.iter().enumerate().flat_map(|(chapter, listed)| {
            (0..listed.files.len()).map(move |place| Self { chapter, place })
        })
    }

    /// The stage whose [`Self::number`] is `number`.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::all().nth(number.checked_sub(1)?)
    }

    /// The stage whose [`Self::id`] is `id`.
    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|stage| stage.id() == id)
    }

    /// Its number in the whole campaign, from 1.
    pub fn number(self) -> usize {
        Self::all().take_while(|&stage| stage <= self).count()
    }

    /// What to save progress under. Unlike the number, it survives a change of order.
    pub fn id(self) -> &'static str {
        self.chapter().files[self.place].stem
    }

    /// The name of its level.
    pub fn name(self) -> Message {
        Message::of("puzzle-level", self.id())
    }

    /// Which of [`CHAPTERS`] it is in.
    pub fn chapter_index(self) -> usize {
        self.chapter
    }

    /// The chapter that it is in.
    pub fn chapter(self) -> &'static Chapter {
        &CHAPTERS[self.chapter]
    }

    /// The stage after it. The last has none, and finishing it ends the campaign.
    pub fn next(self) -> Option<Self> {
        Self::all().find(|&stage| stage > self)
    }

    /// Whether it is there to teach, and so is not meant to be hard.
    pub fn is_lesson(self) -> bool {
        self.chapter().teaches.is_some() && self.place < LESSONS
    }

    /// Reads its level.
    pub fn level(self) -> Level {
        let level = self.chapter().files[self.place].text.parse();
        level.expect("the tests read every level of the campaign")
    }
}

impl Chapter {
    /// Its name.
    pub fn name(&self) -> Message {
        Message::of("puzzle-chapter", self.teaches.map_or("all", Element::name))
    }

    /// Its stages, in order.
    pub fn stages(&self) -> impl Iterator<Item = Stage> {
        Stage::all().filter(move |stage| stage.chapter().teaches == self.teaches)
    }
}

/// The stages that may be played, in order, among them those that are finished.
///
/// An open chapter offers its first [`OPEN_AT_ONCE`] unfinished levels, but none past an unfinished
/// lesson. The next chapter opens when no more than that many are left, so the hardest can wait.
pub fn open_stages(is_finished: impl Fn(Stage) -> bool) -> Vec<Stage> {
    let mut open: Vec<_> = Stage::all().filter(|&stage| is_finished(stage)).collect();
    for chapter in &CHAPTERS {
        let left: Vec<_> = chapter
            .stages()
            .filter(|&stage| !is_finished(stage))
            .collect();
        let at_a_lesson = left.first().is_some_and(|stage| stage.is_lesson());
        open.extend(left.iter().take(if at_a_lesson { 1 } else { OPEN_AT_ONCE }));
        if at_a_lesson || left.len() > OPEN_AT_ONCE {
            break;
        }
    }
    open.sort();
    open
}
