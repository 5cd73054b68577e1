//! The stages that a map goes through, and their order.

use std::task::Poll;

use super::{
    Algorithm, MapOptions, Observer,
    backtracker::Backtracker,
    canvas::{Canvas, Work},
    dice::Dice,
    division::Division,
    dungeon::{Growth, Plan, Shortcuts, Stairs, Trim},
    eller::Eller,
    kruskal::Kruskal,
    locks::{Clearing, LockPlacing, Zones, Zoning},
    loops::Loops,
    prim::Prim,
    request::DEFAULT_RUN_LENGTH,
    squares::{Bands, Squares, Trench},
    tunneler::Tunneler,
    wilson::Wilson,
};
use crate::map::{Grid, Map};

/// The percentage done when a map with keys is ready for its loops.
const ZONED: u8 = 75;

/// A maze is carved, looped and given its ends. A dungeon is grown, trimmed, given shortcuts and
/// then stairs, which come last because shortcuts change what is far apart.
///
/// With keys, the ends and the locks come before the loops, which then keep to their zones. A
/// layout with no place for its keys is cleared, and the dice go on to make another.
#[derive(Clone, Debug)]
pub(super) enum Stage {
    Backtracker(Box<Backtracker<Trench>>),
    Prim(Box<Prim<Squares>>),
    Division(Division),
    Tunneler(Tunneler),
    Kruskal(Box<Kruskal<Bands>>),
    Wilson(Wilson<Squares>),
    Eller(Eller),
    Loops(Loops),
    Ends,
    Growth(Growth),
    Trim(Trim),
    Shortcuts(Shortcuts),
    Stairs(Stairs),
    Locks(LockPlacing, Option<Plan>),
    Zoning(Zoning, Option<Plan>),
    Clearing(Clearing),
    Done,
}

impl Stage {
    pub fn first(options: &MapOptions, grid: &Grid, dice: &mut Dice) -> Self {
        let size = options.size();
        match options.algorithm() {
            Algorithm::Backtracker => {
                Self::Backtracker(Box::new(Backtracker::new(Trench::new(grid), dice)))
            }
            Algorithm::Prim => Self::Prim(Box::new(Prim::new(Squares::new(size), dice))),
            Algorithm::Division => Self::Division(Division::new(size, dice)),
            Algorithm::Tunneler => Self::Tunneler(Tunneler::new(size, options.run_length)),
            Algorithm::Dungeon => Self::Growth(Growth::new(options)),
            Algorithm::Kruskal => Self::Kruskal(Box::new(Kruskal::new(Bands::new(size), dice))),
            Algorithm::Wilson => Self::Wilson(Wilson::new(Squares::new(size))),
            Algorithm::Eller => Self::Eller(Eller::new(size)),
        }
    }

    /// Whether this is a stage that [`Self::first`] gives.
    pub fn is_layout(&self) -> bool {
        matches!(
            self,
            Self::Backtracker(_)
                | Self::Prim(_)
                | Self::Division(_)
                | Self::Tunneler(_)
                | Self::Growth(_)
                | Self::Kruskal(_)
                | Self::Wilson(_)
                | Self::Eller(_)
        )
    }

    /// The stage that follows this finished one.
    pub fn next(self, options: &mut MapOptions, map: &Map, dice: &mut Dice) -> Self {
        let (loops, keys, size) = (options.loops(), options.keys(), options.size());
        let loops_at_once = loops > 0 && keys == 0;
        match self {
            Self::Backtracker(_)
            | Self::Prim(_)
            | Self::Division(_)
            | Self::Tunneler(_)
            | Self::Kruskal(_)
            | Self::Wilson(_)
            | Self::Eller(_) => {
                if loops_at_once {
                    Self::Loops(Loops::new(size, loops, Zones::default()))
                } else {
                    Self::Ends
                }
            }
            Self::Growth(growth) => Self::Trim(Trim::new(growth.plan)),
            Self::Trim(trim) if loops_at_once => {
                Self::Shortcuts(Shortcuts::new(trim.plan, loops, Zones::default()))
            }
            Self::Loops(_) | Self::Shortcuts(_) if keys > 0 => Self::Done,
            Self::Loops(_) => Self::Ends,
            Self::Trim(Trim { plan, .. }) | Self::Shortcuts(Shortcuts { plan, .. }) => {
                Self::Stairs(Stairs::new(plan, &map.grid))
            }
            Self::Ends if keys > 0 => Self::Locks(LockPlacing::on_tiles(map, options), None),
            Self::Stairs(stairs) if keys > 0 => {
                Self::Locks(LockPlacing::on_tiles(map, options), Some(stairs.plan))
            }
            Self::Locks(placing, _) if !placing.is_complete() => {
                Self::Clearing(Clearing::new(options))
            }
            Self::Clearing(_) => {
                // Runs as long as the map dig one spiral, which has no side passage for any seed.
                options.run_length = (options.run_length.min(size.width.max(size.height)) / 2)
                    .max(options.run_length.min(DEFAULT_RUN_LENGTH));
                Self::first(options, &map.grid, dice)
            }
            Self::Locks(placing, plan) if loops > 0 => {
                Self::Zoning(Zoning::new(map, placing.mouths), plan)
            }
            Self::Zoning(zoning, None) => Self::Loops(Loops::new(size, loops, zoning.into_zones())),
            Self::Zoning(zoning, Some(plan)) => {
                Self::Shortcuts(Shortcuts::new(plan, loops, zoning.into_zones()))
            }
            Self::Ends | Self::Stairs(_) | Self::Locks(..) | Self::Done => Self::Done,
        }
    }

