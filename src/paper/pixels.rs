//! A pen that paints pixels, with smoothed lines: for a PNG, and for a preview on screen.

use std::io::{self, Write};

use png::{ColorType, DeflateCompression, Encoder, EncodingError, Filter};
use ttf_parser::OutlineBuilder;

use super::fonts::{EM, Glyph};
use super::{Layer, Lettering, Pen, Rgb, View, ink};
use crate::shape::{Curve, Point, Rect};

/// A line is drawn in pieces of about this many pixels, so that a slanting one has no huge box.
const PIECE: f32 = 64.0;
/// Both fonts are made of squares of this side.
const FONT_PIXEL: i32 = EM / 10;

/// A picture of part of a page.
pub struct Pixels {
    pixels: Vec<Rgb>,
    size: [usize; 2],
    corner: Point,
    /// The pixels to a unit of the page.
    scale: f64,
    view: View,
    colour: Rgb,
    /// Half the width of a line, in pixels.
    radius: f32,
}

impl Pixels {
    /// A blank picture of `area`, with `scale` pixels to a unit of the page.
    pub fn new(area: Rect, scale: f64) -> Self {
        let size = [area.extent().x, area.extent().y]
            .map(|side| (f64::from(side) * scale).ceil() as usize);
        Self {
            pixels: vec![ink::WHITE; size[0] * size[1]],
            size,
            corner: area.min,
            scale,
            view: View::PAGE,
            colour: ink::WHITE,
            radius: 0.0,
        }
    }

    /// Its width and height.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// Its pixels, in reading order.
    pub fn colours(&self) -> &[Rgb] {
        &self.pixels
    }

    pub(super) fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut encoder = Encoder::new(out, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(ColorType::Rgb);
        // The same few walls repeat exactly, which a filter would only disguise.
        encoder.set_deflate_compression(DeflateCompression::Level(2));
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header().map_err(write_error)?;
        writer
            .write_image_data(self.pixels.as_flattened())
            .map_err(write_error)?;
        writer.finish().map_err(write_error)
    }

    fn place(&self, point: Point) -> [f32; 2] {
        let [x, y] = self.view.exactly(point);
        [x - f64::from(self.corner.x), y - f64::from(self.corner.y)]
            .map(|at| (at * self.scale) as f32)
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

impl Pen for Pixels {
    fn begin(
        &mut self,
        Layer {
            colour,
            width,
            view,
            ..
        }: Layer,
    ) {
        let radius = width.unwrap_or_default() * view.scale * self.scale / 2.0;
        (self.view, self.colour, self.radius) = (view, colour, radius.max(0.4) as f32);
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

    fn write(&mut self, words: &str, at: Point, lettering: Lettering) {
        let origin = at - Point::new(lettering.indent(words), 0);
        self.begin(
            View::at(origin, f64::from(lettering.size) / f64::from(EM)).blocks(lettering.colour),
        );
        let mut left = 0;
        for glyph in words.chars().map(Glyph::or_box) {
            let mut edges = Edges::default();
            glyph.face.outline_glyph(glyph.id, &mut edges);
            edges.crossings.sort_unstable();
            for &[(y, from), (_, to)] in edges.crossings.as_chunks().0 {
                self.block_between([left + from, -y - FONT_PIXEL], [left + to, -y]);
            }
            left += glyph.advance();
        }
    }
}

/// Where a glyph's upright edges cross each row of its squares, as the row's foot and a distance along it.
#[derive(Default)]
struct Edges {
    y: i32,
    crossings: Vec<(i32, i32)>,
}

impl OutlineBuilder for Edges {
    fn move_to(&mut self, _: f32, y: f32) {
        self.y = y as i32;
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (from, to) = (std::mem::replace(&mut self.y, y as i32), y as i32);
        self.crossings.extend(
            (from.min(to)..from.max(to))
                .step_by(FONT_PIXEL as usize)
                .map(|y| (y, x as i32)),
        );
    }

    fn quad_to(&mut self, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn close(&mut self) {}
}

/// Keeps the kind of a failed write, by which a closed pipe is told from a full disk.
pub(crate) fn write_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        other => other.into(),
    }
}
