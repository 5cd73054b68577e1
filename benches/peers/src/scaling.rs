//! What ten times the tiles costs each generator.

use clew::generate::{Algorithm, generate};

use crate::{
    generators::options,
    timing::{Contender, milliseconds, race, verdict},
};

/// Each has ten times the tiles of the one before.
const SIDES: [u32; 3] = [401, 1269, 4013];

/// Prints a row for each generator.
pub fn compare() {
    let [small, middle, large] = SIDES.map(|side| format!("{side}x{side}"));
    println!("\n| Generator | {small} | {middle} | {large} | First step | Second step | Goal |");
    println!("|---|---|---|---|---|---|---|");
    for algorithm in Algorithm::ALL {
        let mut sizes = SIDES.map(|side| {
            Contender::new(
                "Clew",
                move |seed| generate(&options(algorithm, side, seed)),
                move |_, map| assert_eq!(map.grid.size().width, side),
            )
        });
        let times = race(&mut sizes, 1..=10);
        let [small, middle, large] = [0, 1, 2].map(|size| milliseconds(times[size]));
        let [first, second] = [0, 1].map(|size| times[size + 1].div_duration_f64(times[size]));
        let goal = match algorithm {
            Algorithm::Kruskal | Algorithm::Wilson => 25.0,
            _ => 15.0,
        };
        println!(
            "| `{algorithm}` | {small} | {middle} | {large} | {first:.1}x | {second:.1}x | {goal}x{} |",
            verdict(first.max(second) <= goal)
        );
    }
}
