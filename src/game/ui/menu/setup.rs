//! The menu for choosing a maze.

use bevy::prelude::*;

use super::pages::button;
use super::{Control, Menu, Menus, Row};
use crate::game::input::Order;
use crate::game::modes::StartMaze;
use crate::generate::{Algorithm, Difficulty, MapOptions, MapRequest};

const LOOPS: [u8; 5] = [0, 10, 25, 50, 100];
const LONGEST_TEXT: usize = 200;

/// A setting that turns through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Algorithm,
    Difficulty,
    Loops,
}

/// A setting that is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Size,
    Seed,
}

impl Field {
    pub fn prompt(self) -> &'static str {
        match self {
            Self::Size => "Size, such as 41x29",
            Self::Seed => "Seed: any number or text",
        }
    }
}

/// The maze that Play will start.
#[derive(Resource, Default)]
pub struct Setup {
    algorithm: Algorithm,
    difficulty: Difficulty,
    loops: u8,
    size: String,
    seed: String,
    problem: Option<String>,
}

impl Setup {
    pub fn rows(&self) -> Vec<Row> {
        let choice = |label, choice, value: &str| {
            Row::Control(label, Control::Choice(choice, capitalised(value)))
        };
        let field = |label, field, text: &str, empty| {
            Row::Control(label, Control::Field(field, text.into(), empty))
        };
        let difficulty = if self.size.is_empty() {
            self.difficulty.name()
        } else {
            "custom"
        };
        vec![
            match &self.problem {
                Some(problem) => Row::Problem(capitalised(problem)),
                None => Row::Note(describe(self.algorithm).into()),
            },
            choice("Generator", Choice::Algorithm, self.algorithm.name()),
            choice("Difficulty", Choice::Difficulty, difficulty),
            choice("Loops", Choice::Loops, &format!("{}%", self.loops)),
            field(
                "Size",
                Field::Size,
                &self.size,
                self.difficulty.size(self.algorithm).to_string(),
            ),
            field("Seed", Field::Seed, &self.seed, "random".into()),
            button("Play", Order::Play),
            button("Back", Order::Back),
        ]
    }

    pub fn turn(&mut self, choice: Choice, by: isize) {
        self.problem = None;
        match choice {
            Choice::Algorithm => self.algorithm = turned(&Algorithm::ALL, self.algorithm, by),
            Choice::Difficulty if !self.size.is_empty() => self.size.clear(),
            Choice::Difficulty => self.difficulty = turned(&Difficulty::ALL, self.difficulty, by),
            Choice::Loops => self.loops = turned(&LOOPS, self.loops, by),
        }
    }

    pub fn edit(&mut self, field: Field, change: impl FnOnce(&mut String)) {
        self.problem = None;
        let text = match field {
            Field::Size => &mut self.size,
            Field::Seed => &mut self.seed,
        };
        change(text);
        text.truncate(text.floor_char_boundary(LONGEST_TEXT));
    }

    fn resolve(&self) -> Result<MapOptions, Box<dyn std::error::Error>> {
        let (size, seed) = (self.size.trim(), self.seed.trim());
        let request = MapRequest {
            algorithm: Some(self.algorithm),
            difficulty: Some(self.difficulty),
            loops: Some(self.loops),
            size: (!size.is_empty()).then(|| size.parse()).transpose()?,
            seed: (!seed.is_empty()).then(|| seed.parse()).transpose()?,
            ..default()
        };
        Ok(request.resolve()?)
    }
}

pub fn play(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut setup: ResMut<Setup>,
    mut menus: ResMut<Menus>,
) {
    for _ in orders.read().filter(|&&order| order == Order::Play) {
        match setup.resolve() {
            Ok(options) => {
                // A typed seed is for one game: the next should be a different maze.
                setup.seed.clear();
                commands.trigger(StartMaze(options));
            }
            Err(problem) => {
                setup.problem = Some(problem.to_string());
                menus.open(Menu::Setup);
            }
        }
    }
}

/// Two lines each, so that the menu keeps its height as the choice turns.
fn describe(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Backtracker => "A hedge maze: long, winding\npassages and few forks.",
        Algorithm::Prim => "An ice maze: many forks\nand short dead ends.",
        Algorithm::Division => "Sandstone halls: straight walls,\nchamber within chamber.",
        Algorithm::Tunneler => "A cave: ragged warrens,\ndug tile by tile.",
        Algorithm::Dungeon => "A crypt: rooms, corridors\nand doors.",
    }
}

fn turned<T: Copy + PartialEq>(values: &[T], now: T, by: isize) -> T {
    let index = values.iter().position(|&value| value == now).unwrap_or(0);
    values[(index as isize + by).rem_euclid(values.len() as isize) as usize]
}

fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}
