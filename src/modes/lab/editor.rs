//! Changing a map so that it stays one: walled in, with both its ends, and with a key for each lock.

use strum::{IntoStaticStr, VariantArray};

use super::{
    history::{Edit, History},
    landmarks::Landmarks,
};
use crate::{
    generate::open_chamber,
    map::ground_under,
    map::{Key, Map, Pos, Size, Tile},
};

/// What can be painted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Brush {
    /// Walls.
    #[default]
    Wall,
    /// Terrain that costs 2.
    Grass,
    /// Terrain that costs 5.
    Mud,
    /// Terrain that costs 9.
    Water,
}

impl Brush {
    /// Every brush, in the order of their buttons.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The tile that it paints.
    pub const fn tile(self) -> Tile {
        match self {
            Self::Wall => Tile::Wall,
            Self::Grass => Tile::Cost2,
            Self::Mud => Tile::Cost5,
            Self::Water => Tile::Cost9,
        }
    }
}

/// What a drag does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Builds walls. One over a key or a lock takes the other of the pair away too.
    Wall,
    /// Removes walls, except the border.
    Erase,
    /// Lays this terrain on open ground.
    Terrain(Tile),
    /// Makes terrain plain floor again.
    Smooth,
    /// Moves the start to open ground, which a file may have in its border too.
    Start,
    /// Moves the goal to open ground.
    Goal,
}

pub(super) struct Editor {
    map: Map,
    /// Keys and locks are removed and put back, but never moved, so this stays true.
    landmarks: Landmarks,
    /// What the unfinished stroke has painted over.
    stroke: Vec<(Pos, Tile)>,
    /// The start and the goal before that stroke.
    ends_before: [Pos; 2],
    history: History,
    revision: u64,
}

impl Editor {
    pub fn new(map: Map, landmarks: Landmarks) -> Self {
        Self {
            ends_before: [map.entrance, map.exit],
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
            Tool::Terrain(tile) => line.for_each(|pos| self.lay(pos, tile)),
            Tool::Smooth => line.for_each(|pos| self.smooth(pos)),
            Tool::Start => {
                self.map.entrance = self.move_end(self.map.entrance, Tile::Entrance, line)
            }
            Tool::Goal => self.map.exit = self.move_end(self.map.exit, Tile::Exit, line),
        }
    }

    pub fn end_stroke(&mut self) {
        if !self.stroke.is_empty() {
            let undo = self.take_stroke();
            self.history.record(undo);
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

    fn ends(&self) -> [Pos; 2] {
        [self.map.entrance, self.map.exit]
    }

    fn take_stroke(&mut self) -> Edit {
        Edit::Stroke(std::mem::take(&mut self.stroke), self.ends_before)
    }

    fn apply(&mut self, edit: Edit) -> Edit {
        match edit {
            Edit::Stroke(tiles, ends) => {
                for (pos, tile) in tiles.into_iter().rev() {
                    self.set(pos, tile);
                }
                [self.map.entrance, self.map.exit] = ends;
                self.take_stroke()
            }
            Edit::Swap(map) => {
                self.revision += 1;
                Edit::Swap(std::mem::replace(&mut self.map, map))
            }
        }
    }

    fn set(&mut self, pos: Pos, tile: Tile) {
        if self.stroke.is_empty() {
            self.ends_before = self.ends();
        }
        self.stroke.push((pos, self.map.grid.get(pos)));
        self.map.grid.set(pos, tile);
        self.revision += 1;
    }

    /// Makes `pos` plain ground: room floor beside a room, and corridor elsewhere.
    fn clear(&mut self, pos: Pos) {
        self.set(pos, ground_under(&self.map.grid, pos));
    }

    fn build_wall(&mut self, pos: Pos) {
        let tile = self.map.grid.get(pos);
        if !tile.is_walkable() || self.ends().contains(&pos) {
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

    fn lay(&mut self, pos: Pos, terrain: Tile) {
        let tile = self.map.grid.get(pos);
        if tile.is_ground() && tile != terrain && !self.ends().contains(&pos) {
            self.set(pos, terrain);
        }
    }

    fn smooth(&mut self, pos: Pos) {
        if self.map.grid.get(pos).is_terrain() && !self.ends().contains(&pos) {
            self.clear(pos);
        }
    }

    /// Gives the last tile of `line` that can take the end at `old`, and moves its `marker` there.
    /// Terrain is left unmarked, so that it keeps its cost.
    fn move_end(&mut self, old: Pos, marker: Tile, line: impl Iterator<Item = Pos>) -> Pos {
        let is_free = |&pos: &Pos| {
            pos == old || self.map.grid.get(pos).is_ground() && !self.ends().contains(&pos)
        };
        let new = line.filter(is_free).last().unwrap_or(old);
        if new != old {
            if self.map.grid.get(old) == marker {
                self.clear(old);
            }
            let ground = self.map.grid.get(new);
            self.set(new, if ground.is_terrain() { ground } else { marker });
        }
        new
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
