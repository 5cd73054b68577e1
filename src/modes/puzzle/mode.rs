//! The mode's options, names and records.

use super::game::{PuzzleGame, Stakes};
use super::making::Making;
use super::plan::{OWN_SCENERY, scenery_of};
use super::progress::{Best, Bests};
use super::wanted::{EDIT, LEVEL, Wanted};
use crate::grade::GRADE;
use crate::msg;
use crate::options::{OptionInfo, Options};
use crate::puzzle::{ELEMENTS, LAYOUT, Unsolved};
use crate::rules::{Beginning, Millis, Mode, Outcome, Rules, RulesVersion, Setup, Table};
use crate::text::Message;

/// The mode.
pub struct Puzzles;

/// How a puzzle stands, such as `12 moves, par 20`.
pub fn moves_and_par(outcome: &Outcome) -> Message {
    msg!(
        "puzzle-moves-and-par",
        count = outcome.steps,
        par = outcome.par
    )
}

fn has_any(options: &Options, these: &[OptionInfo]) -> bool {
    options
        .pairs()
        .any(|(name, _)| these.iter().any(|option| option.name == name))
}

impl Mode for Puzzles {
    fn name(&self) -> &'static str {
        "puzzle"
    }

    fn about(&self) -> &'static str {
        "Small mazes with rules: a campaign, endless graded ones, and an editor"
    }

    fn options(&self) -> &'static [OptionInfo] {
        &[LEVEL, ELEMENTS, GRADE, LAYOUT, EDIT]
    }

    fn is_implied_by(&self, options: &Options) -> bool {
        has_any(options, &[ELEMENTS, LAYOUT])
    }

    fn settle(&self, asked: &Setup) -> Result<Options, Message> {
        Ok(Wanted::read(&asked.options)?.to_options())
    }

    fn is_a_game(&self, options: &Options) -> bool {
        has_any(options, &[LEVEL, ELEMENTS, LAYOUT]) && !has_any(options, &[EDIT])
    }

    fn check_available(&self, setup: &Setup) -> Result<(), Message> {
        match Wanted::read(&setup.options)? {
            Wanted::Custom(level) => level.solve().map(drop).map_err(Unsolved::message),
            _ => Ok(()),
        }
    }

    fn begin(&self, setup: &Setup) -> Option<Beginning> {
        Some(match Wanted::read(&setup.options).ok()? {
            Wanted::Campaign | Wanted::Editor(_) => return None,
            Wanted::Stage(stage) => Making::solving(
                &stage.level(),
                scenery_of(stage.chapter().teaches.into_iter().collect()),
            ),
            Wanted::Generated(request) => Making::generating(&request, Stakes::OneTry),
            Wanted::Custom(level) => Making::solving(&level, OWN_SCENERY),
        })
    }

    fn title(&self, setup: &Setup) -> Message {
        match Wanted::read(&setup.options) {
            Ok(Wanted::Stage(stage)) => msg!(
                "puzzle-title-stage",
                number = stage.number(),
                name = stage.name()
            ),
            Ok(Wanted::Generated(request)) => {
                msg!("puzzle-title-graded", grade = request.grade.get())
            }
            Ok(Wanted::Custom(level)) if !level.name().is_empty() => {
                Message::verbatim(level.name())
            }
            _ => msg!("puzzle-title-custom"),
        }
    }

    fn progress(&self, _: RulesVersion, outcome: &Outcome) -> Message {
        moves_and_par(outcome)
    }

    fn result(&self, setup: &Setup, game: &dyn Rules, _: Millis) -> Option<Table> {
        let Ok(Wanted::Stage(stage)) = Wanted::read(&setup.options) else {
            return None;
        };
        let best = Best::of(game.downcast::<PuzzleGame>()?)?;
        Some(Table::of(&Bests([(stage.id().into(), best)].into())))
    }

    fn empty_tables(&self) -> Vec<Table> {
        vec![Table::of(&Bests::default())]
    }
}
