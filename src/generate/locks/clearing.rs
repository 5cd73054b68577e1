//! Wiping a layout that had no place for its keys, so that another can be made.

use std::task::Poll;

use crate::{
    generate::{
        Algorithm, MapOptions, Observer, Operation, blank,
        canvas::{Canvas, GLANCE, Progress, Work},
    },
    map::{Pos, Size},
};

/// Puts back the starting grid, in reading order.
#[derive(Clone, Debug)]
pub(in crate::generate) struct Clearing {
    algorithm: Algorithm,
    size: Size,
    cleared: usize,
}

impl Clearing {
    pub fn new(options: &MapOptions) -> Self {
        Self {
            algorithm: options.algorithm(),
            size: options.size(),
            cleared: 0,
        }
    }
}

impl Work for Clearing {
    fn step(&mut self, canvas: &mut Canvas<impl Observer>) -> Poll<()> {
        let width = self.size.width as usize;
        for _ in 0..GLANCE {
            if self.cleared == self.size.area() {
                canvas.observer.did(Operation::Cleared, canvas.map.entrance);
                return Poll::Ready(());
            }
            let pos = Pos::new((self.cleared % width) as i32, (self.cleared / width) as i32);
            let blank = blank::tile(self.algorithm, self.size, pos);
            if canvas.grid().get(pos) != blank {
                canvas.set(pos, blank);
            }
            self.cleared += 1;
        }
        Poll::Pending
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self.cleared,
            total: self.size.area(),
        }
    }
}
