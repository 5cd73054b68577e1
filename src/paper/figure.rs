//! What a sheet needs to know of a maze or a puzzle.

use super::{Mark, Pen, View, WallThickness};
use crate::msg;
use crate::shape::{Point, Rect};
use crate::text::Message;

/// A maze's own lines, with its answer if that is to be shown. It has units of its own.
pub trait Figure {
    /// The rectangle round its lines.
    fn bounds(&self) -> Rect;

    /// The distance from one passage to the next, which sets the size of lines and marks.
    fn step(&self) -> i32;

    /// Its start and its goal.
    fn ends(&self) -> [Point; 2];

    /// The places where the outer wall could be opened beside one of its [ends](Self::ends).
    fn openings(&self, _end: usize) -> Vec<Opening> {
        Vec::new()
    }

    /// Whether `point` is part of the maze, and not of the paper round it.
    fn covers(&self, point: Point) -> bool {
        self.bounds().contains(point)
    }

    /// Draws its ground, any answer, and its walls, less those of the `openings` at its two ends.
    fn draw(
        &self,
        pen: &mut dyn Pen,
        view: View,
        walls: WallThickness,
        openings: [Option<Opening>; 2],
    );

    /// What stands in it, such as keys.
    fn marks(&self) -> Vec<(Point, Mark)>;

    /// The marks that the answer comes to, in order and as often as it does.
    fn marks_on_route(&self) -> Vec<(Point, Mark)>;

    /// Its legend, given its [marks](Self::marks).
    fn rules(&self, marks: &[(Point, Mark)]) -> Vec<Rule> {
        Rule::for_marks(marks.iter().map(|&(_, mark)| mark))
    }

    /// The answer in words, where its line would not be enough.
    fn directions(&self) -> Option<Message> {
        order_of_keys(self)
    }
}

/// The keys and locks that the answer comes to, if it comes to any.
pub(super) fn order_of_keys(figure: &(impl Figure + ?Sized)) -> Option<Message> {
    let steps = first_visits(figure)
        .into_iter()
        .filter_map(|(_, mark)| match mark {
            Mark::Key(key) => Some(msg!("sheet-key", letter = Mark::letter_of(key))),
            Mark::Lock(key) => Some(msg!("sheet-lock", letter = Mark::letter_of(key))),
            _ => None,
        });
    let steps = Message::joined(&msg!("sheet-then"), steps);
    (!steps.is_empty()).then(|| msg!("sheet-order", steps))
}

/// Each kind of mark on the route, where it first comes.
pub(super) fn first_visits(figure: &(impl Figure + ?Sized)) -> Vec<(Point, Mark)> {
    let mut visits: Vec<(Point, Mark)> = Vec::new();
    for (at, mark) in figure.marks_on_route() {
        if visits.iter().all(|&(_, earlier)| earlier != mark) {
            visits.push((at, mark));
        }
    }
    visits
}

/// A gap in the outer wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// Its middle.
    pub at: Point,
    /// Which of the figure's walls it is.
    pub side: usize,
    /// The way out through it, at any length.
    pub outward: Point,
}

/// One line of a legend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule {
    /// What it is about.
    pub marks: Vec<Mark>,
    /// What they mean.
    pub words: Message,
}

impl Rule {
    /// One for each kind of thing among `marks`.
    pub fn for_marks(marks: impl Iterator<Item = Mark>) -> Vec<Self> {
        let mut kinds = Vec::from_iter(marks.map(Mark::in_a_legend));
        kinds.sort();
        kinds.dedup();
        kinds
            .into_iter()
            .map(|(name, marks)| Self {
                marks: marks.to_vec(),
                words: Message::of("sheet-rule", name),
            })
            .collect()
    }
}
