//! The menus for choosing a maze or a run.

use bevy::prelude::*;

use super::forms::{Choice, Field, turned};
use super::parts::{self, button, capitalised, on_off};
use super::{Control, Menu, Menus, Row};
use crate::game::generation::CurrentMap;
use crate::game::input::Order;
use crate::game::modes::Start;
use crate::game::seeds::Seeds;
use crate::game::ui::Layout;
use crate::generate::{Algorithm, Difficulty, MapRequest};
use crate::launch::{Launch, Mode};
use crate::map::Size;

const LOOPS: [u8; 5] = [0, 10, 25, 50, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupChoice {
    Algorithm,
    Difficulty,
    Loops,
    Keys,
    Fog,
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
    /// Options that have no row, from the map that the Lab is showing.
    tuning: MapRequest,
}

impl Setup {
    pub fn rows(&self, is_for_lab: bool, focus: usize, layout: &Layout) -> Vec<Row> {
        let choice =
            |label, choice, value: &str| parts::choice(label, Choice::Setup(choice), value);
        let size = Control::Field(
            Field::Size,
            self.size.clone(),
            self.named_size(layout).to_string(),
        );
        let difficulty = if self.size.is_empty() {
            self.difficulty.name()
        } else {
            "custom"
        };
        let mut rows = vec![
            choice("Generator", SetupChoice::Algorithm, self.algorithm.name()),
            choice("Difficulty", SetupChoice::Difficulty, difficulty),
            choice("Loops", SetupChoice::Loops, &format!("{}%", self.loops)),
            choice("Keys", SetupChoice::Keys, &self.keys.to_string()),
        ];
        rows.extend((!is_for_lab).then(|| choice("Fog", SetupChoice::Fog, on_off(self.fog))));
        rows.extend([
            Row::Control("Size".into(), size),
            self.seed_row(),
            button(if is_for_lab { "Show" } else { "Play" }, Order::Play),
            button("Back", Order::Back),
        ]);
        let words = match &self.problem {
            Some(problem) => Row::Problem(capitalised(problem)),
            None => Row::Aside(
                explain(rows.get(focus))
                    .unwrap_or(describe(self.algorithm))
                    .into(),
            ),
        };
        rows.insert(0, words);
        rows
    }

    /// The difficulty's size, stood on end if that is the shape of the window.
    fn named_size(&self, layout: &Layout) -> Size {
        let size = self.difficulty.size(self.algorithm);
        if layout.is_portrait() {
            size.transposed()
        } else {
            size
        }
    }

    pub fn run_rows(&self, mode: Mode) -> Vec<Row> {
        let (name, pitch, start) = match mode {
            Mode::Endless => (
                "Endless",
                "A maze with no border. Each beacon refills your lantern, and lights another, further off.",
                "Set out",
            ),
            _ => (
                "Descent",
                "Eight dark floors, one lantern. Every step burns oil, and every monster can be outwitted.",
                "Go down",
            ),
        };
        vec![
            Row::Heading(name.into()),
            Row::Note(pitch.into()),
            button(start, Order::SetOut(mode)),
            self.seed_row(),
            button("Back", Order::Back),
        ]
    }

    fn seed_row(&self) -> Row {
        Row::Control(
            "Seed".into(),
            Control::Field(Field::Seed, self.seed.clone(), "random".into()),
        )
    }

    pub fn turn(&mut self, choice: SetupChoice, by: isize) {
        self.problem = None;
        match choice {
            SetupChoice::Algorithm => self.algorithm = turned(&Algorithm::ALL, self.algorithm, by),
            SetupChoice::Difficulty if !self.size.is_empty() => self.size.clear(),
            SetupChoice::Difficulty => {
                self.difficulty = turned(&Difficulty::ALL, self.difficulty, by)
            }
            SetupChoice::Loops => self.loops = turned(&LOOPS, self.loops, by),
            SetupChoice::Keys => self.keys = turned(&[0, 1, 2, 3], self.keys, by),
            SetupChoice::Fog => self.fog = !self.fog,
        }
    }

    pub fn size_mut(&mut self) -> &mut String {
        self.problem = None;
        &mut self.size
    }

    pub fn seed_mut(&mut self) -> &mut String {
        self.problem = None;
        &mut self.seed
    }

    fn resolve(
        &self,
        mode: Mode,
        is_in_lab: bool,
        seeds: &mut Seeds,
        layout: &Layout,
    ) -> Result<Launch, Box<dyn std::error::Error>> {
        let (size, seed) = (self.size.trim(), self.seed.trim());
        let seed = if seed.is_empty() {
            seeds.fresh()
        } else {
            seed.parse()?
        };
        match mode {
            Mode::Descent => return Ok(Launch::Descent(seed)),
            Mode::Endless => return Ok(Launch::Endless(seed)),
            _ => {}
        }
        let request = MapRequest {
            algorithm: Some(self.algorithm),
            loops: Some(self.loops),
            size: Some(if size.is_empty() {
                self.named_size(layout)
            } else {
                size.parse()?
            }),
            seed: Some(seed),
            keys: Some(self.keys),
            ..if is_in_lab {
                self.tuning.clone()
            } else {
                default()
            }
        };
        Ok(Launch::new(mode, &request, self.fog && mode == Mode::Maze)?)
    }
}

pub fn play(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut setup: ResMut<Setup>,
    mut menus: ResMut<Menus>,
    mut seeds: ResMut<Seeds>,
    layout: Res<Layout>,
    map: Res<CurrentMap>,
) {
    for order in orders.read() {
        let mode = match order {
            Order::OpenLab => Mode::Lab,
            Order::Play if map.lab().is_some() => Mode::Lab,
            Order::Play => Mode::Maze,
            &Order::SetOut(mode) => mode,
            _ => continue,
        };
        match setup.resolve(mode, map.lab().is_some(), &mut seeds, &layout) {
            Ok(mut launch) => {
                if let (Launch::Lab(new), Some(old)) =
                    (&mut launch, map.lab().map(|lab| lab.setup()))
                {
                    (new.search, new.rival) = (old.search, old.rival);
                }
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

/// In the Lab the form starts from the map on show, so that only what is changed changes.
pub fn copy_lab(mut orders: MessageReader<Order>, mut setup: ResMut<Setup>, map: Res<CurrentMap>) {
    let is_opening = orders
        .read()
        .filter(|&&order| order == Order::Open(Menu::Setup))
        .count()
        > 0;
    if let Some(options) = map.options().filter(|_| is_opening && map.lab().is_some()) {
        *setup = Setup {
            algorithm: options.algorithm(),
            loops: options.loops(),
            keys: options.keys(),
            size: options.size().to_string(),
            seed: options.seed().to_string(),
            tuning: options.to_request(),
            ..default()
        };
    }
}

/// What the focused setting does, in two lines, unless its name says enough.
fn explain(focused: Option<&Row>) -> Option<&'static str> {
    let Row::Control(_, control) = focused? else {
        return None;
    };
    Some(match control {
        Control::Choice(Choice::Setup(SetupChoice::Loops), _) => {
            "Opens this share of dead ends,\nso there are many ways round."
        }
        Control::Choice(Choice::Setup(SetupChoice::Keys), _) => {
            "Each opens a lock\non the way to the exit."
        }
        Control::Choice(Choice::Setup(SetupChoice::Fog), _) => {
            "Shows only what you can see,\nand what you remember."
        }
        Control::Field(Field::Size, ..) => "Type a width and a height,\nsuch as 41x29.",
        Control::Field(Field::Seed, ..) => "Type any word or number.\nOne seed is always one maze.",
        _ => return None,
    })
}

/// Two lines each, so that the menu keeps its height as the choice turns.
fn describe(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Backtracker => "A hedge maze: long, winding\npassages and few forks.",
        Algorithm::Prim => "An ice maze: many forks\nand short dead ends.",
        Algorithm::Division => "Sandstone halls: straight walls,\nchamber within chamber.",
        Algorithm::Tunneler => "A cave: ragged warrens,\ndug tile by tile.",
        Algorithm::Kruskal => "An ice maze: islands merge\nuntil all are one.",
        Algorithm::Wilson => "A hedge maze of random walks:\nevery maze is as likely.",
        Algorithm::Eller => "Sandstone halls,\nbuilt one row at a time.",
        Algorithm::Dungeon => "A crypt: rooms, corridors\nand doors.",
    }
}
