//! Generation in slices, and its observer.

use clew::{
    generate::{Algorithm, Generation, Observer},
    map::{Grid, Pos, Tile},
};

use crate::support::*;

struct Mirror {
    grid: Grid,
    changes: usize,
}

impl Observer for Mirror {
    fn tile_changed(&mut self, pos: Pos, tile: Tile) {
        self.grid.set(pos, tile);
        self.changes += 1;
    }
}

#[test]
fn any_slicing_gives_the_same_map_and_the_observer_sees_all_of_it() {
    for algorithm in Algorithm::ALL {
        for (budget, loops, keys) in [(1, 0, 0), (1, 40, 0), (7, 40, 0), (1000, 0, 0), (1, 40, 3)] {
            // Cramped, so that some layouts have no place for the keys and are cleared.
            let (width, height) = if keys == 0 { (60, 41) } else { (54, 15) };
            let (options, whole) = make(keyed(
                looped(request(algorithm, width, height, 9), loops),
                keys,
            ));
            let mut generation = Generation::new(&options);
            let mut mirror = Mirror {
                grid: generation.grid().clone(),
                changes: 0,
            };
            while generation.advance(budget, &mut mirror).is_pending() {
                assert!(mirror.grid == *generation.grid(), "{options}");
                assert!(generation.advance(0, &mut mirror).is_pending());
            }
            assert!(generation.advance(budget, &mut mirror).is_ready());
            assert!(mirror.grid == whole.grid, "{options}");
            assert!(generation.into_map() == whole, "{options}");
        }
    }
}

#[test]
fn one_unit_changes_at_most_a_room() {
    for algorithm in Algorithm::ALL {
        let mut generation = Generation::new(
            &looped(request(algorithm, 201, 200, 2), 50)
                .resolve()
                .unwrap(),
        );
        let mut mirror = Mirror {
            grid: generation.grid().clone(),
            changes: 0,
        };
        while generation.advance(1, &mut mirror).is_pending() {
            assert!(std::mem::take(&mut mirror.changes) <= 9 * 9, "{algorithm}");
        }
    }
}

#[test]
fn progress_only_rises_and_follows_the_work() {
    for algorithm in Algorithm::ALL {
        for (loops, keys) in [(0, 0), (50, 0), (0, 2), (50, 2)] {
            let mut generation = Generation::new(
                &keyed(looped(request(algorithm, 201, 121, 2), loops), keys)
                    .resolve()
                    .unwrap(),
            );
            let mut percents = vec![generation.percent_done()];
            while generation.advance(10, &mut ()).is_pending() {
                percents.push(generation.percent_done());
            }
            assert!(
                percents.is_sorted() && percents[0] == 0 && !percents.contains(&100),
                "{algorithm}"
            );
            let halfway = percents[percents.len() / 2];
            assert!(
                (25..=75).contains(&halfway),
                "{algorithm} says {halfway}% at half way"
            );
            assert_eq!(generation.percent_done(), 100);
        }
    }
}

#[test]
fn taking_the_map_early_finishes_it() {
    let (options, whole) = make(request(Algorithm::Dungeon, 60, 40, 1));
    let mut generation = Generation::new(&options);
    assert!(generation.advance(5, &mut ()).is_pending());
    assert!(generation.into_map() == whole);
}
