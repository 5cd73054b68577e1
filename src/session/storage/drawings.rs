//! What players have drawn, with or without a route: maps, and drafts that only one mode can read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::access::{Access, Document, Found};
use super::order::{DRAWING_PREFIX, EntryId, SUFFIX};
use super::problems::Problem;
use crate::formats;
use crate::generate::Seed;
use crate::map::Map;
use crate::rules::{Modes, OpenedMap};
use crate::session::envelope::{Envelope, EnvelopeError};
use crate::session::thumbnail::Thumbnail;
use crate::session::{GameSpec, link};

const ENVELOPE: Envelope = Envelope {
    kind: "drawing",
    version: 1,
};

/// One spell of painting in one window. Each writes to an entry of its own, so no window can
/// paint over another's work.
#[derive(Clone, Debug)]
pub struct DrawingSession {
    pub(super) id: EntryId,
    name: String,
    /// A drawing that is still just this is taken over, so that going on with it makes no copy.
    original: Option<Content>,
}

impl DrawingSession {
    /// Starts a drawing called `name`, or goes on with `original` if that is one.
    pub fn new(name: &str, original: Option<Arc<OpenedMap>>) -> Self {
        Self::from(
            name,
            original.and_then(|map| Some(Content::Packed(map.packed()?.into()))),
        )
    }

    /// Goes on with the draft called `name` that `original` opens, or starts one from it.
    pub fn of_draft(name: &str, original: &GameSpec) -> Self {
        Self::from(name, Some(Content::Link(link::write(original))))
    }

    pub(super) fn from(name: &str, original: Option<Content>) -> Self {
        let number = [(); 2].map(|()| Seed::fresh().to_string()).join("-");
        Self {
            id: EntryId(format!("{DRAWING_PREFIX}{number}{SUFFIX}")),
            name: name.into(),
            original,
        }
    }

    /// The entry that it writes to.
    pub fn id(&self) -> &EntryId {
        &self.id
    }
}

/// A drawing, as it waits to be written.
pub(super) enum Drawing {
    /// It is packed later, away from the frame.
    Map(Map),
    Draft(DrawingFile),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Content {
    Packed(String),
    /// The query string that opens a draft.
    Link(String),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct DrawingFile {
    pub name: String,
    pub size: [u32; 2],
    pub thumbnail: Thumbnail,
    #[serde(flatten)]
    pub content: Content,
}

impl Document for DrawingFile {
    const KIND: &'static str = "drawing";

    fn decode(_: Modes, text: &str) -> Result<Self, EnvelopeError> {
        ENVELOPE.open(text)
    }
}

impl DrawingFile {
    /// A file with no name yet, for `content` that looks like `map`.
    pub fn new(map: &Map, content: Content) -> Self {
        let size = map.grid.size();
        Self {
            name: String::new(),
            size: [size.width, size.height],
            thumbnail: Thumbnail::of_map(map),
            content,
        }
    }

    pub fn encode(&self) -> String {
        ENVELOPE.close(self)
    }
}

impl Access<'_> {
    pub(super) fn save_drawing(
        &self,
        session: &DrawingSession,
        drawing: &Drawing,
    ) -> Result<(), Problem> {
        let old = self.find::<DrawingFile>(&session.id.0)?;
        let taken_over = match (&old, &session.original) {
            (None, Some(original)) => self.find_drawing(&session.name, original)?,
            _ => None,
        };
        let mut file = match drawing {
            Drawing::Map(map) => DrawingFile::new(map, Content::Packed(formats::pack(map))),
            Drawing::Draft(file) => file.clone(),
        };
        file.name
            .clone_from(old.as_ref().map_or(&session.name, |old| &old.document.name));
        self.replace(&session.id.0, old.as_ref(), &file.encode())?;
        taken_over.map_or(Ok(()), |id| self.remove(&id.0))?;
        self.put_first(&session.id)
    }

    /// The drawing that has this name and these tiles.
    pub(super) fn find_drawing(
        &self,
        name: &str,
        content: &Content,
    ) -> Result<Option<EntryId>, Problem> {
        for id in self.entries()?.into_iter().filter(EntryId::is_drawing) {
            if let Some(Found { document, .. }) = self.find_usable::<DrawingFile>(&id.0)?
                && document.name == name
                && document.content == *content
            {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }
}
