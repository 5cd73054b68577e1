//! What a move did, for whoever wants to show it.

use crate::map::{Direction, Key, Pos};

/// One thing that happened in a move. They are reported in the order that they happen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The hero could not go this way. Nothing else happens, and it is no move.
    Barred(Direction),
    /// The hero stood still.
    Waited,
    /// The hero took one step.
    Stepped(Leg),
    /// The crack that the hero left became a pit.
    CrackFell(Pos),
    /// The hero slid on from the ice that the step reached, in a straight line.
    Slid(Leg),
    /// The step pushed a boulder, in a straight line: one tile, or more over ice.
    BoulderMoved(Leg),
    /// The boulder filled the pit that it reached.
    PitFilled(Pos),
    /// The hero went from a portal to its twin.
    Teleported(Leg),
    /// The switch here swapped all gates.
    GatesSwapped(Pos),
    /// The hero took the key that lay here, and its locks opened.
    KeyTaken(Key, Pos),
    /// The Minotaur took one step.
    MinotaurStepped(Leg),
    /// The Minotaur is on the hero's tile.
    Caught,
    /// The hero reached the exit.
    Won,
}

/// A change of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    /// Where it began.
    pub from: Pos,
    /// Where it ended.
    pub to: Pos,
}

/// Is told what a move does. `()` ignores it at no cost, and a `Vec<Event>` keeps it.
pub trait Observer {
    /// `event` is the next thing that happened.
    fn notice(&mut self, event: Event);
}

impl Observer for () {
    #[inline]
    fn notice(&mut self, _: Event) {}
}

impl Observer for Vec<Event> {
    fn notice(&mut self, event: Event) {
        self.push(event);
    }
}
