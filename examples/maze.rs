//! Makes a maze with a locked door, solves it, and stores it as JSON.
//!
//!     cargo run --no-default-features --example maze -- [SEED]

use std::error::Error;

use clew::generate::{Algorithm, MapRequest, generate};
use clew::grade::Effort;
use clew::map::{Layer, Map, Pos, Size};
use clew::search::shortest_route;

fn main() -> Result<(), Box<dyn Error>> {
    let request = MapRequest {
        algorithm: Some(Algorithm::Wilson),
        size: Some(Size::new(41, 15)),
        // Any text will do. With none, a fresh seed is chosen.
        seed: std::env::args()
            .nth(1)
            .map(|seed| seed.parse())
            .transpose()?,
        loops: Some(10),
        keys: Some(1),
        ..MapRequest::default()
    };
    let options = request.resolve()?;
    let map = generate(&options);

    // The route fetches the key `a` before it comes to the lock `A`.
    let route = shortest_route(&map.grid, map.entrance, map.exit).ok_or("there is no route")?;
    draw(&map, route.tiles());
    let grade = Effort::of_tiles(&map.grid, &route).grade();
    println!(
        "Seed {}: {} steps, grade {grade}",
        options.seed(),
        route.steps()
    );

    let json = serde_json::to_string(&map)?;
    assert_eq!(serde_json::from_str::<Map>(&json)?, map);
    println!("As JSON it takes {} bytes.", json.len());
    Ok(())
}

fn draw(map: &Map, route: &[Pos]) {
    let size = map.grid.size();
    // A layer holds any small value for each tile.
    let mut symbols = Layer::<char>::new(size);
    for pos in size.positions() {
        symbols.set(pos, map.grid.get(pos).symbol());
    }
    for &pos in route.iter().filter(|&&pos| map.grid.get(pos).is_ground()) {
        symbols.set(pos, '*');
    }
    for y in 0..size.height {
        println!("{}", String::from_iter(symbols.row(y)).replace('.', " "));
    }
}
