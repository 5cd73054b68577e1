//! Choosing a book's mazes, one at a time.

use std::task::{Poll, ready};

use super::slots::{most_on_a_page, slot};
use super::variety::{Variety, puzzle_elements};
use super::{Book, Entry, Plan};
use crate::generate::{MapRequest, Seed};
use crate::grade::{Chooser, GRADE, Grade};
use crate::map::Size;
use crate::modes;
use crate::paper::{MM, Page, Placement, Story};
use crate::puzzle::{Generator, Request};
use crate::session::GameSpec;
use crate::shape::{Point, Rect};
use crate::text::Message;

/// Enough to meet any grade that a grid and an outline allow, and few enough to give up quickly on one that they do not.
const TRIES_IF_VARIED: usize = 150;
const TRIES_IF_ASKED: usize = 600;
/// About what the words above a maze take.
const WORDS_HEIGHT: i32 = 20 * MM;
/// A grid or an outline is given up if it makes the passages narrower than this.
const LEAST_PASSAGE: f64 = 2.0 * MM as f64;
/// A book that begins by this grade is a child's, and has a child's pictures up to the second.
const LAST_FOR_CHILDREN: [u8; 2] = [4, 7];

/// A book in the making. However the work is sliced, the same plan gives the same book.
pub struct Making {
    plan: Plan,
    seed: Seed,
    variety: Variety,
    entries: Vec<Entry>,
    puzzle: Option<(Request, Generator)>,
}

impl Making {
    /// Starts, unless `plan` is past a limit. It gets a seed if it has none.
    pub fn new(plan: Plan) -> Result<Self, Message> {
        plan.check()?;
        let seed = plan.map.seed.clone().unwrap_or_else(Seed::fresh);
        Ok(Self {
            variety: Variety::new(seed.value()),
            entries: Vec::new(),
            puzzle: None,
            plan,
            seed,
        })
    }

    /// How many mazes have been made.
    pub fn done(&self) -> usize {
        self.entries.len()
    }

    /// Makes one maze, or does `budget` units of work on a puzzle. It is ready once all are made.
    pub fn advance(&mut self, budget: usize) -> Poll<Result<(), Message>> {
        let index = self.entries.len();
        if index == self.plan.count {
            return Poll::Ready(Ok(()));
        }
        let (grade, seed) = (
            self.plan.grade_at(index),
            self.seed.numbered("book", index + 1),
        );
        let mixed_in =
            (self.plan.has_puzzles && index % 4 == 3).then(|| puzzle_elements(index / 4));
        let mut entry = match self.plan.puzzle.or(mixed_in) {
            None => self.maze(index, grade, seed)?,
            Some(elements) => {
                let (request, generator) = self.puzzle.get_or_insert_with(|| {
                    let request = Request {
                        elements,
                        grade: grade.unwrap_or_default(),
                        seed,
                    };
                    let generator = Generator::new(&request);
                    (request, generator)
                });
                let entry = Entry::of_puzzle(request, ready!(generator.advance(budget)));
                self.puzzle = None;
                entry
            }
        };
        if let Some(site) = self
            .plan
            .site
            .as_ref()
            .filter(|_| self.plan.picture.is_none())
        {
            // With its grade, the game goes on to the next. A puzzle's options have one already.
            let grade = entry.options.get(&GRADE)?.or(grade.and(Some(entry.grade)));
            entry.link = site.link_to(&GameSpec::read(
                modes::ALL,
                entry.options.clone().with(&GRADE, grade),
                None,
            )?);
        }
        self.entries.push(entry);
        Poll::Pending
    }

    /// The book. Any work that is left is done first.
    pub fn finish(mut self) -> Result<Book, Message> {
        while self.advance(usize::MAX)?.is_pending() {}
        let is_graded = self.plan.grade_at(0).is_some();
        self.entries
            .sort_by_key(|entry| (entry.grade, if is_graded { 0 } else { entry.effort }));
        let (mut last, is_for_a_child) = (
            Story::Thread,
            self.entries[0].grade.get() <= LAST_FOR_CHILDREN[0],
        );
        for (turn, entry) in (0..)
            .zip(&mut self.entries)
            .filter(|(_, entry)| is_for_a_child && entry.grade.get() <= LAST_FOR_CHILDREN[1])
        {
            let outline = MapRequest::from_options(&entry.options)?
                .mask
                .and_then(|name| name.parse().ok());
            let story = Story::for_a_child(outline, turn);
            entry.story = if story == last {
                Story::for_a_child(outline, turn + 3)
            } else {
                story
            };
            last = entry.story;
        }
        Book::new(
            self.entries,
            self.plan.per_page,
            self.plan.design,
            self.seed,
        )
    }

    fn maze(&mut self, index: usize, grade: Option<Grade>, seed: Seed) -> Result<Entry, Message> {
        let asked = MapRequest {
            seed: Some(seed),
            ..self.plan.map.clone()
        };
        let (mut requests, picture) = (
            self.variety.requests(&asked, index, grade),
            self.plan.picture.as_ref(),
        );
        let (room, maze_room) = self.room_for(grade);
        let chooser = |request, most_tries| Chooser {
            request,
            picture,
            proportions: maze_room,
            most_tries,
        };
        let plainest = requests.pop().expect("there is at least one");
        for request in &requests {
            let chosen = grade.map_or(Ok(request.clone()), |grade| {
                chooser(request, TRIES_IF_VARIED).exactly(grade)
            });
            if let Ok(entry) = chosen.and_then(|chosen| Entry::of_maze(&chosen, picture))
                && (grade.is_none()
                    || Placement::new(&*entry.figure(false), room).passage() >= LEAST_PASSAGE)
            {
                return Ok(entry);
            }
        }
        let chooser = chooser(&plainest, TRIES_IF_ASKED);
        let chosen = match (grade, self.plan.grades) {
            (Some(grade), Some(_)) => chooser.exactly(grade)?,
            // Nobody asked for these grades, so an outline may begin where it can.
            (Some(grade), None) => chooser.at_least(grade)?.0,
            (None, _) => plainest.clone(),
        };
        Entry::of_maze(&chosen, picture)
    }

    /// The room for a maze and its pictures, and for the maze alone.
    fn room_for(&self, grade: Option<Grade>) -> (Rect, Size) {
        let count = self
            .plan
            .per_page
            .min(grade.map_or(usize::MAX, most_on_a_page));
        let Rect { min, max } = slot(Page::new(self.plan.design.paper.size()).body(), count, 0);
        // A picture stands above the maze and another below it, or one at each side.
        let Point { x, y } = max - min - Point::new(0, WORDS_HEIGHT);
        let [width, height] = if y > x {
            [x, y - x / 4]
        } else {
            [x - y / 4, y]
        };
        (
            Rect::default().including(Point::new(x, y)),
            Size::new(width as u32, height as u32),
        )
    }
}
