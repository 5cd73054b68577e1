//! A pen that writes SVG, with true arcs and whole numbers, as it goes.

use std::io::{self, Write};

use base64::{Engine, prelude::BASE64_STANDARD};

use super::{Layer, Lettering, MM, Pen, Rgb, View, fonts};
use crate::shape::{Curve, Point, Rect};

/// A path ends at about this length, which keeps its attribute short enough for any XML parser.
const PATH_BYTES: usize = 32 * 1024;

/// Writes a white page of `size` with what `draw` puts on it.
pub(super) fn write(
    out: &mut dyn Write,
    size: Point,
    title: &str,
    draw: impl FnOnce(&mut dyn Pen),
) -> io::Result<()> {
    let (Point { x, y }, [width, height]) = (
        size,
        [size.x, size.y].map(|side| f64::from(side) / f64::from(MM)),
    );
    let (title, font) = (xml_escaped(title), BASE64_STANDARD.encode(fonts::OWN_BYTES));
    writeln!(
        out,
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width:.1}mm" height="{height:.1}mm" viewBox="0 0 {x} {y}" font-family="Clew, sans-serif">
<title>{title}</title>
<style>@font-face {{ font-family: Clew; src: url(data:font/ttf;base64,{font}) }}</style>
<rect width="{x}" height="{y}" fill="#fff"/>"##
    )?;
    let mut pen = PathPen {
        out,
        data: Vec::new(),
        at: None,
        is_in_group: false,
        outcome: Ok(()),
    };
    draw(&mut pen);
    pen.end_group();
    pen.outcome?;
    writeln!(out, "</svg>")
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// `text` as it may stand between XML's tags.
pub fn xml_escaped(text: &str) -> String {
    // XML has no way at all to write most control characters.
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_forbidden, "\u{fffd}")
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
    fn begin(
        &mut self,
        Layer {
            name,
            colour,
            width,
            view,
        }: Layer,
    ) {
        self.end_group();
        self.is_in_group = true;
        let (
            View {
                origin: [x, y],
                scale,
            },
            colour,
        ) = (view, hex(colour));
        let id = name
            .map(|name| format!(r#" id="{name}""#))
            .unwrap_or_default();
        let paint = match width {
            None => format!(r#"fill="{colour}""#),
            Some(width) => format!(
                r#"fill="none" stroke="{colour}" stroke-width="{width:.2}" stroke-linecap="round" stroke-linejoin="round""#
            ),
        };
        self.attempt(|out| {
            writeln!(
                out,
                r#"<g{id} transform="translate({x:.2} {y:.2}) scale({scale:.8})" {paint}>"#
            )
        });
    }

    #[inline]
    fn line(&mut self, Curve { from, to, about }: Curve) {
        self.move_to(from);
        match (about, to - from) {
            (None, Point { x, y: 0 }) => self.command(b'h', [x]),
            (None, Point { x: 0, y }) => self.command(b'v', [y]),
            (None, Point { x, y }) => self.command(b'l', [x, y]),
            (Some(centre), Point { x, y }) => {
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

    fn write(
        &mut self,
        words: &str,
        Point { x, y }: Point,
        Lettering {
            size,
            colour,
            align,
        }: Lettering,
    ) {
        self.end_group();
        let (words, colour, anchor) = (
            xml_escaped(words),
            hex(colour),
            ["start", "middle", "end"][align as usize],
        );
        // Renderers limit the size of a font, and space its letters badly at the extremes, so the text is scaled instead.
        let scale = f64::from(size) / 20.0;
        self.attempt(|out| writeln!(out, r#"<text transform="translate({x} {y}) scale({scale})" font-size="20" text-anchor="{anchor}" fill="{colour}">{words}</text>"#));
    }
}
