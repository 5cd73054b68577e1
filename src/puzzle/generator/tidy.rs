//! Clearing away what makes no difference.

use std::task::Poll;

use super::sketch::{is_piece, without_piece};
use crate::map::{Direction, Pos};
use crate::puzzle::grade::Analysis;
use crate::puzzle::layout::Layout;
use crate::puzzle::level::Level;
use crate::puzzle::solver::{Solver, Unsolved};
use crate::puzzle::tile::{Element, Tile};

/// Whether `layout` is a level of `par`, or `None` if `limit` states are too few to tell.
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
    /// If given, dead ends are filled too, as long as the effort stays this.
    effort: Option<u32>,
    limit: usize,
    next: usize,
    /// The squares looked at since the last change.
    settled: usize,
    /// Whether each of those could be judged within the limit.
    pub is_sure: bool,
}

impl Tidier {
    pub fn new(layout: &Layout, par: u32, effort: Option<u32>, limit: usize) -> Self {
        Self {
            layout: layout.clone(),
            par,
            effort,
            limit,
            next: 0,
            settled: 0,
            is_sure: true,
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
        let plainer = match self.layout.get(pos) {
            Tile::Wall | Tile::Start | Tile::Exit => None,
            Tile::Floor | Tile::Ice => self.without_dead_end(pos, work),
            _ => self.without_litter(pos, work),
        };
        if let Some(plainer) = plainer {
            (self.layout, self.settled, self.is_sure) = (plainer, 0, true);
        }
        None
    }

    fn neighbours(&self, pos: Pos) -> [Tile; 4] {
        Direction::ALL.map(|direction| self.layout.get(pos.step(direction)))
    }

    fn without_litter(&mut self, pos: Pos, work: &mut usize) -> Option<Layout> {
        let ice = self
            .neighbours(pos)
            .contains(&Tile::Ice)
            .then_some(Tile::Ice);
        for plain in ice.into_iter().chain([Tile::Floor, Tile::Wall]) {
            let plainer = without_piece(&self.layout, pos, plain);
            match has_par(plainer.clone(), self.par, self.limit, work) {
                Some(true) => return Some(plainer),
                Some(false) => {}
                None => self.is_sure = false,
            }
        }
        None
    }

    fn without_dead_end(&self, pos: Pos, work: &mut usize) -> Option<Layout> {
        let walls = self
            .neighbours(pos)
            .into_iter()
            .filter(|&t| t == Tile::Wall);
        let effort = self.effort.filter(|_| walls.count() >= 3)?;
        let plainer = without_piece(&self.layout, pos, Tile::Wall);
        let analysis = Analysis::of(&Level::new(plainer.clone()).ok()?, self.limit, work).ok()?;
        ((analysis.answer.steps(), analysis.effort) == (self.par, effort)).then_some(plainer)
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
