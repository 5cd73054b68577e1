//! The endless world, which is never stored.

use super::{Edition, Ground, Region, Terrain, WorldPos};
use crate::generate::{Dice, Seed};

/// All that decides every region.
#[derive(Clone, Hash)]
pub struct World {
    /// Where its chance comes from.
    pub seed: Seed,
    /// The rules that it is made and played by.
    pub edition: &'static Edition,
}

impl World {
    /// Which kind `region` is.
    pub fn ground(&self, region: Region) -> &'static Ground {
        let seed = self.seed.derive(format_args!("scenery {}", region.0));
        let grounds = self.edition.grounds;
        &grounds[Dice::new(seed.value()).below(grounds.len() as u32) as usize]
    }

    /// Makes `region`.
    pub fn terrain(&self, region: Region) -> Terrain {
        Terrain::new(
            &self.seed,
            region,
            self.ground(region),
            self.edition.openings,
        )
    }

    /// The plain floor that is nearest to `aim`, within its region.
    pub(super) fn floor_near(&self, aim: WorldPos) -> WorldPos {
        let (region, within) = aim.split();
        region.tile(self.terrain(region).floor_near(within))
    }
}
