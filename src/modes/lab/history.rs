//! The edits that can be undone and redone.

use std::collections::VecDeque;

use crate::map::{Map, Pos, Tile};

/// Older edits are forgotten when all of them together take more.
const MOST_BYTES: usize = 16 << 20;

/// What to put back. Applying an edit yields the one that reverses it.
pub(super) enum Edit {
    /// Tiles to restore, last first, and where the start and the goal were.
    Stroke(Vec<(Pos, Tile)>, [Pos; 2]),
    /// A whole map to restore.
    Swap(Map),
}

impl Edit {
    fn bytes(&self) -> usize {
        match self {
            Self::Stroke(tiles, _) => size_of_val(tiles.as_slice()),
            Self::Swap(map) => map.grid.size().area(),
        }
    }
}

#[derive(Default)]
pub(super) struct History {
    pub undos: VecDeque<Edit>,
    pub redos: Vec<Edit>,
    /// Whether undoing everything no longer leads back to the generated map.
    pub has_forgotten: bool,
}

impl History {
    /// Adds the way to undo a new edit.
    pub fn record(&mut self, undo: Edit) {
        self.redos.clear();
        let mut bytes = undo.bytes() + self.undos.iter().map(Edit::bytes).sum::<usize>();
        while bytes > MOST_BYTES
            && let Some(oldest) = self.undos.pop_front()
        {
            bytes -= oldest.bytes();
            self.has_forgotten = true;
        }
        self.undos.push_back(undo);
    }
}
