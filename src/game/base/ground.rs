//! The map as it is laid out to be drawn: once, or twice over for a race.

use std::any::Any;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Screen, Session};
use crate::generate::{Algorithm, MapOptions};
use crate::map::{Grid, Map, Pos, Size};
use crate::rules::{Level, Rules, Sight};
use crate::shape::Maze;

/// Tiles between the two copies.
const GAP: i32 = 2;

/// A map that is shown but not played, such as one that is being carved.
pub trait Exhibited: Any + Send + Sync {
    /// Its tiles as they are now.
    fn grid(&self) -> &Grid;

    /// Whether the session's options make it, as they do not once it has been edited.
    fn is_generated(&self) -> bool {
        true
    }

    /// Whether it is known to have no route.
    fn is_unsolvable(&self) -> bool {
        false
    }

    /// The maze that its tiles are the plan of, if that has cells which are not square.
    fn shape(&self) -> Option<&Maze> {
        None
    }

    /// The generator whose scenery suits it, if none made it.
    fn scenery(&self) -> Option<Algorithm> {
        None
    }

    /// The finished map, if it can be exported.
    fn finished(&self) -> Option<&Map> {
        None
    }
}

/// What is on show in place of a game.
#[derive(Resource, Default)]
pub struct Exhibit {
    /// The thing itself.
    pub shown: Option<Box<dyn Exhibited>>,
    /// Where a second copy of it lies.
    pub panes: Panes,
    /// Whether it is changing by itself, and so needs frames.
    pub is_busy: bool,
}

impl Exhibit {
    /// What is on show, if it is one of these.
    pub fn get<T: Exhibited>(&self) -> Option<&T> {
        (self.shown.as_deref()? as &dyn Any).downcast_ref()
    }

    /// The same, to keep.
    pub fn take<T: Exhibited>(&mut self) -> Option<T> {
        self.get::<T>()?;
        (self.shown.take()? as Box<dyn Any>)
            .downcast()
            .ok()
            .map(|shown| *shown)
    }

    /// The same, to change.
    pub fn get_mut<T: Exhibited>(&mut self) -> Option<&mut T> {
        (self.shown.as_deref_mut()? as &mut dyn Any).downcast_mut()
    }
}

/// The map on screen, whether it is a game's or an exhibit.
#[derive(SystemParam, Deref)]
pub struct ShownMap<'w> {
    #[deref]
    session: Res<'w, Session>,
    exhibit: Res<'w, Exhibit>,
    screen: Res<'w, State<Screen>>,
}

impl ShownMap<'_> {
    /// The tiles to draw, if there are any yet.
    pub fn ground(&self) -> Option<Ground<'_>> {
        let (game, level) = (self.game(), self.level());
        let grid = level
            .map(Level::grid)
            .or_else(|| Some(self.exhibit.shown.as_ref()?.grid()))?;
        Some(Ground {
            shape: self.shape(),
            grid,
            level,
            panes: self.exhibit.panes,
            game,
            algorithm: self.scenery(),
        })
    }

    /// The maze to draw in place of the tiles, if its cells are not square.
    pub fn shape(&self) -> Option<&Maze> {
        self.session
            .shape()
            .or_else(|| self.exhibit.shown.as_ref()?.shape())
    }

    /// The generator whose scenery the map has. Sandstone's walls suit one of any shape.
    pub fn scenery(&self) -> Algorithm {
        let chosen = self
            .game()
            .and_then(Rules::scenery)
            .or_else(|| self.exhibit.shown.as_ref()?.scenery());
        chosen
            .or(self.options().map(MapOptions::algorithm))
            .unwrap_or(Algorithm::Division)
    }

    /// The fog to draw over it. The debrief lifts it.
    pub fn fog(&self) -> Option<&Sight> {
        self.level()?
            .sight()
            .filter(|_| *self.screen != Screen::Debrief)
    }
}

/// The tiles to draw, and the player's marks on them.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    /// One copy of the tiles.
    pub grid: &'a Grid,
    /// The maze that they are the plan of, if its cells are not square.
    pub shape: Option<&'a Maze>,
    /// The level, if it is being played.
    pub level: Option<&'a Level>,
    /// Where each copy lies.
    pub panes: Panes,
    /// The game that it is a level of.
    pub game: Option<&'a dyn Rules>,
    algorithm: Algorithm,
}

impl Ground<'_> {
    /// The generator whose scenery the tile at `pos` has.
    pub fn algorithm_at(&self, pos: Pos) -> Algorithm {
        self.game
            .and_then(|game| game.algorithm_at(pos))
            .unwrap_or(self.algorithm)
    }

    /// The size of all the copies together.
    pub fn size(&self) -> Size {
        let (size, offset) = (self.grid.size(), self.panes.offset.as_uvec2());
        Size::new(size.width + offset.x, size.height + offset.y)
    }

    /// How many copies of the map are on show.
    pub fn copies(&self) -> usize {
        1 + usize::from(self.size() != self.grid.size())
    }
}

/// Where a second copy of the map lies. By default there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Panes {
    offset: IVec2,
}

impl Panes {
    /// Two copies, beside or above each other, whichever shows larger in an `area` of that shape.
    pub fn two(map: Size, area: Vec2) -> Self {
        let size = UVec2::new(map.width, map.height).as_ivec2();
        let [beside, above] = [IVec2::X, IVec2::Y].map(|axis| (size + GAP) * axis);
        let scale = |offset: IVec2| (area / (size + offset).as_vec2()).min_element();
        Self {
            offset: if scale(beside) >= scale(above) {
                beside
            } else {
                above
            },
        }
    }

    /// Which copy a drawn tile belongs to, and its position in the map.
    pub fn split(self, pos: Pos) -> (usize, Pos) {
        let local = pos.offset(-self.offset.x, -self.offset.y);
        let along = if self.offset.x > 0 { local.x } else { local.y };
        if self.offset != IVec2::ZERO && along >= -GAP / 2 {
            (1, local)
        } else {
            (0, pos)
        }
    }

    /// Where a tile of the map is drawn in this copy.
    pub fn place(self, pane: usize, pos: Pos) -> Pos {
        let offset = self.offset * pane as i32;
        pos.offset(offset.x, offset.y)
    }
}
