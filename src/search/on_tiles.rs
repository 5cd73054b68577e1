//! Searching a grid of tiles: four directions, and the Manhattan distance.

use super::{Node, Space, TwoStacks, goal::Goal, way_back::WayBack};
use crate::map::{Direction, Grid, Keys, Pos, Slot, Tile};

impl Space for Grid {
    type Place = Pos;
    type Goal = Goal;
    type AStar = TwoStacks;

    #[inline]
    fn tile_at(&self, pos: Pos) -> Tile {
        self.get(pos)
    }

    #[inline]
    fn slots(&self) -> &[Tile] {
        self.as_slice()
    }

    #[inline]
    fn place_of(&self, slot: Slot) -> Pos {
        self.pos_of(slot)
    }

    fn goal_at(&self, pos: Pos) -> Goal {
        Goal::new(self, pos)
    }

    #[inline]
    fn is_goal(node: Node, goal: Goal) -> bool {
        goal.is_at(node)
    }

    fn node_at(&self, pos: Pos, keys: Keys, _: Goal) -> Node {
        Node::new(self.slot(pos), keys, pos.x as u32)
    }

    #[inline]
    fn estimate(_: Node, pos: Pos, goal: Goal) -> u32 {
        pos.distance(goal.pos)
    }

    #[inline(always)]
    fn each_step(
        &self,
        parent: Node,
        _: Option<WayBack>,
        pos: Pos,
        goal: Goal,
        mut visit: impl FnMut(Node, Pos, bool),
    ) {
        let stride = self.stride();
        // Written out, each call compiles to code for its own direction.
        macro_rules! each {
            ($($step:expr),*) => {$(
                visit(parent.stepped($step, stride), pos.step($step), goal.is_toward(parent, $step));
            )*};
        }
        each!(
            Direction::North,
            Direction::East,
            Direction::South,
            Direction::West
        );
    }

    #[inline]
    fn step_back(&self, slot: Slot, pos: Pos, way_back: WayBack) -> (Slot, Pos) {
        let back = Direction::ALL[usize::from(way_back.step() % 4)].opposite();
        (self.beside(slot, back), pos.step(back))
    }
}
