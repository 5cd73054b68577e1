//! The Lab's options. It is a mode, though it is no game.

use std::sync::Arc;

use super::{LabSetup, Lesson, Origin, View, showcase::showcase};
use crate::generate::{MapRequest, Seed};
use crate::grade::{GRADE, request_of};
use crate::msg;
use crate::options::{OptionInfo, Options, Value};
use crate::rules::{Beginning, FOG, Mode, OpenedMap, Setup};
use crate::search::{Heuristic, SearchOptions, Strategy, Ties};
use crate::text::Message;

/// The mode.
pub struct LabMode;

const SEARCH: OptionInfo = OptionInfo {
    name: "search",
    value: Value::variant_of::<Strategy>(),
    help: "The search to watch (default: astar)",
};
const RIVAL: OptionInfo = OptionInfo {
    name: "rival",
    value: Value::variant_of::<Strategy>(),
    help: "A second search to race it against, with its default heuristic, weight and ties",
};
const DIAGONAL: OptionInfo = OptionInfo {
    name: "diagonal",
    value: Value::Switch,
    help: "Search in eight directions",
};
const HEURISTIC: OptionInfo = OptionInfo {
    name: "heuristic",
    value: Value::variant_of::<Heuristic>(),
    help: "The search's estimate (default: the highest that is never too high)",
};
const WEIGHT: OptionInfo = OptionInfo {
    name: "weight",
    value: Value::Written("W"),
    help: "How many times the estimate counts, 0 to 100 (default: 1)",
};
const TIES: OptionInfo = OptionInfo {
    name: "ties",
    value: Value::variant_of::<Ties>(),
    help: "Which of the tiles with the lowest f goes first (default: goal)",
};
const VIEW: OptionInfo = OptionInfo {
    name: "view",
    value: Value::variant_of::<View>(),
    help: "The view to open on",
};
const STEP: OptionInfo = OptionInfo {
    name: "step",
    value: Value::Written("N"),
    help: "The step to open on, paused",
};
const MAP: OptionInfo = OptionInfo {
    name: "map",
    value: Value::Written("CODE"),
    help: "A drawn map, as Share gives it",
};
const LESSON: OptionInfo = OptionInfo {
    name: "lesson",
    value: Value::variant_of::<Lesson>(),
    help: "A lesson to take",
};

impl Mode for LabMode {
    fn name(&self) -> &'static str {
        "lab"
    }

    fn about(&self) -> &'static str {
        "Watch mazes being carved and searched, step by step, or take a lesson"
    }

    fn options(&self) -> &'static [OptionInfo] {
        &[
            SEARCH, RIVAL, DIAGONAL, HEURISTIC, WEIGHT, TIES, VIEW, STEP, MAP, LESSON, GRADE,
        ]
    }

    fn options_of_one_map(&self) -> &'static [OptionInfo] {
        &[STEP, MAP, LESSON]
    }

    fn opens_maps(&self) -> bool {
        true
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        if asked.options.is_on(FOG)? {
            return Err(msg!("lab-no-fog"));
        }
        Ok(LabSetup::read(asked)?.to_options())
    }

    fn is_a_game(&self, _: &Options) -> bool {
        false
    }

    fn begin(&self, _: &Setup) -> Option<Beginning> {
        None
    }
}

impl LabSetup {
    /// What `setup` asks the Lab to show. Asked for no map, it shows one on which A* shines.
    pub fn read(setup: &Setup) -> Result<Self, Message> {
        let options = &setup.options;
        let is_own = |name| LabMode.options().iter().any(|own| own.name == name);
        let own_given = options.pairs().filter(|&(name, _)| is_own(name)).count();
        let request = request_of(options, None)?;
        let asks_for_map = setup.map.is_some() || request != MapRequest::default();
        let map = match (options.get(&LESSON)?, options.get::<String>(&MAP)?) {
            (Some(_), _) if asks_for_map || own_given > 1 => return Err(msg!("lab-lesson-alone")),
            (Some(lesson), _) => return Ok(Self::of_lesson(lesson)),
            (None, Some(_)) if asks_for_map => return Err(msg!("lab-map-alone")),
            (None, Some(code)) => Self {
                origin: Origin::Link,
                ..Self::opened(
                    OpenedMap::unpack(&code, String::new()).map_err(|_| MAP.refuse(&code))?,
                )
            },
            (None, None) if asks_for_map => Self {
                opened: setup.map.clone(),
                ..Self::new(request.resolve_any()?)
            },
            (None, None) if own_given == 0 => return Ok(showcase(&Seed::fresh())),
            (None, None) => showcase(&Seed::fresh()),
        };
        Ok(Self {
            view: options.get(&VIEW)?,
            step: options.get(&STEP)?,
            search: SearchOptions {
                strategy: options.get(&SEARCH)?.unwrap_or_default(),
                diagonal: options.is_on(&DIAGONAL)?,
                heuristic: options.get(&HEURISTIC)?,
                weight: options.get(&WEIGHT)?,
                ties: options.get(&TIES)?.unwrap_or_default(),
            },
            rival: options.get(&RIVAL)?,
            ..map
        })
    }

    /// The options that ask for it, given its [file](Self::file).
    pub fn to_options(&self) -> Options {
        let map = match (&self.opened, self.origin) {
            (_, Origin::Lesson(lesson)) => return Options::default().with(&LESSON, Some(lesson)),
            (None, _) => self.options.to_request().to_options(),
            (Some(opened), Origin::Link) => Options::default().with(&MAP, opened.packed()),
            (Some(_), Origin::File) => Options::default(),
        };
        let search = self.search;
        map.with(&SEARCH, Some(search.strategy))
            .with(&RIVAL, self.rival)
            .with(&DIAGONAL, search.diagonal.then_some(true))
            .with(&HEURISTIC, search.heuristic)
            .with(&WEIGHT, search.weight)
            .with(
                &TIES,
                Some(search.ties).filter(|&ties| ties != Ties::default()),
            )
            .with(&VIEW, self.view.map(<&str>::from))
            .with(&STEP, self.step)
    }

    /// Its map, if its options do not hold that.
    pub fn file(&self) -> Option<Arc<OpenedMap>> {
        self.opened.clone().filter(|_| self.origin == Origin::File)
    }
}
