//! A level being played: its history, with undo and redo, and its score.

use super::event::{Event, Observer};
use super::level::Level;
use super::moves::{Move, Moves};
use super::rules::{Ground, Status};
use super::state::State;
use crate::map::Pos;

/// How well a level was finished. `stars as u8` is their number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stars {
    /// In any number of moves.
    Finished = 1,
    /// In no more than [`Self::near_par`].
    NearPar,
    /// In the fewest moves.
    Par,
}

impl Stars {
    /// The stars for finishing in `moves`.
    pub const fn earned(moves: u32, par: u32) -> Self {
        if moves <= par {
            Self::Par
        } else if moves <= Self::near_par(par) {
            Self::NearPar
        } else {
            Self::Finished
        }
    }

    /// The most moves that earn two stars: a quarter over par, and at least one step there and back.
    pub const fn near_par(par: u32) -> u32 {
        par + if par < 8 { 2 } else { par / 4 }
    }
}

/// What a move would do, if it were made now.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    /// Where the hero would end.
    pub hero: Pos,
    /// The squares that the Minotaur would step on, in order: none, one or two.
    pub minotaur: Vec<Pos>,
    /// Whether it would end the level.
    pub status: Status,
}

/// One attempt at a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    level: Level,
    /// The start, and the state after each of `moves`.
    states: Vec<State>,
    /// Those past `made` were undone, and can be redone.
    moves: Vec<Move>,
    made: usize,
}

impl Play {
    /// `level`, before the first move.
    pub fn new(level: Level) -> Self {
        Self {
            states: vec![level.start()],
            moves: Vec::new(),
            made: 0,
            level,
        }
    }

    /// The level.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The present state.
    pub fn state(&self) -> &State {
        &self.states[self.made]
    }

    /// Every state from the start to the present.
    pub fn history(&self) -> &[State] {
        &self.states[..=self.made]
    }

    /// The moves that led here. Undone moves do not count.
    pub fn moves(&self) -> Moves {
        Moves(self.moves[..self.made].to_vec())
    }

    /// How many moves led here.
    pub fn steps(&self) -> u32 {
        self.made as u32
    }

    /// Whether the level is over.
    pub fn status(&self) -> Status {
        self.level.status(self.state())
    }

    /// What the square at `pos` is now.
    pub fn ground(&self, pos: Pos) -> Ground {
        self.level.ground(self.state(), pos)
    }

    /// The stars earned, once the level is won.
    pub fn stars(&self, par: u32) -> Option<Stars> {
        (self.status() == Status::Won).then(|| Stars::earned(self.steps(), par))
    }

    /// Makes a move, unless it is barred or the level is over. Returns whether it did.
    pub fn make(&mut self, step: Move, observer: &mut impl Observer) -> bool {
        let Some(next) = self.level.successor(self.state(), step, observer) else {
            return false;
        };
        // Making the undone move again by hand keeps those that followed it.
        if self.undone() != Some(step) {
            self.moves.truncate(self.made);
            self.states.truncate(self.made + 1);
            self.moves.push(step);
            self.states.push(next);
        }
        self.made += 1;
        true
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        self.made = self.made.checked_sub(1)?;
        self.undone()
    }

    /// The move that [`Self::redo`] would make.
    pub fn undone(&self) -> Option<Move> {
        self.moves.get(self.made).copied()
    }

    /// Makes the last undone move again. Returns whether there was one.
    pub fn redo(&mut self, observer: &mut impl Observer) -> bool {
        self.undone().is_some_and(|step| self.make(step, observer))
    }

    /// Undoes all but the first `steps` moves.
    pub fn undo_to(&mut self, steps: u32) {
        self.made = self.made.min(steps as usize);
    }

    /// Undoes every move. They can be redone, so a restart by mistake loses nothing.
    pub fn restart(&mut self) {
        self.undo_to(0);
    }

    /// What `step` would do, or `None` if it cannot be made.
    pub fn preview(&self, step: Move) -> Option<Preview> {
        let mut events = Vec::new();
        let next = self.level.successor(self.state(), step, &mut events)?;
        let minotaur = events.into_iter().filter_map(|event| match event {
            Event::MinotaurStepped(leg) => Some(leg.to),
            _ => None,
        });
        Some(Preview {
            hero: next.hero(),
            minotaur: minotaur.collect(),
            status: self.level.status(&next),
        })
    }
}
