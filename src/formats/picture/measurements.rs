//! Measuring a picture: where the maze is in it, and where its walls begin and end.

use std::ops::Range;

use super::pixels::Pixels;

/// The columns and the rows of pixels that a maze covers.
pub(super) type Frame = [Range<usize>; 2];
/// Stretches of pixels along one axis.
pub(super) type Bands = Vec<Range<usize>>;

/// The picture without its margin, or a title that stands apart from a maze with a border.
pub(super) fn frame(pixels: &Pixels) -> Option<Frame> {
    let whole = [
        0..pixels.size.width as usize,
        0..pixels.size.height as usize,
    ];
    let rows = inked(&whole[1], |y| {
        whole[0].clone().any(|x| pixels.is_wall(x, y))
    });
    let columns_in = |rows: &Range<usize>| {
        extent(&inked(&whole[0], |x| {
            rows.clone().any(|y| pixels.is_wall(x, y))
        }))
    };
    let columns = columns_in(rows.iter().max_by_key(|run| run.len())?)?;
    // A passage that runs right through parts the maze too, but into pieces of one width.
    let is_as_wide = |run: &&Range<usize>| {
        columns_in(run).is_some_and(|own| {
            own.start.abs_diff(columns.start) + own.end.abs_diff(columns.end) <= 2
        })
    };
    let pieces: Bands = rows.iter().filter(is_as_wide).cloned().collect();
    let maze = [columns, extent(&pieces)?];
    let all = [columns_in(&whole[1])?, extent(&rows)?];
    let is_inset = |axis: usize| all[axis].start > 0 && all[axis].end < whole[axis].end;
    Some(
        if 2 * maze[1].len() >= all[1].len() && has_border(pixels, &maze) {
            maze
        } else if is_inset(0) && is_inset(1) {
            all
        } else {
            whole
        },
    )
}

fn extent(runs: &Bands) -> Option<Range<usize>> {
    Some(runs.first()?.start..runs.last()?.end)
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

/// What one pass over a frame shows. Each pair is for the columns and then the rows.
pub(super) struct Measurements<'a> {
    frame: &'a Frame,
    /// The usual thickness of the thinnest things drawn.
    pub thickness: usize,
    /// For each line of the frame, how many pixels of edge run just before it.
    edges: [Vec<usize>; 2],
    /// For each line of the frame, the longest wall along it.
    longest_walls: [Vec<usize>; 2],
}

impl<'a> Measurements<'a> {
    pub fn new(pixels: &Pixels, frame: &'a Frame) -> Self {
        let [columns, rows] = frame;
        let mut edges = [vec![0; columns.len()], vec![0; rows.len()]];
        let (mut straight_edges, mut longest_walls) = (edges.clone(), edges.clone());
        let mut run_counts = vec![0_usize; columns.len().max(rows.len()) + 1];
        let mut downward = vec![Stretch::default(); columns.len()];
        for (v, y) in rows.clone().enumerate() {
            let mut across = Stretch::default();
            for (u, x) in columns.clone().enumerate() {
                let is_wall = pixels.is_wall(x, y);
                for (axis, at, line, run) in [(0, u, v, &mut across), (1, v, u, &mut downward[u])] {
                    if run.is_wall != is_wall && run.length > 0 {
                        // An edge only one pixel long is noise, or the step of a rounded corner.
                        let [before, beside] = [[1, 1], [axis, 1 - axis]].map(|[left, up]| {
                            pixels.is_wall(x.saturating_sub(left), y.saturating_sub(up))
                        });
                        let is_straight = beside == is_wall && before != is_wall;
                        edges[axis][at] += 1;
                        straight_edges[axis][at] += usize::from(is_straight);
                        run_counts[std::mem::take(&mut run.length)] += usize::from(is_straight);
                    }
                    *run = Stretch {
                        is_wall,
                        length: run.length + 1,
                    };
                    let longest = &mut longest_walls[1 - axis][line];
                    *longest = (run.length * usize::from(is_wall)).max(*longest);
                }
            }
        }
        let commonest = run_counts.iter().copied().max().unwrap_or(0);
        let thickness = run_counts
            .iter()
            .position(|&count| count > commonest / 3)
            .unwrap_or(1);
        // The end of a hairline is as short as noise.
        if pixels.is_smoothed && thickness > 1 {
            edges = straight_edges;
        }
        Self {
            frame,
            thickness,
            edges,
            longest_walls,
        }
    }

