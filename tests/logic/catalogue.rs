//! A seed must keep its map, across platforms and upgrades.
//!
//! The catalogue only grows. `docs/releasing.md` says how to add to it.

use std::{fmt::Display, fs, io};

use clew::{
    date::Date,
    generate::{Algorithm, MapRequest, Seed},
    grade::Grade,
    map::Grid,
    modes::{
        self, daily,
        descent::{Edition, Feature, Floor, Item, MonsterKind, Run},
        endless::{self, Journey},
    },
    puzzle::{Element, Generator, Request, campaign::Stage},
    rules::Action,
    session::link,
};

use crate::{
    bots::{
        Temper, play,
        second::{self, style::PLANNER},
    },
    endless::walk_a_leg,
    scene::{action_of, letter_of},
    shapes,
    support::*,
};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/logic/catalogue.txt");

const RUN_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/logic/descent_run.txt");
const VICTORY_PATH: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/logic/descent_victory.txt"
);
const RUN_SEED: u64 = 1;

fn entries() -> Vec<String> {
    maps()
        .into_iter()
        .chain(floors(Edition::First, "descent --seed 7"))
        .chain(floors(Edition::Second, "descent --seed 7 --rules 2"))
        .chain(legs(1, "endless --seed 7", 10))
        .chain(legs(2, "endless --seed 7 --rules 2", 5))
        .chain(shapes::catalogue())
        .chain(graded())
        .chain(puzzles())
        .collect()
}

/// A graded save or link is measured again when it opens, so the measure and the choice are frozen too.
fn graded() -> impl Iterator<Item = String> {
    let more = [
        "",
        "&algorithm=prim&keys=1",
        "&grid=round",
        "&algorithm=dungeon",
        "&grid=hex&mask=heart",
    ];
    (1..=10).zip(more.into_iter().cycle()).map(|(grade, more)| {
        let query = format!("grade={grade}&seed=7{}", if grade < 3 { "" } else { more });
        let spec = link::read(modes::ALL, &query).unwrap().unwrap();
        entry(
            query,
            spec.begin().unwrap().finish().level().grid(),
            &spec.setup().options.to_string(),
        )
    })
}

/// A puzzle's save holds only its seed, its day or its place in the campaign.
fn puzzles() -> impl Iterator<Item = String> {
    let elements = Element::ALL.map(Element::name).into_iter().chain(["all"]);
    let seeded = elements.zip((2..=5).cycle()).map(|(elements, grade)| {
        let request = Request {
            elements: elements.parse().unwrap(),
            grade: Grade::new(grade).unwrap(),
            seed: 7.into(),
        };
        (format!("puzzle={elements}&grade={grade}&seed=7"), request)
    });
    let week = (0..7).map(|day| Date::from_unix_seconds(day * 86_400));
    let week = week.map(|day| (format!("daily {day}"), daily::puzzle_request(day)));
    let made = seeded
        .chain(week)
        .map(|(name, request)| (name, Generator::new(&request).finish().level));
    let campaign =
        Stage::all().map(|it| (format!("level {} {}", it.number(), it.id()), it.level()));
    made.chain(campaign)
        .map(|(name, level)| line(name, &level.to_code()))
}

/// Hashes only what a player would see, so that the code behind it is free to change.
fn entry(name: impl Display, grid: &Grid, beside: &str) -> String {
    line(name, &(draw(grid, &[]) + beside))
}

fn line(name: impl Display, text: &str) -> String {
    // A text seed's value is a hash that never changes, which is all that is needed here.
    format!("{:016x} {name}", text.parse::<Seed>().unwrap().value())
}

/// These words are hashed, so they stay whatever the game comes to call things.
fn monster_word(kind: MonsterKind) -> &'static str {
    match kind {
        MonsterKind::Troll => "Troll",
        MonsterKind::Guard => "Skeleton guard",
        MonsterKind::Hound => "Hound",
        MonsterKind::Boar => "Boar",
        MonsterKind::Minotaur => "Minotaur",
        MonsterKind::Slinger => "Slinger",
    }
}

fn item_word(item: Item) -> &'static str {
    match item {
        Item::Gold(_) => "Gold",
        Item::Oil => "Oil",
        Item::Potion => "Potion",
        Item::Pickaxe => "Pickaxe",
        Item::Map => "Map",
        Item::Sword => "Sword",
        Item::Shield => "Shield",
        Item::Stone => "Stone",
        Item::TripLine => "Trip line",
    }
}

fn feature_word(feature: Feature) -> &'static str {
    match feature {
        Feature::Pillar => "Pillar",
        Feature::Grass => "Grass",
        Feature::Ice => "Ice",
        Feature::Crack => "Crack",
        Feature::Pit => "Pit",
        Feature::Switch => "Switch",
        Feature::ShutGate => "Shut gate",
        Feature::OpenGate => "Open gate",
        Feature::Seal => "Seal",
        Feature::Boulder => "Boulder",
        Feature::FilledPit | Feature::BrokenDoor | Feature::TripLine => {
            unreachable!("no floor starts with a {feature:?}")
        }
    }
}

