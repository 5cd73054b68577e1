//! Searches a world that is none of Clew's, with a cost function for each kind of traveller.
//!
//!     cargo run --no-default-features --example own_grid

use clew::map::{Pos, Size};
use clew::search::{Outcome, SearchMap, SearchOptions, Searcher};
use clew::text::Message;

/// Road, grass, forest, water and mountain.
const WORLD: [&str; 7] = [
    "===,,TTTTT~~~,,,,^^^,,,",
    ",,=,,TTTTT~~,,,,,^,^,,,",
    ",,=,TTTTT~~~,,TT,^^^,,,",
    ",,=,,TTT~~~,,TTTT,,,,==",
    ",,=,,,,,~~,,,,TT,,====,",
    ",,=================,,,,",
    ",,,,,,,~~~,,,,,,,,,,,,,",
];

/// What it costs to enter each kind of ground. 0 is a wall.
fn cart(ground: u8) -> u8 {
    match ground {
        b'=' => 1,
        b',' => 4,
        b'T' => 20,
        _ => 0,
    }
}

fn duck(ground: u8) -> u8 {
    match ground {
        b'~' => 1,
        b'^' => 0,
        _ => 3,
    }
}

fn main() -> Result<(), Message> {
    let size = Size::new(WORLD[0].len() as u32, WORLD.len() as u32);
    let ground = |pos: Pos| WORLD[pos.y as usize].as_bytes()[pos.x as usize];
    let (home, town, valley) = (Pos::new(0, 0), Pos::new(22, 3), Pos::new(18, 1));

    for (name, cost) in [("cart", cart as fn(u8) -> u8), ("duck", duck)] {
        let map = SearchMap::from_fn(size, |pos| cost(ground(pos)));
        // A searcher keeps its memory, so ask one many questions.
        let mut searcher = Searcher::new(map, SearchOptions::default().with_diagonals())?;
        for goal in [town, valley] {
            match searcher.find(home, goal) {
                Outcome::Found(found) => {
                    let (steps, cost) = (found.route.steps(), found.cost);
                    println!("The {name} reaches {goal} in {steps} steps, at a cost of {cost}.");
                }
                Outcome::NoRoute {
                    nearest: Some(nearest),
                } => {
                    println!("The {name} gets no nearer to {goal} than {nearest}.");
                }
                _ => println!("The {name} cannot set out."),
            }
        }
    }
    Ok(())
}
