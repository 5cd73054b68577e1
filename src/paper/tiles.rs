//! A map of tiles on paper: thin walls if it is cells between posts, and otherwise solid ones.

use super::figure::order_of_keys;
use super::lattice::Lattice;
use super::marks::draw_cost;
use super::pen::each_run;
use super::{Figure, MM, Mark, Opening, Pen, Rgb, Rule, View, WallThickness, ink};
use crate::map::{Direction, Map, Pos, Size, Tile, corners};
use crate::shape::{Point, Rect};
use crate::{msg, text::Message};

/// A tile's side. Tile 0,0 has its centre at the origin.
const TILE: i32 = 100;
/// Pale, to save ink.
const EARTH: Rgb = [0xe8; 3];
/// On a smaller tile a digit could not be read, and terrain has only its shade.
const LEAST_NUMBERED: i32 = 2 * MM;

/// A map of tiles, and any route.
pub struct TileFigure<'a> {
    map: &'a Map,
    route: &'a [Pos],
    lattice: Option<Lattice>,
    /// Each kind that the map has, the cheapest first.
    terrain: Vec<Tile>,
}

fn point_of(pos: Pos) -> Point {
    Point::new(pos.x * TILE, pos.y * TILE)
}

fn tile_at(Point { x, y }: Point) -> Pos {
    Pos::new(
        (x + TILE / 2).div_euclid(TILE),
        (y + TILE / 2).div_euclid(TILE),
    )
}

impl<'a> TileFigure<'a> {
    /// `route` is empty unless the answer is to be shown.
    pub fn new(map: &'a Map, route: &'a [Pos]) -> Self {
        let (grid, mut terrain) = (&map.grid, Vec::new());
        if grid.has_terrain() {
            let is_there = |tile: &Tile| tile.is_terrain() && grid.as_slice().contains(tile);
            terrain.extend(Tile::ALL.into_iter().filter(is_there));
        }
        Self {
            map,
            route,
            // Thin walls would leave no room for the terrain between two posts.
            lattice: terrain.is_empty().then(|| Lattice::of(grid)).flatten(),
            terrain,
        }
    }

    fn size(&self) -> Size {
        self.lattice
            .as_ref()
            .map_or(self.map.grid.size(), |lattice| lattice.walls.size())
    }

    fn place(&self, pos: Pos) -> Pos {
        self.lattice
            .as_ref()
            .map_or(pos, |lattice| lattice.place(pos))
    }

    fn mark_at(&self, pos: Pos) -> Option<(Point, Mark)> {
        Mark::of(self.map.grid.get(pos)).map(|mark| (point_of(self.place(pos)), mark))
    }

    fn draw_route(&self, pen: &mut dyn Pen, tiles: View, [way_in, way_out]: [Option<Pos>; 2]) {
        let corners = corners(self.route).map(|pos| self.place(pos));
        let corners = Vec::from_iter(
            way_in
                .into_iter()
                .chain(corners)
                .chain(way_out)
                .map(|pos| [pos.x, pos.y]),
        );
        let width = 0.3 * f64::from(self.step() / TILE);
        if !self.terrain.is_empty() {
            // In black and white, the route is the same grey as the dearest terrain.
            pen.begin(tiles.lines(ink::WHITE, 1.6 * width));
            pen.path(&corners);
        }
        pen.begin(tiles.lines(ink::ROUTE, width).named("solution"));
        pen.path(&corners);
    }

    fn draw_thin_walls(&self, pen: &mut dyn Pen, lattice: &Lattice, gaps: [Option<Pos>; 2]) {
        let Size { width, height } = self.size();
        let is_wall =
            |x, y| lattice.walls.get(Pos::new(x, y)) && !gaps.contains(&Some(Pos::new(x, y)));
        // A post that stands alone is in nobody's way.
        for y in (0..height as i32).step_by(2) {
            each_run((0..width as i32).map(|x| is_wall(x, y)), |from, to| {
                if to - from > 1 {
                    pen.path(&[[from, y], [to - 1, y]])
                }
            });
        }
        for x in (0..width as i32).step_by(2) {
            each_run((0..height as i32).map(|y| is_wall(x, y)), |from, to| {
                if to - from > 1 {
                    pen.path(&[[x, from], [x, to - 1]])
                }
            });
        }
    }

    /// A map needs no border, but on paper its ground must end somewhere.
    fn draw_edge(&self, pen: &mut dyn Pen, openings: [Option<Opening>; 2]) {
        let [width, height] = [self.size().width, self.size().height].map(|side| side as i32);
        let across = (0..width).flat_map(|x| {
            [
                (Pos::new(x, 0), Direction::North),
                (Pos::new(x, height - 1), Direction::South),
            ]
        });
        let down = (0..height).flat_map(|y| {
            [
                (Pos::new(0, y), Direction::West),
                (Pos::new(width - 1, y), Direction::East),
            ]
        });
        for (pos, way) in across
            .chain(down)
            .filter(|&(pos, _)| self.map.grid.get(pos).is_walkable())
        {
            let (middle, beyond) = (
                point_of(pos).midpoint(point_of(pos.step(way))),
                pos.step(way),
            );
            if openings
                .iter()
                .flatten()
                .all(|opening| opening.at != middle)
            {
                pen.path(&[
                    [pos.x.max(beyond.x), pos.y.max(beyond.y)],
                    [pos.x.min(beyond.x) + 1, pos.y.min(beyond.y) + 1],
                ]);
            }
        }
    }

