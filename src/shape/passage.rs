//! Where passages go, for steering and for drawing a walk.

use super::{Cell, Curve, GridKind, Maze, Point, UNIT};

/// A way out of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passage {
    /// The cell that it leads to.
    pub to: Cell,
    /// The direction of that cell, as a displacement one [`UNIT`] long.
    pub heading: Point,
    /// The cell that it passes under, on a weave.
    pub under: Option<Cell>,
}

impl Maze {
    /// The ways out of `cell`.
    pub fn passages(&self, cell: Cell) -> impl Iterator<Item = Passage> {
        let layout = self.layout();
        self.ways(cell).map(move |to| Passage {
            to,
            heading: (layout.centre(to) - layout.centre(cell)).with_length(UNIT),
            under: self.bridge_over(cell, to),
        })
    }

    /// The cell that the passage between two others goes under.
    pub fn bridge_over(&self, from: Cell, to: Cell) -> Option<Cell> {
        let layout = self.layout();
        let (from, to) = (layout.centre(from), layout.centre(to));
        let is_long = from.distance_squared(to) > (UNIT as u64).pow(2);
        (is_long && layout.kind() == Some(GridKind::Weave))
            .then(|| layout.cell_at(from.midpoint(to)))?
    }

    /// The two ends of the passage that goes under `cell`, if it is a bridge.
    pub fn tunnel_under(&self, cell: Cell) -> Option<[Cell; 2]> {
        let layout = Some(self.layout()).filter(|it| it.kind() == Some(GridKind::Weave))?;
        let across = |side| Some([layout.beyond(cell, side)?, layout.beyond(cell, side + 2)?]);
        (0..2)
            .filter_map(across)
            .find(|&[from, to]| self.joins(from, to))
    }

    /// The line that a walker follows along a passage, from centre to centre.
    pub fn course(&self, from: Cell, to: Cell) -> impl Iterator<Item = Curve> + use<> {
        let layout = self.layout();
        let curves = match (layout.tiling(), layout.site(from), layout.site(to)) {
            (Some(tiling), Some(from), Some(to)) => tiling.course(from, to),
            _ => [
                Some(Curve::line(layout.centre(from), layout.centre(to))),
                None,
            ],
        };
        curves.into_iter().flatten()
    }
}
