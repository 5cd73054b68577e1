//! A maze of cells, with true arcs. One unit is a thousandth of a cell, so every number is whole.

use std::io::{self, Write};

use super::{
    marks::{badge, hex, label},
    page::{begin_page, caption},
};
use crate::formats::sheet::{Pen, Rgb, Shape, Sheet};
use crate::generate::Seed;
use crate::search::Route;
use crate::shape::{Cell, Curve, Maze, Point, Rect};

/// A path ends at about this length, which keeps its attribute short enough for any XML parser.
const PATH_BYTES: usize = 32 * 1024;

pub fn write(
    out: &mut dyn Write,
    maze: &Maze,
    route: Option<&Route<Cell>>,
    seed: Option<&Seed>,
) -> io::Result<()> {
    let sheet = Sheet::new(maze, route);
    let (page, margin, caption) = (
        sheet.area.grown(sheet.margin),
        sheet.margin as f32,
        caption(seed),
    );
    let [corner, extent] = [page.min, page.extent()].map(floats);
    begin_page(out, corner, [extent[0], extent[1] + margin])?;
    let mut pen = PathPen {
        out,
        data: Vec::new(),
        at: None,
        is_in_group: false,
        outcome: Ok(()),
    };
    sheet.draw(&mut pen);
    pen.end_group();
    pen.outcome?;
    let lettering = (0.7 * margin).min(1.5 * extent[0] / caption.chars().count() as f32);
    let below = [
        floats(page.centre())[0],
        sheet.area.max.y as f32 + 1.2 * margin,
    ];
    label(out, below, lettering, "#444", &caption)?;
    writeln!(out, "</svg>")
}

fn floats(point: Point) -> [f32; 2] {
    [point.x as f32, point.y as f32]
}

struct PathPen<'a> {
    out: &'a mut dyn Write,
    /// The data of the path that is being gathered, and where it has got to.
    data: Vec<u8>,
    at: Option<Point>,
    is_in_group: bool,
    /// Nothing more is written after a failure.
    outcome: io::Result<()>,
}

impl PathPen<'_> {
    fn attempt(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.outcome.is_ok() {
            self.outcome = write(self.out);
        }
    }

    /// `write!` would take most of the time of a large picture.
    #[inline]
    fn command<const COUNT: usize>(&mut self, letter: u8, numbers: [i32; COUNT]) {
        for (index, number) in numbers.into_iter().enumerate() {
            self.data.push(if index == 0 { letter } else { b' ' });
            self.data
                .extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
    }

    #[inline]
    fn move_to(&mut self, point: Point) {
        if self.data.len() > PATH_BYTES {
            self.end_path();
        }
        if self.at != Some(point) {
            self.command(b'M', [point.x, point.y]);
        }
    }

    fn end_path(&mut self) {
        let mut data = std::mem::take(&mut self.data);
        if !data.is_empty() {
            self.attempt(|out| {
                [b"<path d=\"", &*data, b"\"/>\n"]
                    .iter()
                    .try_for_each(|part| out.write_all(part))
            });
        }
        data.clear();
        (self.data, self.at) = (data, None);
    }

    fn end_group(&mut self) {
        self.end_path();
        if std::mem::take(&mut self.is_in_group) {
            self.attempt(|out| writeln!(out, "</g>"));
        }
    }
}

impl Pen for PathPen<'_> {
    fn begin(&mut self, name: &str, colour: Rgb, width: i32) {
        self.end_group();
        self.is_in_group = true;
        let colour = hex(colour);
        self.attempt(|out| match width {
            0 => writeln!(out, r#"<g id="{name}" fill="{colour}">"#),
            _ => writeln!(
                out,
                r#"<g id="{name}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round">"#
            ),
        });
    }

    #[inline]
    fn line(&mut self, Curve { from, to, about }: Curve) {
        self.move_to(from);
        let Point { x, y } = to - from;
        match about {
            None => self.command(b'l', [x, y]),
            Some(centre) => {
                let radius = from.distance_squared(centre).isqrt() as i32;
                let is_clockwise = (from - centre).cross(to - centre) > 0;
                self.command(b'a', [radius, radius, 0, 0, is_clockwise.into(), x, y]);
            }
        }
        self.at = Some(to);
    }

    fn block(&mut self, area: Rect) {
        let Point { x, y } = area.extent();
        self.move_to(area.min);
        for (letter, length) in [(b'h', x), (b'v', y), (b'h', -x)] {
            self.command(letter, [length]);
        }
        self.data.push(b'z');
    }

    fn badge(&mut self, centre: Point, size: i32, shape: Shape, colour: Rgb, letter: char) {
        self.end_group();
        self.attempt(|out| badge(out, floats(centre), size as f32, shape, colour, letter));
    }
}
