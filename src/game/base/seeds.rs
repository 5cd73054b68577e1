//! Where the seeds of new games come from.

use bevy::prelude::*;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::generate::Seed;

/// The game's one source of chance, so that a test which fixes it fixes every maze.
#[derive(Resource)]
pub struct Seeds(Xoshiro256PlusPlus);

impl Default for Seeds {
    fn default() -> Self {
        Self::starting_from(getrandom::u64().expect("the system gives random numbers"))
    }
}

impl Seeds {
    /// The same seeds in the same order, every time.
    pub fn starting_from(number: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(number))
    }

    /// A seed for a new game.
    pub fn fresh(&mut self) -> Seed {
        Seed::short(self.0.next_u64())
    }
}
