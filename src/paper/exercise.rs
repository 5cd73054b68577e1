//! One maze with all that is said about it: its number, task, grade, legend, link and answer.

use super::answer_pen::AnswerPen;
use super::marks::draw_number;
use super::qr::Qr;
use super::{
    Align, Figure, Layer, Lettering, MM, Mark, Pen, Placement, Rule, Story, WallThickness, ink,
};
use crate::msg;
use crate::shape::{Curve, Point, Rect};
use crate::text::Language;

/// How much is said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// All that is needed to solve it.
    Full,
    /// Only what is needed to check it.
    Answer,
}

/// A maze to put on a page.
#[derive(Clone, Copy)]
pub struct Exercise<'a> {
    /// The maze.
    pub figure: &'a dyn Figure,
    /// Its pictures.
    pub story: Story,
    /// Its place in a book.
    pub number: Option<usize>,
    /// How hard it is.
    pub grade: Option<u8>,
    /// Where it can be played.
    pub link: Option<&'a str>,
    /// How much is said.
    pub detail: Detail,
    /// The area that decides where its outer wall is opened, which must be the same for a maze and its answer.
    pub first_area: Rect,
    /// The language of its words.
    pub language: &'static Language,
}

/// An exercise that has been fitted to its part of a page.
pub(super) struct Panel<'a> {
    exercise: Exercise<'a>,
    area: Rect,
    lettering: Lettering,
    marks: Vec<(Point, Mark)>,
    qr: Option<Qr>,
    task: Vec<String>,
    /// Each rule's marks and lines.
    legend: Vec<(Vec<Mark>, Vec<String>)>,
    directions: Vec<String>,
    /// What the words leave for the maze.
    room: Rect,
    placement: Placement<'a>,
}

impl<'a> Exercise<'a> {
    /// Draws it to fill `area`.
    pub fn draw(self, pen: &mut dyn Pen, area: Rect, walls: WallThickness) {
        Panel::new(self, area).draw(pen, walls);
    }

    /// Where its maze would lie in `area`.
    pub fn placement(self, area: Rect) -> Placement<'a> {
        Panel::new(self, area).placement
    }
}

impl<'a> Panel<'a> {
    pub fn new(exercise: Exercise<'a>, area: Rect) -> Self {
        let size = match (exercise.detail, area.extent().x > 120 * MM) {
            (Detail::Full, true) => 4600,
            (Detail::Full, false) => 3400,
            (Detail::Answer, _) => 2800,
        };
        let openings = Placement::new(exercise.figure, exercise.first_area).openings();
        let place = |area| Placement::with_openings(exercise.figure, area, openings);
        let mut panel = Self {
            exercise,
            area,
            lettering: Lettering::new(size, Align::Left),
            marks: exercise.figure.marks(),
            qr: exercise.link.and_then(Qr::of),
            task: Vec::new(),
            legend: Vec::new(),
            directions: Vec::new(),
            room: area,
            placement: place(area),
        };
        // Signs at the ends add to the legend, and a longer legend leaves less room for pictures in their place.
        for _ in 0..3 {
            panel.compose();
            panel.placement = place(panel.room);
        }
        panel
    }

    /// The height that it has no use for.
    pub fn spare_height(&self) -> i32 {
        self.room.extent().y - self.placement.inked().extent().y
    }

    fn badge(&self) -> i32 {
        self.lettering.size * 18 / 10
    }

    /// Where the words begin, and how wide they may be.
    fn column(&self) -> (i32, i32) {
        let indent = self.exercise.number.map_or(0, |_| self.badge() * 13 / 10);
        let qr = self.qr.as_ref().map_or(0, |qr| qr.side() + Qr::MARGIN);
        (self.area.min.x + indent, self.area.extent().x - indent - qr)
    }

    fn small(&self) -> Lettering {
        Lettering {
            size: (self.lettering.size * 8 / 10).max(2800),
            ..self.lettering
        }
    }

    /// The side of a mark in the legend.
    fn mark_size(&self) -> i32 {
        self.small().size * 15 / 10
    }

