//! Finding the tiles in a picture: its margin, its scale, and whether its walls are thin.

use std::ops::Range;

use super::pixels::Pixels;
use crate::{formats::OpenError, map::Size};

/// The pixel at which each tile is read.
pub(super) struct Ruling {
    pub columns: Vec<usize>,
    pub rows: Vec<usize>,
    /// Whether the tiles are narrow walls and wide cells in turn.
    pub has_thin_walls: bool,
}

/// The columns and the rows of pixels that a maze covers.
type Frame = [Range<usize>; 2];
/// Stretches along one axis in which no wall begins or ends.
type Bands = Vec<Range<usize>>;

impl Ruling {
    /// Equal `tiles` that fill a picture.
    pub fn even(pixels: Size, tiles: Size) -> Self {
        let axis =
            |length: u32, count: u32| centres(&(0..length as usize), count as usize).collect();
        Self {
            columns: axis(pixels.width, tiles.width),
            rows: axis(pixels.height, tiles.height),
            has_thin_walls: false,
        }
    }

    pub fn find(pixels: &Pixels) -> Result<Self, OpenError> {
        let frame = frame(pixels).ok_or(OpenError::NoContrast)?;
        let (thickness, edges) = survey(pixels, &frame);
        let bands = [0, 1].map(|axis| bands(&frame[axis], &edges[axis], thickness));
        let scaled = Self::thin_walled(&bands).or_else(|| Self::scaled(&bands));
        let is_whole = frame[0].len() * frame[1].len() == pixels.size.area();
        match scaled {
            Some(ruling) if ruling.explains(pixels, &frame, thickness) => Ok(ruling),
            _ if is_whole && pixels.is_crisp => Ok(Self::even(pixels.size, pixels.size)),
            _ => Err(OpenError::NoGrid),
        }
    }

    pub fn size(&self) -> Size {
        Size::new(self.columns.len() as u32, self.rows.len() as u32)
    }

    /// A tile for each band, if narrow and wide ones take turns.
    fn thin_walled(bands: &[Bands; 2]) -> Option<Self> {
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
        let axis = |bands: &Bands| bands.iter().flat_map(|band| centres(band, 1)).collect();
        (takes_turns(&bands[0])? && takes_turns(&bands[1])?).then(|| Self {
            columns: axis(&bands[0]),
            rows: axis(&bands[1]),
            has_thin_walls: true,
        })
    }

    /// Tiles of one size, which need not be a whole number of pixels, if they fit every band.
    fn scaled(bands: &[Bands; 2]) -> Option<Self> {
        let widths = || bands.iter().flatten().map(|band| band.len() as f32);
        let narrowest = widths().reduce(f32::min)?;
        let single = || widths().filter(|&width| width < 1.6 * narrowest);
        let scale = single().sum::<f32>() / single().count() as f32;
        let axis = |bands: &Bands| {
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
            columns: axis(&bands[0])?,
            rows: axis(&bands[1])?,
            has_thin_walls: false,
        })
    }

    /// Whether the tiles are plain, as they are not under slanting or curved walls.
    fn explains(&self, pixels: &Pixels, frame: &Frame, thickness: usize) -> bool {
        if self.columns.len() == frame[0].len() {
            return pixels.is_crisp;
        }
        let reach = thickness / 4;
        let near = |at: usize, axis: &Range<usize>| {
            [
                at.saturating_sub(reach).max(axis.start),
                (at + reach).min(axis.end - 1),
            ]
        };
        let is_mixed = |x, y| {
            let ([left, right], [top, bottom]) = (near(x, &frame[0]), near(y, &frame[1]));
            let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
            corners
                .iter()
                .filter(|&&(u, v)| pixels.is_wall(u, v) != pixels.is_wall(x, y))
                .count()
                > 1
        };
        let mixed_in = |&y: &usize| self.columns.iter().filter(|&&x| is_mixed(x, y)).count();
        self.rows.iter().map(mixed_in).sum::<usize>() <= self.size().area() / 20
    }
}

/// The middle pixel of each of `count` equal parts of `band`.
fn centres(band: &Range<usize>, count: usize) -> impl Iterator<Item = usize> + use<> {
    let (start, length) = (band.start, band.len());
    (0..count).map(move |part| start + (2 * part + 1) * length / (2 * count))
}

