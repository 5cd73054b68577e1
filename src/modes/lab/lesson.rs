//! The course: each lesson is a map, a search or a race, and a question about what will happen.
//!
//! A lesson's map is `assets/lessons/NAME.txt`, and its words are the messages `lesson-…-NAME`.

use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

use crate::map::{Grid, Map, Tile};
use crate::search::{SearchOptions, Strategy, Ties, Weight};
use crate::text::Message;

/// One lesson. They are in the order of the course.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, IntoStaticStr, EnumString, EnumMessage,
)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Lesson {
    /// Queue or stack
    Frontier,
    /// Why a heuristic helps
    Heuristic,
    /// The trap for greedy
    Trap,
    /// Costs, and Dijkstra's algorithm
    Mud,
    /// An estimate that is too high
    Overestimate,
    /// Breaking ties
    Ties,
    /// Searching from both ends
    BothEnds,
    /// Symmetry and jump points
    Jumps,
    /// Any angle, and Theta*
    Angles,
    /// Keys as state
    Keys,
    /// A hand on the wall
    Wall,
}

impl Lesson {
    /// Every lesson.
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// Its place in the course, from 1.
    pub const fn number(self) -> usize {
        self as usize + 1
    }

    /// The lesson after it.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// Its name.
    pub fn title(self) -> Message {
        Message::of("lesson-title", self)
    }

    /// A word or two for it, in a list.
    pub fn label(self) -> Message {
        Message::of("lesson-label", self)
    }

    /// What the student is asked before the search runs.
    pub fn question(self) -> Message {
        Message::of("lesson-question", self)
    }

    /// What they can answer.
    pub fn choices(self) -> Vec<Message> {
        let mut choices = vec![
            Message::of("lesson-first-choice", self),
            Message::of("lesson-second-choice", self),
        ];
        if !matches!(self, Self::Angles | Self::Keys) {
            choices.push(Message::of("lesson-third-choice", self));
        }
        choices
    }

    /// The index of the choice that the search bears out.
    pub const fn answer(self) -> usize {
        match self {
            Self::Frontier | Self::Jumps | Self::Angles => 0,
            Self::Mud | Self::Overestimate | Self::BothEnds | Self::Keys => 1,
            Self::Heuristic | Self::Trap | Self::Ties | Self::Wall => 2,
        }
    }

    /// Its search, and the rival.
    pub(super) fn searches(self) -> (SearchOptions, Option<Strategy>) {
        use Strategy::*;
        let a_star = SearchOptions::default();
        let eight_ways = |strategy: Strategy| SearchOptions::from(strategy).with_diagonals();
        let (search, rival) = match self {
            Self::Frontier => (BreadthFirst.into(), DepthFirst),
            Self::Heuristic => (a_star, BreadthFirst),
            Self::Trap => (Greedy.into(), AStar),
            Self::Mud => (BreadthFirst.into(), Dijkstra),
            Self::Overestimate => {
                let weight = Some(Weight::from_hundredths(300));
                (SearchOptions { weight, ..a_star }, AStar)
            }
            Self::Ties => {
                let ties = Ties::OldestFirst;
                (SearchOptions { ties, ..a_star }, AStar)
            }
            Self::BothEnds => (Bidirectional.into(), Dijkstra),
            Self::Jumps => (eight_ways(JumpPoint), AStar),
            Self::Angles => (eight_ways(Theta), AStar),
            Self::Keys => return (a_star, None),
            Self::Wall => (Wall.into(), Tremaux),
        };
        (search, Some(rival))
    }

    pub(super) fn map(self) -> Map {
        macro_rules! drawing {
            ($name:literal) => {
                include_str!(concat!("../../../assets/lessons/", $name, ".txt"))
            };
        }
        let text = match self {
            Self::Frontier => drawing!("frontier"),
            Self::Heuristic => drawing!("heuristic"),
            Self::Trap => drawing!("trap"),
            Self::Mud => drawing!("mud"),
            Self::Overestimate => drawing!("overestimate"),
            Self::Ties => drawing!("ties"),
            Self::BothEnds => drawing!("both-ends"),
            Self::Jumps => drawing!("jumps"),
            Self::Angles => drawing!("angles"),
            Self::Keys => drawing!("keys"),
            Self::Wall => drawing!("wall"),
        };
        let grid: Grid = text.parse().expect("a lesson's map is in Clew's symbols");
        let [entrance, exit] = [Tile::Entrance, Tile::Exit].map(|end| {
            let found = grid.size().positions().find(|&pos| grid.get(pos) == end);
            found.expect("a lesson's map has both ends")
        });
        Map {
            grid,
            entrance,
            exit,
        }
    }
}
