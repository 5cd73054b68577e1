//! The one door to a game in progress, whichever mode it is of.

use std::any::Any;

use super::{
    Action, Ending, Event, Landmark, Level, Outcome, Rating, Surroundings, Travel, run_onward,
    travel_gives_the_way_away,
};
use crate::generate::{Algorithm, MapOptions};
use crate::map::{Direction, Pos};
use crate::msg;
use crate::text::Message;

/// The most ways out of one level.
pub const MOST_EXITS: usize = 3;

/// A game in progress. It is decided by its options and its actions, and by nothing else.
///
/// A mode must say what its level is and what an action does. The defaults suit a game of one level.
pub trait Rules: Any + Send + Sync {
    /// The level that the player is on.
    fn level(&self) -> &Level;

    /// Carries out `action` and adds what came of it to `events`.
    fn apply(&mut self, action: Action, events: &mut Vec<Event>);

    /// Whether and how it has ended.
    fn ending(&self) -> Ending {
        if self.level().is_finished() {
            Ending::Finished
        } else {
            Ending::Unfinished
        }
    }

    /// How it stands.
    fn outcome(&self) -> Outcome {
        Outcome::of_level(self.level(), self.ending())
    }

    /// Whether the player can move.
    fn takes_moves(&self) -> bool {
        self.ending() == Ending::Unfinished
    }

    /// The steps or turns taken since the game began.
    fn turns(&self) -> u32 {
        self.level().trail().steps()
    }

    /// How well its level was walked, once it is finished.
    fn rating(&self) -> Rating {
        Rating::of(self.level())
    }

    /// The stars that it has earned, once it is finished.
    fn stars(&self) -> u8 {
        self.rating().stars
    }

    /// Whether the level's tiles alone decide where a step leads. If not, nothing runs, travels or
    /// lays a thread for the player, and the mode draws its own moves.
    fn is_a_walk(&self) -> bool {
        true
    }

    /// What pointing at `pos` does, unless it asks for travel there.
    fn action_toward(&self, pos: Pos) -> Option<Action> {
        // A tap beside the hero is a plain step, so that it can strike, or face a wall.
        self.level().action_to(pos)
    }

    /// What `help` would cost now.
    fn price_of(&self, help: Help) -> Price {
        let level = self.level();
        match help {
            _ if level.is_assisted() => Price::Free,
            Help::Thread => Price::Assisted,
            // In a maze, finding the way is the whole game, so this is not done by accident.
            Help::Explore => Price::Ask(msg!("price-assisted")),
            // Under fog, travel keeps to ground that the player has found for themselves.
            Help::Travel(route)
                if level.sight().is_none() && travel_gives_the_way_away(level, route) =>
            {
                Price::Ask(msg!("price-travel"))
            }
            Help::Travel(_) => Price::Free,
        }
    }

    /// Whether there is fog, and an end to what it hides.
    fn can_be_explored(&self) -> bool {
        self.level().sight().is_some() && self.level().shape().is_none()
    }

    /// The tiles that end the level, of which there are at most [`MOST_EXITS`].
    fn exits(&self) -> Vec<Pos> {
        vec![self.level().map().exit]
    }

    /// The tiles of everything in view that could harm the player.
    fn threats(&self) -> Vec<Pos> {
        Vec::new()
    }

    /// Whether one of them is awake, so that nothing should walk for the player.
    fn is_in_danger(&self) -> bool {
        false
    }

    /// How close a hunter is, from 0 for not at all to 100 for upon the player. The music follows it.
    fn peril_percent(&self) -> u8 {
        0
    }

    /// What is round the player, for one who cannot see it.
    fn surroundings(&self) -> Surroundings {
        Surroundings::new(self.level(), Landmark::on(self.level()))
    }

    /// The tiles that a walk should keep off if it can.
    fn hazards(&self) -> Vec<Pos> {
        Vec::new()
    }

    /// The tiles that the thread goes round, since a step on to one is more than a step.
    fn rough_ground(&self) -> Vec<Pos> {
        Vec::new()
    }

    /// Whether a step that way would be a blow. Nothing that walks for the player should take it.
    fn would_attack(&self, _direction: Direction) -> bool {
        false
    }

    /// Whether something to pick up lies at `pos`.
    fn has_prize_at(&self, pos: Pos) -> bool {
        self.level().key_at(pos).is_some()
    }

    /// Where a player who has just run a step along `heading` goes next, or `None` to stop.
    fn run_onward(&self, heading: Direction) -> Option<Direction> {
        run_onward(self.level(), heading)
    }

    /// What the level was made from, if that changes from level to level.
    fn map_options(&self) -> Option<&MapOptions> {
        None
    }

    /// The generator whose scenery suits a level that none made.
    fn scenery(&self) -> Option<Algorithm> {
        None
    }

    /// The generator that made the tile at `pos`, if the level has several.
    fn algorithm_at(&self, _pos: Pos) -> Option<Algorithm> {
        None
    }

    /// Where the level's corner lies, if it is part of a larger world.
    fn origin(&self) -> Pos {
        Pos::default()
    }

    /// The tiles that have been dug.
    fn rubble(&self) -> &[Pos] {
        &[]
    }
}

/// A way for A* to help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help<'a> {
    /// Showing the thread, or walking it.
    Thread,
    /// Exploring the fog.
    Explore,
    /// Travelling along this route.
    Travel(&'a [Pos]),
}

/// What help costs. Any that is not free is paid by [`Action::CallThread`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Price {
    /// Nothing.
    Free,
    /// The game counts as assisted, as whoever asks for this expects.
    Assisted,
    /// This, which the player must be told first.
    Ask(Message),
}

impl dyn Rules {
    /// The game, if it is one of these.
    pub fn downcast<R: Rules>(&self) -> Option<&R> {
        (self as &dyn Any).downcast_ref()
    }

    /// Starts planning a walk to `goal` over known ground, clear of hazards if it can be.
    pub fn travel_to(&self, goal: Pos) -> Travel {
        Travel::new(self.level(), goal, self.exits(), self.hazards())
    }
}

/// A level with nothing in it but keys is a whole game.
impl Rules for Level {
    fn level(&self) -> &Level {
        self
    }

    fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        self.apply(action, events);
    }
}
