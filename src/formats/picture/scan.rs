//! Turning a picture into shades, and finding the two that it is drawn in.

use super::{
    shade::{Hue, Shade},
    source::{Shaded, Source},
    write::{Notes, palette},
};
use crate::{formats::OpenError, map::Size};

/// The least difference in lightness, of 64, between wall and floor.
pub(super) const MIN_CONTRAST: u8 = 8;

/// The [`Shade`] of every pixel.
pub(super) struct Scan {
    pub size: Size,
    pub notes: Notes,
    pub shades: Vec<u8>,
    counts: [usize; 256],
    has_alpha: bool,
}

impl Scan {
    /// The picture on white paper. White walls on a transparent ground would vanish there, so they
    /// are turned black.
    pub fn of(source: Source) -> Result<Self, OpenError> {
        let plain = Self::decode(source, Shade::of)?;
        let dark = plain.dark_and_light().map(|[dark, _]| dark);
        if !plain.has_alpha || dark.is_some_and(|dark| dark.hue() == Hue::Grey) {
            return Ok(plain);
        }
        // A colour that does show may be the walls, or only a mark between white ones.
        let coloured = dark.map_or(0, |dark| plain.count(dark));
        let negative = Self::decode(source, Shade::of_negative)?;
        let has_white_walls = negative.dark_and_light().is_some_and(|[wall, ground]| {
            ground == Shade::WHITE
                && negative.count(ground) >= negative.size.area() / 4
                && negative.count(wall) > 4 * coloured
        });
        Ok(if has_white_walls { negative } else { plain })
    }

    fn decode(source: Source, shade_of: fn(&[u8]) -> Shade) -> Result<Self, OpenError> {
        let Shaded {
            size,
            notes,
            shades,
            has_alpha,
        } = source.shade(shade_of)?;
        let mut counts = [0; 256];
        for &shade in &shades {
            counts[usize::from(shade)] += 1;
        }
        Ok(Self {
            size,
            notes,
            shades,
            counts,
            has_alpha,
        })
    }

    /// How many pixels have `shade`.
    pub fn count(&self, shade: Shade) -> usize {
        self.counts[usize::from(shade.0)]
    }

    /// The shades of wall and floor, if two differ enough.
    pub fn dark_and_light(&self) -> Option<[Shade; 2]> {
        let in_our_colours: usize = palette().map(|rgb| self.count(Shade::of(&rgb))).sum();
        // In a tiny export, the marks can outnumber the floor or the walls. So can terrain in any.
        if self.notes.tiles.is_some() && 2 * in_our_colours > self.size.area()
            || self.notes.has_terrain()
        {
            return Some([Shade::BLACK, Shade::WHITE]);
        }
        commonest_pair(&self.counts)
    }
}

/// The commonest dark and light shades, given how many pixels have each.
fn commonest_pair(counts: &[usize; 256]) -> Option<[Shade; 2]> {
    // A coloured route can cover more than thin black walls do.
    let weight =
        |shade: &Shade| counts[usize::from(shade.0)] * if shade.hue() == Hue::Grey { 4 } else { 1 };
    let shades = || Shade::all().filter(|shade| weight(shade) > 0);
    let total: usize = shades().map(|shade| weight(&shade)).sum();
    let common = || {
        shades()
            .filter(|shade| weight(shade) >= total / 500)
            .map(Shade::lightness)
    };
    let (darkest, lightest) = (common().min()?, common().max()?);
    let commonest = |is_light| {
        let half =
            shades().filter(|shade| (shade.lightness() > darkest.midpoint(lightest)) == is_light);
        half.max_by_key(weight)
    };
    let (dark, light) = (commonest(false)?, commonest(true)?);
    (light.lightness() - dark.lightness() >= MIN_CONTRAST).then_some([dark, light])
}
