//! Drawn floors, and actions written as letters.

use clew::{
    formats::text,
    map::{Direction, Pos},
    modes::descent::{
        Boon, CHOOSE, DIG, DRINK, Edition, Floor, GO_ON, Hero, Item, Monster, MonsterId,
        MonsterKind, Run, WAIT,
    },
    rules::{Action, Event, Level},
    search::shortest_route,
};

/// The alphabet of `descent_run.txt`.
const LETTERS: [(char, Action); 12] = [
    ('N', Action::Step(Direction::North)),
    ('E', Action::Step(Direction::East)),
    ('S', Action::Step(Direction::South)),
    ('W', Action::Step(Direction::West)),
    ('.', WAIT),
    ('q', DRINK),
    ('d', DIG),
    ('t', Action::CallThread),
    ('1', CHOOSE[0]),
    ('2', CHOOSE[1]),
    ('3', CHOOSE[2]),
    ('c', GO_ON),
];

pub fn action_of(letter: char) -> Action {
    LETTERS.iter().find(|pair| pair.0 == letter).unwrap().1
}

pub fn letter_of(action: Action) -> char {
    LETTERS.iter().find(|pair| pair.1 == action).unwrap().0
}

/// In the order of `MonsterKind::ALL`. They all start facing east.
const MONSTERS: &str = "TGHRM";
const ITEMS: [(char, Item); 7] = [
    ('$', Item::Gold(10)),
    ('o', Item::Oil),
    ('!', Item::Potion),
    ('(', Item::Pickaxe),
    ('?', Item::Map),
    ('/', Item::Sword),
    (']', Item::Shield),
];

/// A level from rows of the text format, parted by `|`.
pub fn level(rows: &str) -> Level {
    let map = text::read(&rows.replace('|', "\n")).unwrap();
    let par = shortest_route(&map.grid, map.entrance, map.exit).map_or(0, |route| route.steps());
    Level::new(map, par)
}

/// A run on a first floor drawn as for [`level`], with monsters and items standing on room floor.
pub fn scene(rows: &str, boons: &[Boon]) -> Run {
    scene_for(rows, hero_with(boons))
}

/// The same for a hero whose lantern has gone out.
pub fn dark_scene(rows: &str, boons: &[Boon]) -> Run {
    let waited = after("<>", boons, &".".repeat(Hero::MAX_OIL as usize));
    assert_eq!(waited.hero().oil(), 0);
    scene_for(rows, waited.hero().clone())
}

fn scene_for(rows: &str, hero: Hero) -> Run {
    let (mut monsters, mut items) = (Vec::new(), Vec::new());
    let mut ground = rows.to_owned();
    for (y, row) in (0..).zip(rows.split('|')) {
        for (x, symbol) in (0..).zip(row.chars()) {
            let (pos, id) = (Pos::new(x, y), MonsterId(monsters.len() as u16));
            if let Some(kind) = MONSTERS.find(symbol) {
                monsters.push(Monster::new(
                    Edition::First,
                    id,
                    MonsterKind::ALL[kind],
                    pos,
                    Direction::East,
                    1,
                ));
            } else if let Some(&(_, item)) = ITEMS.iter().find(|pair| pair.0 == symbol) {
                items.push((pos, item));
            } else {
                continue;
            }
            ground = ground.replace(symbol, "_");
        }
    }
    let floor = Floor {
        level: level(&ground).with_fog(),
        monsters,
        items,
        ..Floor::new(Edition::First, &0.into(), 1)
    };
    Run::on_floor(0.into(), floor, hero)
}

pub fn hero_with(boons: &[Boon]) -> Hero {
    let mut hero = Hero::new(Edition::First);
    for &boon in boons {
        hero.take_boon(boon, &mut Vec::new());
    }
    hero
}

pub fn act(run: &mut Run, letters: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for letter in letters.chars() {
        run.apply(action_of(letter), &mut events);
    }
    events
}

/// The run after `letters` on a drawn floor.
pub fn after(rows: &str, boons: &[Boon], letters: &str) -> Run {
    let mut run = scene(rows, boons);
    act(&mut run, letters);
    run
}

pub fn hearts_lost(run: &Run) -> u8 {
    run.hero().max_health() - run.hero().health()
}

pub fn radius(run: &Run) -> u8 {
    run.level().sight().unwrap().radius()
}
