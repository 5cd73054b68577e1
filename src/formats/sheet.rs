//! How a maze of cells looks on paper. SVG and PNG each bring a pen.

use super::text;
use crate::search::Route;
use crate::shape::{Cell, Curve, GridKind, Maze, Point, Rect, UNIT, WEAVE_INSET};

pub(super) type Rgb = [u8; 3];

pub(super) const WHITE: Rgb = [255; 3];
const BLACK: Rgb = [0; 3];
/// Between a weave's passages, so that a gap is not taken for one.
const GROUND: Rgb = [0xc4; 3];
const ROUTE: Rgb = [0xf0, 0x96, 0x14];
pub(super) const START: Rgb = [0x14, 0x87, 0x3c];
pub(super) const FINISH: Rgb = [0xc8, 0x28, 0x32];
pub(super) const KEYS: [Rgb; 3] = [[0xa0, 0x32, 0x9b], [0x0a, 0x7d, 0x8c], [0x28, 0x50, 0xc8]];

/// The shape of a badge.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Round,
    Square,
}

pub(super) trait Pen {
    /// Starts a layer of lines `width` thick with round ends, or of blocks if that is 0.
    fn begin(&mut self, name: &str, colour: Rgb, width: i32);
    fn line(&mut self, curve: Curve);
    fn block(&mut self, area: Rect);
    fn badge(&mut self, centre: Point, size: i32, shape: Shape, colour: Rgb, letter: char);
}

/// A maze and any solution, laid out to be drawn.
pub(super) struct Sheet<'a> {
    maze: &'a Maze,
    route: &'a [Cell],
    /// The length of a step, which sets the widths of lines and badges.
    pub step: i32,
    /// All that is drawn lies in this.
    pub area: Rect,
    /// The blank space to leave round that. It keeps its size on paper.
    pub margin: i32,
}

impl<'a> Sheet<'a> {
    pub fn new(maze: &'a Maze, route: Option<&'a Route<Cell>>) -> Self {
        let layout = maze.layout();
        let step = match layout.kind() {
            Some(GridKind::Square | GridKind::Hex) => UNIT,
            Some(GridKind::Triangle | GridKind::Round) => UNIT * 7 / 8,
            Some(GridKind::Weave) => UNIT * 3 / 4,
            None => usual_step(maze),
        };
        let area = layout.span().grown(step);
        let margin = area.extent().x.max(area.extent().y / 4 * 3) / 30;
        Self {
            maze,
            route: route.map_or(&[], Route::cells),
            step,
            area,
            margin: margin.max(1),
        }
    }

    fn percent(&self, percent: i64) -> i32 {
        (i64::from(self.step) * percent / 100).max(1) as i32
    }

    pub fn draw(&self, pen: &mut impl Pen) {
        let (maze, layout) = (self.maze, self.maze.layout());
        if layout.kind() == Some(GridKind::Weave) {
            self.draw_ground(pen);
        }
        if layout.kind().is_none() {
            self.draw_corridors(pen);
        }
        if !self.route.is_empty() {
            self.draw_route(pen);
        }
        pen.begin("walls", BLACK, self.percent(12));
        for cell in layout.cells() {
            maze.walls(cell, |curve| pen.line(curve));
        }
        if !matches!(layout.kind(), None | Some(GridKind::Weave)) {
            // A heavier line makes a mask's shape and its holes stand out.
            pen.begin("outline", BLACK, self.percent(24));
            for cell in layout.cells() {
                layout.rim(cell, |curve| pen.line(curve));
            }
        }
        self.draw_badges(pen);
    }

    fn draw_ground(&self, pen: &mut impl Pen) {
        let (maze, layout) = (self.maze, self.maze.layout());
        // A little overlap closes the seams that smoothing would leave.
        let (half, inner) = (UNIT / 2, UNIT / 2 - WEAVE_INSET);
        pen.begin("ground", GROUND, 0);
        for cell in layout.cells() {
            pen.block(Rect::at(layout.centre(cell)).grown(half + 10));
        }
        pen.begin("floor", WHITE, 0);
        for [from, to] in maze.pairs() {
            let (from_centre, to_centre) = (layout.centre(from), layout.centre(to));
            pen.block(Rect::at(from_centre).including(to_centre).grown(inner));
        }
    }

    /// With no grid there are no walls, so each passage is a tube.
    fn draw_corridors(&self, pen: &mut impl Pen) {
        let layout = self.maze.layout();
        for (name, colour, percent) in [("edges", BLACK, 70), ("floor", WHITE, 54)] {
            pen.begin(name, colour, self.percent(percent));
            let lonely = layout
                .cells()
                .filter(|&cell| self.maze.count_ways(cell) == 0);
            for [from, to] in self.maze.pairs().chain(lonely.map(|cell| [cell; 2])) {
                pen.line(Curve::line(layout.centre(from), layout.centre(to)));
            }
        }
    }

    fn draw_route(&self, pen: &mut impl Pen) {
        let width = self.percent(30);
        pen.begin("solution", ROUTE, width);
        let (mut held, mut before) = (None, None);
        for &[from, to] in self.route.array_windows() {
            let turns_back = before.replace(from) == Some(to);
            if self.maze.bridge_over(from, to).is_none() {
                for (index, curve) in self.maze.course(from, to).enumerate() {
                    match &mut held {
                        Some(last) if index == 0 && !turns_back && doubles_back(*last, curve) => {
                            last.to = curve.to
                        }
                        _ => held
                            .replace(curve)
                            .into_iter()
                            .for_each(|last| pen.line(last)),
                    }
                }
                continue;
            }
            // The line is hidden while it is under the bridge.
            let [from, to] = [from, to].map(|cell| self.maze.layout().centre(cell));
            let shown = (to - from).with_length(UNIT / 2 + WEAVE_INSET - width / 2);
            pen.line(Curve::line(from, from + shown));
            pen.line(Curve::line(to - shown, to));
        }
        held.into_iter().for_each(|last| pen.line(last));
    }

    fn draw_badges(&self, pen: &mut impl Pen) {
        let (maze, size) = (self.maze, self.percent(74));
        let centre = |cell| maze.layout().centre(cell);
        for (cell, &tile) in (0..).map(Cell).zip(maze.tiles()) {
            if let Some(key) = tile.key().or(tile.lock()) {
                let shape = if tile.is_doorway() {
                    Shape::Square
                } else {
                    Shape::Round
                };
                pen.badge(
                    centre(cell),
                    size,
                    shape,
                    KEYS[key as usize],
                    text::symbol(tile),
                );
            }
        }
        let size = size.max(self.margin * 2 / 5);
        pen.badge(centre(maze.start), size, Shape::Round, START, 'S');
        pen.badge(centre(maze.goal), size, Shape::Square, FINISH, 'F');
    }
}

/// Whether one arc runs back along the last, which would leave a spur at a cell's centre.
fn doubles_back(last: Curve, next: Curve) -> bool {
    last.turn() * next.turn() < 0.0
}

/// The mean length of a passage.
fn usual_step(maze: &Maze) -> i32 {
    let centre = |cell| maze.layout().centre(cell);
    let lengths = maze
        .pairs()
        .map(|[from, to]| centre(from).distance_squared(centre(to)).isqrt());
    let (count, total) = lengths.fold((0, 0), |(count, total), length| (count + 1, total + length));
    total
        .checked_div(count)
        .filter(|&mean| mean > 0)
        .map_or(UNIT, |mean| mean as i32)
}
