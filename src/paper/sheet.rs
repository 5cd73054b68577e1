//! A page with one maze on it.

use std::io::{self, Write};

use super::exercise::Panel;
use super::{
    Design, Detail, Document, Exercise, Figure, MM, Page, Pen, Pixels, Placement, Story, fonts, svg,
};
use crate::msg;
use crate::shape::{Outline, Point, Rect};

/// What both A4 and Letter have room for, inside a printer's margins.
const SVG_SIZE: Point = Point::new(185 * MM, 250 * MM);
/// A maze with more passages across than this is not for a child.
const CHILD_PASSAGES: i32 = 24;

/// A picture's longer side in pixels, as far as the limits on the pixels of one step allow.
const USUAL_SIDE: f64 = 2048.0;
const PIXELS_A_STEP: [f64; 2] = [4.0, 96.0];
/// Only a graph with a few cells far from the rest comes up against these.
const MAX_SIDE: f64 = 48_000.0;
const MAX_PIXELS: f64 = 1.5e8;

/// All that a sheet says besides its maze.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetSetup {
    /// Its title, paper, walls and language.
    pub design: Design,
    /// The grade that its maze was chosen for.
    pub grade: Option<u8>,
    /// The outline that its maze fills.
    pub outline: Option<Outline>,
    /// Where its maze can be played.
    pub link: Option<String>,
}

/// One maze, ready to be written.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    /// The maze.
    pub figure: &'a dyn Figure,
    /// Its seed.
    pub seed: Option<&'a str>,
    /// The rest.
    pub setup: &'a SheetSetup,
}

impl<'a> Sheet<'a> {
    /// Writes it as an SVG that is as tall as it needs to be. Its words may be in any script.
    pub fn write_svg(self, out: &mut dyn Write) -> io::Result<()> {
        let mut page = Page {
            size: SVG_SIZE,
            margin: 3 * MM,
        };
        let exercise = self.exercise(page.body());
        page.size.y -= (Panel::new(exercise, page.body()).spare_height() - 2 * MM).max(0);
        svg::write(out, page.size, &self.name(), |pen| {
            self.draw(pen, page, exercise, self.seed.map(str::to_owned))
        })
    }

    /// Writes it as a PDF of one page, which is turned on its side for a wide maze.
    pub fn write_pdf(self, out: &mut dyn Write) -> io::Result<()> {
        let (Point { x, y }, maze) = (
            self.setup.design.paper.size(),
            self.figure.bounds().extent(),
        );
        let is_wide = i64::from(maze.x) * 2 > i64::from(maze.y) * 3;
        let page = Page::new(if is_wide {
            Point::new(y, x)
        } else {
            Point::new(x, y)
        });
        let mut document = Document::new(&self.name());
        document.add_page(page.size, |pen| {
            self.draw(
                pen,
                page,
                self.exercise(page.body()),
                self.seed.map(fonts::spelt_out),
            )
        });
        out.write_all(&document.finish())
    }

    /// Writes only its maze and pictures, as a PNG.
    pub fn write_png(self, out: &mut dyn Write) -> io::Result<()> {
        let placement = Placement::new(
            self.figure,
            Rect::default().including(Point::new(180 * MM, 180 * MM)),
        );
        let area = placement.inked().grown(5 * MM);
        let ([width, height], step) = (
            [area.extent().x, area.extent().y].map(f64::from),
            placement.passage(),
        );
        let scale = (USUAL_SIDE / width.max(height))
            .clamp(PIXELS_A_STEP[0] / step, PIXELS_A_STEP[1] / step)
            .min(MAX_SIDE / width.max(height))
            .min((MAX_PIXELS / (width * height)).sqrt());
        let mut pixels = Pixels::new(area, scale);
        placement.draw(
            &mut pixels,
            &self.figure.marks(),
            self.exercise(area).story,
            self.setup.design.walls,
        );
        pixels.write_png(out)
    }

    fn name(self) -> String {
        match self.setup.design.title.as_str() {
            "" => msg!("sheet-untitled").said_in(self.setup.design.language),
            title => title.into(),
        }
    }

    fn exercise(self, first_area: Rect) -> Exercise<'a> {
        let Point { x, y } = self.figure.bounds().extent();
        let is_for_a_child =
            self.setup.outline.is_some() || x.max(y) / self.figure.step() <= CHILD_PASSAGES;
        // A sheet and its answer must tell the same story.
        let turn = self.seed.unwrap_or_default().bytes().map(u64::from).sum();
        Exercise {
            figure: self.figure,
            story: if is_for_a_child {
                Story::for_a_child(self.setup.outline, turn)
            } else {
                Story::Thread
            },
            number: None,
            grade: self.setup.grade,
            link: self.setup.link.as_deref(),
            detail: Detail::Full,
            first_area,
            language: self.setup.design.language,
        }
    }

    fn draw(self, pen: &mut dyn Pen, page: Page, exercise: Exercise, seed: Option<String>) {
        let Design {
            title,
            walls,
            language,
            ..
        } = &self.setup.design;
        page.head(pen, title.as_str(), true, language);
        exercise.draw(pen, page.body(), *walls);
        page.foot(
            pen,
            &seed
                .map_or(msg!("sheet-made-by"), |seed| msg!("sheet-made-from", seed))
                .said_in(language),
            None,
        );
    }
}
