//! Random mazes in random legends, layouts and scales, whole and damaged: each is read rightly or
//! refused, and never read wrongly.

use clew::{
    formats::{OpenError, Reading},
    map::Size,
};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Dice;

use super::{spelling::*, *};

const WALLS: &str = "# X x % * + = @ & W O H 1 8 0 . █ ▓ ■ □ ⬛ ⬜ 🧱 🌲 🟦 墙 Ж ❤️ 👩‍🌾";
const FLOORS: &str = ". - _ o 0 1 ~ c · ░ □ ■ ⬜ ⬛ 🟨 路 ю";
const MARKS: &str = "A B F P @ $ ? a b x 2 3 9 < > 🟩 🟥 🐭 🧀 起 终 α ω 🇫🇷";
const ROUTES: &str = "* + o x . ! •";

fn pick<T: Copy>(dice: &mut Dice, items: &[T]) -> T {
    items[dice.random_range(0..items.len())]
}

fn random_legend(dice: &mut Dice) -> [&'static str; 5] {
    loop {
        let mut legend = [WALLS, FLOORS, MARKS, MARKS, ROUTES]
            .map(|pool| pick(dice, &Vec::from_iter(pool.split(' '))));
        for (place, usual) in [(0, "#"), (1, " "), (2, "S"), (3, "E")] {
            if dice.random_ratio(1, 3) {
                legend[place] = usual;
            }
        }
        // Those would be a key and its lock.
        let is_pair = legend[2].eq_ignore_ascii_case(legend[3]);
        if !is_pair && (0..5).all(|place| !legend[..place].contains(&legend[place])) {
            return legend;
        }
    }
}

fn random_maze(dice: &mut Dice, algorithms: &[Algorithm]) -> Map {
    let [width, height] = [(); 2].map(|()| 2 * dice.random_range(4..14) + 1);
    let request = request(pick(dice, algorithms), width, height, dice.random());
    make(looped(request, pick(dice, &[0, 0, 40]))).1
}

fn lay_out(dice: &mut Dice, mut rows: Vec<Vec<String>>, floor: &str) -> String {
    let quoted = |rows: &[Vec<String>], quote: char| -> Vec<Vec<String>> {
        let cell = |cell: &String| format!("{quote}{cell}{quote}");
        rows.iter()
            .map(|row| row.iter().map(cell).collect())
            .collect()
    };
    match dice.random_range(0..10) {
        0 => joined(&rows, ["", " ", "\n"]),
        1 if floor != " " => joined(&rows, ["", pick(dice, &[",", ";", "\t", ", "]), "\n"]),
        2 => format!(
            "maze = [\n{}]\n",
            joined(&quoted(&rows, '\''), ["  [", ", ", "],\n"])
        ),
        3 => format!(
            "{{\"rows\": [\n{}]}}\n",
            joined(&rows, ["  \"", "", "\",\n"])
        ),
        4 | 5 => {
            let scale = dice.random_range(2..=3);
            let widen = |tile: &mut String| match MARKS.contains(&**tile) && !tile.is_ascii() {
                true => *tile += &floor.repeat(scale - 1),
                false => *tile = tile.repeat(scale),
            };
            rows.iter_mut().flatten().for_each(widen);
            joined(&rows, ["", "", "\n"])
        }
        _ => joined(&rows, ["", "", "\n"]),
    }
}

/// What editors and people add or change without harm.
fn save(dice: &mut Dice, text: &str) -> String {
    let above = pick(
        dice,
        &["", "", "Level 2\n", "My maze\n=======\n\n", "迷宫\n"],
    );
    let below = pick(
        dice,
        &[
            "",
            "",
            "\n",
            "\nS = start, E = end, # = wall\n",
            "Good luck!\n",
        ],
    );
    let (indent, ending) = (pick(dice, &["", "", "    "]), pick(dice, &["\n", "\r\n"]));
    let rows = text
        .lines()
        .map(|row| format!("{indent}{}\n", row.trim_end_matches(' ')));
    format!("{above}{}{below}", rows.collect::<String>()).replace('\n', ending)
}

/// Whether the walls are the same, and the ends too, in either order.
fn is_right(read: &Map, map: &Map) -> bool {
    let [start, goal] = ends(map);
    walkable(&read.grid).eq(walkable(&map.grid))
        && [[start, goal], [goal, start]].contains(&ends(read))
}

/// The options that a reading's flags spell.
fn chosen(reading: &Reading) -> OpenOptions {
    let value = |flag: &str| {
        let (_, rest) = reading.flags.split_once(&format!("--{flag} '"))?;
        Some(rest.split_once('\'')?.0.to_owned())
    };
    OpenOptions {
        wall: value("wall"),
        floor: value("floor"),
        start: value("start"),
        goal: value("goal"),
        ..OpenOptions::default()
    }
}

