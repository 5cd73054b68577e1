//! A few tiles of a map, to know a saved game or a drawing by.

use serde::{Deserialize, Serialize};

use crate::formats::{self, UnpackError};
use crate::map::{Grid, Map, Pos, Size, Tile};
use crate::rules::Level;
use crate::shape::Maze;

/// The tiles round the player. It is stored, since making a huge map again would take seconds.
///
/// Its map has [`Tile::Earth`] for what is not known, and [`Tile::Floor`] for what has been walked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Thumbnail(Map);

impl Thumbnail {
    /// The most tiles that it shows.
    pub const SIZE: Size = Size::new(42, 28);

    /// What the player knows of their surroundings.
    pub fn of_level(level: &Level) -> Self {
        if let Some(maze) = level.shape().filter(|_| level.sight().is_none()) {
            let (Pos { x, y }, plan) = (level.player(), level.grid().size());
            let middle = |at: i32, shown: u32, all: u32| {
                let half = (shown as f32 / 4.0).min(all as f32 / 2.0);
                (at as f32).clamp(half, all as f32 - half) - 0.5
            };
            let middle = [
                middle(x, Self::SIZE.width, plan.width),
                middle(y, Self::SIZE.height, plan.height),
            ];
            return Self::of_cells(maze, middle, 2.0, Self::SIZE);
        }
        Self::round(level.player(), level.map(), |pos, tile| match tile {
            _ if !level.is_known(pos) => Tile::Earth,
            _ if level.trail().has_visited(pos) => Tile::Floor,
            tile => tile,
        })
    }

    /// The surroundings of a map's start.
    pub fn of_map(map: &Map) -> Self {
        Self::round(map.entrance, map, |_, tile| tile)
    }

    /// The `size` pixels round `middle` of the plan of `maze`, at `scale` to a tile, with its ends.
    /// It is for a menu, and may be too large to store.
    pub fn of_cells(maze: &Maze, middle: [f32; 2], scale: f32, size: Size) -> Self {
        let corner = [
            middle[0] - size.width as f32 / scale / 2.0,
            middle[1] - size.height as f32 / scale / 2.0,
        ];
        let (layout, mut grid) = (maze.layout(), maze.stencil(corner, scale, size));
        for pos in size.positions() {
            if grid.get(pos) == Tile::Floor {
                grid.set(pos, Tile::Corridor);
            }
        }
        for (cell, tile) in [(maze.start, Tile::Entrance), (maze.goal, Tile::Exit)] {
            let [x, y] = layout.in_tiles(layout.centre(cell));
            Pos::new(
                ((x - corner[0]) * scale) as i32,
                ((y - corner[1]) * scale) as i32,
            )
            .around()
            .for_each(|pos| grid.set(pos, tile));
        }
        Self::of_grid(grid)
    }

    /// All of `grid`.
    pub fn of_grid(grid: Grid) -> Self {
        Self(Map {
            grid,
            entrance: Pos::default(),
            exit: Pos::default(),
        })
    }

    /// Its tiles, with [`Tile::Entrance`] where the player stands.
    pub fn grid(&self) -> &Grid {
        &self.0.grid
    }

    fn round(player: Pos, whole: &Map, look: impl Fn(Pos, Tile) -> Tile) -> Self {
        let Size { width, height } = whole.grid.size();
        let size = Size::new(width.min(Self::SIZE.width), height.min(Self::SIZE.height));
        let first =
            |at: i32, shown: u32, all: u32| (at - shown as i32 / 2).clamp(0, (all - shown) as i32);
        let (left, top) = (
            first(player.x, size.width, width),
            first(player.y, size.height, height),
        );
        let mut grid = Grid::new(size);
        for pos in size.positions() {
            let source = pos.offset(left, top);
            let plain = match whole.grid.get(source) {
                tile @ (Tile::Earth | Tile::Wall | Tile::Exit) => tile,
                tile if tile.is_terrain() && source == whole.exit => Tile::Exit,
                _ => Tile::Corridor,
            };
            grid.set(pos, look(source, plain));
        }
        let entrance = player.offset(-left, -top);
        grid.set(entrance, Tile::Entrance);
        Self(Map {
            grid,
            entrance,
            exit: entrance,
        })
    }
}

impl From<Thumbnail> for String {
    fn from(thumbnail: Thumbnail) -> Self {
        formats::pack(&thumbnail.0)
    }
}

impl TryFrom<String> for Thumbnail {
    type Error = UnpackError;

    fn try_from(packed: String) -> Result<Self, UnpackError> {
        let map = formats::unpack(&packed)?;
        let Size { width, height } = map.grid.size();
        let fits = width <= Self::SIZE.width && height <= Self::SIZE.height;
        fits.then_some(Self(map)).ok_or(UnpackError)
    }
}
