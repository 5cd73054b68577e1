//! Watches three searches at work on one map, and draws what each looked at.
//!
//!     cargo run --no-default-features --example watch

use std::{error::Error, task::Poll};

use clew::map::{Grid, Keys, Layer, Pos};
use clew::search::{Event, SearchMap, Searcher, Strategy};

/// A digit is ground that costs so much to enter.
const MAP: &str = "\
..............................
............#####.............
..........99999.#.............
..........99999.#.............
..........99999.#.............
............#####.............
..............................";

fn main() -> Result<(), Box<dyn Error>> {
    let grid: Grid = MAP.parse()?;
    let (from, to) = (Pos::new(4, 3), Pos::new(25, 3));

    for strategy in [Strategy::Dijkstra, Strategy::AStar, Strategy::Greedy] {
        let mut searcher = Searcher::new(SearchMap::of_tiles(&grid), strategy)?;
        searcher.begin(from, to, Keys::NONE);

        let mut marks = Layer::<Option<char>>::new(grid.size());
        let mut watcher = |event| match event {
            Event::Opened { visit, .. } => marks.set(visit.pos, Some('?')),
            Event::Closed(visit) => marks.set(visit.pos, Some('-')),
            _ => {}
        };
        // A game would take one slice a frame. Any slicing gives the same events.
        let outcome = loop {
            if let Poll::Ready(outcome) = searcher.advance(10, &mut watcher) {
                break outcome;
            }
        };

        let found = outcome.into_solution().ok_or("there is no route")?;
        for &pos in found.route.tiles() {
            marks.set(pos, Some('*'));
        }
        let (cost, expanded) = (found.cost, searcher.expanded());
        println!("{strategy:?} expanded {expanded} tiles, for a route that costs {cost}:");
        for y in 0..grid.size().height {
            let row = grid.row(y).iter().zip(marks.row(y));
            let row = row.map(|(tile, mark)| mark.unwrap_or(tile.symbol()));
            println!("{}", String::from_iter(row));
        }
    }
    Ok(())
}
