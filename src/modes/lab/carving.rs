//! A generator being watched.

use super::{
    Mark,
    landmarks::Landmarks,
    timeline::{Process, Tick},
};
use crate::{
    generate::{Algorithm, AnyGeneration, MapOptions, Observer, Operation, Working},
    map::{Grid, Layer, Pos, Tile},
    shape::Maze,
};

/// The top left and bottom right tiles of a rectangle.
type Outline = (Pos, Pos);

#[derive(Clone, Copy, Debug)]
pub(super) struct Done {
    pub operation: Operation,
    pub at: Pos,
    outline: Option<Outline>,
}

/// What the generator has reported so far.
#[derive(Clone)]
struct Notes {
    /// How often each tile is on the generator's list.
    listings: Layer<u8>,
    landmarks: Landmarks,
    tiles_changed: u64,
    next_outline: Option<Outline>,
    /// The operation of the present unit of work.
    fresh: Option<Done>,
}

impl Observer for Notes {
    fn tile_changed(&mut self, pos: Pos, tile: Tile) {
        self.landmarks.tile_changed(pos, tile);
        self.tiles_changed += 1;
    }

    fn listed(&mut self, pos: Pos) {
        self.listings.set(pos, self.listings.get(pos) + 1);
    }

    fn unlisted(&mut self, pos: Pos) {
        self.listings.set(pos, self.listings.get(pos) - 1);
    }

    fn outlined(&mut self, top_left: Pos, bottom_right: Pos) {
        self.next_outline = Some((top_left, bottom_right));
    }

    fn did(&mut self, operation: Operation, at: Pos) {
        if operation == Operation::Cleared {
            self.listings = Layer::new(self.listings.size());
        }
        let outline = self.next_outline.take();
        self.fresh = Some(Done {
            operation,
            at,
            outline,
        });
    }
}

/// A step is one [`Operation`]. Units of work that complete none are passed over.
#[derive(Clone)]
pub(super) struct Carving {
    options: MapOptions,
    generation: AnyGeneration,
    notes: Notes,
    pub latest: Option<Done>,
    pub is_finished: bool,
}

impl Carving {
    pub fn new(options: &MapOptions) -> Self {
        let generation = AnyGeneration::new(options).prepared();
        let listings = Layer::new(generation.grid().size());
        Self {
            options: options.clone(),
            generation,
            notes: Notes {
                listings,
                landmarks: Landmarks::default(),
                tiles_changed: 0,
                next_outline: None,
                fresh: None,
            },
            latest: None,
            is_finished: false,
        }
    }

    pub fn grid(&self) -> &Grid {
        self.generation.grid()
    }

    pub fn maze(&self) -> Option<&Maze> {
        self.generation.maze()
    }

    /// Where the random walk went from `pos`.
    pub fn walked_to(&self, pos: Pos) -> Option<Pos> {
        match self.generation.working(pos)? {
            Working::Walk(next) => Some(next),
            Working::Set(_) => None,
        }
    }

    /// The same count means the same grid.
    pub fn tiles_changed(&self) -> u64 {
        self.notes.tiles_changed
    }

    pub fn find(&self, tile: Tile) -> Option<Pos> {
        self.notes.landmarks.find(self.grid(), tile)
    }

    pub fn current(&self) -> Option<Pos> {
        self.latest
            .filter(|_| !self.is_finished)
            .map(|done| done.at)
    }

    pub fn mark(&self, pos: Pos) -> Option<Mark> {
        if self.current() == Some(pos) {
            return Some(Mark::Current);
        }
        self.outline_mark(pos)
            .or_else(|| self.list_mark(pos))
            .or_else(|| {
                Some(match self.generation.working(pos)? {
                    Working::Set(number) => Mark::Set(number),
                    Working::Walk(next) => Mark::Walk(pos.direction_toward(next)),
                })
            })
    }

    fn outline_mark(&self, pos: Pos) -> Option<Mark> {
        let done = self.latest?;
        let (min, max) = done.outline?;
        let is_inside = (min.x..=max.x).contains(&pos.x) && (min.y..=max.y).contains(&pos.y);
        (is_inside && self.options.size().contains(pos)).then_some(match done.operation {
            Operation::TriedRoom { fits: true } | Operation::TriedCorridor { fits: true } => {
                Mark::Tried
            }
            Operation::TriedRoom { .. } | Operation::TriedCorridor { .. } => Mark::Refused,
            _ => Mark::Chamber,
        })
    }

    fn list_mark(&self, pos: Pos) -> Option<Mark> {
        let is_listed = self.notes.listings.get(pos) > 0 && self.generation.is_laying_out();
        is_listed.then_some(match self.options.algorithm() {
            Algorithm::Backtracker | Algorithm::Tunneler => Mark::Stack,
            _ => Mark::Frontier,
        })
    }
}

impl Process for Carving {
    fn tick(&mut self, _: &Grid) -> Tick {
        self.is_finished = self.generation.advance(1, &mut self.notes).is_ready();
        let fresh = self.notes.fresh.take();
        if self.is_finished {
            self.latest = fresh;
            Tick::Finished
        } else if fresh.is_some() {
            self.latest = fresh;
            Tick::Stepped
        } else {
            Tick::Busy
        }
    }

    fn restarted(&self, _: &Grid) -> Self {
        Self::new(&self.options)
    }
}
