//! A floor as text, for the message of a test that fails.

use clew::{
    map::{Pos, Tile},
    modes::descent::{Feature, Item, Run},
};

/// In the order of `MonsterKind::ALL`.
pub const MONSTERS: &str = "TGHRMS";

/// What the player knows. Marked tiles are `*`.
pub fn picture(run: &Run) -> String {
    let (size, marked) = (run.level().grid().size(), run.marked_tiles());
    let row = |y| (0..size.width as i32).map(move |x| Pos::new(x, y));
    let tiles = (0..size.height as i32).map(|y| row(y).map(|pos| symbol(run, &marked, pos)));
    tiles.flat_map(|row| row.chain(['\n'])).collect()
}

fn symbol(run: &Run, marked: &[Pos], pos: Pos) -> char {
    let level = run.level();
    let monster = run.known_monsters().find(|it| it.pos == pos);
    match (monster, run.item_at(pos), run.feature_at(pos)) {
        _ if pos == level.player() => '@',
        (Some(monster), ..) => MONSTERS.as_bytes()[monster.kind as usize].into(),
        _ if !level.is_known(pos) => ' ',
        _ if marked.contains(&pos) => '*',
        (_, Some(Item::Gold(_)), _) => '$',
        (_, Some(_), _) => '?',
        (.., Some(feature)) => match feature {
            Feature::Pillar => 'I',
            Feature::Grass => '"',
            Feature::Ice => '~',
            Feature::Crack => 'x',
            Feature::Pit => 'O',
            Feature::Switch => '!',
            Feature::ShutGate => '[',
            Feature::OpenGate => ']',
            Feature::Seal => '=',
            Feature::Boulder => 'o',
            Feature::TripLine => '^',
            Feature::FilledPit | Feature::BrokenDoor => ',',
        },
        _ if level.key_at(pos).is_some() => 'a',
        _ => match level.grid().get(pos) {
            Tile::Earth | Tile::Wall => '#',
            Tile::Entrance => '<',
            Tile::Exit => '>',
            tile if tile.lock().is_some() && level.is_closed(pos) => 'A',
            _ if level.is_closed(pos) => '+',
            tile if tile.is_doorway() => '/',
            _ => '.',
        },
    }
}
