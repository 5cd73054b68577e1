//! Maze: one level, generated or opened, to walk in as few steps as can be.

mod boards;
mod game;

pub use boards::{Board, Boards};

use game::Walk;

use crate::generate::{MapOptions, MapRequest};
use crate::grade::{GRADE, Grade, request_of};
use crate::msg;
use crate::options::{OptionInfo, Options};
use crate::rules::{
    Beginning, Bests, Construction, FOG, Level, Millis, Mode, Rules, RulesVersion, Setup, Table,
};
use crate::shape::GridKind;
use crate::text::Message;

/// The mode.
pub struct Maze;

/// The rules under which a wrong turn may be free.
const FIRST_RULES: RulesVersion = 1;

/// The grade that a maze was chosen for.
pub fn grade_of(setup: &Setup) -> Option<Grade> {
    setup.options.get(&GRADE).ok()?
}

fn has_fog(setup: &Setup) -> bool {
    setup.options.is_on(FOG) == Ok(true)
}

impl Mode for Maze {
    fn name(&self) -> &'static str {
        "maze"
    }

    fn about(&self) -> &'static str {
        "Find the exit in as few steps as you can"
    }

    fn options(&self) -> &'static [OptionInfo] {
        &[GRADE]
    }

    fn newest_rules(&self) -> RulesVersion {
        2
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        let request = match asked.map {
            Some(_) => MapRequest::default(),
            None => request_of(&asked.options, None)?
                .resolve_any()?
                .to_request(),
        };
        Ok(request
            .to_options()
            // The next maze is to be as hard.
            .with(&GRADE, asked.options.get::<Grade>(&GRADE)?)
            .with(FOG, asked.options.is_on(FOG)?.then_some(true)))
    }

    fn begin(&self, setup: &Setup) -> Option<Beginning> {
        let level = match &setup.map {
            Some(opened) => Construction::Ready(
                Level::new(opened.map().clone(), opened.par()?).on(opened.shape().cloned()),
            ),
            None => Construction::new(&self.map_options(setup)?),
        };
        Some(match (setup.rules, has_fog(setup)) {
            (FIRST_RULES, has_fog) => Beginning::of_level(level, has_fog),
            (_, true) => Beginning::Making(level, Walk::in_fog),
            (_, false) => Beginning::Making(level, Walk::in_plain_sight),
        })
    }

    fn is_implied(&self) -> bool {
        true
    }

    fn opens_maps(&self) -> bool {
        true
    }

    fn map_options(&self, setup: &Setup) -> Option<MapOptions> {
        setup
            .map_request()
            .ok()
            .filter(|_| setup.map.is_none())?
            .resolve_again()
            .ok()
    }

    /// Whoever types a seed again wants another try.
    fn resumes(&self, setup: &Setup) -> bool {
        setup.map.is_some()
    }

    fn title(&self, setup: &Setup) -> Message {
        match (self.map_options(setup), &setup.map) {
            (Some(map), _) if map.grid() != GridKind::Square => msg!(
                "maze-title-shaped",
                grid = Message::of("grid", map.grid()),
                size = map.size().to_string()
            ),
            (Some(map), _) => msg!(
                "maze-title",
                size = map.size().to_string(),
                algorithm = Message::of("algorithm", map.algorithm())
            ),
            (None, map) => msg!(
                "maze-title-opened",
                size = map
                    .iter()
                    .map(|it| it.map().grid.size().to_string())
                    .collect::<String>()
            ),
        }
    }

    fn result(&self, setup: &Setup, game: &dyn Rules, time: Millis) -> Option<Table> {
        let board = Board::of(&self.map_options(setup)?, grade_of(setup), has_fog(setup))?;
        Some(Table::of(&Boards(vec![(board, Bests::of(game, time))])))
    }

    fn empty_tables(&self) -> Vec<Table> {
        vec![Table::of(&Boards::default())]
    }
}