#[test]
fn any_legend_is_read_rightly_or_offered_as_a_choice_that_works() {
    const CASES: usize = 3000;
    let (mut dice, mut asked) = (Dice::seed_from_u64(14), 0);
    for _ in 0..CASES {
        let map = random_maze(&mut dice, &MAZES);
        let (legend, route) = (random_legend(&mut dice), solution(&map));
        let drawn = if dice.random_ratio(1, 5) {
            route.tiles()
        } else {
            &[]
        };
        let text = lay_out(&mut dice, symbols(&plain(&map, drawn), legend), legend[1]);
        let text = save(&mut dice, &text);
        match open(text.as_bytes(), &OpenOptions::default()) {
            Ok(read) => assert!(is_right(&read.map, &map), "{:?}\n{text}", read.remark),
            Err(OpenError::Ambiguous(doubt)) => {
                asked += 1;
                let is_offered = |reading: &Reading| is_right(&reading.opened.map, &map);
                assert!(doubt.readings.iter().any(is_offered), "{doubt}\n{text}");
                for reading in &doubt.readings {
                    assert!(doubt.to_string().contains(&reading.flags));
                    let settled = open(text.as_bytes(), &chosen(reading)).unwrap();
                    assert!(
                        settled.map == reading.opened.map,
                        "{}\n{text}",
                        reading.flags
                    );
                }
            }
            Err(error) => panic!("{error}\n{text}"),
        }
    }
    assert!(asked < CASES / 10, "{asked}");
}

/// Cuts the maze short, or drops, doubles or mistypes one tile of it.
fn damage(dice: &mut Dice, rows: &mut Vec<Vec<String>>, legend: [&str; 5]) {
    let (y, x) = (
        dice.random_range(3..rows.len()),
        dice.random_range(1..rows[0].len() - 1),
    );
    if !legend[..2].contains(&&*rows[y][x]) {
        return;
    }
    match dice.random_range(0..4) {
        0 => {
            rows.truncate(y + 1);
            // A bottom wall that is two tiles short is a maze with an exit in its corner.
            rows[y].truncate(x.max(2) - 1);
        }
        1 => drop(rows[y].remove(x)),
        2 => {
            let doubled = rows[y][x].clone();
            rows[y].insert(x, doubled);
        }
        _ => rows[y][x] = pick(dice, &["q", "7", "é", "\u{fffd}"]).into(),
    }
}

#[test]
fn a_damaged_maze_gives_the_right_steps_or_a_refusal() {
    const CASES: usize = 3000;
    let (mut dice, mut refused) = (Dice::seed_from_u64(15), 0);
    for _ in 0..CASES {
        let (map, legend) = (random_maze(&mut dice, &MAZES), random_legend(&mut dice));
        let mut rows = symbols(&plain(&map, &[]), legend);
        damage(&mut dice, &mut rows, legend);
        let text = lay_out(&mut dice, rows, legend[1]);
        match open(text.as_bytes(), &OpenOptions::default()) {
            Ok(Opened { map: read, remark }) => {
                let route = shortest_route(&read.grid, read.entrance, read.exit);
                let steps = route.map(|route| route.steps());
                assert_eq!(steps, Some(solution(&map).steps()), "{remark:?}\n{text}");
            }
            Err(OpenError::At { .. } | OpenError::CutShort | OpenError::Ambiguous(_)) => {
                refused += 1
            }
            Err(error) => panic!("{error}\n{text}"),
        }
    }
    assert!(refused > CASES / 2, "{refused}");
}

#[test]
fn every_kind_of_drawing_gives_the_walls_that_were_drawn() {
    let mut dice = Dice::seed_from_u64(16);
    for _ in 0..150 {
        let map = random_maze(
            &mut dice,
            &[Algorithm::Backtracker, Algorithm::Prim, Algorithm::Wilson],
        );
        let marked = plain(&map, &[]);
        let (bare, cell) = (marked.replace(['S', 'E'], "."), dice.random_range(1..=4));
        // A post that no wall touches is not drawn in box characters.
        let open_tiles = |map: &Map| -> (Size, Vec<Pos>) {
            let is_post = |pos: &Pos| pos.x % 2 == 0 && pos.y % 2 == 0;
            (
                map.grid.size(),
                walkable(&map.grid).filter(|pos| !is_post(pos)).collect(),
            )
        };
        for text in [
            thin_walls(&marked, Some(pick(&mut dice, &['+', 'o', '.'])), cell),
            thin_walls(&marked, None, cell),
            dense_boxes(&bare),
            underscores(&bare, cell),
            half_blocks(&bare),
        ] {
            let read = opened(save(&mut dice, &text)).map;
            assert!(open_tiles(&read) == open_tiles(&map), "{text}");
            assert!(!text.contains('S') || ends(&read) == ends(&map), "{text}");
        }
        assert!(open_tiles(&opened(micromouse(&bare)).map) == open_tiles(&map));
    }
}
