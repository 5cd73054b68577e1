//! The menus for choosing a maze or a run.

use bevy::prelude::*;

use super::pages::button;
use super::{Control, Menu, Menus, Row};
use crate::game::input::Order;
use crate::game::modes::Start;
use crate::generate::{Algorithm, Difficulty, MapRequest, Seed};
use crate::launch::{Launch, Mode};

const LOOPS: [u8; 5] = [0, 10, 25, 50, 100];
const LONGEST_TEXT: usize = 200;

/// A setting that turns through a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Algorithm,
    Difficulty,
    Loops,
    Keys,
    Fog,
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
    keys: u8,
    fog: bool,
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
            choice("Keys", Choice::Keys, &self.keys.to_string()),
            choice("Fog", Choice::Fog, if self.fog { "on" } else { "off" }),
            field(
                "Size",
                Field::Size,
                &self.size,
                self.difficulty.size(self.algorithm).to_string(),
            ),
            self.seed_row(),
            button("Play", Order::Play),
            button("Back", Order::Back),
        ]
    }

    pub fn descent_rows(&self) -> Vec<Row> {
        vec![
        Row::Heading("Descent".into()),
        Row::Note("Eight dark floors, one lantern. Every step burns oil, and every monster can be outwitted.".into()),
        button("Go down", Order::Descend),
        self.seed_row(),
        button("Back", Order::Back),
    ]
    }

    fn seed_row(&self) -> Row {
        Row::Control(
            "Seed",
            Control::Field(Field::Seed, self.seed.clone(), "random".into()),
        )
    }

    pub fn turn(&mut self, choice: Choice, by: isize) {
        self.problem = None;
        match choice {
            Choice::Algorithm => self.algorithm = turned(&Algorithm::ALL, self.algorithm, by),
            Choice::Difficulty if !self.size.is_empty() => self.size.clear(),
            Choice::Difficulty => self.difficulty = turned(&Difficulty::ALL, self.difficulty, by),
            Choice::Loops => self.loops = turned(&LOOPS, self.loops, by),
            Choice::Keys => self.keys = turned(&[0, 1, 2, 3], self.keys, by),
            Choice::Fog => self.fog = !self.fog,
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

    fn resolve(&self, mode: Mode) -> Result<Launch, Box<dyn std::error::Error>> {
        let (size, seed) = (self.size.trim(), self.seed.trim());
        let seed = if seed.is_empty() {
            Seed::fresh()
        } else {
            seed.parse()?
        };
        if mode == Mode::Descent {
            return Ok(Launch::Descent(seed));
        }
        let request = MapRequest {
            algorithm: Some(self.algorithm),
            difficulty: Some(self.difficulty),
            loops: Some(self.loops),
            size: (!size.is_empty()).then(|| size.parse()).transpose()?,
            seed: Some(seed),
            keys: Some(self.keys),
            ..default()
        };
        Ok(Launch::new(mode, &request, self.fog)?)
    }
}

pub fn play(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut setup: ResMut<Setup>,
    mut menus: ResMut<Menus>,
) {
    for order in orders.read() {
        let mode = match order {
            Order::Play => Mode::Maze,
            Order::Descend => Mode::Descent,
            _ => continue,
        };
        match setup.resolve(mode) {
            Ok(launch) => {
                // A typed seed is for one game: the next should be a different maze.
                setup.seed.clear();
                commands.trigger(Start(launch));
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