fn floors(edition: Edition, name: &str) -> impl Iterator<Item = String> {
    (1..=10).map(move |depth| {
        let floor = Floor::new(edition, &7.into(), depth);
        let monsters = floor
            .monsters
            .iter()
            .map(|monster| (monster.pos, monster_word(monster.kind)));
        let items = floor
            .items
            .iter()
            .map(|&(pos, item)| (pos, item_word(item)));
        let features = floor.ground.all().map(|(pos, it)| (pos, feature_word(it)));
        let contents: String = monsters
            .chain(items)
            .chain(features)
            .map(|(pos, name)| format!("{pos} {name};"))
            .collect();
        entry(
            format!("{name}, floor {depth}"),
            floor.level.grid(),
            &contents,
        )
    })
}

fn legs(rules: u32, name: &str, count: u32) -> impl Iterator<Item = String> {
    let mut journey = Journey::new(7.into(), endless::Edition::of(rules));
    (1..=count).map(move |beacon| {
        let state = format!("{} {}", journey.position().0, journey.lantern().oil());
        let entry = entry(
            format!("{name}, beacon {beacon}"),
            journey.level().grid(),
            &state,
        );
        walk_a_leg(&mut journey);
        entry
    })
}

/// The seed, the careful bot's actions through two floors, and the checksum on reaching the third.
fn recording() -> String {
    let (run, actions) = play(Temper::Careful, RUN_SEED, |run| run.depth() == 3);
    let letters: String = actions.into_iter().map(letter_of).collect();
    format!("{RUN_SEED}\n{letters}\n{:016x}\n", run.checksum())
}

/// The first seed that the planner wins by the second rules, its actions as a save has them, and its score.
fn victory() -> String {
    let won = (0..).find_map(|seed| {
        let mut letters = String::new();
        let run = second::play(PLANNER, seed, Run::has_won, |_, action, _| {
            letters.push(action.letter().into())
        });
        run.has_won()
            .then(|| format!("{seed}\n{letters}\n{}\n", run.score()))
    });
    won.expect("the seeds do not run out")
}

#[test]
fn the_recorded_victory_replays_to_its_score() {
    let recorded = fs::read_to_string(VICTORY_PATH).unwrap();
    let lines: Vec<_> = recorded.lines().collect();
    let mut run = Run::new(Edition::Second, lines[0].parse().unwrap());
    for letter in lines[1].bytes() {
        run.apply(Action::from_letter(letter).unwrap(), &mut Vec::new());
    }
    assert_eq!(
        (run.has_won(), run.score().to_string().as_str()),
        (true, lines[2])
    );
}

fn maps() -> Vec<String> {
    let requests = Algorithm::ALL.into_iter().flat_map(|algorithm| {
        [
            request(algorithm, 41, 29, 7),
            request(algorithm, 150, 50, u64::MAX),
            // Large enough for the generators that work in batches and blocks to do so.
            request(algorithm, 802, 401, 3),
            looped(request(algorithm, 60, 61, 0), 35),
            keyed(looped(request(algorithm, 61, 30, 5), 60), 3),
            MapRequest {
                seed: "Ariadne’s thread".parse().ok(),
                run_length: Some(8),
                room_chance: Some(40),
                max_features: Some(25),
                ..request(algorithm, 81, 40, 0)
            },
        ]
    });
    let week = (0..7).map(|day| daily::level_options(Date::from_unix_seconds(day * 86_400)));
    requests
        .chain(week.map(|(options, _)| options.to_request()))
        .map(make)
        .inspect(|(options, map)| assert_sound(options, map))
        .map(|(options, map)| entry(options, &map.grid, ""))
        .collect()
}

#[test]
fn every_seed_in_the_catalogue_keeps_its_map() {
    let (catalogue, entries) = (fs::read_to_string(PATH).unwrap(), entries());
    for line in catalogue.lines() {
        assert!(entries.iter().any(|entry| entry == line), "changed: {line}");
    }
    assert_eq!(
        catalogue.lines().count(),
        entries.len(),
        "an entry is not in the catalogue yet"
    );
}

#[test]
fn the_recorded_run_replays_to_its_checksum() {
    let recorded = fs::read_to_string(RUN_PATH).unwrap();
    let lines: Vec<_> = recorded.lines().collect();
    let mut run = Run::new(Edition::First, lines[0].parse().unwrap());
    for letter in lines[1].chars() {
        run.apply(action_of(letter), &mut Vec::new());
    }
    assert_eq!(
        (run.depth(), format!("{:016x}", run.checksum()).as_str()),
        (3, lines[2])
    );
}

#[test]
#[ignore = "writes to the repository"]
fn freeze_what_is_new() -> io::Result<()> {
    let name = |line: &str| line.split_once(' ').unwrap().1.to_owned();
    let mut catalogue = fs::read_to_string(PATH)?;
    for entry in entries() {
        if catalogue.lines().all(|line| name(line) != name(&entry)) {
            catalogue += &(entry + "\n");
        }
    }
    fs::write(PATH, catalogue)?;
    // The checksum covers the rules' private state, which may change shape.
    fs::write(RUN_PATH, recording())?;
    if !fs::exists(VICTORY_PATH)? {
        fs::write(VICTORY_PATH, victory())?;
    }
    crate::keeping::released::add_this_release()
}
