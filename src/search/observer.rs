//! What can be seen of a search at work.

use crate::map::{Keys, Pos};

/// Watches a search, whose places are tiles or cells. `()` watches nothing and costs nothing.
pub trait Observer<P = Pos> {
    /// `pos` joined the open set by a step from `parent`. A tile that is still open is reported
    /// again when it takes a new parent.
    fn opened(&mut self, _pos: P, _parent: P) {}

    /// `pos` was expanded. This happens at most once a tile for each set of keys brought to it.
    fn closed(&mut self, _pos: P) {}

    /// The reports that follow are about a walker who brings these keys to the tile.
    fn holding(&mut self, _keys: Keys) {}
}

impl<P> Observer<P> for () {}
