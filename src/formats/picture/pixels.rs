//! Decoding a picture into wall, floor and coloured marks.

use std::io::Cursor;

use png::{Decoder, InterlaceInfo, Transformations};

use super::SIZE_KEYWORD;
use crate::{formats::OpenError, map::Size};

/// Deflate cannot make more than this many bytes from one.
const MAX_INFLATION: usize = 1032;
/// The least difference in lightness, of 64, between wall and floor.
const MIN_CONTRAST: u8 = 8;

/// What a pixel shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ink {
    Floor,
    Wall,
    Route,
    Green,
    Red,
}

/// A colour in one byte: a hue in the top two bits, and 64 levels of lightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Shade(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Hue {
    Grey,
    Green,
    Red,
    Other,
}

impl Shade {
    /// The shade of 8-bit grey or RGB samples, with or without alpha, as seen on white paper.
    fn of(samples: &[u8]) -> Self {
        let (rgb, alpha) = match *samples {
            [red, green, blue, alpha] => ([red, green, blue], alpha),
            [red, green, blue] => ([red, green, blue], u8::MAX),
            [grey, alpha] => ([grey; 3], alpha),
            _ => return Self(samples[0] / 4),
        };
        let [red, green, blue] =
            rgb.map(|value| 255 - (255 - u32::from(value)) * u32::from(alpha) / 255);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let leads = |one: u32, next: u32| one > next && 3 * (one - next) > 2 * (most - least) - 16;
        let hue = if most - least < 64 {
            Hue::Grey
        } else if leads(green, red.max(blue)) {
            Hue::Green
        } else if leads(red, green.max(blue)) {
            Hue::Red
        } else {
            Hue::Other
        };
        Self((hue as u8) << 6 | ((77 * red + 150 * green + 29 * blue) >> 10) as u8)
    }

    fn hue(self) -> Hue {
        [Hue::Grey, Hue::Green, Hue::Red, Hue::Other][usize::from(self.0 >> 6)]
    }

    fn lightness(self) -> u8 {
        self.0 % 64
    }
}

/// A decoded picture, at one byte a pixel.
pub(super) struct Pixels {
    pub size: Size,
    /// The size in tiles that one of our own exports states.
    pub stated_tiles: Option<Size>,
    /// Whether it has hardly any shades between wall and floor.
    pub is_crisp: bool,
    /// Whether it has any.
    pub is_smoothed: bool,
    shades: Vec<u8>,
    inks: [Ink; 256],
}

impl Pixels {
    pub fn decode(bytes: &[u8], invert: bool) -> Result<Self, OpenError> {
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
                    .map(|pixel| Shade::of(pixel).0),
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
        shades
            .iter()
            .for_each(|&shade| counts[usize::from(shade)] += 1);
        let [dark, light] = match stated_tiles {
            // In a tiny export, the marks can outnumber the floor or the walls.
            Some(_) if counts[0] + counts[63] > 0 || size.area() <= 1024 => [Shade(0), Shade(63)],
            _ => dark_and_light(&counts).ok_or(OpenError::NoContrast)?,
        };
        let inks = std::array::from_fn(|shade| ink(Shade(shade as u8), dark, light, invert));
        let is_between = |shade: &Shade| {
            let is_near = |end: Shade| shade.lightness().abs_diff(end.lightness()) <= MIN_CONTRAST;
            !is_near(dark) && !is_near(light) && shade.hue() == Hue::Grey
        };
        let between = (0..=u8::MAX).map(Shade).filter(is_between);
        let between: usize = between.map(|shade| counts[usize::from(shade.0)]).sum();
        Ok(Self {
            size,
            stated_tiles,
            is_crisp: between <= size.area() / 10,
            is_smoothed: between > 0,
            shades,
            inks,
        })
    }

    #[inline]
    pub fn ink(&self, x: usize, y: usize) -> Ink {
        self.inks[usize::from(self.shades[y * self.size.width as usize + x])]
    }

    #[inline]
    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.ink(x, y) == Ink::Wall
    }
}

/// The commonest dark and light shades, given how many pixels have each.
fn dark_and_light(counts: &[usize; 256]) -> Option<[Shade; 2]> {
    // A coloured route can cover more than thin black walls do.
    let weight =
        |shade: &Shade| counts[usize::from(shade.0)] * if shade.hue() == Hue::Grey { 4 } else { 1 };
    let shades = || (0..=u8::MAX).map(Shade).filter(|shade| weight(shade) > 0);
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

/// A hue that is neither the wall's nor the floor's is a mark on open ground.
fn ink(shade: Shade, dark: Shade, light: Shade, invert: bool) -> Ink {
    // Pixels that a wall half covers are common, so a threshold at a half would fray its edge.
    let [here, darkest, lightest] = [shade, dark, light].map(|shade| u16::from(shade.lightness()));
    let is_dark = 16 * here <= 7 * darkest + 9 * lightest;
    let is_plain = [Hue::Grey, dark.hue(), light.hue()].contains(&shade.hue());
    match shade.hue() {
        _ if is_plain && is_dark != invert => Ink::Wall,
        _ if is_plain => Ink::Floor,
        Hue::Green => Ink::Green,
        Hue::Red => Ink::Red,
        Hue::Grey | Hue::Other => Ink::Route,
    }
}
