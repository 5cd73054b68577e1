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

/// How many sixteenths of the way from dark to light a wall ends. Pixels that a wall half covers
/// are common, so a threshold at a half would fray its edge.
const WALL_BELOW: u16 = 9;
const FAINT_WALL_BELOW: u16 = 12;

/// A decoded picture, at one byte a pixel.
pub(super) struct Pixels {
    pub size: Size,
    pub notes: Notes,
    /// Whether it has hardly any shades between wall and floor.
    pub is_crisp: bool,
    /// Whether it has any.
    pub is_smoothed: bool,
    /// Whether its ink is in many greys, and not just one for walls and one for a route.
    pub is_blurred: bool,
    shades: Vec<u8>,
    tiles: [Tile; 256],
    dark_and_light: [Shade; 2],
    invert: bool,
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
        // Pale lines differ from the paper by little, so here any grey well off the paper counts.
        let (ink, paper) = if invert { (light, dark) } else { (dark, light) };
        let off_paper = |shade: &Shade| shade.lightness().abs_diff(paper.lightness());
        let is_inked =
            |shade: &Shade| shade.hue() == Hue::Grey && 4 * off_paper(shade) > off_paper(&ink);
        let inked = Shade::all().filter(is_inked).map(|shade| scan.count(shade));
        let two_largest =
            |[first, second]: [usize; 2], count| [first.max(count), second.max(first.min(count))];
        let in_two_greys: usize = inked.clone().fold([0; 2], two_largest).iter().sum();
        let scattered = inked.sum::<usize>() - in_two_greys;
        Ok(Self {
            size: scan.size,
            notes: scan.notes,
            is_crisp: between <= scan.size.area() / 10,
            is_smoothed: between > 0,
            is_blurred: 64 * scattered > in_two_greys,
            shades: scan.shades,
            tiles: tiles([dark, light], invert, WALL_BELOW),
            dark_and_light: [dark, light],
            invert,
        })
    }

    /// Counts paler pixels as wall than before.
    pub fn include_faint_walls(&mut self) {
        let threshold = if self.invert {
            16 - FAINT_WALL_BELOW
        } else {
            FAINT_WALL_BELOW
        };
        self.tiles = tiles(self.dark_and_light, self.invert, threshold);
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

fn tiles([dark, light]: [Shade; 2], invert: bool, threshold: u16) -> [Tile; 256] {
    std::array::from_fn(|shade| tile(Shade(shade as u8), dark, light, invert, threshold))
}

/// A hue that is neither the wall's nor the floor's is a mark on open ground.
fn tile(shade: Shade, dark: Shade, light: Shade, invert: bool, threshold: u16) -> Tile {
    if let Some(fitting) = shade.fitting() {
        return fitting;
    }
    let [here, darkest, lightest] = [shade, dark, light].map(|shade| u16::from(shade.lightness()));
    let is_dark = 16 * here <= (16 - threshold) * darkest + threshold * lightest;
    let is_plain = [Hue::Grey, dark.hue(), light.hue()].contains(&shade.hue());
    match shade.hue() {
        _ if is_plain && is_dark != invert => Tile::Wall,
        _ if is_plain => Tile::Corridor,
        Hue::Green => Tile::Entrance,
        Hue::Red => Tile::Exit,
        Hue::Grey | Hue::Other => Tile::Corridor,
    }
}