    /// Dispatches once a slice, so that each stage's own loop is compiled tight.
    pub fn run(&mut self, canvas: &mut Canvas<impl Observer>, budget: &mut usize) -> Poll<()> {
        match self {
            Self::Backtracker(work) => work.run(canvas, budget),
            Self::Prim(work) => work.run(canvas, budget),
            Self::Division(work) => work.run(canvas, budget),
            Self::Tunneler(work) => work.run(canvas, budget),
            Self::Kruskal(work) => work.run(canvas, budget),
            Self::Wilson(work) => work.run(canvas, budget),
            Self::Eller(work) => work.run(canvas, budget),
            Self::Loops(work) => work.run(canvas, budget),
            Self::Growth(work) => work.run(canvas, budget),
            Self::Trim(work) => work.run(canvas, budget),
            Self::Shortcuts(work) => work.run(canvas, budget),
            Self::Stairs(work) => work.run(canvas, budget),
            Self::Locks(work, _) => work.run(canvas, budget),
            Self::Zoning(work, _) => work.run(canvas, budget),
            Self::Clearing(work) => work.run(canvas, budget),
            Self::Ends if *budget == 0 => Poll::Pending,
            Self::Ends => {
                *budget -= 1;
                canvas.mark_ends();
                Poll::Ready(())
            }
            Self::Done => Poll::Ready(()),
        }
    }

    /// Gives each stage a share of the bar that is near its share of the work.
    pub fn percent_done(&self, options: &MapOptions) -> u8 {
        let (keyed, looped) = (options.keys() > 0, options.loops() > 0);
        let locked = if looped { 70 } else { 99 };
        let (carved, grown, trimmed, joined) = if keyed && looped {
            (62, 55, 57, 57)
        } else if keyed {
            (85, 75, 77, 77)
        } else if looped {
            (75, 55, 57, 90)
        } else {
            (99, 85, 88, 88)
        };
        match self {
            Self::Backtracker(work) => work.progress().between(0, carved),
            Self::Prim(work) => work.progress().between(0, carved),
            Self::Division(work) => work.progress().between(0, carved),
            Self::Tunneler(work) => work.progress().between(0, carved),
            Self::Kruskal(work) => work.progress().between(0, carved),
            Self::Wilson(work) => work.progress().between(0, carved),
            Self::Eller(work) => work.progress().between(0, carved),
            Self::Locks(work, _) => work.progress().between(carved, locked),
            Self::Zoning(work, _) => work.progress().between(locked, ZONED),
            Self::Loops(work) if keyed => work.progress().between(ZONED, 99),
            Self::Shortcuts(work) if keyed => work.progress().between(ZONED, 99),
            Self::Stairs(work) if keyed => work.progress().between(joined, carved),
            Self::Loops(work) => work.progress().between(carved, 99),
            Self::Growth(work) => work.progress().between(0, grown),
            Self::Trim(work) => work.progress().between(grown, trimmed),
            Self::Shortcuts(work) => work.progress().between(trimmed, joined),
            Self::Stairs(work) => work.progress().between(joined, 99),
            Self::Ends | Self::Clearing(_) => carved,
            Self::Done => 100,
        }
    }
}
