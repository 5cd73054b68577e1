//! Finding the tiles in a picture: its margin, its scale, and whether its walls are thin.

use std::ops::Range;

use super::{
    measurements::{Bands, Frame, Measurements, frame},
    pixels::Pixels,
};
use crate::{
    formats::OpenError,
    map::{Grid, Pos, Size, Tile},
};

/// The pixel at which each tile is read.
pub(super) struct Ruling {
    columns: Vec<usize>,
    rows: Vec<usize>,
    /// Whether the tiles are narrow walls and wide cells in turn.
    pub has_thin_walls: bool,
    /// Whether lines are so thin and blurred that some may be too pale to count as wall.
    pub has_hairlines: bool,
}

impl Ruling {
    /// Equal `tiles` that fill a picture.
    pub fn even(pixels: Size, tiles: Size) -> Self {
        let axis =
            |length: u32, count: u32| centres(&(0..length as usize), count as usize).collect();
        Self {
            columns: axis(pixels.width, tiles.width),
            rows: axis(pixels.height, tiles.height),
            has_thin_walls: false,
            has_hairlines: false,
        }
    }

    pub fn find(pixels: &Pixels) -> Result<Self, OpenError> {
        let frame = frame(pixels).ok_or(OpenError::NoContrast)?;
        let measured = Measurements::new(pixels, &frame);
        let thin = measured
            .wall_lines()
            .and_then(|bands| Self::thin_walled(&measured, &bands));
        let scaled = || {
            let ruling = Self::scaled(&measured.bands(pixels.is_smoothed));
            ruling.filter(|ruling| ruling.explains(pixels, &frame, measured.thickness))
        };
        let is_whole = frame[0].len() * frame[1].len() == pixels.size.area();
        match thin.or_else(scaled) {
            Some(ruling) => Ok(Self {
                has_hairlines: pixels.is_blurred && measured.thickness <= 2,
                ..ruling
            }),
            _ if is_whole && pixels.is_crisp => Ok(Self::even(pixels.size, pixels.size)),
            _ => Err(OpenError::NoGrid),
        }
    }

    /// The tiles that `pixels` show at these places.
    pub fn read(&self, pixels: &Pixels) -> Grid {
        let mut grid = Grid::new(self.size());
        for (&y, row) in self.rows.iter().zip(0..) {
            for (tile, &x) in grid.row_mut(row).iter_mut().zip(&self.columns) {
                *tile = pixels.tile(x, y);
            }
            if self.has_thin_walls && row % 2 == 0 {
                // Lines that are drawn without caps leave the outer corner of a post bare.
                let posts = grid.row_mut(row).iter_mut().step_by(2);
                posts.for_each(|post| *post = Tile::Wall);
            }
        }
        grid
    }

    /// Whether the `grid` that was read from hairlines can be trusted. Some lines may be paler than
    /// others, and a cell a few pixels wide is easily taken for two tiles.
    pub fn is_certain(&self, pixels: &mut Pixels, grid: &Grid) -> bool {
        let is_wide_open = |pos: Pos| {
            let square = [(0, 0), (1, 0), (0, 1), (1, 1)];
            square
                .iter()
                .all(|&(x, y)| grid.get(pos.offset(x, y)).is_walkable())
        };
        pixels.include_faint_walls();
        !grid.size().positions().any(is_wide_open) && self.read(pixels) == *grid
    }

    fn size(&self) -> Size {
        Size::new(self.columns.len() as u32, self.rows.len() as u32)
    }

