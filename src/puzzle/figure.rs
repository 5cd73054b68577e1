//! A puzzle on paper, for those that a pencil can solve.

use super::{Element, Elements, Level, Move, Moves, Stretch, Tile};
use crate::map::{Direction, Pos};
use crate::msg;
use crate::paper::{Figure, Mark, Opening, Pen, Rgb, Rule, View, WallThickness, ink};
use crate::shape::{Point, Rect};
use crate::text::Message;

const TILE: i32 = 100;
const WALL: Rgb = [0x9a; 3];
/// What a stretch of the answer keeps to one side by, in turn, so that two which share a passage both show.
const LANES: [i32; 5] = [0, 14, -14, 26, -26];

/// A puzzle, and any answer.
pub struct PuzzleFigure<'a> {
    level: &'a Level,
    answer: &'a [Move],
    route: Vec<Stretch>,
}

fn point_of(pos: Pos) -> Point {
    Point::new(pos.x * TILE, pos.y * TILE)
}

impl Elements {
    /// Refuses pieces that move, which a pencil cannot keep track of.
    pub fn check_suits_a_pencil(self) -> Result<(), Message> {
        match [Element::Boulders, Element::Minotaur]
            .into_iter()
            .find(|&element| self.contains(element))
        {
            Some(element) => Err(msg!("sheet-not-for-a-pencil", element = element.name())),
            None => Ok(()),
        }
    }
}

impl<'a> PuzzleFigure<'a> {
    /// The level must [suit a pencil](Elements::check_suits_a_pencil).
    pub fn new(level: &'a Level, answer: Option<&'a Moves>) -> Self {
        let answer = answer.map_or(&[][..], |moves| moves);
        Self {
            level,
            answer,
            route: level.route(level.start(), answer),
        }
    }

    fn is_ground(&self, pos: Pos) -> bool {
        self.level.layout().get(pos) != Tile::Wall
    }

    fn mark_at(&self, pos: Pos) -> Option<(Point, Mark)> {
        let mark = match self.level.layout().get(pos) {
            Tile::Wall
            | Tile::Floor
            | Tile::Start
            | Tile::Exit
            | Tile::Boulder
            | Tile::Minotaur => return None,
            Tile::Ice => Mark::Ice,
            Tile::Arrow(way) => Mark::Arrow(way),
            Tile::Portal(pair) => Mark::Portal(pair as u8 + 1),
            Tile::Switch => Mark::Switch,
            Tile::ShutGate => Mark::ShutGate,
            Tile::OpenGate => Mark::OpenGate,
            Tile::Crack => Mark::Crack,
            Tile::Pit => Mark::Pit,
            Tile::Key(key) => Mark::Key(key),
            Tile::Lock(key) => Mark::Lock(key),
        };
        Some((point_of(pos), mark))
    }

    fn all_marks(&self) -> impl Iterator<Item = (Point, Mark)> {
        self.level
            .size()
            .positions()
            .filter_map(|pos| self.mark_at(pos))
    }

    /// Draws the sides of ground tiles: those against a wall, or else those between two.
    fn draw_sides(&self, pen: &mut dyn Pen, against_a_wall: bool) {
        for pos in self
            .level
            .size()
            .positions()
            .filter(|&pos| self.is_ground(pos))
        {
            for way in Direction::ALL
                .into_iter()
                .filter(|&way| self.is_ground(pos.step(way)) != against_a_wall)
            {
                let (middle, Pos { x, y }) = (
                    point_of(pos).midpoint(point_of(pos.step(way))),
                    Pos::default().step(way),
                );
                pen.path(
                    &[-TILE / 2, TILE / 2]
                        .map(|along| [middle.x + y * along, middle.y + x * along]),
                );
            }
        }
    }
}

impl Figure for PuzzleFigure<'_> {
    fn bounds(&self) -> Rect {
        let ground = self
            .level
            .size()
            .positions()
            .filter(|&pos| self.is_ground(pos));
        ground
            .map(point_of)
            .fold(Rect::at(self.ends()[0]), Rect::including)
            .grown(TILE * 3 / 4)
    }

    fn step(&self) -> i32 {
        TILE
    }

    fn ends(&self) -> [Point; 2] {
        [self.level.start().hero(), self.level.exit()].map(point_of)
    }

    fn draw(&self, pen: &mut dyn Pen, view: View, walls: WallThickness, _: [Option<Opening>; 2]) {
        pen.begin(view.blocks(WALL).named("walls"));
        pen.block(self.bounds());
        pen.begin(view.blocks(ink::WHITE).named("floor"));
        for pos in self
            .level
            .size()
            .positions()
            .filter(|&pos| self.is_ground(pos))
        {
            pen.block(Rect::at(point_of(pos)).grown(TILE / 2));
        }
        // Ice is ground, so it goes under the lines.
        for (at, ice) in self.all_marks().filter(|&(_, mark)| mark == Mark::Ice) {
            ice.draw(pen, view.place(at), (view.scale * f64::from(TILE)) as i32);
        }
        pen.begin(view.lines(WALL, 2));
        self.draw_sides(pen, false);
        pen.begin(view.lines(ink::BLACK, f64::from(walls.percent()) / 2.0));
        self.draw_sides(pen, true);
        pen.begin(view.lines(ink::ROUTE, 11).named("solution"));
        let mut last_end = None;
        for (stretch, lane) in self.route.iter().zip(LANES.into_iter().cycle()) {
            let corner = |&pos: &Pos| [pos.x * TILE + lane, pos.y * TILE + lane];
            let joint = last_end
                .filter(|&(tile, _)| tile == stretch.tiles[0])
                .map(|(_, corner)| corner);
            pen.path(&Vec::from_iter(
                joint.into_iter().chain(stretch.tiles.iter().map(corner)),
            ));
            last_end = Some((stretch.end(), corner(&stretch.end())));
        }
    }

    fn marks(&self) -> Vec<(Point, Mark)> {
        self.all_marks()
            .filter(|&(_, mark)| mark != Mark::Ice)
            .collect()
    }

    fn marks_on_route(&self) -> Vec<(Point, Mark)> {
        self.route
            .iter()
            .flat_map(|stretch| &stretch.tiles)
            .filter_map(|&pos| self.mark_at(pos))
            .collect()
    }

    fn rules(&self, _: &[(Point, Mark)]) -> Vec<Rule> {
        Rule::for_marks(self.all_marks().map(|(_, mark)| mark))
    }

    fn directions(&self) -> Option<Message> {
        let arrow = |step: &Move| match step {
            Move::Go(way) => ['↑', '→', '↓', '←'][*way as usize],
            Move::Wait => '·',
        };
        let groups = Vec::from_iter(
            self.answer
                .chunks(4)
                .map(|group| String::from_iter(group.iter().map(arrow))),
        );
        (!groups.is_empty()).then(|| Message::verbatim(groups.join(" ")))
    }
}
