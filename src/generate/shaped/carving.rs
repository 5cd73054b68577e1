//! The stages that turn a layout into a maze, and their order.

use std::task::Poll;

use super::{
    ShapedOptions, choosing_ends::ChoosingEnds, looping::Looping, network::Network, sweep::Sweep,
};
use crate::generate::{
    Algorithm, Observer, Operation, Working,
    backtracker::Backtracker,
    canvas::{Canvas, Progress, Work},
    dice::Dice,
    kruskal::Kruskal,
    locks::LockPlacing,
    prim::Prim,
    topology::Neighbours,
    wilson::Wilson,
};
use crate::map::Tile;
use crate::shape::{Cell, Layout, Maze};
use crate::{msg, text::Message};

/// How many cells are carved in all, over however many tries, before a maze is taken to have no
/// room for its keys. Only a small one or a thin one is ever tried twice.
const MOST_CARVED: usize = 200_000;
const LEAST_TRIES: usize = 8;

/// As on tiles, loops come before the ends, but after the ends and the locks if there are keys.
#[derive(Clone, Debug)]
enum Stage {
    Backtracker(Backtracker<Network>),
    Prim(Box<Prim<Network>>),
    Kruskal(Box<Kruskal<Network>>),
    Wilson(Wilson<Network>),
    Ends(ChoosingEnds),
    Locks(LockPlacing<Maze, Cell>),
    Loops(Looping),
    Clearing(Clearing),
}

macro_rules! at_any {
    ($stage:expr, $work:ident => $value:expr) => {
        match $stage {
            Stage::Backtracker($work) => $value,
            Stage::Prim($work) => $value,
            Stage::Kruskal($work) => $value,
            Stage::Wilson($work) => $value,
            Stage::Ends($work) => $value,
            Stage::Locks($work) => $value,
            Stage::Loops($work) => $value,
            Stage::Clearing($work) => $value,
        }
    };
}

impl Stage {
    fn first(options: &ShapedOptions, network: &Network, dice: &mut Dice) -> Self {
        let network = network.clone();
        match options.common.algorithm() {
            Algorithm::Backtracker => Self::Backtracker(Backtracker::new(network, dice)),
            Algorithm::Prim => Self::Prim(Box::new(Prim::new(network, dice))),
            Algorithm::Kruskal => Self::Kruskal(Box::new(Kruskal::new(network, dice))),
            Algorithm::Wilson => Self::Wilson(Wilson::new(network)),
            other => unreachable!("shaped options never have {other}"),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Carving {
    pub maze: Maze,
    network: Network,
    stage: Stage,
    tries: usize,
}

impl Carving {
    pub fn new(layout: Layout, network: Network, options: &ShapedOptions, dice: &mut Dice) -> Self {
        Self {
            maze: Maze::filled(layout, Tile::Wall),
            stage: Stage::first(options, &network, dice),
            network,
            tries: 1,
        }
    }

    pub fn run(
        &mut self,
        options: &ShapedOptions,
        dice: &mut Dice,
        budget: &mut usize,
        observer: &mut impl Observer<Cell>,
    ) -> Poll<Result<(), Message>> {
        let (loops, keys) = (options.common.loops(), options.common.keys());
        loop {
            let mut canvas = Canvas {
                map: &mut self.maze,
                dice,
                observer,
            };
            std::task::ready!(at_any!(&mut self.stage, work => work.run(&mut canvas, budget)));
            let maze = &self.maze;
            let ends = || Stage::Ends(ChoosingEnds::new(options.ends, maze.layout()));
            self.stage = match &self.stage {
                Stage::Ends(_) if keys > 0 => {
                    Stage::Locks(LockPlacing::new(maze, keys, Tile::Corridor))
                }
                Stage::Locks(placing) if !placing.is_complete() => {
                    if self.tries >= LEAST_TRIES.max(MOST_CARVED / maze.layout().count()) {
                        return Poll::Ready(Err(msg!("option-no-place-for-keys", count = keys)));
                    }
                    self.tries += 1;
                    Stage::Clearing(Clearing(Sweep::to(maze.layout().count())))
                }
                Stage::Clearing(_) => Stage::first(options, &self.network, dice),
                Stage::Locks(_) if loops > 0 => Stage::Loops(Looping::new(maze, loops, true)),
                Stage::Loops(_) if keys == 0 => ends(),
                Stage::Ends(_) | Stage::Locks(_) | Stage::Loops(_) => return Poll::Ready(Ok(())),
                _ if loops > 0 && keys == 0 => Stage::Loops(Looping::new(maze, loops, false)),
                _ => ends(),
            };
        }
    }

    pub fn working(&self, cell: Cell) -> Option<Working<Cell>> {
        match &self.stage {
            Stage::Kruskal(kruskal) if self.maze.tile(cell).is_walkable() => {
                Some(Working::Set(kruskal.set_of(cell)))
            }
            Stage::Wilson(wilson) => {
                let slot = self.network.slot_of(cell);
                let (next, _) = self.network.beside(slot, wilson.way_out(slot)?);
                Some(Working::Walk(self.network.place_of(next)))
            }
            _ => None,
        }
    }

    /// How far it has got, from `first` to 99.
    pub fn percent_done(&self, options: &ShapedOptions, first: u8) -> u8 {
        let (from, to) = match self.stage {
            Stage::Loops(_) if options.common.keys() > 0 => (94, 99),
            Stage::Loops(_) => (80, 85),
            Stage::Ends(_) => (85, 88),
            Stage::Locks(_) => (88, 94),
            _ => (first, 80),
        };
        at_any!(&self.stage, work => work.progress()).between(from, to)
    }
}

/// Wipes a maze that had no place for its keys.
#[derive(Clone, Debug)]
struct Clearing(Sweep);

impl Work<Maze, Cell> for Clearing {
    fn step(&mut self, canvas: &mut Canvas<impl Observer<Cell>, Maze>) -> Poll<()> {
        let Some(cells) = self.0.next() else {
            canvas.observer.did(Operation::Cleared, canvas.map.start);
            return Poll::Ready(());
        };
        for cell in cells.map(Cell) {
            canvas.map.clear(cell);
            canvas.observer.tile_changed(cell, Tile::Wall);
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        self.0.progress()
    }
}
