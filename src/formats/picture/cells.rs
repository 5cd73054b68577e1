//! A maze of cells as a PNG, with smoothed lines.

use std::io::{self, Write};

use png::{ColorType, DeflateCompression, Encoder, Filter};

use super::write::write_error;
use crate::formats::sheet::{Pen, Rgb, Shape, Sheet, WHITE};
use crate::search::Route;
use crate::shape::{Cell, Curve, Maze, Point, Rect, letter_strokes};

/// The longer side in pixels, as far as the limits on the pixels of one step allow.
const USUAL_SIDE: f64 = 2048.0;
const PIXELS_A_STEP: [f64; 2] = [4.0, 48.0];
/// Only a graph with a few cells far from the rest comes up against these.
const MAX_SIDE: f64 = 48_000.0;
const MAX_PIXELS: f64 = 1.5e8;
/// A line is drawn in pieces of about this many pixels, so that a slanting one has no huge box.
const PIECE: f32 = 64.0;

pub fn write(out: &mut dyn Write, maze: &Maze, route: Option<&Route<Cell>>) -> io::Result<()> {
    let sheet = Sheet::new(maze, route);
    let page = sheet.area.grown(sheet.margin);
    let [width, height, step] = [page.extent().x, page.extent().y, sheet.step].map(f64::from);
    let scale = (USUAL_SIDE / width.max(height))
        .clamp(PIXELS_A_STEP[0] / step, PIXELS_A_STEP[1] / step)
        .min(MAX_SIDE / width.max(height))
        .min((MAX_PIXELS / (width * height)).sqrt());
    let [width, height] = [width, height].map(|side| (side * scale).ceil() as usize);
    let mut pen = PixelPen {
        pixels: vec![WHITE; width * height],
        size: [width, height],
        corner: page.min,
        scale,
        colour: WHITE,
        radius: 0.0,
    };
    sheet.draw(&mut pen);

    let mut encoder = Encoder::new(out, width as u32, height as u32);
    encoder.set_color(ColorType::Rgb);
    // The same few walls repeat exactly, which a filter would only disguise.
    encoder.set_deflate_compression(DeflateCompression::Level(2));
    encoder.set_filter(Filter::NoFilter);
    let mut writer = encoder.write_header().map_err(write_error)?;
    writer
        .write_image_data(pen.pixels.as_flattened())
        .map_err(write_error)?;
    writer.finish().map_err(write_error)
}

struct PixelPen {
    pixels: Vec<Rgb>,
    size: [usize; 2],
    corner: Point,
    /// The pixels to a thousandth of a unit.
    scale: f64,
    colour: Rgb,
    /// Half the width of a line, in pixels.
    radius: f32,
}

impl PixelPen {
    fn place(&self, point: Point) -> [f32; 2] {
        let Point { x, y } = point - self.corner;
        [x, y].map(|at| (f64::from(at) * self.scale) as f32)
    }

    /// Paints a shape that lies within `reach` of the box between two places. `outside` says how
    /// far outside it a place is.
    #[inline]
    fn paint(&mut self, [from, to]: [[f32; 2]; 2], reach: f32, outside: impl Fn(f32, f32) -> f32) {
        let [columns, rows] = [0, 1].map(|axis| {
            let (low, high) = (from[axis].min(to[axis]), from[axis].max(to[axis]));
            (low - reach) as usize..((high + reach) as usize + 1).min(self.size[axis])
        });
        for y in rows {
            for x in columns.clone() {
                let cover = (0.5 - outside(x as f32 + 0.5, y as f32 + 0.5)).min(1.0);
                if cover > 0.0 {
                    for (old, new) in self.pixels[y * self.size[0] + x]
                        .iter_mut()
                        .zip(self.colour)
                    {
                        *old =
                            (f32::from(*old) * (1.0 - cover) + f32::from(new) * cover + 0.5) as u8;
                    }
                }
            }
        }
    }

    fn straight(&mut self, from: [f32; 2], to: [f32; 2]) {
        let ([dx, dy], radius) = ([to[0] - from[0], to[1] - from[1]], self.radius);
        if dx.abs().min(dy.abs()) > PIECE.max(2.0 * radius) {
            let middle = [from[0] + dx / 2.0, from[1] + dy / 2.0];
            self.straight(from, middle);
            return self.straight(middle, to);
        }
        let per_length = 1.0 / (dx * dx + dy * dy).max(f32::EPSILON);
        self.paint([from, to], radius + 0.5, |x, y| {
            let (x, y) = (x - from[0], y - from[1]);
            let along = ((x * dx + y * dy) * per_length).clamp(0.0, 1.0);
            ((x - along * dx).powi(2) + (y - along * dy).powi(2)).sqrt() - radius
        });
    }
}

impl Pen for PixelPen {
    fn begin(&mut self, _: &str, colour: Rgb, width: i32) {
        (self.colour, self.radius) = (
            colour,
            (f64::from(width) * self.scale / 2.0).max(0.4) as f32,
        );
    }

    fn line(&mut self, curve: Curve) {
        for Curve { from, to, .. } in curve.flattened() {
            self.straight(self.place(from), self.place(to));
        }
    }

    /// Its edges fall between pixels, so that blocks meet with no seam.
    fn block(&mut self, area: Rect) {
        let [min, max] = [area.min, area.max].map(|corner| self.place(corner).map(f32::round));
        self.paint([min, max], 0.0, |x, y| {
            (min[0] - x).max(x - max[0]).max(min[1] - y).max(y - max[1])
        });
    }

    fn badge(&mut self, centre: Point, size: i32, shape: Shape, colour: Rgb, letter: char) {
        /// The height of a capital as it is stored.
        const CAPITAL: i64 = 500;
        self.begin("", colour, size);
        match shape {
            Shape::Round => self.line(Curve::line(centre, centre)),
            Shape::Square => self.block(Rect::at(centre).grown(size / 2)),
        }
        let strokes =
            letter_strokes(letter.to_ascii_uppercase(), CAPITAL as i32 / 50).unwrap_or_default();
        let middle = strokes
            .iter()
            .flatten()
            .fold(Rect::default(), |area, &point| area.including(point))
            .centre();
        let shrunk = |at: i32| (i64::from(at) * i64::from(size) / (2 * CAPITAL)) as i32;
        let placed = |point: Point| {
            centre + Point::new(shrunk(point.x - middle.x), shrunk(point.y - middle.y))
        };
        self.begin("", WHITE, size / 9);
        for &[from, to] in strokes.iter().flat_map(|stroke| stroke.array_windows()) {
            self.line(Curve::line(placed(from), placed(to)));
        }
    }
}