    /// A tile for each band, if narrow and wide ones take turns.
    fn thin_walled(measured: &Measurements, bands: &[Bands; 2]) -> Option<Self> {
        let takes_turns = |bands: &Bands| {
            let extremes = |first| {
                let widths = || bands.iter().skip(first).step_by(2).map(Range::len);
                Some((widths().min()?, widths().max()?))
            };
            let ((thinnest, wall), (cell, widest)) = (extremes(0)?, extremes(1)?);
            // Passages of a few whole tiles are as likely, and then the tiles are all of a size.
            let is_tiles =
                thinnest == wall && cell == widest && (cell == 2 * wall || wall == 1 && cell <= 4);
            let is_regular = wall <= 2 * thinnest + 1 && widest - cell <= 2 + cell / 8;
            Some(bands.len() % 2 == 1 && bands.len() > 3 && wall < cell && is_regular && !is_tiles)
        };
        let axis = |axis: usize| {
            let line = |(index, band): (usize, &Range<usize>)| match index % 2 {
                0 => measured.line_in(axis, band),
                _ => band.start.midpoint(band.end),
            };
            bands[axis].iter().enumerate().map(line).collect()
        };
        (takes_turns(&bands[0])? && takes_turns(&bands[1])?).then(|| Self {
            columns: axis(0),
            rows: axis(1),
            has_thin_walls: true,
            has_hairlines: false,
        })
    }

    /// Tiles of one size, which need not be a whole number of pixels, if they fit every band.
    fn scaled(bands: &[Bands; 2]) -> Option<Self> {
        let scales = [tile_width(&bands[0])?, tile_width(&bands[1])?];
        let finest = scales[0].min(scales[1]);
        let axis = |bands: &Bands, own: f32| {
            // Tiles are square, unless the picture was stretched.
            let multiple = (own / finest).round();
            let is_square = (own / finest - multiple).abs() < 0.15;
            let scale = if is_square { own / multiple } else { own };
            let mut tiles = Vec::new();
            for (index, band) in bands.iter().enumerate() {
                let exact = band.len() as f32 / scale;
                // A margin of the wall's colour widens the outer bands by any amount.
                let is_outer = index == 0 || index == bands.len() - 1;
                if !is_outer && (exact - exact.round()).abs() > 0.34 {
                    return None;
                }
                tiles.extend(centres(band, exact.round() as usize));
            }
            Some(tiles)
        };
        Some(Self {
            columns: axis(&bands[0], scales[0])?,
            rows: axis(&bands[1], scales[1])?,
            has_thin_walls: false,
            has_hairlines: false,
        })
    }

    /// Whether the tiles are plain, as they are not under slanting or curved walls.
    fn explains(&self, pixels: &Pixels, frame: &Frame, thickness: usize) -> bool {
        if self.columns.len() == frame[0].len() {
            // Shades between wall and floor mean that a tile is larger than a pixel.
            return !pixels.is_smoothed;
        }
        let reach = thickness / 3;
        let near = |at: usize, axis: &Range<usize>| {
            [
                at.saturating_sub(reach).max(axis.start),
                (at + reach).min(axis.end - 1),
            ]
        };
        let is_mixed = |x, y| {
            let ([left, right], [top, bottom]) = (near(x, &frame[0]), near(y, &frame[1]));
            let sides = [(left, y), (right, y), (x, top), (x, bottom)];
            sides
                .iter()
                .any(|&(u, v)| pixels.is_wall(u, v) != pixels.is_wall(x, y))
        };
        let mixed_in = |&y: &usize| self.columns.iter().filter(|&&x| is_mixed(x, y)).count();
        self.rows.iter().map(mixed_in).sum::<usize>() <= self.size().area() / 20
    }
}

/// The mean width of the narrowest bands, which are taken to be single tiles.
fn tile_width(bands: &Bands) -> Option<f32> {
    let narrowest = bands.iter().map(Range::len).min()?;
    let single = || {
        bands
            .iter()
            .map(Range::len)
            .filter(|&width| 5 * width < 8 * narrowest)
    };
    Some(single().sum::<usize>() as f32 / single().count() as f32)
}

/// The middle pixel of each of `count` equal parts of `band`.
fn centres(band: &Range<usize>, count: usize) -> impl Iterator<Item = usize> + use<> {
    let (start, length) = (band.start, band.len());
    (0..count).map(move |part| start + (2 * part + 1) * length / (2 * count))
}