    /// The frame, cut at its edges. Smoothing and rounded corners scatter weak edges round each true one.
    pub fn bands(&self, is_smoothed: bool) -> [Bands; 2] {
        // In a small, sharp picture every pixel is meant.
        let is_exact = !is_smoothed && self.thickness <= 3;
        let reach = if is_exact {
            0
        } else {
            (2 * self.thickness - 1) / 3
        };
        [0, 1].map(|axis| {
            let edges = &self.edges[axis];
            self.cut(axis, |at| {
                let is_inside = at > reach && at + reach < edges.len();
                is_inside
                    && edges[at] >= reach.max(1)
                    && edges[at - reach..at].iter().all(|&other| other < edges[at])
                    && edges[at..=at + reach]
                        .iter()
                        .all(|&other| other <= edges[at])
            })
        })
    }

    /// The frame, cut into lines that walls run along and lines that they only cross, unless that
    /// leaves edges unexplained.
    pub fn wall_lines(&self) -> Option<[Bands; 2]> {
        let reach = self.thickness.div_ceil(2);
        let axis = |axis: usize| {
            let has_wall = |at| self.has_wall_along(axis, at);
            let edges = &self.edges[axis];
            let is_cut = |at: usize| {
                at > reach / 2 && at + reach / 2 < edges.len() && has_wall(at) != has_wall(at - 1)
            };
            let bands = with_bare_lines(&self.cut(axis, is_cut))?;
            let mut is_explained = vec![false; edges.len() + reach];
            for at in bands.iter().map(|band| band.start - self.frame[axis].start) {
                is_explained[at.saturating_sub(reach)..=at + reach].fill(true);
            }
            let is_stray = |&at: &usize| !is_explained[at];
            let inner = reach..edges.len().saturating_sub(reach);
            let stray: usize = inner.filter(is_stray).map(|at| edges[at]).sum();
            (stray <= edges.iter().sum::<usize>() / 100).then_some(bands)
        };
        Some([axis(0)?, axis(1)?])
    }

    /// The line of `band` to read: the middle one, or the nearest to it that a wall runs along.
    pub fn line_in(&self, axis: usize, band: &Range<usize>) -> usize {
        let middle = band.start.midpoint(band.end);
        let walled = band
            .clone()
            .filter(|at| self.has_wall_along(axis, at - self.frame[axis].start));
        walled
            .min_by_key(|at| at.abs_diff(middle))
            .unwrap_or(middle)
    }

    fn has_wall_along(&self, axis: usize, line: usize) -> bool {
        self.longest_walls[axis][line] > 2 * self.thickness + 1
    }

    fn cut(&self, axis: usize, is_cut: impl Fn(usize) -> bool) -> Bands {
        let Range { start, end } = self.frame[axis];
        let cuts = (start + 1..end)
            .filter(|at| is_cut(at - start))
            .chain([end]);
        let mut from = start;
        cuts.map(|to| std::mem::replace(&mut from, to)..to)
            .collect()
    }
}

/// Parts the bands that span several cells: in a small maze, a line of posts may have no wall along it.
fn with_bare_lines(bands: &Bands) -> Option<Bands> {
    let wall = bands.first()?.len();
    let pitch = wall + bands.iter().skip(1).step_by(2).map(Range::len).min()?;
    let mut parted = Bands::new();
    for (index, band) in bands.iter().enumerate() {
        let span = band.len() + wall;
        let cells = if index % 2 == 1 {
            ((span + pitch / 4) / pitch).max(1)
        } else {
            1
        };
        let mut start = band.start;
        for cell in 1..cells {
            let next = band.start + cell * span / cells;
            parted.extend([start..next - wall, next - wall..next]);
            start = next;
        }
        parted.push(start..band.end);
    }
    parted.iter().all(|band| !band.is_empty()).then_some(parted)
}

/// Pixels in a line that are all wall, or all open.
#[derive(Clone, Copy, Default)]
struct Stretch {
    is_wall: bool,
    length: usize,
}
