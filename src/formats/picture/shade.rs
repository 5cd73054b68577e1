//! Colours, reduced to what tells wall, floor and marks apart.

use crate::map::Tile;

/// The exact colours in which an export draws keys and locks. None passes for a start or a goal.
pub(super) const FITTINGS: [(Tile, [u8; 3]); 6] = [
    (Tile::KeyA, [226, 78, 219]),
    (Tile::KeyB, [22, 191, 213]),
    (Tile::KeyC, [83, 123, 251]),
    (Tile::LockA, [161, 51, 155]),
    (Tile::LockB, [11, 126, 141]),
    (Tile::LockC, [41, 81, 201]),
];
/// No red is as light as this, so the shades from here on are free to stand for the fittings.
const FIRST_FITTING: u8 = (Hue::Red as u8) << 6 | 58;

/// A colour in one byte: a hue in the top two bits, and 64 levels of lightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shade(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Grey,
    Green,
    Red,
    Other,
}

impl Shade {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(63);

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..=u8::MAX).map(Self)
    }

    /// The shade of 8-bit grey or RGB samples, with or without alpha, as seen on white paper.
    pub fn of(samples: &[u8]) -> Self {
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
        } else if let Some(index) = FITTINGS.iter().position(|fitting| fitting.1 == rgb) {
            return Self(FIRST_FITTING + index as u8);
        } else {
            Hue::Other
        };
        Self((hue as u8) << 6 | ((77 * red + 150 * green + 29 * blue) >> 10) as u8)
    }

    /// As [`Self::of`], with light and dark greys swapped before they are laid on the paper.
    pub fn of_negative(samples: &[u8]) -> Self {
        match *samples {
            [grey, alpha] => Self::of(&[!grey, alpha]),
            [red, green, blue, alpha] if Self::of(&[red, green, blue]).hue() == Hue::Grey => {
                Self::of(&[!red, !green, !blue, alpha])
            }
            _ => Self::of(samples),
        }
    }

    /// The key or lock that has this shade.
    pub fn fitting(self) -> Option<Tile> {
        let index = self.0.checked_sub(FIRST_FITTING)?;
        FITTINGS.get(usize::from(index)).map(|&(tile, _)| tile)
    }

    pub fn hue(self) -> Hue {
        [Hue::Grey, Hue::Green, Hue::Red, Hue::Other][usize::from(self.0 >> 6)]
    }

    pub fn lightness(self) -> u8 {
        self.0 % 64
    }
}
