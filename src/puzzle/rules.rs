//! The rules. [`Level::successor`] serves play, the solver, the grader and the bots.

use super::event::{Event, Leg, Observer};
use super::level::{Level, Square};
use super::moves::Move;
use super::state::{Cell, State};
use super::tile::{Portal, Tile};
use crate::map::{Direction, Key, Pos};

/// How many steps the Minotaur takes after each move.
const MINOTAUR_STEPS: u32 = 2;

/// What a square is now, under whoever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    /// Wall, or off the map.
    Wall,
    /// Floor, and where the hero, the Minotaur and the boulders started.
    Floor,
    /// Ice.
    Ice,
    /// The exit.
    Exit,
    /// An arrow.
    Arrow(Direction),
    /// A portal.
    Portal(Portal),
    /// A switch.
    Switch,
    /// A gate that is shut now.
    ShutGate,
    /// A gate that is open now. A boulder cannot go on it.
    OpenGate,
    /// A crack that still holds.
    Crack,
    /// A pit, or a crack that fell.
    Pit,
    /// A pit with a boulder in it, which is floor in every way.
    FilledPit,
    /// A key that still lies here.
    Key(Key),
    /// Where a key lay. A boulder cannot go on it.
    TakenKey(Key),
    /// A lock whose key has not been taken.
    Lock(Key),
    /// A lock whose key has. A boulder cannot go on it.
    OpenLock(Key),
}

impl Ground {
    /// Whether it stops both the hero and the Minotaur.
    #[inline]
    pub const fn is_solid(self) -> bool {
        matches!(
            self,
            Self::Wall | Self::ShutGate | Self::Pit | Self::Lock(_)
        )
    }

    /// Whether a boulder can be pushed onto it.
    #[inline]
    pub const fn takes_boulder(self) -> bool {
        matches!(self, Self::Floor | Self::Ice | Self::Pit | Self::FilledPit)
    }
}

/// Whether a level is over, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// There are moves to make.
    Playing,
    /// The hero is on the exit.
    Won,
    /// The Minotaur is on the hero's tile.
    Caught,
}

#[inline]
fn leg(from: Cell, to: Cell) -> Leg {
    let (from, to) = (from.pos(), to.pos());
    Leg { from, to }
}

impl Level {
    /// What the square at `pos` is in `state`.
    pub fn ground(&self, state: &State, pos: Pos) -> Ground {
        if self.size().contains(pos) {
            self.ground_of(state, Cell::at(pos))
        } else {
            Ground::Wall
        }
    }

    /// Whether `state` is the end of the level.
    #[inline]
    pub fn status(&self, state: &State) -> Status {
        if state.hero == self.exit {
            Status::Won
        } else if state.hero == state.minotaur {
            Status::Caught
        } else {
            Status::Playing
        }
    }

    /// The state after `step`, or `None` if it is barred or the level is over.
    #[inline]
    pub fn successor(
        &self,
        state: &State,
        step: Move,
        observer: &mut impl Observer,
    ) -> Option<State> {
        if self.status(state) != Status::Playing {
            return None;
        }
        let mut next = *state;
        match step {
            Move::Wait => observer.notice(Event::Waited),
            Move::Go(direction) => {
                if !self.walk(&mut next, direction, observer) {
                    observer.notice(Event::Barred(direction));
                    return None;
                }
                self.arrive(&mut next, observer);
            }
        }
        if next.hero == self.exit {
            observer.notice(Event::Won);
        } else if next.minotaur != Cell::NOWHERE {
            self.chase(&mut next, observer);
        }
        Some(next)
    }

    #[inline(always)]
    fn ground_of(&self, state: &State, cell: Cell) -> Ground {
        let Square { tile, ordinal } = self.square(cell);
        match tile {
            Tile::Wall => Ground::Wall,
            Tile::Floor | Tile::Start | Tile::Boulder | Tile::Minotaur => Ground::Floor,
            Tile::Ice => Ground::Ice,
            Tile::Exit => Ground::Exit,
            Tile::Arrow(direction) => Ground::Arrow(direction),
            Tile::Portal(pair) => Ground::Portal(pair),
            Tile::Switch => Ground::Switch,
            Tile::ShutGate if state.gates_swapped => Ground::OpenGate,
            Tile::OpenGate if !state.gates_swapped => Ground::OpenGate,
            Tile::ShutGate | Tile::OpenGate => Ground::ShutGate,
            Tile::Crack if !state.has_fallen(ordinal) => Ground::Crack,
            Tile::Crack | Tile::Pit if state.has_boulder(cell.sunk()) => Ground::FilledPit,
            Tile::Crack | Tile::Pit => Ground::Pit,
            Tile::Key(key) if state.keys.contains(key) => Ground::TakenKey(key),
            Tile::Key(key) => Ground::Key(key),
            Tile::Lock(key) if state.keys.contains(key) => Ground::OpenLock(key),
            Tile::Lock(key) => Ground::Lock(key),
        }
    }

