//! A maze's walls, as curves.

use super::{Cell, Curve, GridKind, Maze, Point, UNIT};

/// How far a weave's walls stand inside their cell. The gap shows a passage going under.
pub const WEAVE_INSET: i32 = 170;

/// A square's sides, clockwise from north.
const OUTWARD: [Point; 4] = [
    Point::new(0, -1),
    Point::new(1, 0),
    Point::new(0, 1),
    Point::new(-1, 0),
];

impl Maze {
    /// Gives `draw` the walls that belong to `cell`. Over all the cells, each wall is given once.
    /// A maze with no tiling has none.
    #[inline]
    pub fn walls(&self, cell: Cell, draw: impl FnMut(Curve)) {
        self.walls_but(cell, None, draw);
    }

    /// The same, with any `gap` in that side of its [outline](super::Layout::outline).
    #[inline]
    pub fn walls_but(&self, cell: Cell, gap: Option<usize>, mut draw: impl FnMut(Curve)) {
        let layout = self.layout();
        let Some((tiling, site)) = layout.tiling().zip(layout.site(cell)) else {
            return;
        };
        if tiling.kind() == GridKind::Weave {
            return self.inset_walls(cell, gap, draw);
        }
        for (side, beyond) in tiling.around(site).iter().enumerate() {
            let beyond = beyond.and_then(|site| layout.cell_on(site));
            if gap != Some(side)
                && beyond.is_none_or(|other| other > cell && !self.joins(cell, other))
            {
                draw(tiling.side(site, side));
            }
        }
    }

    /// For each side of a square cell, clockwise from north, whether a passage leaves by it.
    pub fn square_exits(&self, cell: Cell) -> [bool; 4] {
        let (layout, mut exits) = (self.layout(), [false; 4]);
        for to in self.ways(cell) {
            let step = layout.centre(to) - layout.centre(cell);
            for (exit, outward) in exits.iter_mut().zip(OUTWARD) {
                *exit |= step.dot(outward) > 0;
            }
        }
        exits
    }

    fn inset_walls(&self, cell: Cell, gap: Option<usize>, mut draw: impl FnMut(Curve)) {
        let (centre, mut exits) = (self.layout().centre(cell), self.square_exits(cell));
        gap.into_iter().for_each(|side| exits[side] = true);
        let is_straight =
            exits == [true, false, true, false] || exits == [false, true, false, true];
        let is_bridge = is_straight && self.tunnel_under(cell).is_some();
        let (inner, outer) = (UNIT / 2 - WEAVE_INSET, UNIT / 2);
        for (side, Point { x, y }) in OUTWARD.into_iter().enumerate() {
            let at = |out: i32, along: i32| {
                centre + Point::new(x * out - y * along, y * out + x * along)
            };
            if !exits[side] {
                // It runs on to the cell's edge beside a passage that leaves round the corner.
                let reach = |turns: usize| {
                    if exits[(side + turns) % 4] {
                        outer
                    } else {
                        inner
                    }
                };
                draw(Curve::line(at(inner, -reach(3)), at(inner, reach(1))));
            }
            for (turns, along) in [(3, -inner), (1, inner)] {
                if exits[(side + turns) % 4] && (exits[side] || is_bridge) {
                    draw(Curve::line(at(inner, along), at(outer, along)));
                }
            }
        }
    }
}
