//! The margins of a page, and what stands in them.

use super::{Align, Lettering, MM, Pen, View, ink};
use crate::msg;
use crate::shape::{Point, Rect};
use crate::text::Language;

const HEADING: i32 = 6500;
const FOOTING: i32 = 3000;

/// A piece of paper.
#[derive(Clone, Copy, Debug)]
pub struct Page {
    /// Its width and height.
    pub size: Point,
    /// What is left blank at each edge.
    pub margin: i32,
}

impl Page {
    /// One of this size, with margins that any printer can keep.
    pub const fn new(size: Point) -> Self {
        Self {
            size,
            margin: 14 * MM,
        }
    }

    /// All that lies inside its margins.
    pub fn printable(self) -> Rect {
        Rect::default().including(self.size).grown(-self.margin)
    }

    /// What is left between its heading and its foot.
    pub fn body(self) -> Rect {
        let Rect { min, max } = self.printable();
        Rect {
            min: min + Point::new(0, HEADING * 2),
            max: max - Point::new(0, FOOTING * 2),
        }
    }

    /// Writes its heading, and a line for a name if it is to be handed in.
    pub fn head(self, pen: &mut dyn Pen, title: &str, has_name_line: bool, language: &Language) {
        let Rect { min, max } = self.printable();
        let (baseline, name) = (
            min.y + HEADING * 8 / 10,
            msg!("sheet-name").said_in(language),
        );
        let (label, line) = (
            Lettering::new(3800, Align::Right).coloured(ink::QUIET),
            52 * MM,
        );
        let mut room = max.x - min.x;
        if has_name_line {
            room -= line + label.width(&name) + 8 * MM;
            pen.write(&name, Point::new(max.x - line - 2 * MM, baseline), label);
            pen.begin(View::PAGE.lines(ink::QUIET, 250));
            pen.path(&[[max.x - line, baseline], [max.x, baseline]]);
        }
        // A long title takes a second line before it grows too small to read.
        let mut lettering = Lettering::new(HEADING, Align::Left).fitted(title, room);
        let mut lines = vec![title.to_owned()];
        if lettering.size < HEADING * 6 / 10 {
            lettering.size = (lettering.size * 16 / 10).min(HEADING * 6 / 10);
            lines = lettering.wrap(title, room);
        }
        for (index, words) in (0..).zip(lines.iter().filter(|line| !line.is_empty())) {
            let y = baseline + (2 * index + 1 - lines.len() as i32) * lettering.size * 6 / 10;
            pen.write(words, Point::new(min.x, y), lettering.fitted(words, room));
        }
    }

    /// Writes its foot: a note, and its number if it has one.
    pub fn foot(self, pen: &mut dyn Pen, note: &str, number: Option<usize>) {
        let Rect { min, max } = self.printable();
        let quiet = Lettering::new(FOOTING, Align::Left).coloured(ink::QUIET);
        pen.write(
            note,
            Point::new(min.x, max.y),
            quiet.fitted(note, max.x - min.x - 12 * MM),
        );
        if let Some(number) = number {
            pen.write(&number.to_string(), max, Lettering::new(3800, Align::Right));
        }
    }
}
