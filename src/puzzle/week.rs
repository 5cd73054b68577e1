//! A puzzle for each day of the week: gentle on Monday, hard by Sunday.

use super::dice::Dice;
use super::generator::Request;
use super::tile::Element::{self, Arrows, Boulders, Cracks, Gates, Ice, Keys, Minotaur, Portals};
use super::tile::Elements;
use crate::generate::Seed;
use crate::grade::Grade;

/// A day's grade, the element that leads it, and those that may join in.
struct Day {
    grade: u8,
    lead: Element,
    partners: &'static [Element],
    partner_count: u32,
}

const fn day(grade: u8, lead: Element, partner_count: u32, partners: &'static [Element]) -> Day {
    Day {
        grade,
        lead,
        partners,
        partner_count,
    }
}

/// From Monday. Ice, boulders or the Minotaur lead each day, since they give a small board depth.
const WEEK: [Day; 7] = [
    day(3, Ice, 1, &[Arrows, Keys, Portals]),
    day(4, Boulders, 1, &[Ice, Arrows, Portals, Cracks]),
    day(5, Minotaur, 1, &[Arrows, Keys, Portals, Gates]),
    day(6, Ice, 1, &[Gates, Cracks, Boulders, Keys]),
    day(7, Minotaur, 1, &[Ice, Cracks, Boulders, Portals]),
    day(8, Ice, 2, &[Boulders, Gates, Cracks, Portals, Keys, Arrows]),
    day(10, Minotaur, 2, &[Ice, Boulders, Gates, Portals, Keys]),
];

impl Request {
    /// The puzzle of a day that is `days_from_monday` into its week, and has `seed`.
    pub fn for_weekday(days_from_monday: usize, seed: Seed) -> Self {
        let day = &WEEK[days_from_monday % WEEK.len()];
        let mut dice = Dice::new(seed.derive("elements").value());
        let mut elements = Elements::NONE.with(day.lead);
        while elements.len() <= day.partner_count {
            elements = elements.with(dice.pick(day.partners));
        }
        Self {
            elements,
            grade: Grade::new(day.grade).expect("every day has a grade from 1 to 10"),
            seed,
        }
    }
}
