//! Ground that costs more than a step.

use clew::formats::{pack, text, unpack};
use clew::map::{Keys, Pos, Tile};

#[test]
fn each_cost_has_one_tile() {
    for cost in 0..12 {
        let tile = Tile::with_cost(cost);
        assert_eq!(
            tile.map(Tile::cost),
            (1..=9).contains(&cost).then_some(cost)
        );
    }
    for tile in Tile::ALL {
        assert_eq!(tile.is_terrain(), tile.cost() > 1);
        assert!(!tile.is_terrain() || tile.admits(Keys::default()));
    }
    // Saves hold these bytes.
    assert_eq!([Tile::LockC as u8, Tile::Cost2 as u8], [12, 13]);
}

#[test]
fn a_grid_knows_that_it_has_terrain() {
    let mut map = text::read("<..\n..>\n").unwrap();
    assert!(!map.grid.has_terrain());
    map.grid.set(Pos::new(1, 1), Tile::Cost7);
    assert!(map.grid.has_terrain());
    assert_eq!(text::read("<..\n.7>\n").unwrap(), map);
    assert_eq!(unpack(&pack(&map)).unwrap(), map);
}
