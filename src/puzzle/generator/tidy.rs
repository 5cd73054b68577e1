//! Clearing away what makes no difference.

use super::sketch::{is_piece, without_piece};
use crate::map::{Direction, Pos};
use crate::puzzle::layout::Layout;
use crate::puzzle::level::Level;
use crate::puzzle::solver::{Solver, Unsolved};
use crate::puzzle::tile::{Element, Tile};

use std::task::Poll;

/// Whether `layout` is a level of `par`. One that takes over `limit` states to tell is not.
fn has_par(layout: Layout, par: u32, limit: usize, work: &mut usize) -> Option<bool> {
    let level = Level::new(layout).ok()?;
    let mut solver = Solver::new(&level, &level.start());
    let result = solver.advance(limit, &mut ());
    *work += solver.expanded() + level.size().area() / 2;
    match result {
        Poll::Ready(Ok(answer)) => Some(answer.steps() == par),
        Poll::Ready(Err(Unsolved::NoWayOut)) => Some(false),
        _ => None,
    }
}

/// Whether floor in place of `element` is known to change par.
pub(super) fn is_needed(
    layout: &Layout,
    element: Element,
    par: u32,
    limit: usize,
    work: &mut usize,
) -> bool {
    has_par(layout.without(element), par, limit, work) == Some(false)
}

/// Goes round a level, a square a call, until no piece can be removed without changing par.
#[derive(Clone, Debug)]
pub(super) struct Tidier {
    layout: Layout,
    par: u32,
    limit: usize,
    next: usize,
    /// The squares looked at since the last change.
    settled: usize,
}

impl Tidier {
    pub fn new(layout: &Layout, par: u32, limit: usize) -> Self {
        Self {
            layout: layout.clone(),
            par,
            limit,
            next: 0,
            settled: 0,
        }
    }

    /// Looks at one more square, or gives the tidy layout.
    pub fn advance(&mut self, work: &mut usize) -> Option<Layout> {
        let size = self.layout.size();
        if self.settled == size.area() {
            return Some(wall_off_unreachable(&self.layout));
        }
        let pos = size.positions().nth(self.next)?;
        self.next = (self.next + 1) % size.area();
        self.settled += 1;
        let tile = self.layout.get(pos);
        if !is_piece(tile) || matches!(tile, Tile::Start | Tile::Exit) {
            return None;
        }
        let is_ice = |direction| self.layout.get(pos.step(direction)) == Tile::Ice;
        let ice = Direction::ALL.into_iter().any(is_ice).then_some(Tile::Ice);
        for plain in ice.into_iter().chain([Tile::Floor, Tile::Wall]) {
            let plainer = without_piece(&self.layout, pos, plain);
            if has_par(plainer.clone(), self.par, self.limit, work) == Some(true) {
                (self.layout, self.settled) = (plainer, 0);
                break;
            }
        }
        None
    }
}

/// `layout` with wall on every square that walls cut off from all its pieces.
fn wall_off_unreachable(layout: &Layout) -> Layout {
    let mut kept = Layout::from_fn(layout.size(), |_| Tile::Wall);
    let pieces = layout.iter().filter(|&(_, tile)| is_piece(tile));
    let mut stack: Vec<Pos> = pieces.map(|(pos, _)| pos).collect();
    while let Some(pos) = stack.pop() {
        if kept.get(pos) != layout.get(pos) {
            kept.set(pos, layout.get(pos));
            stack.extend(Direction::ALL.map(|direction| pos.step(direction)));
        }
    }
    kept
}
