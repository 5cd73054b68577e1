//! Editing the Lab's map, and taking it away to play.

use std::{sync::Arc, task::Poll};

use super::{Brush, EditCount, Lab, Tool, View, editor::Editor};
use crate::{
    generate::MapOptions,
    map::{Map, Pos},
    msg,
    rules::OpenedMap,
    text::Message,
};

/// The Lab's map, ready for Maze mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Playable {
    /// It has not been edited, so these options make it.
    Generated(MapOptions),
    /// It came from this file, and its cells are not square.
    Opened(Arc<OpenedMap>),
    /// It has been edited, or came from a file.
    Edited {
        /// A copy of it.
        map: Map,
    },
}

/// Edits do nothing in [`View::Carve`], or before the map is made.
impl Lab {
    /// What a drag paints with.
    pub fn brush(&self) -> Brush {
        self.brush
    }

    /// Chooses it.
    pub fn set_brush(&mut self, brush: Brush) {
        self.brush = brush;
    }

    /// The tool that a drag from `pos` most likely means: it moves an end, paints, or takes away what it would paint.
    pub fn tool_at(&self, pos: Pos) -> Tool {
        let tile = self.grid().get(pos);
        match self.brush {
            _ if self.start() == Some(pos) => Tool::Start,
            _ if self.goal() == Some(pos) => Tool::Goal,
            Brush::Wall if tile.is_walkable() => Tool::Wall,
            Brush::Wall => Tool::Erase,
            terrain if tile == terrain.tile() => Tool::Smooth,
            terrain => Tool::Terrain(terrain.tile()),
        }
    }

    /// Uses `tool` on the line between two positions, which may be equal or off the map. It adds to
    /// the present stroke.
    pub fn drag(&mut self, tool: Tool, from: Pos, to: Pos) {
        self.edit(|editor| editor.drag(tool, from, to));
    }

    /// Ends the stroke, which [`Self::undo`] then takes back whole.
    pub fn end_stroke(&mut self) {
        self.working.edit(Editor::end_stroke);
    }

    /// Clears everything inside the border, and puts the ends on the middle row. It can be undone.
    pub fn blank(&mut self) {
        let before = self.edits.all;
        self.edit(Editor::blank);
        self.edits.blanks += self.edits.all - before;
    }

    /// Takes back the last stroke.
    pub fn undo(&mut self) {
        self.edit(Editor::undo);
    }

    /// Makes the last undone stroke again.
    pub fn redo(&mut self) {
        self.edit(Editor::redo);
    }

    /// Whether the map has edits, which its options do not hold.
    pub fn is_edited(&self) -> bool {
        self.working.editor().is_some_and(Editor::is_edited)
    }

    /// Whether its options make the map, as they do not for a file's or an edited one.
    pub fn is_generated(&self) -> bool {
        !self.is_edited() && self.setup.opened.is_none()
    }

    /// How often the map has been changed.
    pub fn edits(&self) -> EditCount {
        self.edits
    }

    /// The map to play. It copies an edited one, so call it on a click and not every frame.
    pub fn playable(&self) -> Result<Playable, Message> {
        let Some(map) = self.working.map().filter(|_| !self.is_generated()) else {
            return Ok(Playable::Generated(self.setup.options.clone()));
        };
        match self.working.par() {
            Poll::Pending => Err(msg!("lab-route-still-being")),
            Poll::Ready(None) => Err(msg!("lab-there-no-route")),
            Poll::Ready(Some(_))
                if let Some(opened) =
                    self.setup.opened.clone().filter(|_| self.setup.is_shaped()) =>
            {
                Ok(Playable::Opened(opened))
            }
            Poll::Ready(Some(_)) => Ok(Playable::Edited { map: map.clone() }),
        }
    }

    fn edit(&mut self, edit: impl FnOnce(&mut Editor)) {
        let is_editable = self.view != View::Carve && self.views().contains(&View::Edit);
        if is_editable && self.working.edit(edit) {
            self.edits.all += 1;
            self.grid_revision += 1;
            self.rewind();
        }
    }
}
