//! What a search needs to know of a map.

use std::fmt::Debug;

use super::{Frontier, Node, way_back::WayBack};
use crate::map::{Keys, Slot, Tile};

/// A map to search: a [`Grid`](crate::map::Grid) of tiles or a [`Maze`](crate::shape::Maze) of
/// cells. Every step costs 1.
pub trait Space {
    /// A tile or a cell.
    type Place: Copy + Eq + Debug;
    /// The goal, in a form that is quick to compare with a [`Node`].
    type Goal: Copy + Debug;
    /// The frontier that makes a search here A*.
    type AStar: Frontier + Clone + Debug + Default;

    /// What is at `place`, which is solid if it is off the map.
    fn tile_at(&self, place: Self::Place) -> Tile;

    /// What is at each slot.
    fn slots(&self) -> &[Tile];

    /// The place of `slot`.
    fn place_of(&self, slot: Slot) -> Self::Place;

    /// The goal at `place`.
    fn goal_at(&self, place: Self::Place) -> Self::Goal;

    /// Whether `node` is at the goal.
    fn is_goal(node: Node, goal: Self::Goal) -> bool;

    /// The node at `place`, with no way back.
    fn node_at(&self, place: Self::Place, keys: Keys, goal: Self::Goal) -> Node;

    /// The steps from `node`, which is at `place`, to the goal. It is never too many, and a step
    /// changes it by at most 1.
    fn estimate(node: Node, place: Self::Place, goal: Self::Goal) -> u32;

    /// Gives `visit` the node and the place of each step from `parent`, which is at `place`, and
    /// whether its estimate is lower. Steps onto solid tiles may be among them, and the one that
    /// undoes `useless` may be left out.
    fn each_step(
        &self,
        parent: Node,
        useless: Option<WayBack>,
        place: Self::Place,
        goal: Self::Goal,
        visit: impl FnMut(Node, Self::Place, bool),
    );

    /// Undoes the step that came to `slot`, which is at `place`.
    fn step_back(&self, slot: Slot, place: Self::Place, way_back: WayBack) -> (Slot, Self::Place);
}
