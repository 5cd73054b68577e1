//! Searching a maze of cells. The estimate is the straight line to the goal, counted in the maze's
//! longest steps, which holds on every grid and on none.

use super::{Node, Space, ThreeStacks, way_back::WayBack};
use crate::map::{Keys, Slot, Tile};
use crate::shape::{Cell, Maze, Point, Side};

/// The goal's cell, and what an estimate needs.
#[derive(Clone, Copy, Debug)]
pub struct CellGoal {
    slot: Slot,
    centre: Point,
    step_squared: u64,
}

impl CellGoal {
    /// The estimate at `centre`, which is within one of `nearby`. That saves a square root.
    #[inline]
    fn estimate_near(self, centre: Point, nearby: u32) -> u32 {
        let distance_squared = centre.distance_squared(self.centre);
        let reaches = |steps: u32| {
            u32::from(u64::from(steps).pow(2).saturating_mul(self.step_squared) <= distance_squared)
        };
        (nearby + reaches(nearby) + reaches(nearby + 1) - 1).min(Node::MAX_BEARING)
    }
}

impl Space for Maze {
    type Place = Cell;
    type Goal = CellGoal;
    type AStar = ThreeStacks;

    #[inline]
    fn tile_at(&self, cell: Cell) -> Tile {
        self.tiles().get(cell.index()).copied().unwrap_or_default()
    }

    #[inline]
    fn slots(&self) -> &[Tile] {
        self.tiles()
    }

    #[inline]
    fn place_of(&self, Slot(index): Slot) -> Cell {
        Cell(index as u32)
    }

    fn goal_at(&self, cell: Cell) -> CellGoal {
        CellGoal {
            slot: Slot(cell.index()),
            centre: self.layout().centre(cell),
            step_squared: self.layout().longest_link_squared(),
        }
    }

    #[inline]
    fn is_goal(node: Node, goal: CellGoal) -> bool {
        node.slot() == goal.slot
    }

    fn node_at(&self, cell: Cell, keys: Keys, goal: CellGoal) -> Node {
        let steps =
            (self.layout().centre(cell).distance_squared(goal.centre) / goal.step_squared).isqrt();
        Node::new(
            Slot(cell.index()),
            keys,
            steps.min(Node::MAX_BEARING.into()) as u32,
        )
    }

    #[inline]
    fn estimate(node: Node, _: Cell, _: CellGoal) -> u32 {
        node.bearing()
    }

    #[inline(always)]
    fn each_step(
        &self,
        parent: Node,
        useless: Option<WayBack>,
        cell: Cell,
        goal: CellGoal,
        mut visit: impl FnMut(Node, Cell, bool),
    ) {
        let links = self.layout().links().of(cell);
        let open = self.open_sides(cell);
        for Side(side) in useless
            .map_or(open, |back| open.without(Side(back.step())))
            .iter()
        {
            let link = links[usize::from(side)];
            let estimate = goal.estimate_near(self.layout().centre(link.cell()), parent.bearing());
            let node = parent.moved(Slot(link.cell().index()), link.back().0, estimate);
            visit(node, link.cell(), estimate < parent.bearing());
        }
    }

    #[inline]
    fn step_back(&self, _: Slot, cell: Cell, way_back: WayBack) -> (Slot, Cell) {
        let parent = self.layout().links().on(cell, Side(way_back.step())).cell();
        (Slot(parent.index()), parent)
    }
}
