//! Decoding a PNG into shades, and finding the two that it is drawn in.

use std::io::Cursor;

use png::{Decoder, InterlaceInfo, Transformations};

use super::{
    SIZE_KEYWORD,
    shade::{Hue, Shade},
};
use crate::{formats::OpenError, map::Size};

/// Deflate cannot make more than this many bytes from one.
const MAX_INFLATION: usize = 1032;
/// The least difference in lightness, of 64, between wall and floor.
pub(super) const MIN_CONTRAST: u8 = 8;

/// The [`Shade`] of every pixel.
pub(super) struct Scan {
    pub size: Size,
    pub stated_tiles: Option<Size>,
    pub shades: Vec<u8>,
    counts: [usize; 256],
    has_alpha: bool,
}

impl Scan {
    /// The picture on white paper. White walls on a transparent ground would vanish there, so they
    /// are turned black.
    pub fn of(bytes: &[u8]) -> Result<Self, OpenError> {
        let plain = Self::decode(bytes, Shade::of)?;
        let dark = plain.dark_and_light().map(|[dark, _]| dark);
        if !plain.has_alpha || dark.is_some_and(|dark| dark.hue() == Hue::Grey) {
            return Ok(plain);
        }
        // A colour that does show may be the walls, or only a mark between white ones.
        let coloured = dark.map_or(0, |dark| plain.count(dark));
        let negative = Self::decode(bytes, Shade::of_negative)?;
        let has_white_walls = negative.dark_and_light().is_some_and(|[wall, ground]| {
            ground == Shade::WHITE
                && negative.count(ground) >= negative.size.area() / 4
                && negative.count(wall) > 4 * coloured
        });
        Ok(if has_white_walls { negative } else { plain })
    }

    fn decode(bytes: &[u8], shade_of: impl Fn(&[u8]) -> Shade) -> Result<Self, OpenError> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(Transformations::normalize_to_color8());
        decoder.set_ignore_iccp_chunk(true);
        let mut reader = decoder.read_info()?;
        let info = reader.info();
        let (size, width) = (Size::new(info.width, info.height), info.width as usize);
        if info.raw_bytes() / MAX_INFLATION > bytes.len() {
            return Err(OpenError::Damaged(format!(
                "it is too short to hold {size} pixels"
            )));
        }
        let mut texts = info.uncompressed_latin1_text.iter();
        let stated = texts.find(|chunk| chunk.keyword == SIZE_KEYWORD);
        let stated_tiles = stated.and_then(|chunk| chunk.text.parse().ok());

        let samples = reader.output_color_type().0.samples();
        let mut shades = vec![0; size.area()];
        let (mut line, mut y) = (Vec::new(), 0);
        while let Some(row) = reader.next_interlaced_row()? {
            line.clear();
            line.extend(
                row.data()
                    .chunks_exact(samples)
                    .map(|pixel| shade_of(pixel).0),
            );
            match row.interlace() {
                InterlaceInfo::Adam7(pass) => {
                    png::expand_interlaced_row(&mut shades, width, &line, pass, 8)
                }
                InterlaceInfo::Null(_) => shades[y * width..][..line.len()].copy_from_slice(&line),
            }
            y += 1;
        }

        let mut counts = [0; 256];
        for &shade in &shades {
            counts[usize::from(shade)] += 1;
        }
        Ok(Self {
            size,
            stated_tiles,
            shades,
            counts,
            has_alpha: matches!(samples, 2 | 4),
        })
    }

    /// How many pixels have `shade`.
    pub fn count(&self, shade: Shade) -> usize {
        self.counts[usize::from(shade.0)]
    }

    /// The shades of wall and floor, if two differ enough.
    pub fn dark_and_light(&self) -> Option<[Shade; 2]> {
        let has_our_inks = self.count(Shade::BLACK) + self.count(Shade::WHITE) > 0;
        // In a tiny export, the marks can outnumber the floor or the walls.
        if self.stated_tiles.is_some() && (has_our_inks || self.size.area() <= 1024) {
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