    fn draw_costs(&self, pen: &mut dyn Pen, view: View) {
        let (grid, side) = (&self.map.grid, (view.scale * f64::from(TILE)) as i32);
        if self.terrain.is_empty() || side < LEAST_NUMBERED {
            return;
        }
        for pos in grid
            .size()
            .positions()
            .filter(|&pos| grid.get(pos).is_terrain())
        {
            draw_cost(pen, grid.get(pos).cost(), view.place(point_of(pos)), side);
        }
    }

    fn draw_solid(&self, pen: &mut dyn Pen, tile: Tile, gaps: [Option<Pos>; 2]) {
        for y in 0..self.size().height as i32 {
            let row = (0..)
                .zip(self.map.grid.row(y as u32))
                .map(|(x, &here)| here == tile && !gaps.contains(&Some(Pos::new(x, y))));
            each_run(row, |from, to| pen.block_between([from, y], [to, y + 1]));
        }
    }
}

impl Figure for TileFigure<'_> {
    fn bounds(&self) -> Rect {
        let Size { width, height } = self.size();
        Rect::default()
            .including(point_of(Pos::new(width as i32 - 1, height as i32 - 1)))
            .grown(TILE / 2)
    }

    fn step(&self) -> i32 {
        if self.lattice.is_some() {
            2 * TILE
        } else {
            TILE
        }
    }

    fn ends(&self) -> [Point; 2] {
        [self.map.entrance, self.map.exit].map(|end| point_of(self.place(end)))
    }

    fn openings(&self, end: usize) -> Vec<Opening> {
        let from = tile_at(self.ends()[end]);
        let opening = |way: Direction| {
            let (next, outward) = (from.step(way), point_of(Pos::default().step(way)));
            let is_wall = match &self.lattice {
                Some(lattice) => lattice.walls.get(next) && (next.x + next.y) % 2 != 0,
                None => !self.map.grid.get(next).is_walkable(),
            };
            // An end that lies in the border has its gap already.
            let gap = if self.size().contains(next) {
                is_wall.then_some(next)?
            } else {
                from
            };
            let beyond = if self.lattice.is_some() { 0 } else { TILE / 2 };
            Some(Opening {
                at: point_of(gap) + outward.with_length(beyond),
                side: way as usize,
                outward,
            })
        };
        [
            Direction::North,
            Direction::South,
            Direction::West,
            Direction::East,
        ]
        .into_iter()
        .filter_map(opening)
        .collect()
    }

    fn covers(&self, point: Point) -> bool {
        let pos = tile_at(point);
        self.size().contains(pos)
            && self.lattice.as_ref().is_none_or(|lattice| {
                self.map.grid.get(lattice.source(pos)).is_walkable() || lattice.walls.get(pos)
            })
    }

    fn draw(
        &self,
        pen: &mut dyn Pen,
        view: View,
        walls: WallThickness,
        openings: [Option<Opening>; 2],
    ) {
        let gaps =
            openings.map(|it| it.map(|it| tile_at(it.at - it.outward.with_length(TILE / 4))));
        let tiles = view.within(Point::default(), TILE);
        let corners = view.within(Point::new(-TILE / 2, -TILE / 2), TILE);
        for &tile in &self.terrain {
            pen.begin(corners.blocks(ink::terrain(tile.cost())));
            self.draw_solid(pen, tile, [None; 2]);
        }
        if !self.route.is_empty() {
            self.draw_route(pen, tiles, gaps);
        }
        self.draw_costs(pen, view);
        match &self.lattice {
            Some(lattice) => {
                pen.begin(tiles.lines(ink::BLACK, walls.of(2)).named("walls"));
                self.draw_thin_walls(pen, lattice, gaps);
            }
            None => {
                for (name, tile, colour) in [
                    ("earth", Tile::Earth, EARTH),
                    ("walls", Tile::Wall, ink::BLACK),
                ] {
                    pen.begin(corners.blocks(colour).named(name));
                    self.draw_solid(pen, tile, gaps);
                }
                pen.begin(corners.lines(ink::BLACK, walls.of(1)).named("edge"));
                self.draw_edge(pen, openings);
            }
        }
    }

    fn marks(&self) -> Vec<(Point, Mark)> {
        self.map
            .grid
            .size()
            .positions()
            .filter_map(|pos| self.mark_at(pos))
            .collect()
    }

    fn rules(&self, marks: &[(Point, Mark)]) -> Vec<Rule> {
        let mut rules = Rule::for_marks(marks.iter().map(|&(_, mark)| mark));
        let shades = Vec::from_iter(self.terrain.iter().map(|tile| Mark::Terrain(tile.cost())));
        // Each shade is shown, since a large map has no digits.
        let rule = Rule::for_marks(shades.iter().copied()).pop();
        rules.extend(rule.map(|rule| Rule {
            marks: shades,
            ..rule
        }));
        rules
    }

    fn directions(&self) -> Option<Message> {
        // The legend's rule gives the cost of a route only if that has no diagonals.
        let is_straight = || {
            self.route
                .array_windows()
                .all(|&[from, to]| from.distance(to) == 1)
        };
        let entered = self
            .route
            .get(1..)
            .filter(|_| !self.terrain.is_empty() && is_straight());
        let cost = entered.map(|tiles| {
            msg!(
                "sheet-cost",
                cost = self.map.grid.cost_of_entering(tiles.iter().copied())
            )
        });
        let sentences = cost.into_iter().chain(order_of_keys(self));
        Some(Message::joined(&msg!("sheet-sentences"), sentences)).filter(|it| !it.is_empty())
    }

    fn marks_on_route(&self) -> Vec<(Point, Mark)> {
        self.route
            .iter()
            .filter_map(|&pos| self.mark_at(pos))
            .collect()
    }
}
