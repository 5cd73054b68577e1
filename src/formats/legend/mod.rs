//! Working out from a maze what its symbols stand for, and owning up where it could be otherwise.

mod infer;
mod maze;
mod roles;
mod shape;

use super::{
    Ambiguity, End, Fault, OpenError, OpenOptions, Opened, Reading,
    ends::{self, Sketch},
    symbols::{Symbol, SymbolGrid},
};
use crate::map::Tile;
use crate::{msg, text::Message};
use infer::{Choice, Unsettled, infer};
use maze::Maze;
use roles::{Legend, Role};

/// As many as can be shown side by side, and held in memory for a huge map.
const MAX_READINGS: usize = 4;

pub(super) fn read(grid: SymbolGrid, options: &OpenOptions) -> Result<Opened, OpenError> {
    let maze = Maze::new(grid)?;
    let given = Legend::given(&maze.grid, &maze.symbols, options)?;
    let mut search = Search {
        maze: &maze,
        options,
        given,
        readings: Vec::new(),
        question: None,
        refusal: None,
    };
    search.try_choice(&Choice::new());
    let mut readings = search.readings;
    // Only an end on a wall speaks for the other readings. A damaged file is so in all of them.
    if readings.len() == 1
        && let Some(error @ (OpenError::CutShort | OpenError::At { .. })) = search.refusal
    {
        return Err(error);
    }
    match search.question {
        Some(cause) if readings.len() > 1 => {
            Err(OpenError::Ambiguous(Ambiguity { cause, readings }))
        }
        _ => match (readings.pop(), search.refusal) {
            (Some(only), _) => Ok(only.opened),
            (None, refusal) => Err(refusal.unwrap_or(OpenError::NoRows)),
        },
    }
}

/// Follows every answer to every doubt, and keeps the maps that differ.
struct Search<'a> {
    maze: &'a Maze,
    options: &'a OpenOptions,
    given: Legend,
    readings: Vec<Reading>,
    /// The first doubt.
    question: Option<Message>,
    /// Why the first answer that gave no map did not.
    refusal: Option<OpenError>,
}

impl Search<'_> {
    fn try_choice(&mut self, choice: &Choice) {
        if self.readings.len() == MAX_READINGS {
            return;
        }
        let mut given = self.given;
        choice
            .iter()
            .for_each(|&(symbol, role)| given.set(symbol, role));
        let opened = match infer(self.maze, &given, self.options) {
            Ok(legend) => self.open(&legend),
            Err(Unsettled::Refused(error)) => Err(error),
            Err(Unsettled::Doubt(question, answers)) => {
                self.question.get_or_insert(question);
                for answer in answers {
                    self.try_choice(&[&choice[..], &answer].concat());
                }
                return;
            }
        };
        match opened {
            Ok(opened)
                if self
                    .readings
                    .iter()
                    .any(|known| known.opened.map == opened.map) => {}
            Ok(opened) => self.readings.push(Reading {
                opened,
                label: self.describe(choice),
                flags: self.flags(choice),
            }),
            Err(error) => self.refusal = self.refusal.take().or(Some(error)),
        }
    }

    fn open(&self, legend: &Legend) -> Result<Opened, OpenError> {
        let maze = self.maze;
        let is_start = |symbol| legend.get(symbol) == Some(Role::Marker(End::Start));
        let starts = maze.symbols.iter().filter(|&&symbol| is_start(symbol));
        if starts.map(|&symbol| maze.count(symbol)).sum::<usize>() > 1
            && let Some(pos) = maze.grid.places(&is_start).nth(1)
        {
            let name = maze.grid.name(maze.grid.get(pos));
            return Err(maze.grid.fault(pos, Fault::Repeated(name)));
        }
        let tile = |role: Role| role.tile(self.options.invert);
        let mut sketch =
            Sketch::from(maze.tiles(&|symbol| legend.get(symbol).map_or(Tile::Wall, tile)));
        sketch.remarks.clone_from(&maze.grid.remarks);

        let assumption = |&symbol: &Symbol| {
            let role = legend.get(symbol)?;
            let known = self.given.get(symbol).or(maze.custom.get(symbol));
            (known.map(Role::word) != Some(role.word())).then_some((symbol, role))
        };
        let assumed: Choice = maze.symbols.iter().filter_map(assumption).collect();
        if !assumed.is_empty() {
            sketch
                .remarks
                .push(msg!("remark-assuming", legend = self.describe(&assumed)));
        }
        ends::choose(sketch, self.options)
    }

    fn describe(&self, choice: &Choice) -> Message {
        let clause = |&(symbol, role): &(Symbol, Role)| {
            Message::of("symbol-is", role.word()).with("symbol", self.maze.quote(&[symbol]))
        };
        Message::joined(&msg!("list"), choice.iter().map(clause))
    }

    /// The options that make `choice`. Each repeats what it was given, as it would replace that.
    fn flags(&self, choice: &Choice) -> String {
        let flag = |role: Role| {
            let is_chosen = |symbol| choice.contains(&(symbol, role));
            let symbols = self.maze.symbols.iter().copied();
            let named =
                symbols.filter(|&symbol| is_chosen(symbol) || self.given.get(symbol) == Some(role));
            let names: Vec<String> = named
                .clone()
                .map(|symbol| self.maze.grid.name(symbol))
                .collect();
            let quoted = names.join(",").replace('\'', r"'\''");
            named
                .clone()
                .any(is_chosen)
                .then(|| format!("--{} '{quoted}'", role.word()))
        };
        let roles = [
            Role::Wall,
            Role::Floor,
            Role::Marker(End::Start),
            Role::Marker(End::Goal),
        ];
        roles
            .into_iter()
            .filter_map(flag)
            .collect::<Vec<_>>()
            .join(" ")
    }
}
