//! A way through a level, cut into stretches so that its order can be read.

use std::iter::successors;

use super::event::{Event, Leg};
use super::level::Level;
use super::moves::Move;
use super::state::State;
use crate::map::Pos;

/// A part of a route that is on no tile twice. It ends at a wait, a portal, or a return to itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// Each is beside the one before.
    pub tiles: Vec<Pos>,
    /// How many times the hero waits at its end.
    pub waits: u32,
}

impl Stretch {
    fn from(start: Pos) -> Self {
        Self {
            tiles: vec![start],
            waits: 0,
        }
    }

    /// Its last tile.
    pub fn end(&self) -> Pos {
        self.tiles[self.tiles.len() - 1]
    }

    /// Whether it takes any step that `other` takes, in the same direction.
    pub fn runs_with(&self, other: &Self) -> bool {
        self.tiles
            .windows(2)
            .any(|step| other.tiles.windows(2).any(|taken| taken == step))
    }
}

impl Leg {
    /// The tiles entered along a straight leg.
    fn tiles(self) -> impl Iterator<Item = Pos> {
        let (dx, dy) = (
            (self.to.x - self.from.x).signum(),
            (self.to.y - self.from.y).signum(),
        );
        successors(Some(self.from), move |&pos| {
            (pos != self.to).then(|| pos.offset(dx, dy))
        })
        .skip(1)
    }
}

impl Level {
    /// Where `moves` lead from `state`, up to the first that cannot be made.
    pub fn route(&self, mut state: State, moves: &[Move]) -> Vec<Stretch> {
        let (mut route, mut stretch) = (Vec::new(), Stretch::from(state.hero()));
        for &step in moves {
            let (mut events, mut entered, mut twin) = (Vec::new(), Vec::new(), None);
            let Some(next) = self.successor(&state, step, &mut events) else {
                break;
            };
            for event in events {
                match event {
                    Event::Stepped(leg) | Event::Slid(leg) => entered.extend(leg.tiles()),
                    Event::Teleported(leg) => twin = Some(leg.to),
                    Event::Waited => stretch.waits += 1,
                    _ => {}
                }
            }
            if entered
                .iter()
                .any(|pos| stretch.waits > 0 || stretch.tiles.contains(pos))
            {
                route.push(std::mem::replace(&mut stretch, Stretch::from(state.hero())));
            }
            stretch.tiles.extend(entered);
            route.extend(twin.map(|twin| std::mem::replace(&mut stretch, Stretch::from(twin))));
            state = next;
        }
        route.push(stretch);
        route.retain(|stretch| stretch.tiles.len() > 1 || stretch.waits > 0);
        route
    }
}
