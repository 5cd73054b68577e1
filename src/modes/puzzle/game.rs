//! A puzzle as a game: its moves as actions, and what help costs.

use super::plan::floor_plan;
use super::telling;
use crate::generate::Algorithm;
use crate::map::Pos;
use crate::msg;
use crate::puzzle::{self, Move, Play, Stars, State, Status};
use crate::rules::{Action, Event, Help, Level, ModeEvent, Outcome, Price, Rules, Surroundings};

const WAIT: Action = Action::own(b'.');
/// Takes back a move.
pub const UNDO: Action = Action::own(b'u');
/// Makes the last undone move again.
pub const REDO: Action = Action::own(b'y');
/// Takes back every move.
pub const RESTART: Action = Action::own(b'r');
/// Pays for being shown one move.
pub const HINT: Action = Action::own(b'h');

/// The action that makes `step`.
pub fn action_of(step: Move) -> Action {
    match step {
        Move::Go(direction) => Action::Step(direction),
        Move::Wait => WAIT,
    }
}

/// What an action did to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleEvent {
    /// This move was made from this state.
    Moved(State, Move),
    /// Moves were undone, from the first state back to the second.
    Rewound(State, State),
    /// A hint was paid for.
    Hinted,
    /// The way out was.
    ThreadCalled,
}

impl ModeEvent for PuzzleEvent {
    fn interrupts(&self) -> bool {
        false
    }
}

/// How long help counts against the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stakes {
    /// Until they play the level again.
    OneTry,
    /// For good, so they are asked first.
    EveryTry,
}

/// One try at a puzzle.
pub struct PuzzleGame {
    play: Play,
    /// The floor plan, with the player where the hero is.
    floor: Level,
    scenery: Algorithm,
    stakes: Stakes,
    hints: u32,
    /// Every move made, though it may have been undone.
    turns: u32,
}

impl PuzzleGame {
    pub(super) fn new(level: puzzle::Level, par: u32, scenery: Algorithm, stakes: Stakes) -> Self {
        Self {
            floor: Level::new(floor_plan(level.layout()), par),
            play: Play::new(level),
            scenery,
            stakes,
            hints: 0,
            turns: 0,
        }
    }

    /// The moves so far, and where they have led.
    pub fn play(&self) -> &Play {
        &self.play
    }

    /// How many hints have been taken.
    pub fn hints(&self) -> u32 {
        self.hints
    }

    /// What [`HINT`] would cost now.
    pub fn price_of_hint(&self) -> Price {
        match self.stakes {
            _ if self.floor.is_assisted() => Price::Free,
            Stakes::EveryTry if self.hints == 0 => Price::Ask(msg!("puzzle-price-hint")),
            _ => Price::Assisted,
        }
    }

    /// What being walked out would. Its key also presses "Next level", so it is always asked about.
    pub fn price_of_walk(&self) -> Price {
        match self.price_of(Help::Thread) {
            Price::Assisted => Price::Ask(msg!("puzzle-price-walk")),
            price => price,
        }
    }

    /// The move that pointing at `pos` means: one that ends there, or else the one toward it.
    pub fn move_toward(&self, pos: Pos) -> Move {
        let hero = self.play.state().hero();
        if pos == hero {
            return Move::Wait;
        }
        let ends_there = |&step: &Move| {
            hero.distance(pos) > 1 && self.play.preview(step).is_some_and(|it| it.hero == pos)
        };
        Move::ALL
            .into_iter()
            .find(ends_there)
            .unwrap_or(Move::Go(hero.direction_toward(pos)))
    }

    fn make(&mut self, step: Move, events: &mut Vec<Event>) {
        let from = *self.play.state();
        match step {
            // With nobody to wait for, it could only waste a move.
            Move::Wait if from.minotaur().is_none() => {}
            _ if self.play.make(step, &mut ()) => {
                self.turns += 1;
                events.push(PuzzleEvent::Moved(from, step).into());
            }
            Move::Go(direction) => events.push(Event::Bumped(direction)),
            Move::Wait => {}
        }
    }

    fn undo_to(&mut self, steps: u32, events: &mut Vec<Event>) {
        if steps < self.play.steps() {
            let from = *self.play.state();
            self.play.undo_to(steps);
            events.push(PuzzleEvent::Rewound(from, *self.play.state()).into());
        }
    }
}

impl Rules for PuzzleGame {
    fn level(&self) -> &Level {
        &self.floor
    }

    fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        match action {
            _ if self.play.status() == Status::Won => {}
            Action::Step(direction) => self.make(Move::Go(direction), events),
            WAIT => self.make(Move::Wait, events),
            UNDO => self.undo_to(self.play.steps().saturating_sub(1), events),
            RESTART => self.undo_to(0, events),
            REDO if let Some(step) = self.play.undone() => self.make(step, events),
            HINT => {
                self.hints += 1;
                events.push(PuzzleEvent::Hinted.into());
            }
            Action::CallThread => {
                self.floor.apply(action, events);
                events.push(PuzzleEvent::ThreadCalled.into());
            }
            Action::Way(_) | Action::Own(_) => {}
        }
        self.floor.place(self.play.state().hero());
    }

    fn outcome(&self) -> Outcome {
        Outcome {
            steps: self.play.steps(),
            ..Outcome::of_level(&self.floor, self.ending())
        }
    }

    fn turns(&self) -> u32 {
        self.turns
    }

    fn stars(&self) -> u8 {
        let most = match self.hints {
            _ if self.floor.is_assisted() => Stars::Finished,
            0 => Stars::Par,
            _ => Stars::NearPar,
        };
        Stars::earned(self.play.steps(), self.floor.par()).min(most) as u8
    }

    fn is_a_walk(&self) -> bool {
        false
    }

    /// He is never far on so small a board, so only the last few tiles count.
    fn peril_percent(&self) -> u8 {
        let state = self.play.state();
        let gap = state
            .minotaur()
            .map_or(u32::MAX, |him| him.distance(state.hero()));
        (6_u32.saturating_sub(gap) * 25).min(100) as u8
    }

    fn surroundings(&self) -> Surroundings {
        telling::surroundings(&self.play)
    }

    fn action_toward(&self, pos: Pos) -> Option<Action> {
        Some(action_of(self.move_toward(pos)))
    }

    fn price_of(&self, _: Help) -> Price {
        match self.stakes {
            _ if self.floor.is_assisted() => Price::Free,
            Stakes::OneTry => Price::Assisted,
            Stakes::EveryTry => Price::Ask(msg!("puzzle-price-thread")),
        }
    }

    fn scenery(&self) -> Option<Algorithm> {
        Some(self.scenery)
    }
}
