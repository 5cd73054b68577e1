//! Saved games and drawings as a list shows them, and their names.

use super::access::Access;
use super::drawings::DrawingFile;
use super::order::EntryId;
use super::problems::Problem;
use super::saves::text_of;
use crate::map::Size;
use crate::session::replay::{ReplayFile, Summary};
use crate::session::thumbnail::Thumbnail;

/// A saved game or a drawing, read without making its map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Its entry.
    pub id: EntryId,
    /// What the player has called it, or its file's name.
    pub name: Option<String>,
    /// What it is.
    pub work: Work,
    /// What it looks like. A save from release 1.0 has none until it is opened.
    pub thumbnail: Option<Thumbnail>,
}

/// Something that a player would be sorry to lose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Work {
    /// A game in progress.
    Game(Summary),
    /// A drawing of this size.
    Drawing(Size),
}

impl Access<'_> {
    pub(super) fn listing(&self, id: EntryId) -> Option<Listing> {
        if id.is_drawing() {
            let DrawingFile {
                name,
                size: [width, height],
                thumbnail,
                ..
            } = self.load(&id.0)?;
            let work = Work::Drawing(Size::new(width, height));
            return Some(Listing {
                id,
                name: Some(name),
                work,
                thumbnail: Some(thumbnail),
            });
        }
        let file: ReplayFile = self.load(&id.0)?;
        Some(Listing {
            id,
            work: Work::Game(Summary::of_file(self.modes, &file)?),
            name: file.name.or(file.opened.map(|opened| opened.name)),
            thumbnail: file.thumbnail,
        })
    }

    pub(super) fn rename(&self, id: &EntryId, name: &str) -> Result<(), Problem> {
        if id.is_drawing() {
            let Some(old) = self.find::<DrawingFile>(&id.0)? else {
                return Ok(());
            };
            let renamed = DrawingFile {
                name: name.into(),
                ..old.document.clone()
            };
            return self.replace(&id.0, Some(&old), &renamed.encode());
        }
        let Some(old) = self.find::<ReplayFile>(&id.0)? else {
            return Ok(());
        };
        let renamed = ReplayFile {
            name: Some(name.into()),
            ..old.document.clone()
        };
        self.replace(&id.0, Some(&old), &text_of(&renamed)?)
    }
}
