//! A finished book, and its pages.

use std::ops::Range;

use super::Entry;
use super::cover::Cover;
use super::slots::{most_answers_on_a_page, most_on_a_page, slot};
use crate::generate::Seed;
use crate::msg;
use crate::paper::{Design, Detail, Document, Exercise, Figure, Page, Pen, fonts};
use crate::shape::{Point, Rect};
use crate::text::Message;

/// A cover, mazes, and their answers.
pub struct Book {
    entries: Vec<Entry>,
    design: Design,
    seed: Seed,
    cover: Cover,
    /// The pages after the cover.
    leaves: Vec<Leaf>,
}

struct Leaf {
    entries: Range<usize>,
    /// How many it has room for.
    slots: usize,
    detail: Detail,
}

/// Fills each page with as many as all of them allow.
fn paginate(entries: &[Entry], detail: Detail, most: impl Fn(&Entry) -> usize) -> Vec<Leaf> {
    let mut leaves: Vec<Leaf> = Vec::new();
    for (index, most) in entries.iter().map(most).enumerate() {
        match leaves.last_mut() {
            Some(leaf) if leaf.entries.len() < leaf.slots.min(most) => {
                (leaf.entries.end, leaf.slots) = (index + 1, leaf.slots.min(most))
            }
            _ => leaves.push(Leaf {
                entries: index..index + 1,
                slots: most,
                detail,
            }),
        }
    }
    // A page that is left part empty gives its mazes the spare room, where that keeps their proportions.
    for leaf in &mut leaves {
        let layouts: &[usize] = if detail == Detail::Full {
            &[1, 4]
        } else {
            &[4, 6]
        };
        let smaller = layouts.iter().find(|&&slots| slots >= leaf.entries.len());
        leaf.slots = smaller.map_or(leaf.slots, |&slots| leaf.slots.min(slots));
    }
    leaves
}

impl Book {
    pub(super) fn new(
        entries: Vec<Entry>,
        per_page: usize,
        design: Design,
        seed: Seed,
    ) -> Result<Self, Message> {
        // A puzzle is small at any grade, but has a legend to find room for.
        let mut leaves = paginate(&entries, Detail::Full, |entry| {
            per_page.min(if entry.is_a_puzzle() {
                4
            } else {
                most_on_a_page(entry.grade)
            })
        });
        leaves.extend(paginate(&entries, Detail::Answer, |entry| {
            most_answers_on_a_page(entry.grade)
        }));
        Ok(Self {
            cover: Cover::new(&entries, &seed)?,
            entries,
            design,
            seed,
            leaves,
        })
    }

    /// Its mazes, in order.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// The seed that makes it again.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Gives it another title, other walls or another language. Its mazes were chosen to suit its paper.
    pub fn redesign(&mut self, design: Design) {
        self.design = design;
    }

    /// How many pages it has, with the cover.
    pub fn page_count(&self) -> usize {
        1 + self.leaves.len()
    }

    /// The width and height of each.
    pub fn page_size(&self) -> Point {
        self.design.paper.size()
    }

    /// The page that the maze at `index` is on, where the cover is page 1, and its part of that page.
    pub fn place_of(&self, index: usize) -> Option<(usize, Rect)> {
        let (number, leaf) = (2..)
            .zip(&self.leaves)
            .find(|(_, leaf)| leaf.entries.contains(&index))?;
        Some((
            number,
            slot(
                Page::new(self.page_size()).body(),
                leaf.slots,
                index - leaf.entries.start,
            ),
        ))
    }

    /// The maze at `index`, as its own page shows it or as the answers do. `figure` is [its own](Entry::figure).
    pub fn exercise<'a>(
        &'a self,
        index: usize,
        figure: &'a dyn Figure,
        detail: Detail,
    ) -> Exercise<'a> {
        let (entry, is_full) = (&self.entries[index], detail == Detail::Full);
        Exercise {
            figure,
            story: entry.story,
            number: Some(index + 1),
            grade: is_full.then_some(entry.grade.get()),
            link: entry.link.as_deref().filter(|_| is_full),
            detail,
            first_area: self.place_of(index).unwrap_or_default().1,
            language: self.design.language,
        }
    }

    fn title(&self) -> String {
        match self.design.title.as_str() {
            "" => msg!("book-untitled").said_in(self.design.language),
            title => title.into(),
        }
    }

    /// Draws the page of this `number`, from 1 to [`Self::page_count`].
    pub fn draw_page(&self, number: usize, pen: &mut dyn Pen) {
        let (page, title) = (Page::new(self.page_size()), self.title());
        let Design {
            walls, language, ..
        } = self.design;
        let Some(Leaf {
            entries,
            slots,
            detail,
        }) = number.checked_sub(2).map(|index| &self.leaves[index])
        else {
            return self.cover.draw(pen, page, &title, &self.design);
        };
        match detail {
            Detail::Full => page.head(pen, &title, true, language),
            Detail::Answer => page.head(
                pen,
                &msg!("book-answers").said_in(language),
                false,
                language,
            ),
        }
        for (place, index) in entries.clone().enumerate() {
            let figure = self.entries[index].figure(*detail == Detail::Answer);
            self.exercise(index, &*figure, *detail).draw(
                pen,
                slot(page.body(), *slots, place),
                walls,
            );
        }
        let note = msg!(
            "sheet-made-from",
            seed = fonts::spelt_out(&self.seed.to_string())
        );
        page.foot(pen, &note.said_in(language), Some(number));
    }

    /// The whole book as a file.
    pub fn to_pdf(&self) -> Vec<u8> {
        let mut document = Document::new(&self.title());
        for number in 1..=self.page_count() {
            document.add_page(self.page_size(), |pen| self.draw_page(number, pen));
        }
        document.finish()
    }
}
