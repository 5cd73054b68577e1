//! A shaped maze in the making.

use std::task::Poll;

use super::{
    ShapedOptions, bridging::Bridging, carving::Carving, laying_out::LayingOut, sampling::Sampling,
};
use crate::generate::{Observer, Working, dice::Dice};
use crate::shape::{Cell, Maze};
use crate::{msg, text::Message};

/// Fewer cells are no maze.
const LEAST_CELLS: usize = 4;
/// The percentages done when the mask has been sampled, and when the layout is ready.
const SAMPLED: u8 = 10;
const LAID_OUT: u8 = 35;

#[derive(Clone, Debug)]
enum State {
    Sampling(Sampling),
    Bridging(Bridging),
    LayingOut(LayingOut),
    Carving(Box<Carving>),
    Done(Result<Maze, Message>),
}

/// A shaped maze in the making. However the work is sliced, the same options give the same maze.
#[derive(Clone, Debug)]
pub struct ShapedGeneration {
    options: ShapedOptions,
    dice: Dice,
    state: State,
    percent_done: u8,
}

impl ShapedGeneration {
    /// Starts. All the work is left to [`Self::advance`].
    pub fn new(options: &ShapedOptions) -> Self {
        let state = match &options.mask {
            Some(mask) => State::Sampling(Sampling::new(mask.clone(), &options.tiling)),
            None => State::LayingOut(LayingOut::new(&options.tiling, None)),
        };
        Self {
            options: options.clone(),
            dice: Dice::new(options.seed().value()),
            state,
            percent_done: 0,
        }
    }

    /// Does up to `budget` units of work. A unit carves one cell, or looks at a few.
    ///
    /// It fails if the mask leaves too few cells, or no place for the keys.
    pub fn advance(
        &mut self,
        mut budget: usize,
        observer: &mut impl Observer<Cell>,
    ) -> Poll<Result<(), Message>> {
        while let Poll::Ready(outcome) = self.run(&mut budget, observer) {
            if let State::Done(maze) = &self.state {
                self.percent_done = 100;
                return Poll::Ready(maze.as_ref().map(drop).map_err(Message::clone));
            }
            let finished = std::mem::replace(&mut self.state, State::Done(Err(Message::default())));
            self.state =
                outcome.map_or_else(|why| State::Done(Err(why)), |()| self.after(finished));
        }
        self.percent_done = self.percent_done.max(match &self.state {
            State::Sampling(work) => work.progress().between(0, SAMPLED),
            State::LayingOut(work) => work.progress().between(SAMPLED, LAID_OUT),
            State::Carving(work) => work.percent_done(&self.options, LAID_OUT),
            State::Bridging(_) | State::Done(_) => SAMPLED,
        });
        Poll::Pending
    }

    fn run(
        &mut self,
        budget: &mut usize,
        observer: &mut impl Observer<Cell>,
    ) -> Poll<Result<(), Message>> {
        let (tiling, dice) = (&self.options.tiling, &mut self.dice);
        match &mut self.state {
            State::Sampling(work) => spend(budget, || work.step(tiling)),
            State::Bridging(work) => spend(budget, || work.step(tiling)),
            State::LayingOut(work) => spend(budget, || work.step(tiling, dice)),
            State::Carving(work) => return work.run(&self.options, dice, budget, observer),
            State::Done(_) => Poll::Ready(()),
        }
        .map(Ok)
    }

    fn after(&mut self, finished: State) -> State {
        match finished {
            State::Sampling(work) => State::Bridging(Bridging::new(work.land)),
            State::Bridging(work) => State::LayingOut(LayingOut::new(
                &self.options.tiling,
                Some(work.land.is_land),
            )),
            State::LayingOut(work) if work.count() < LEAST_CELLS => {
                State::Done(Err(msg!("mask-too-few-cells", size = self.options.size())))
            }
            State::LayingOut(work) => {
                let (layout, network) = work.finish();
                State::Carving(Box::new(Carving::new(
                    layout,
                    network,
                    &self.options,
                    &mut self.dice,
                )))
            }
            State::Carving(work) => State::Done(Ok(work.maze)),
            done @ State::Done(_) => done,
        }
    }

    /// The maze as it stands, once its cells have been laid out.
    pub fn maze(&self) -> Option<&Maze> {
        match &self.state {
            State::Carving(carving) => Some(&carving.maze),
            State::Done(maze) => maze.as_ref().ok(),
            _ => None,
        }
    }

    /// The set or the random walk that `cell` is part of just now.
    pub fn working(&self, cell: Cell) -> Option<Working<Cell>> {
        match &self.state {
            State::Carving(carving) => carving.working(cell),
            _ => None,
        }
    }

    /// An estimate of the progress. It never falls, and is 100 only when the work is over.
    pub fn percent_done(&self) -> u8 {
        self.percent_done
    }

    /// The finished maze. Any work that is left is done first.
    pub fn into_maze(mut self) -> Result<Maze, Message> {
        loop {
            if let State::Done(maze) = self.state {
                return maze;
            }
            // The state holds the outcome.
            let _ = self.advance(usize::MAX, &mut ());
        }
    }
}

/// Steps until the job is finished or the budget is spent.
fn spend(budget: &mut usize, mut step: impl FnMut() -> Poll<()>) -> Poll<()> {
    while *budget > 0 {
        *budget -= 1;
        if step().is_ready() {
            return Poll::Ready(());
        }
    }
    Poll::Pending
}

/// Makes a shaped maze in one go.
pub fn generate_shaped(options: &ShapedOptions) -> Result<Maze, Message> {
    ShapedGeneration::new(options).into_maze()
}
