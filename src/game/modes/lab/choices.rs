//! What the Lab's menus can change: the generator, the brush, the searches and their settings.

use bevy::prelude::*;

use crate::game::base::{Control, Exhibit, Intent, Menu, MenuKind, Notice, Row, back, turned};
use crate::generate::{Algorithm, MapRequest};
use crate::modes::lab::{Brush, Lab, LabSetup};
use crate::msg;
use crate::search::{Heuristic, SearchOptions, Strategy, Ties, Weight};
use crate::text::Message;

/// In hundredths.
const WEIGHTS: [u16; 8] = [0, 50, 100, 125, 150, 200, 300, 500];

/// One thing that can be turned through its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum LabChoice {
    Algorithm,
    Brush,
    Search,
    Rival,
    Moves,
    Heuristic,
    Weight,
    Ties,
}

/// Turns a choice this many values on.
#[derive(Message, Clone, Copy)]
pub struct Turn(pub LabChoice, pub isize);

/// The searches, with the settings that the first has a use for.
pub const SEARCHES: Menu = Menu::new("searches", MenuKind::Dialog, |world, _| {
    let Some(lab) = world.resource::<Exhibit>().get::<Lab>() else {
        return Vec::new();
    };
    let strategy = lab.setup().search.strategy;
    let choices = [
        (LabChoice::Search, true),
        (LabChoice::Rival, true),
        (LabChoice::Moves, true),
        (LabChoice::Heuristic, strategy.uses_heuristic()),
        (LabChoice::Weight, strategy.uses_weight()),
        (LabChoice::Ties, strategy.uses_ties()),
    ];
    let mut rows = vec![Row::Heading(msg!("lab-searches"))];
    // A row that does not apply stays, so that the arrows do not move from under the pointer.
    rows.extend(choices.map(|(choice, applies)| match applies {
        true => choice.row(lab),
        false => Row::Control(
            choice.name(),
            Control::Choice(msg!("lab-unused"), [(); 2].map(|()| Intent::run(|_| {}))),
        ),
    }));
    rows.push(Row::Aside(Message::of("search-about", strategy)));
    rows.push(back());
    rows
});

impl LabChoice {
    fn name(self) -> Message {
        Message::of("lab-choice", self)
    }

    pub fn row(self, lab: &Lab) -> Row {
        let ways = [-1, 1].map(|by| Intent::message(Turn(self, by)));
        Row::Control(self.name(), Control::Choice(self.value(lab), ways))
    }

    /// Its present value, in words.
    pub fn value(self, lab: &Lab) -> Message {
        let (setup, none) = (lab.setup(), msg!("lab-none"));
        let search = setup.search;
        match self {
            Self::Algorithm if !lab.is_generated() => none,
            Self::Algorithm => Message::of("algorithm", setup.options.algorithm()),
            Self::Brush => Message::of("brush", lab.brush()),
            Self::Search => Message::of("search", search.strategy),
            Self::Rival => setup
                .rival
                .map_or(none, |rival| Message::of("search", rival)),
            Self::Moves if search.diagonal => msg!("lab-eight-ways"),
            Self::Moves => msg!("lab-four-ways"),
            Self::Heuristic => search
                .heuristic
                .map_or(msg!("lab-best-fit"), |it| Message::of("heuristic", it)),
            Self::Weight => Message::verbatim(search.weight_in_use()),
            Self::Ties => Message::of("ties", search.ties),
        }
    }

    pub fn turn(self, commands: &mut Commands, lab: &mut Lab, by: isize) {
        let LabSetup {
            mut search,
            mut rival,
            ..
        } = *lab.setup();
        match self {
            Self::Algorithm => return turn_generator(commands, lab, by),
            Self::Brush => return lab.set_brush(turned(&Brush::ALL, lab.brush(), by)),
            Self::Search => search.strategy = turned(&Strategy::ALL, search.strategy, by),
            Self::Rival => rival = turned(&none_or(Strategy::ALL), rival, by),
            Self::Moves => search.diagonal ^= true,
            Self::Heuristic => {
                search.heuristic = turned(&none_or(Heuristic::ALL), search.heuristic, by)
            }
            Self::Weight => {
                let weight = turned(
                    &WEIGHTS.map(Weight::from_hundredths),
                    search.weight_in_use(),
                    by,
                );
                let usual = SearchOptions::from(search.strategy).weight_in_use();
                search.weight = Some(weight).filter(|&weight| weight != usual);
            }
            Self::Ties => {
                search.ties = turned(&[Ties::TowardGoal, Ties::OldestFirst], search.ties, by)
            }
        }
        lab.set_searches(search, rival);
    }
}

fn none_or<T>(values: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    std::iter::once(None)
        .chain(values.into_iter().map(Some))
        .collect()
}

fn turn_generator(commands: &mut Commands, lab: &mut Lab, by: isize) {
    if !lab.is_generated() {
        return commands.trigger(Notice(msg!("lab-no-generator-made")));
    }
    let options = &lab.setup().options;
    // A generator that cannot fill this size is passed over.
    let mut algorithms = (1..=Algorithm::ALL.len() as isize)
        .map(|nth| turned(&Algorithm::ALL, options.algorithm(), nth * by));
    let request = |algorithm| MapRequest {
        algorithm: Some(algorithm),
        ..options.to_request()
    };
    if let Some(options) = algorithms.find_map(|algorithm| request(algorithm).resolve_any().ok()) {
        lab.set_options(options);
    }
}
