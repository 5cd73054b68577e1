//! A part of a maze as pixels of wall, floor and earth, for a screen to colour.

use super::{Cell, Curve, GridKind, Maze, Point, Rect};
use crate::map::{Grid, Pos, Size, Tile};

/// Half the thickness of a wall, and half the width of a weave's passage, in tiles.
const WALL: f32 = 0.22;
const LANE: f32 = 0.62;
/// With fewer pixels than this to a tile, walls would fill the cells.
const LEAST_SCALE: f32 = 1.4;

/// The pixels, and where they lie on the plan.
struct Stencil<'a> {
    maze: &'a Maze,
    pixels: Grid,
    corner: [f32; 2],
    scale: f32,
}

impl Maze {
    /// `size` pixels at `scale` to a tile of the plan, from `corner` on. Where that is too few for
    /// walls, what has been carved is [`Tile::Corridor`]. The time depends on `size` alone.
    pub fn stencil(&self, corner: [f32; 2], scale: f32, size: Size) -> Grid {
        let mut stencil = Stencil {
            maze: self,
            pixels: Grid::new(size),
            corner,
            scale,
        };
        let is_weave = self.layout().kind() == Some(GridKind::Weave);
        stencil.fill(match scale {
            ..LEAST_SCALE => Tile::Corridor,
            _ if is_weave => Tile::Wall,
            _ => Tile::Floor,
        });
        for cell in self.cells_with_walls(corner, scale, size) {
            match is_weave {
                true => stencil.carve(cell),
                false => self.walls(cell, |wall| {
                    wall.flattened().for_each(|line| stencil.stroke(line))
                }),
            }
        }
        stencil.pixels
    }

    /// The cells whose walls that [stencil](Self::stencil) may show.
    pub fn cells_with_walls(
        &self,
        [x, y]: [f32; 2],
        scale: f32,
        size: Size,
    ) -> impl Iterator<Item = Cell> {
        let [min, max] = [
            [x - 1.0, y - 1.0],
            [
                x + 1.0 + size.width as f32 / scale,
                y + 1.0 + size.height as f32 / scale,
            ],
        ]
        .map(|tiles| self.layout().point_at(tiles));
        (scale >= LEAST_SCALE)
            .then(|| self.layout().cells_in(Rect { min, max }))
            .into_iter()
            .flatten()
    }
}

impl Stencil<'_> {
    fn pixel(&self, point: Point) -> [f32; 2] {
        let [x, y] = self.maze.layout().in_tiles(point);
        [
            (x - self.corner[0]) * self.scale,
            (y - self.corner[1]) * self.scale,
        ]
    }

    /// Sets each pixel of a rectangle whose middle passes `test`.
    fn paint(
        &mut self,
        [left, top]: [f32; 2],
        [right, bottom]: [f32; 2],
        tile: Tile,
        test: impl Fn(f32, f32) -> bool,
    ) {
        let size = self.pixels.size();
        let span = |from: f32, to: f32, side: u32| {
            from.round().max(0.0) as i32..to.round().min(side as f32) as i32
        };
        for y in span(top, bottom, size.height) {
            for x in span(left, right, size.width).filter(|&x| test(x as f32 + 0.5, y as f32 + 0.5))
            {
                self.pixels.set(Pos::new(x, y), tile);
            }
        }
    }

    /// Goes by blocks that are small enough for the walls to hide their steps.
    fn fill(&mut self, carved: Tile) {
        let (layout, size, block) = (
            self.maze.layout(),
            self.pixels.size(),
            (self.scale / 4.0).max(1.0),
        );
        for y in (0..size.height).step_by(block as usize).map(|y| y as f32) {
            for x in (0..size.width).step_by(block as usize).map(|x| x as f32) {
                let middle = [0, 1]
                    .map(|axis| self.corner[axis] + ([x, y][axis] + block / 2.0) / self.scale);
                if let Some(cell) = layout.cell_at(layout.point_at(middle)) {
                    let tile = if self.maze.tile(cell) == Tile::Wall {
                        Tile::Wall
                    } else {
                        carved
                    };
                    self.paint([x, y], [x + block, y + block], tile, |_, _| true);
                }
            }
        }
    }

    fn stroke(&mut self, line: Curve) {
        let ([x0, y0], [x1, y1], radius) = (
            self.pixel(line.from),
            self.pixel(line.to),
            (WALL * self.scale).max(0.55),
        );
        let (dx, dy, reach) = (x1 - x0, y1 - y0, radius + 1.0);
        let per_length = (dx * dx + dy * dy).max(f32::EPSILON).recip();
        self.paint(
            [x0.min(x1) - reach, y0.min(y1) - reach],
            [x0.max(x1) + reach, y0.max(y1) + reach],
            Tile::Wall,
            |x, y| {
                let share = (((x - x0) * dx + (y - y0) * dy) * per_length).clamp(0.0, 1.0);
                (x - x0 - share * dx).powi(2) + (y - y0 - share * dy).powi(2) <= radius * radius
            },
        );
    }

    /// Cuts the passages of a weave's cell out of the solid. One that goes under stops short of its bridge.
    fn carve(&mut self, cell: Cell) {
        let maze = self.maze;
        let ([x, y], [north, east, south, west]) = (
            self.pixel(maze.layout().centre(cell)),
            maze.square_exits(cell),
        );
        let (lane, half) = (LANE * self.scale, self.scale);
        let reach = |is_open| if is_open { half } else { lane };
        if maze.tile(cell) != Tile::Wall {
            self.paint(
                [x - reach(west), y - lane],
                [x + reach(east), y + lane],
                Tile::Floor,
                |_, _| true,
            );
            self.paint(
                [x - lane, y - reach(north)],
                [x + lane, y + reach(south)],
                Tile::Floor,
                |_, _| true,
            );
        }
        if maze.tunnel_under(cell).is_some() {
            let [across, down] = if north { [half, lane] } else { [lane, half] };
            self.paint(
                [x - across, y - down],
                [x + across, y + down],
                Tile::Floor,
                |px, py| (px - x).abs().max((py - y).abs()) > lane + 1.0,
            );
        }
    }
}
