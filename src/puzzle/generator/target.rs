//! What the generator is looking for, and how near a candidate comes.

use std::ops::Range;

use super::sketch::{Leads, is_piece};
use super::tidy::is_needed;
use crate::grade::Grade;
use crate::map::{Direction, Pos, Size};
use crate::puzzle::event::{Event, Leg};
use crate::puzzle::grade::Analysis;
use crate::puzzle::layout::Layout;
use crate::puzzle::level::Level;
use crate::puzzle::tile::{Element, Elements, Tile};

/// The work of making a level and scoring it, in states.
const OVERHEAD: usize = 40;

/// With its frame that is 13 tiles, which a phone shows at over 27 pixels each.
const MAX_INSIDE: u32 = 11;

/// A level that has a way out.
#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub level: Level,
    pub analysis: Analysis,
    pub leads: Leads,
    /// How far it is from the target. At 0 it would do, if it is tidy and beats the bots.
    pub shortfall: u32,
    /// The shortfall, and a charge for clutter. The climb lowers it.
    pub cost: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Target {
    pub elements: Elements,
    pub grade: Grade,
    /// Inside the frame of wall.
    pub size: Size,
    pub efforts: Range<u32>,
    /// Neither over in a moment nor a trudge.
    pub pars: Range<u32>,
    /// How often the answer must use each element.
    pub uses: u32,
    /// Keeps each candidate quick to judge, and the result quick to solve.
    pub state_limit: usize,
    /// Elements that a tidying has found needless. Checking is dear, so only these are checked.
    pub doubted: Elements,
    /// Whether a bot has won a candidate, and so the bots are tried on each.
    pub doubts_bots: bool,
}

impl Target {
    pub fn new(elements: Elements, grade: Grade) -> Self {
        let number = u32::from(grade.get());
        // These make a small board deep. The others need room to mislead.
        let deep = [Element::Boulders, Element::Minotaur];
        let is_deep = deep.into_iter().any(|element| elements.contains(element));
        let room = if is_deep { 0 } else { (number + 1) / 3 };
        let side = (5 + number / 3 + elements.len() / 4 + room).min(MAX_INSIDE);
        let least_par = 2 + 3 * number;
        Self {
            elements,
            grade,
            size: Size::new(side, side),
            efforts: grade.efforts().start.max(2)..grade.efforts().end,
            pars: least_par..least_par * if is_deep { 3 } else { 4 } / 2 + 4 + 2 * elements.len(),
            uses: if number > 3 && elements.len() < 4 {
                2
            } else {
                1
            },
            state_limit: (400 + 150 * number + 100 * elements.len()) as usize,
            doubted: Elements::NONE,
            doubts_bots: false,
        }
    }

    /// The most states to spend on showing that a piece is needed. Without it there may be no way
    /// out, and showing that takes every state.
    pub fn proof_limit(&self) -> usize {
        8 * self.state_limit
    }

    /// Judges `layout`, if it is a level with a way out that costs no more than `ceiling`. Adds
    /// what that took to `work`.
    pub fn judge(&self, layout: Layout, ceiling: u32, work: &mut usize) -> Option<Candidate> {
        *work += OVERHEAD;
        let level = Level::new(layout).ok()?;
        let analysis = Analysis::of(&level, self.state_limit, work).ok()?;
        let mut leads = Leads::default();
        let uses = count_uses(&level, &analysis, &mut leads.track);
        let unused = |element| match uses[element as usize] {
            0 => 2 + self.uses,
            uses => self.uses.saturating_sub(uses),
        };
        let mut shortfall = 4 * outside(&self.efforts, analysis.effort)
            + 3 * outside(&self.pars, analysis.answer.steps())
            + 24 * self.elements.iter().map(unused).sum::<u32>();
        let (clutter, par) = (clutter(level.layout()), analysis.answer.steps());
        for element in self.doubted.iter() {
            if shortfall + clutter <= ceiling
                && uses[element as usize] > 0
                && !is_needed(level.layout(), element, par, self.state_limit, work)
            {
                shortfall += 48;
                leads.wanted.push(element);
            }
        }
        if self.doubts_bots
            && shortfall == 0
            && clutter <= ceiling
            && Grade::of(&level, &analysis, work) != self.grade
        {
            shortfall += 3;
        }
        leads
            .wanted
            .extend(self.elements.iter().filter(|&element| unused(element) > 0));
        (shortfall + clutter <= ceiling).then_some(Candidate {
            cost: shortfall + clutter,
            shortfall,
            level,
            analysis,
            leads,
        })
    }
}

fn outside(range: &Range<u32>, value: u32) -> u32 {
    value.abs_diff(value.clamp(range.start, range.end - 1))
}

/// How often the answer uses each element, so that none is there only as a kind of wall. Adds
/// the squares that it stops on to `track`.
fn count_uses(
    level: &Level,
    analysis: &Analysis,
    track: &mut Vec<Pos>,
) -> [u32; Element::ALL.len()] {
    let mut uses = [0; Element::ALL.len()];
    let mut state = level.start();
    let mut events = Vec::with_capacity(4 * analysis.answer.len());
    for &step in analysis.answer.iter() {
        state = level.successor(&state, step, &mut events).unwrap_or(state);
        track.push(state.hero());
    }
    for event in events {
        let used = match event {
            Event::Slid(_) => Element::Ice,
            Event::Teleported(_) => Element::Portals,
            Event::CrackFell(_) => Element::Cracks,
            Event::BoulderMoved(_) => Element::Boulders,
            Event::MinotaurStepped(_) => Element::Minotaur,
            Event::Stepped(Leg { from, .. }) => match level.layout().get(from) {
                Tile::Arrow(_) => Element::Arrows,
                Tile::ShutGate => Element::Gates,
                Tile::Lock(_) => Element::Keys,
                _ => continue,
            },
            _ => continue,
        };
        uses[used as usize] += 1;
    }
    uses
}

/// A charge for each piece, and for each edge between ice and floor.
fn clutter(layout: &Layout) -> u32 {
    let charge = |(pos, tile): (Pos, Tile)| match tile {
        Tile::Ice => {
            let is_shore = |&direction: &Direction| layout.get(pos.step(direction)) == Tile::Floor;
            Direction::ALL.into_iter().filter(is_shore).count() as u32
        }
        Tile::Crack => 2,
        Tile::Boulder => 6,
        _ => 3 * u32::from(is_piece(tile)),
    };
    layout.iter().map(charge).sum()
}
