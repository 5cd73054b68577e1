//! The stages that a map goes through, and their order.

use std::task::Poll;

use super::{
    Algorithm, MapOptions, Observer,
    backtracker::Backtracker,
    dice::Dice,
    division::Division,
    dungeon::{Growth, Shortcuts, Stairs, Trim},
    loops::Loops,
    prim::Prim,
    site::{Site, Work},
    tunneler::Tunneler,
};
use crate::map::Grid;

/// A maze is carved, looped and given its ends. A dungeon is grown, trimmed, given shortcuts and
/// then stairs, which come last because shortcuts change what is far apart.
#[derive(Clone, Debug)]
pub(super) enum Stage {
    Backtracker(Backtracker),
    Prim(Prim),
    Division(Division),
    Tunneler(Tunneler),
    Loops(Loops),
    Ends,
    Growth(Growth),
    Trim(Trim),
    Shortcuts(Shortcuts),
    Stairs(Stairs),
    Done,
}

impl Stage {
    pub fn first(options: &MapOptions, dice: &mut Dice) -> Self {
        let size = options.size();
        match options.algorithm() {
            Algorithm::Backtracker => Self::Backtracker(Backtracker::new(size, dice)),
            Algorithm::Prim => Self::Prim(Prim::new(size, dice)),
            Algorithm::Division => Self::Division(Division::new(size)),
            Algorithm::Tunneler => Self::Tunneler(Tunneler::new(size, options.run_length)),
            Algorithm::Dungeon => Self::Growth(Growth::new(options)),
        }
    }

    /// The stage that follows this finished one.
    pub fn next(self, options: &MapOptions, grid: &Grid) -> Self {
        let loops = options.loops();
        match self {
            Self::Backtracker(_) | Self::Prim(_) | Self::Division(_) | Self::Tunneler(_)
                if loops > 0 =>
            {
                Self::Loops(Loops::new(grid.size(), loops))
            }
            Self::Backtracker(_)
            | Self::Prim(_)
            | Self::Division(_)
            | Self::Tunneler(_)
            | Self::Loops(_) => Self::Ends,
            Self::Growth(growth) => Self::Trim(Trim::new(growth.plan)),
            Self::Trim(trim) if loops > 0 => Self::Shortcuts(Shortcuts::new(trim.plan, loops)),
            Self::Trim(Trim { plan, .. }) | Self::Shortcuts(Shortcuts { plan, .. }) => {
                Self::Stairs(Stairs::new(&plan, grid))
            }
            Self::Ends | Self::Stairs(_) | Self::Done => Self::Done,
        }
    }

    /// Dispatches once a slice, so that each stage's own loop is compiled tight.
    pub fn run(&mut self, site: &mut Site<impl Observer>, budget: &mut usize) -> Poll<()> {
        match self {
            Self::Backtracker(work) => work.run(site, budget),
            Self::Prim(work) => work.run(site, budget),
            Self::Division(work) => work.run(site, budget),
            Self::Tunneler(work) => work.run(site, budget),
            Self::Loops(work) => work.run(site, budget),
            Self::Growth(work) => work.run(site, budget),
            Self::Trim(work) => work.run(site, budget),
            Self::Shortcuts(work) => work.run(site, budget),
            Self::Stairs(work) => work.run(site, budget),
            Self::Ends => {
                site.mark_ends();
                Poll::Ready(())
            }
            Self::Done => Poll::Ready(()),
        }
    }

    /// Gives each stage a share of the bar that is near its share of the work.
    pub fn percent_done(&self, options: &MapOptions) -> u8 {
        let (carved, grown, trimmed, joined) = if options.loops() > 0 {
            (75, 55, 57, 90)
        } else {
            (99, 85, 88, 88)
        };
        match self {
            Self::Backtracker(work) => work.progress().between(0, carved),
            Self::Prim(work) => work.progress().between(0, carved),
            Self::Division(work) => work.progress().between(0, carved),
            Self::Tunneler(work) => work.progress().between(0, carved),
            Self::Loops(work) => work.progress().between(carved, 99),
            Self::Growth(work) => work.progress().between(0, grown),
            Self::Trim(work) => work.progress().between(grown, trimmed),
            Self::Shortcuts(work) => work.progress().between(trimmed, joined),
            Self::Stairs(work) => work.progress().between(joined, 99),
            Self::Ends => 99,
            Self::Done => 100,
        }
    }
}
