//! A maze of cells on paper.

use super::{Figure, Mark, Opening, Pen, Rule, View, WallThickness, ink};
use crate::shape::{Cell, Curve, GridKind, Maze, Point, Rect, UNIT, WEAVE_INSET};

/// A maze on any grid or on none, and any route.
pub struct CellFigure<'a> {
    maze: &'a Maze,
    route: &'a [Cell],
    step: i32,
}

impl<'a> CellFigure<'a> {
    /// `route` is empty unless the answer is to be shown.
    pub fn new(maze: &'a Maze, route: &'a [Cell]) -> Self {
        let step = match maze.layout().kind() {
            Some(GridKind::Square | GridKind::Hex) => UNIT,
            Some(GridKind::Triangle | GridKind::Round) => UNIT * 7 / 8,
            Some(GridKind::Weave) => UNIT * 3 / 4,
            None => usual_step(maze),
        };
        Self { maze, route, step }
    }

    fn percent(&self, percent: i64) -> i32 {
        (i64::from(self.step) * percent / 100).max(1) as i32
    }

    fn end_cells(&self) -> [Cell; 2] {
        [self.maze.start, self.maze.goal]
    }

    fn mark_at(&self, cell: Cell) -> Option<(Point, Mark)> {
        Mark::of(self.maze.tile(cell)).map(|mark| (self.maze.layout().centre(cell), mark))
    }

    /// Between a weave's passages, so that a gap is not taken for one.
    fn draw_ground(&self, pen: &mut dyn Pen, view: View, openings: [Option<Opening>; 2]) {
        let (maze, layout) = (self.maze, self.maze.layout());
        // A little overlap closes the seams that smoothing would leave.
        let (half, inner) = (UNIT / 2, UNIT / 2 - WEAVE_INSET);
        pen.begin(view.blocks(ink::GROUND).named("ground"));
        for cell in layout.cells() {
            pen.block(Rect::at(layout.centre(cell)).grown(half + 10));
        }
        pen.begin(view.blocks(ink::WHITE).named("floor"));
        let ways_out = self
            .ends()
            .into_iter()
            .zip(openings)
            .filter_map(|(end, opening)| Some([end, opening?.at]));
        for [from, to] in maze
            .pairs()
            .map(|pair| pair.map(|cell| layout.centre(cell)))
            .chain(ways_out)
        {
            pen.block(Rect::at(from).including(to).grown(inner));
        }
    }

    /// With no grid there are no walls, so each passage is a tube.
    fn draw_corridors(&self, pen: &mut dyn Pen, view: View) {
        let layout = self.maze.layout();
        for (name, colour, percent) in [("edges", ink::BLACK, 70), ("floor", ink::WHITE, 54)] {
            pen.begin(view.lines(colour, self.percent(percent)).named(name));
            let lonely = layout
                .cells()
                .filter(|&cell| self.maze.count_ways(cell) == 0);
            for [from, to] in self.maze.pairs().chain(lonely.map(|cell| [cell; 2])) {
                pen.line(Curve::line(layout.centre(from), layout.centre(to)));
            }
        }
    }

    fn draw_route(&self, pen: &mut dyn Pen, view: View, openings: [Option<Opening>; 2]) {
        let width = self.percent(30);
        pen.begin(view.lines(ink::ROUTE, width).named("solution"));
        for (end, opening) in self.ends().into_iter().zip(openings) {
            opening
                .into_iter()
                .for_each(|opening| pen.line(Curve::line(end, opening.at)));
        }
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
}

impl Figure for CellFigure<'_> {
    fn bounds(&self) -> Rect {
        self.maze.layout().span().grown(self.percent(
            if self.maze.layout().kind() == Some(GridKind::Triangle) {
                110
            } else {
                75
            },
        ))
    }

    fn step(&self) -> i32 {
        self.step
    }

    fn ends(&self) -> [Point; 2] {
        self.end_cells().map(|cell| self.maze.layout().centre(cell))
    }

    fn openings(&self, end: usize) -> Vec<Opening> {
        let sides = self
            .maze
            .layout()
            .outline(self.end_cells()[end])
            .enumerate();
        let opening = |(side, (wall, _)): (usize, (Curve, _))| {
            // Sides run clockwise, so the outside is on their left.
            let along = wall.to - wall.from;
            Opening {
                at: wall.at(0.5),
                side,
                outward: Point::new(along.y, -along.x),
            }
        };
        sides
            .filter(|(_, (_, beyond))| beyond.is_none())
            .map(opening)
            .collect()
    }

    fn covers(&self, point: Point) -> bool {
        self.maze.layout().cell_at(point).is_some()
    }

    fn draw(
        &self,
        pen: &mut dyn Pen,
        view: View,
        walls: WallThickness,
        openings: [Option<Opening>; 2],
    ) {
        let (maze, layout) = (self.maze, self.maze.layout());
        match layout.kind() {
            Some(GridKind::Weave) => self.draw_ground(pen, view, openings),
            None => self.draw_corridors(pen, view),
            Some(_) => {}
        }
        if !self.route.is_empty() {
            self.draw_route(pen, view, openings);
        }
        let gap_in = |cell| {
            openings[self.end_cells().iter().position(|&end| end == cell)?]
                .map(|opening| opening.side)
        };
        pen.begin(view.lines(ink::BLACK, walls.of(self.step)).named("walls"));
        for cell in layout.cells() {
            maze.walls_but(cell, gap_in(cell), |curve| pen.line(curve));
        }
        if !matches!(layout.kind(), None | Some(GridKind::Weave)) {
            // A heavier line makes a mask's shape and its holes stand out.
            pen.begin(
                view.lines(ink::BLACK, walls.of(self.step) + f64::from(self.percent(7)))
                    .named("outline"),
            );
            for cell in layout.cells() {
                layout.rim(cell, |side, curve| {
                    if gap_in(cell) != Some(side) {
                        pen.line(curve)
                    }
                });
            }
        }
    }

    fn marks(&self) -> Vec<(Point, Mark)> {
        self.maze
            .layout()
            .cells()
            .filter_map(|cell| self.mark_at(cell))
            .collect()
    }

    fn marks_on_route(&self) -> Vec<(Point, Mark)> {
        self.route
            .iter()
            .filter_map(|&cell| self.mark_at(cell))
            .collect()
    }

    fn rules(&self, marks: &[(Point, Mark)]) -> Vec<Rule> {
        let bridge = (self.maze.layout().kind() == Some(GridKind::Weave)).then_some(Mark::Bridge);
        Rule::for_marks(marks.iter().map(|&(_, mark)| mark).chain(bridge))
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