    fn compose(&mut self) {
        let (
            Exercise {
                figure,
                story,
                detail,
                language,
                ..
            },
            (_, width),
            small,
        ) = (self.exercise, self.column(), self.small());
        let signs = Rule::for_marks(self.placement.signs());
        if detail == Detail::Full {
            let task = if signs.is_empty() {
                story.task()
            } else {
                msg!("sheet-task-plain")
            };
            self.task = self.lettering.wrap(&task.said_in(language), width);
            let wrapped = |Rule { marks, words }| {
                let indent = self.marks_width(&marks);
                (marks, small.wrap(&words.said_in(language), width - indent))
            };
            self.legend = signs
                .into_iter()
                .chain(figure.rules(&self.marks))
                .map(wrapped)
                .collect();
        }
        self.directions = figure
            .directions()
            .map(|it| small.wrap(&it.said_in(language), width))
            .unwrap_or_default();
        let words = self.write_words(&mut Measuring);
        let qr = self.qr.as_ref().map_or(0, Qr::side);
        let top =
            words.max(self.area.min.y + qr.max(self.exercise.number.map_or(0, |_| self.badge())));
        self.room.min.y = top + self.lettering.size * 7 / 10;
    }

    fn marks_width(&self, marks: &[Mark]) -> i32 {
        marks.len() as i32 * self.mark_size() * 12 / 10 + self.small().size / 4
    }

    /// Returns how far down the page they reach.
    fn write_words(&self, pen: &mut dyn Pen) -> i32 {
        let ((left, _), small, mut y) = (self.column(), self.small(), self.area.min.y);
        let mut write = |pen: &mut dyn Pen, lines: &[String], x, lettering: Lettering, gap| {
            y += gap;
            let middle = y + lettering.leading() * 4 / 10;
            for line in lines {
                pen.write(line, Point::new(x, y + lettering.size * 9 / 10), lettering);
                y += lettering.leading();
            }
            middle
        };
        write(pen, &self.task, left, self.lettering, 0);
        let grade = Vec::from_iter(
            self.exercise
                .grade
                .map(|grade| msg!("grade", grade).said_in(self.exercise.language)),
        );
        let gap = if self.task.is_empty() {
            small.size * 3 / 10
        } else {
            0
        };
        write(pen, &grade, left, small.coloured(ink::QUIET), gap);
        for (marks, lines) in &self.legend {
            let middle = write(
                pen,
                lines,
                left + self.marks_width(marks),
                small,
                small.size / 2,
            );
            for (index, mark) in (0..).zip(marks) {
                mark.draw(
                    pen,
                    Point::new(left + self.mark_size() * (5 + 12 * index) / 10, middle),
                    self.mark_size(),
                );
            }
        }
        write(
            pen,
            &self.directions,
            left,
            small,
            if self.legend.is_empty() {
                0
            } else {
                small.size / 2
            },
        );
        y
    }

    pub fn draw(&self, pen: &mut dyn Pen, walls: WallThickness) {
        let draw_maze = |pen: &mut dyn Pen| {
            self.placement
                .draw(pen, &self.marks, self.exercise.story, walls)
        };
        match self.exercise.detail {
            Detail::Full => draw_maze(pen),
            Detail::Answer => draw_maze(&mut AnswerPen(pen)),
        }
        self.write_words(pen);
        if let Some(number) = self.exercise.number {
            draw_number(
                pen,
                number,
                self.area.min + Point::new(self.badge() / 2, self.badge() / 2),
                self.badge(),
            );
        }
        if let Some(qr) = &self.qr {
            qr.draw(
                pen,
                Point::new(self.area.max.x - qr.side(), self.area.min.y),
            );
        }
    }
}

/// A pen with no ink, for finding out how much room something takes.
struct Measuring;

impl Pen for Measuring {
    fn begin(&mut self, _: Layer) {}
    fn line(&mut self, _: Curve) {}
    fn block(&mut self, _: Rect) {}
    fn write(&mut self, _: &str, _: Point, _: Lettering) {}
}
