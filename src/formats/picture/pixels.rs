//! Telling a picture's wall, floor and coloured marks apart.

use super::{
    scan::{MIN_CONTRAST, Scan},
    shade::{Hue, Shade},
    source::Source,
    write::Notes,
};
use crate::{
    formats::OpenError,
    map::{Size, Tile},
};

/// A decoded picture, at one byte a pixel.
pub(super) struct Pixels {
    pub size: Size,
    pub notes: Notes,
    /// Whether it has hardly any shades between wall and floor.
    pub is_crisp: bool,
    /// Whether it has any.
    pub is_smoothed: bool,
    shades: Vec<u8>,
    tiles: [Tile; 256],
}

impl Pixels {
    pub fn decode(source: Source, invert: bool) -> Result<Self, OpenError> {
        let scan = Scan::of(source)?;
        let [dark, light] = scan.dark_and_light().ok_or(OpenError::NoContrast)?;
        let is_between = |shade: &Shade| {
            let is_near = |end: Shade| shade.lightness().abs_diff(end.lightness()) <= MIN_CONTRAST;
            !is_near(dark) && !is_near(light) && shade.hue() == Hue::Grey
        };
        let between = Shade::all().filter(is_between);
        let between: usize = between.map(|shade| scan.count(shade)).sum();
        Ok(Self {
            size: scan.size,
            notes: scan.notes,
            is_crisp: between <= scan.size.area() / 10,
            is_smoothed: between > 0,
            shades: scan.shades,
            tiles: std::array::from_fn(|shade| tile(Shade(shade as u8), dark, light, invert)),
        })
    }

    /// What a pixel shows.
    #[inline]
    pub fn tile(&self, x: usize, y: usize) -> Tile {
        self.tiles[usize::from(self.shades[y * self.size.width as usize + x])]
    }

    #[inline]
    pub fn is_wall(&self, x: usize, y: usize) -> bool {
        self.tile(x, y) == Tile::Wall
    }
}

/// A hue that is neither the wall's nor the floor's is a mark on open ground.
fn tile(shade: Shade, dark: Shade, light: Shade, invert: bool) -> Tile {
    if let Some(fitting) = shade.fitting() {
        return fitting;
    }
    // Pixels that a wall half covers are common, so a threshold at a half would fray its edge.
    let [here, darkest, lightest] = [shade, dark, light].map(|shade| u16::from(shade.lightness()));
    let is_dark = 16 * here <= 7 * darkest + 9 * lightest;
    let is_plain = [Hue::Grey, dark.hue(), light.hue()].contains(&shade.hue());
    match shade.hue() {
        _ if is_plain && is_dark != invert => Tile::Wall,
        _ if is_plain => Tile::Corridor,
        Hue::Green => Tile::Entrance,
        Hue::Red => Tile::Exit,
        Hue::Grey | Hue::Other => Tile::Corridor,
    }
}