/// The picture without its margin, or a title that stands apart from a maze with a border.
fn frame(pixels: &Pixels) -> Option<Frame> {
    let whole = [
        0..pixels.size.width as usize,
        0..pixels.size.height as usize,
    ];
    let rows = inked(&whole[1], |y| {
        whole[0].clone().any(|x| pixels.is_wall(x, y))
    });
    let columns_in =
        |rows: &Range<usize>| inked(&whole[0], |x| rows.clone().any(|y| pixels.is_wall(x, y)));
    let extent = |runs: &Bands| Some(runs.first()?.start..runs.last()?.end);
    let longest = |runs: &Bands| runs.iter().max_by_key(|run| run.len()).cloned();

    let tallest = longest(&rows)?;
    let block = [longest(&columns_in(&tallest))?, tallest];
    let all = [extent(&columns_in(&whole[1]))?, extent(&rows)?];
    let is_most = |axis: usize| 2 * block[axis].len() >= all[axis].len();
    let is_inset = |axis: usize| all[axis].start > 0 && all[axis].end < whole[axis].end;
    Some(if is_most(0) && is_most(1) && has_border(pixels, &block) {
        block
    } else if is_inset(0) && is_inset(1) {
        all
    } else {
        whole
    })
}

/// The runs of `range` that pass `has_wall`.
fn inked(range: &Range<usize>, has_wall: impl Fn(usize) -> bool) -> Bands {
    let mut runs = Bands::new();
    for at in range.clone().filter(|&at| has_wall(at)) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}

fn has_border(pixels: &Pixels, [columns, rows]: &Frame) -> bool {
    let across = columns
        .clone()
        .flat_map(|x| [(x, rows.start), (x, rows.end - 1)]);
    let down = rows
        .clone()
        .flat_map(|y| [(columns.start, y), (columns.end - 1, y)]);
    let walls = across.chain(down).filter(|&(x, y)| pixels.is_wall(x, y));
    2 * walls.count() > 3 * (columns.len() + rows.len())
}

/// The usual thickness of the thinnest things drawn, and for each column and each row of the frame
/// how many pixels long the edges are that run just before it.
fn survey(pixels: &Pixels, [columns, rows]: &Frame) -> (usize, [Vec<usize>; 2]) {
    let mut edges = [vec![0; columns.len()], vec![0; rows.len()]];
    let mut runs = vec![0_usize; columns.len().max(rows.len()) + 1];
    let mut run_tops = vec![rows.start; columns.len()];
    for y in rows.clone() {
        let mut run_left = columns.start;
        for (x, run_top) in columns.clone().zip(&mut run_tops) {
            let is_wall = pixels.is_wall(x, y);
            if is_wall != pixels.is_wall(run_left, y) {
                edges[0][x - columns.start] += 1;
                runs[x - run_left] += 1;
                run_left = x;
            }
            if y > rows.start && is_wall != pixels.is_wall(x, y - 1) {
                edges[1][y - rows.start] += 1;
                runs[y - *run_top] += 1;
                *run_top = y;
            }
        }
    }
    let commonest = runs.iter().copied().max().unwrap_or(0);
    let thickness = runs.iter().position(|&count| count > commonest / 8);
    (thickness.unwrap_or(1), edges)
}

/// Cuts `axis` at its edges. Smoothing and rounded corners scatter weak edges round each true one.
fn bands(axis: &Range<usize>, edges: &[usize], thickness: usize) -> Bands {
    let reach = thickness / 2;
    let is_cut = |&at: &usize| {
        let is_inside = at > reach && at + reach < edges.len();
        is_inside
            && edges[at] > reach
            && edges[at - reach..at].iter().all(|&other| other < edges[at])
            && edges[at..=at + reach]
                .iter()
                .all(|&other| other <= edges[at])
    };
    let cuts = (0..edges.len()).filter(is_cut).chain([edges.len()]);
    let mut start = axis.start;
    cuts.map(|cut| std::mem::replace(&mut start, axis.start + cut)..axis.start + cut)
        .collect()
}
