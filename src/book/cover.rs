//! A book's first page.

use super::Entry;
use crate::generate::{Ends, MapRequest, Seed};
use crate::map::Size;
use crate::msg;
use crate::paper::{Align, Design, Lettering, MM, Page, Pen, Placement, Story, View, ink};
use crate::shape::{GridKind, Point, Rect};
use crate::text::Message;

const LARGEST_TITLE: i32 = 24 * MM;
const TITLE_HEIGHT: i32 = 52 * MM;

pub(super) struct Cover {
    /// It is shown solved, so that it also shows what to do.
    maze: Entry,
    summary: Message,
}

impl Cover {
    /// `entries` are in order, and there is at least one.
    pub fn new(entries: &[Entry], seed: &Seed) -> Result<Self, Message> {
        let [first, last] = [&entries[0], &entries[entries.len() - 1]];
        let (count, easiest, hardest) = (entries.len(), first.grade.get(), last.grade.get());
        let side = 13 + 4 * u32::from(hardest);
        let request = MapRequest {
            grid: Some(GridKind::Round),
            ends: Some(Ends::Corners),
            size: Some(Size::new(side, side)),
            seed: Some(seed.derive("cover")),
            ..MapRequest::default()
        };
        let mut maze = Entry::of_maze(&request, None)?;
        maze.story = if last.story == Story::Thread {
            Story::Thread
        } else {
            Story::Mouse
        };
        let mazes = if entries.iter().all(Entry::is_a_puzzle) {
            msg!("book-puzzles", count)
        } else {
            msg!("book-mazes", count)
        };
        let grades = if easiest == hardest {
            msg!("grade", grade = easiest)
        } else {
            msg!("book-grades-from", easiest, hardest)
        };
        Ok(Self {
            maze,
            summary: msg!("dotted", first = mazes, rest = grades),
        })
    }

    pub fn draw(&self, pen: &mut dyn Pen, page: Page, title: &str, design: &Design) {
        let frame = page.printable();
        let (Rect { min, max }, middle) = (frame.grown(-12 * MM), frame.centre().x);
        for (inset, width) in [(0, 1200), (2500, 300)] {
            let Rect { min, max } = frame.grown(-inset);
            pen.begin(View::PAGE.lines(ink::BLACK, width));
            pen.path(&[
                [min.x, min.y],
                [max.x, min.y],
                [max.x, max.y],
                [min.x, max.y],
                [min.x, min.y],
            ]);
        }

        let (lettering, lines) = largest_fit(title, Point::new(max.x - min.x, TITLE_HEIGHT));
        let mut y = min.y
            + (TITLE_HEIGHT - lines.len() as i32 * line_height(lettering)) / 2
            + lettering.size;
        for line in &lines {
            pen.write(line, Point::new(middle, y), lettering);
            y += line_height(lettering);
        }
        let (quiet, below_title) = (
            Lettering::new(6 * MM, Align::Centre).coloured(ink::QUIET),
            min.y + TITLE_HEIGHT,
        );
        pen.write(
            &self.summary.said_in(design.language),
            Point::new(middle, below_title + 9 * MM),
            quiet,
        );

        let room = Rect {
            min: Point::new(min.x, below_title + 18 * MM),
            max: max - Point::new(0, 30 * MM),
        };
        Placement::new(&*self.maze.figure(true), room).draw(
            pen,
            &[],
            self.maze.story,
            design.walls,
        );

        pen.write(
            &msg!("book-belongs-to").said_in(design.language),
            Point::new(middle, max.y - 17 * MM),
            Lettering {
                size: 5 * MM,
                ..quiet
            },
        );
        pen.begin(View::PAGE.lines(ink::QUIET, 300));
        pen.path(&[
            [middle - 50 * MM, max.y - 2 * MM],
            [middle + 50 * MM, max.y - 2 * MM],
        ]);
    }
}

fn line_height(lettering: Lettering) -> i32 {
    lettering.size * 12 / 10
}

fn largest_fit(title: &str, room: Point) -> (Lettering, Vec<String>) {
    let sizes = (4..=LARGEST_TITLE / (MM / 2))
        .rev()
        .map(|halves| Lettering::new(halves * MM / 2, Align::Centre));
    let fits = |(lettering, lines): &(Lettering, Vec<String>)| {
        lines.len() as i32 * line_height(*lettering) <= room.y
            && lines.iter().all(|line| lettering.width(line) <= room.x)
    };
    let smallest = || {
        (
            Lettering::new(2 * MM, Align::Centre).fitted(title, room.x),
            vec![title.into()],
        )
    };
    sizes
        .map(|lettering| (lettering, lettering.wrap(title, room.x)))
        .find(fits)
        .unwrap_or_else(smallest)
}
