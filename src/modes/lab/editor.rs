//! Changing a map so that it stays one: walled in, with both its ends, and with a key for each lock.

use super::{
    history::{Edit, History},
    landmarks::Landmarks,
};
use crate::{
    generate::open_chamber,
    map::ground_under,
    map::{Key, Map, Pos, Size, Tile},
};

/// What a drag does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Builds walls. One over a key or a lock takes the other of the pair away too.
    Wall,
    /// Removes walls, except the border.
    Erase,
    /// Moves the start to plain floor, which a file may have in its border too.
    Start,
    /// Moves the goal to plain floor.
    Goal,
}

pub(super) struct Editor {
    map: Map,
    /// Keys and locks are removed and put back, but never moved, so this stays true.
    landmarks: Landmarks,
    /// What the unfinished stroke has painted over.
    stroke: Vec<(Pos, Tile)>,
    history: History,
    revision: u64,
}

impl Editor {
    pub fn new(map: Map, landmarks: Landmarks) -> Self {
        Self {
            map,
            landmarks,
            stroke: Vec::new(),
            history: History::default(),
            revision: 0,
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_edited(&self) -> bool {
        !self.stroke.is_empty() || !self.history.undos.is_empty() || self.history.has_forgotten
    }

    pub fn drag(&mut self, tool: Tool, from: Pos, to: Pos) {
        let size = self.map.grid.size();
        // The border cannot be painted, so it stands in for everything outside.
        let [from, to] = [from, to].map(|pos| {
            Pos::new(
                pos.x.clamp(0, size.width as i32 - 1),
                pos.y.clamp(0, size.height as i32 - 1),
            )
        });
        let line = line(from, to);
        let is_inside = |&pos: &Pos| size.encloses(pos);
        match tool {
            Tool::Wall => line.filter(is_inside).for_each(|pos| self.build_wall(pos)),
            Tool::Erase => line.filter(is_inside).for_each(|pos| self.erase(pos)),
            Tool::Start => self.move_end(self.map.entrance, line),
            Tool::Goal => self.move_end(self.map.exit, line),
        }
    }

    pub fn end_stroke(&mut self) {
        if !self.stroke.is_empty() {
            self.history
                .record(Edit::Stroke(std::mem::take(&mut self.stroke)));
        }
    }

    /// Replaces the map with open ground, its ends apart on the middle row.
    pub fn blank(&mut self) {
        self.end_stroke();
        // A file may hold a map too small to have an inside.
        let Size { width, height } = self.map.grid.size();
        let size = Size::new(width.max(5), height.max(5));
        let (inset, middle) = (size.width as i32 / 4, size.height as i32 / 2);
        let mut blank = Map {
            grid: open_chamber(size),
            entrance: Pos::new(inset, middle),
            exit: Pos::new(size.width as i32 - 1 - inset, middle),
        };
        blank.grid.set(blank.entrance, Tile::Entrance);
        blank.grid.set(blank.exit, Tile::Exit);
        if blank != self.map {
            let undo = self.apply(Edit::Swap(blank));
            self.history.record(undo);
        }
    }

    pub fn undo(&mut self) {
        self.end_stroke();
        if let Some(undo) = self.history.undos.pop_back() {
            let redo = self.apply(undo);
            self.history.redos.push(redo);
        }
    }

    pub fn redo(&mut self) {
        self.end_stroke();
        if let Some(redo) = self.history.redos.pop() {
            let undo = self.apply(redo);
            self.history.undos.push_back(undo);
        }
    }

    fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Stroke(tiles) => {
                for (pos, tile) in tiles.into_iter().rev() {
                    self.set(pos, tile);
                }
                Edit::Stroke(std::mem::take(&mut self.stroke))
            }
            Edit::Swap(map) => {
                self.revision += 1;
                Edit::Swap(std::mem::replace(&mut self.map, map))
            }
        }
    }

    fn set(&mut self, pos: Pos, tile: Tile) {
        self.stroke.push((pos, self.map.grid.get(pos)));
        self.map.grid.set(pos, tile);
        self.revision += 1;
        match tile {
            Tile::Entrance => self.map.entrance = pos,
            Tile::Exit => self.map.exit = pos,
            _ => {}
        }
    }

    /// Makes `pos` plain ground: room floor beside a room, and corridor elsewhere.
    fn clear(&mut self, pos: Pos) {
        self.set(pos, ground_under(&self.map.grid, pos));
    }

    fn build_wall(&mut self, pos: Pos) {
        let tile = self.map.grid.get(pos);
        if !tile.is_walkable() || matches!(tile, Tile::Entrance | Tile::Exit) {
            return;
        }
        self.set(pos, Tile::Wall);
        let partner = tile.key().map(Key::lock).or(tile.lock().map(Key::tile));
        if let Some(pos) = partner.and_then(|tile| self.landmarks.find(&self.map.grid, tile)) {
            self.clear(pos);
        }
    }

    fn erase(&mut self, pos: Pos) {
        if self.map.grid.get(pos).is_walkable() {
            return;
        }
        self.clear(pos);
        for near in pos.around() {
            if self.map.grid.get(near) == Tile::Earth {
                self.set(near, Tile::Wall);
            }
        }
    }

    /// Moves the end at `old` to the last tile of `line` that can take it.
    fn move_end(&mut self, old: Pos, line: impl Iterator<Item = Pos>) {
        let is_free = |&pos: &Pos| {
            pos == old || matches!(self.map.grid.get(pos), Tile::Floor | Tile::Corridor)
        };
        if let Some(new) = line.filter(is_free).last().filter(|&new| new != old) {
            let end = self.map.grid.get(old);
            self.clear(old);
            self.set(new, end);
        }
    }
}

/// The tiles from `from` to `to`. It takes no diagonal steps, so an erased line can be walked.
fn line(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    std::iter::successors(Some(from), move |&pos| {
        let (across, down) = ((pos.x - from.x).abs(), (pos.y - from.y).abs());
        let lags_across = (2 * across + 1) * dy.abs() < (2 * down + 1) * dx.abs();
        (pos != to).then(|| {
            if lags_across {
                pos.offset(dx.signum(), 0)
            } else {
                pos.offset(0, dy.signum())
            }
        })
    })
}
