//! Maps that were painted in the Lab, with or without a route.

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
    original: Option<Arc<OpenedMap>>,
}

impl DrawingSession {
    /// Starts a drawing called `name`, or goes on with `original` if that is one.
    pub fn new(name: &str, original: Option<Arc<OpenedMap>>) -> Self {
        let number = [(); 2].map(|()| Seed::fresh().to_string()).join("-");
        Self {
            id: EntryId(format!("{DRAWING_PREFIX}{number}{SUFFIX}")),
            name: name.into(),
            original,
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct DrawingFile {
    pub name: String,
    pub size: [u32; 2],
    pub thumbnail: Thumbnail,
    pub packed: String,
}

impl Document for DrawingFile {
    const KIND: &'static str = "drawing";

    fn decode(_: Modes, text: &str) -> Result<Self, EnvelopeError> {
        ENVELOPE.open(text)
    }
}

impl DrawingFile {
    pub fn encode(&self) -> String {
        ENVELOPE.close(self)
    }
}

impl Access<'_> {
    pub(super) fn save_drawing(&self, session: &DrawingSession, map: &Map) -> Result<(), Problem> {
        let old = self.find::<DrawingFile>(&session.id.0)?;
        let taken_over = match (&old, &session.original) {
            (None, Some(original)) => self.find_drawing(original.name(), original.packed())?,
            _ => None,
        };
        let size = map.grid.size();
        let file = DrawingFile {
            name: old
                .as_ref()
                .map_or(&session.name, |old| &old.document.name)
                .clone(),
            size: [size.width, size.height],
            thumbnail: Thumbnail::of_map(map),
            packed: formats::pack(map),
        };
        self.replace(&session.id.0, old.as_ref(), &file.encode())?;
        taken_over.map_or(Ok(()), |id| self.remove(&id.0))?;
        self.put_first(&session.id)
    }

    /// The drawing that has this name and these tiles.
    pub(super) fn find_drawing(
        &self,
        name: &str,
        packed: Option<&str>,
    ) -> Result<Option<EntryId>, Problem> {
        for id in self.entries()?.into_iter().filter(EntryId::is_drawing) {
            if let Some(Found { document, .. }) = self.find_usable::<DrawingFile>(&id.0)?
                && document.name == name
                && Some(&*document.packed) == packed
            {
                return Ok(Some(id));
            }
        }
        Ok(None)
    }
}
