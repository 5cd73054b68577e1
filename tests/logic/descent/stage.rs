//! Drawn floors for the second rules, and actions written as the letters of a save.

use clew::{
    formats::text,
    map::{Direction, Pos},
    modes::descent::{
        Boon, DescentEvent, Edition, Floor, Ground, Hero, Item, Monster, MonsterId, MonsterKind,
        RoomDrawing, Run,
    },
    rules::{Action, Event, Level},
};

use super::picture::MONSTERS;

const ITEMS: [(char, Item); 3] = [
    ('$', Item::Gold(200)),
    ('p', Item::Potion),
    ('?', Item::Stone),
];

/// A first floor, with rows parted by `|`. The symbols are those of `rooms.txt`, `+` for a door, and
/// capitals for monsters, which face west. The Minotaur does not come unless he is drawn.
pub fn floor(rows: &str) -> Floor {
    let (mut monsters, mut items, mut features) = (Vec::new(), Vec::new(), Vec::new());
    let mut tiles = String::new();
    for (y, row) in (0..).zip(rows.split('|')) {
        for (x, symbol) in (0..).zip(row.chars()) {
            let (pos, id) = (Pos::new(x, y), MonsterId(monsters.len() as u16));
            let kind = MONSTERS.find(symbol).map(|index| MonsterKind::ALL[index]);
            monsters.extend(
                kind.map(|it| Monster::new(Edition::Second, id, it, pos, Direction::West, 1)),
            );
            items.extend(
                ITEMS
                    .iter()
                    .filter(|it| it.0 == symbol)
                    .map(|it| (pos, it.1)),
            );
            features.extend(RoomDrawing::legend(symbol as u8).1.map(|it| (pos, it)));
            tiles.push(match symbol {
                '#' | '<' | '>' | '+' => symbol,
                'I' => '#',
                _ => '_',
            });
        }
        tiles.push('\n');
    }
    let map = text::read(&tiles).unwrap();
    let mut ground = Ground::new(map.grid.size());
    for (pos, feature) in features {
        ground.put(pos, feature);
    }
    let mut floor = Floor {
        level: Level::new(map, 0).with_fog(),
        monsters,
        items,
        minotaur_in: None,
        ..Floor::new(Edition::Second, &0.into(), 1)
    };
    floor.lay(ground);
    floor
}

pub fn run_on(floor: Floor, boons: &[Boon]) -> Run {
    let mut hero = Hero::new(Edition::Second);
    for &boon in boons {
        hero.take_boon(boon, &mut Vec::new());
    }
    Run::on_floor(0.into(), floor, hero)
}

pub fn act(run: &mut Run, letters: &str) -> Vec<DescentEvent> {
    let mut events = Vec::new();
    for letter in letters.bytes() {
        run.apply(Action::from_letter(letter).unwrap(), &mut events);
    }
    events.iter().filter_map(Event::own).collect()
}

/// The run after `letters`. A monster in view notices in one turn, and shows a move after two.
pub fn after(rows: &str, letters: &str) -> Run {
    gifted(&[], rows, letters)
}

pub fn gifted(boons: &[Boon], rows: &str, letters: &str) -> Run {
    let mut run = run_on(floor(rows), boons);
    act(&mut run, letters);
    run
}

pub fn places(run: &Run) -> Vec<(i32, i32)> {
    run.monsters()
        .iter()
        .map(|it| (it.pos.x, it.pos.y))
        .collect()
}

pub fn marked(run: &Run) -> Vec<(i32, i32)> {
    let mut tiles: Vec<_> = run.marked_tiles().iter().map(|it| (it.x, it.y)).collect();
    tiles.sort_unstable();
    tiles
}

pub fn player(run: &Run) -> (i32, i32) {
    (run.level().player().x, run.level().player().y)
}
