//! Makes a dungeon, and uses its rooms, doors and lock zones to decide where things go.
//!
//!     cargo run --no-default-features --example dungeon

use clew::generate::{Algorithm, MapRequest, OptionsError, generate};
use clew::map::{Floorplan, Map, Pos, Size};

fn main() -> Result<(), OptionsError> {
    let request = MapRequest {
        algorithm: Some(Algorithm::Dungeon),
        size: Some(Size::new(72, 26)),
        seed: Some(7.into()),
        keys: Some(2),
        ..MapRequest::default()
    };
    let map = generate(&request.resolve()?);
    let plan = Floorplan::of(&map);

    // A room with one door is a good place for treasure.
    let mut doors_of_room = vec![0; plan.rooms().len()];
    for &room in plan.doors().iter().flat_map(|door| &door.rooms) {
        doors_of_room[room] += 1;
    }
    let rooms = plan.rooms().iter().zip(doors_of_room);
    let closets = rooms.filter(|&(_, doors)| doors == 1);
    let treasure = Vec::from_iter(closets.map(|(room, _)| room.centre()));
    draw(&map, &plan, &treasure);

    // Zones come in the order that a player opens them, so monsters can grow with the number.
    for (number, zone) in plan.zones().iter().enumerate() {
        let centres = plan.rooms().iter().map(|room| room.centre());
        let rooms = centres
            .filter(|&pos| plan.zone_at(pos) == Some(number))
            .count();
        let keys = Vec::from_iter(zone.keys.iter());
        let way_in = zone
            .opened_by
            .map_or("the entrance".into(), |key| format!("key {key:?}"));
        println!(
            "Zone {number}, by {way_in}: {rooms} rooms, {} tiles, keys {keys:?}",
            zone.area
        );
    }
    Ok(())
}

/// Draws each room's floor as the number of its zone.
fn draw(map: &Map, plan: &Floorplan, treasure: &[Pos]) {
    let Size { width, height } = map.grid.size();
    let symbol = |pos| match (map.grid.get(pos), plan.room_at(pos).and(plan.zone_at(pos))) {
        (tile, _) if tile.is_ground() && treasure.contains(&pos) => '$',
        (tile, Some(zone)) if tile.is_ground() => char::from(b'0' + zone as u8),
        (tile, _) => tile.symbol(),
    };
    for y in 0..height as i32 {
        let row = (0..width as i32).map(|x| symbol(Pos::new(x, y)));
        println!("{}", String::from_iter(row).trim_end());
    }
}