    /// Whether the hero may go onto `cell` in `direction`, boulders aside.
    #[inline]
    fn admits_hero(&self, state: &State, cell: Cell, direction: Direction) -> bool {
        !self.ground_of(state, cell).is_solid()
            && !self.tile(cell).opposes(direction)
            && cell != state.minotaur
    }

    fn admits_boulder(&self, state: &State, cell: Cell) -> bool {
        self.ground_of(state, cell).takes_boulder()
            && !state.has_boulder(cell)
            && cell != state.minotaur
    }

    /// Steps, then pushes or slides. Returns `false`, having changed nothing, if that is barred.
    #[inline]
    fn walk(&self, state: &mut State, direction: Direction, observer: &mut impl Observer) -> bool {
        let (from, to) = (state.hero, state.hero.step(direction));
        if !self.admits_hero(state, to, direction) || self.tile(from).opposes(direction) {
            return false;
        }
        let pushes = state.has_boulder(to);
        if pushes && !self.admits_boulder(state, to.step(direction)) {
            return false;
        }
        state.hero = to;
        observer.notice(Event::Stepped(leg(from, to)));
        if self.tile(from) == Tile::Crack && self.ground_of(state, from) == Ground::Crack {
            state.fell(self.square(from).ordinal);
            observer.notice(Event::CrackFell(from.pos()));
        }
        if pushes {
            self.push(state, direction, observer);
            return true;
        }
        while self.tile(state.hero) == Tile::Ice {
            let ahead = state.hero.step(direction);
            if !self.admits_hero(state, ahead, direction) || state.has_boulder(ahead) {
                break;
            }
            state.hero = ahead;
        }
        if state.hero != to {
            observer.notice(Event::Slid(leg(to, state.hero)));
        }
        true
    }

    /// Sends on the boulder whose square the hero has just taken.
    fn push(&self, state: &mut State, direction: Direction, observer: &mut impl Observer) {
        let mut to = state.hero.step(direction);
        while self.tile(to) == Tile::Ice && self.admits_boulder(state, to.step(direction)) {
            to = to.step(direction);
        }
        observer.notice(Event::BoulderMoved(leg(state.hero, to)));
        if self.ground_of(state, to) == Ground::Pit {
            observer.notice(Event::PitFilled(to.pos()));
            to = to.sunk();
        }
        state.move_boulder(state.hero, to);
    }

    /// Sets off the tile that the hero's move ended on.
    #[inline]
    fn arrive(&self, state: &mut State, observer: &mut impl Observer) {
        let here = state.hero;
        match self.tile(here) {
            Tile::Portal(_) => {
                state.hero = self.landing(here);
                observer.notice(Event::Teleported(leg(here, state.hero)));
            }
            Tile::Switch => {
                state.gates_swapped = !state.gates_swapped;
                observer.notice(Event::GatesSwapped(here.pos()));
            }
            Tile::Key(key) if !state.keys.contains(key) => {
                state.keys = state.keys.with(key);
                observer.notice(Event::KeyTaken(key, here.pos()));
            }
            _ => {}
        }
    }

    /// The Minotaur's turn, by Robert Abbott's rule: along the row first, and only ever closer.
    #[inline]
    fn chase(&self, state: &mut State, observer: &mut impl Observer) {
        let hero = state.hero.pos();
        for _ in 0..MINOTAUR_STEPS {
            let from = state.minotaur;
            let Pos { x, y } = from.pos();
            let toward = |gap: i32, less, more| {
                let to = from.step(if gap < 0 { less } else { more });
                let free = || !self.ground_of(state, to).is_solid() && !state.has_boulder(to);
                (gap != 0 && free()).then_some(to)
            };
            let Some(to) = toward(hero.x - x, Direction::West, Direction::East)
                .or_else(|| toward(hero.y - y, Direction::North, Direction::South))
            else {
                break;
            };
            state.minotaur = to;
            observer.notice(Event::MinotaurStepped(leg(from, to)));
        }
        if state.minotaur == state.hero {
            observer.notice(Event::Caught);
        }
    }
}
