//! Players with one rule each. A level that they can win is an easy one, whatever it scores.

use crate::puzzle::dice::Dice;
use crate::puzzle::distances::Distances;
use crate::puzzle::level::Level;
use crate::puzzle::moves::Move;
use crate::puzzle::rules::Status;
use crate::puzzle::state::State;
use crate::puzzle::table::StateTable;

const TRIES: u32 = 100;
/// So few that a bot which wins one time in ten is missed about once in 500 levels.
const LUCKY_WINS: u32 = 2;
/// A try lasts this many times par.
const PATIENCE: u32 = 3;
/// Tries share a table only to save making one each, so a large one is dropped.
const REMEMBERED_STATES: usize = 50_000;

/// None of them walks into the Minotaur, or waits when that changes nothing.
#[derive(Clone, Copy)]
enum Bot {
    /// Heads for the exit around the walls, and prefers a state that it has not been in.
    Walker,
    /// The same, but as the crow flies.
    Crow,
    /// Moves at random.
    Wanderer,
}

/// Whether any bot wins more than by luck. Adds the moves that they made to `work`.
pub(super) fn bots_win(level: &Level, par: u32, work: &mut usize) -> bool {
    let mut trial = Trial {
        level,
        by_eye: Distances::by_eye(level),
        dice: Dice::new(0),
        table: StateTable::starting_with(&level.start()),
        last_try_in: Vec::new(),
        tries: 0,
    };
    [Bot::Walker, Bot::Crow, Bot::Wanderer]
        .into_iter()
        .any(|bot| {
            let mut wins = (0..TRIES).filter(|_| trial.wins(bot, PATIENCE * par, work));
            wins.nth(LUCKY_WINS as usize).is_some()
        })
}

struct Trial<'a> {
    level: &'a Level,
    by_eye: Distances,
    dice: Dice,
    table: StateTable,
    /// For each state of `table`, the last try that was in it.
    last_try_in: Vec<u32>,
    tries: u32,
}

impl Trial<'_> {
    fn wins(&mut self, bot: Bot, moves: u32, work: &mut usize) -> bool {
        self.tries += 1;
        if self.last_try_in.len() > REMEMBERED_STATES {
            self.table = StateTable::starting_with(&self.level.start());
            self.last_try_in.clear();
        }
        let (level, mut state) = (self.level, self.level.start());
        for _ in 0..moves {
            *work += 1;
            *self.last_try(&state) = self.tries;
            let options = Move::ALL.into_iter();
            let best = options
                .filter_map(|step| level.successor(&state, step, &mut ()))
                .filter(|next| *next != state && level.status(next) != Status::Caught)
                .min_by_key(|next| (self.dislike(bot, next), self.dice.below(u32::MAX)));
            match best {
                Some(next) if level.status(&next) == Status::Won => return true,
                Some(next) => state = next,
                None => break,
            }
        }
        false
    }

    fn last_try(&mut self, state: &State) -> &mut u32 {
        let (id, _) = self.table.insert(state);
        self.last_try_in.resize(self.table.states().len(), 0);
        &mut self.last_try_in[id as usize]
    }

    fn dislike(&mut self, bot: Bot, state: &State) -> (bool, u32) {
        let distance = match bot {
            Bot::Walker => self.by_eye.apparent(self.level, state.hero),
            Bot::Crow => state.hero().distance(self.level.exit()),
            Bot::Wanderer => return (false, 0),
        };
        (*self.last_try(state) == self.tries, distance)
    }
}
