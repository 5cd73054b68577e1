//! An SVG's geometry, read back and laid over its map.

use std::collections::BTreeSet;

use clew::{
    formats::{Format, export, text},
    generate::Algorithm,
    map::{Grid, Map, Pos, Tile},
    search::shortest_route,
};
use roxmltree::{Document, Node};

use crate::support::*;

type Tiles = BTreeSet<Pos>;

/// What a picture shows, in tiles.
#[derive(Default)]
struct Picture {
    is_thin: bool,
    walls: Tiles,
    earth: Tiles,
    /// The letters that stand on tiles.
    letters: BTreeSet<(Pos, String)>,
    /// The tiles that the arrows of the start and the goal come nearest to.
    arrows: Vec<Pos>,
    route: Vec<Pos>,
}

fn numbers(text: &str) -> Vec<f64> {
    text.split([' ', '(', ')'])
        .filter_map(|word| word.parse().ok())
        .collect()
}

/// The points of each stroke in a group.
fn strokes(group: Node) -> Vec<Vec<Pos>> {
    let (mut strokes, mut pen) = (Vec::new(), Pos::default());
    for path in group.children().filter_map(|path| path.attribute("d")) {
        let arguments = path
            .split(char::is_alphabetic)
            .skip(1)
            .map(|text| Vec::from_iter(numbers(text).into_iter().map(|it| it as i32)));
        for (command, arguments) in path.matches(char::is_alphabetic).zip(arguments) {
            pen = match (command, &arguments[..]) {
                ("M", &[x, y]) => {
                    strokes.push(Vec::new());
                    Pos::new(x, y)
                }
                ("l", &[dx, dy]) => pen.offset(dx, dy),
                ("h", &[dx]) => pen.offset(dx, 0),
                ("v", &[dy]) => pen.offset(0, dy),
                ("z", []) => continue,
                _ => panic!("cannot read {command} in {path}"),
            };
            strokes.last_mut().unwrap().push(pen);
        }
    }
    strokes
}

/// The tiles that a line passes through, in order.
fn tiles_along(points: &[Pos]) -> Vec<Pos> {
    let mut tiles = vec![points[0]];
    for &to in points {
        let from = tiles[tiles.len() - 1];
        let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
        assert!(dx == 0 || dy == 0, "{from} to {to} is aslant");
        tiles.extend((1..=from.distance(to) as i32).map(|n| from.offset(n * dx, n * dy)));
    }
    tiles
}

/// The tiles of a block one row high, whose corners are theirs.
fn tiles_under(corners: &[Pos]) -> Vec<Pos> {
    assert_eq!(corners[2].y, corners[0].y + 1);
    tiles_along(&[corners[0], corners[1].offset(-1, 0)])
}

fn read(svg: &str) -> Picture {
    let document = Document::parse(svg).unwrap();
    let group = |id| {
        document
            .descendants()
            .find(|node| node.attribute("id") == Some(id))
    };
    let tiles = |id, cover: fn(&[Pos]) -> Vec<Pos>| {
        group(id)
            .into_iter()
            .flat_map(strokes)
            .flat_map(move |it| cover(&it))
    };
    let walls = group("walls").unwrap();
    let (is_thin, view) = (
        walls.has_attribute("stroke"),
        numbers(walls.attribute("transform").unwrap()),
    );
    let tile_at = |x: f64, y: f64| {
        let [x, y] = [x - view[0], y - view[1]]
            .map(|at| (at / view[2] + if is_thin { 0.5 } else { 0.0 }).floor() as i32);
        Pos::new(x, y)
    };
    let letters = document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .filter_map(|node| {
            // A letter's middle is about a third of its size above its baseline.
            let at = numbers(node.attribute("transform")?);
            let letter = node.text().filter(|text| ["A", "B", "C"].contains(text))?;
            Some((tile_at(at[0], at[1] - 7.0 * at[2]), letter.to_owned()))
                .filter(|(pos, _)| pos.y >= 0)
        });
    let arrows = [("start", 1), ("finish", 0)]
        .into_iter()
        .filter_map(|(id, end)| Some(strokes(group(id)?)[0][end]));
    Picture {
        is_thin,
        walls: tiles("walls", if is_thin { tiles_along } else { tiles_under }).collect(),
        earth: tiles("earth", tiles_under).collect(),
        letters: letters.collect(),
        arrows: arrows
            .map(|Pos { x, y }| tile_at(x.into(), y.into()))
            .collect(),
        route: tiles("solution", tiles_along).collect(),
    }
}

fn tiles_where(grid: &Grid, test: impl Fn(Tile) -> bool) -> impl Iterator<Item = Pos> {
    let positions = grid.size().positions();
    positions.filter(move |&pos| test(grid.get(pos)))
}

/// A maze with an even side has one row or column twice. Thin walls draw it once, so the tiles
/// after it move up. This gives the place of each.
fn closed_up(grid: &Grid) -> impl Fn(Pos) -> Pos + use<> {
    let (width, height) = (grid.size().width as i32, grid.size().height as i32);
    let is_open = |x, y| grid.get(Pos::new(x, y)).is_walkable();
    let column = (1..width)
        .find(|&x| width % 2 == 0 && (0..height).all(|y| is_open(x, y) == is_open(x - 1, y)));
    let row = (1..height)
        .find(|&y| height % 2 == 0 && (0..width).all(|x| is_open(x, y) == is_open(x, y - 1)));
    let count = |twin: Option<i32>, at| i32::from(twin.is_some_and(|twin| at >= twin));
    move |pos| pos.offset(-count(column, pos.x), -count(row, pos.y))
}

/// Checks the picture of `map`, with its route and without, and returns the first and its gaps.
fn assert_drawn_true(map: &Map) -> (Picture, Vec<Pos>) {
    let (grid, shown) = (&map.grid, draw(&map.grid, &[]));
    let route = shortest_route(grid, map.entrance, map.exit).unwrap();
    let [solved, puzzle] = [Some(&route), None].map(|route| {
        let (_, bytes) = export(Format::Svg, map, route, None, "maze").remove(0);
        read(str::from_utf8(&bytes).unwrap())
    });
    let (is_thin, closed_up) = (solved.is_thin, closed_up(grid));
    let place = |pos| if is_thin { closed_up(pos) } else { pos };
    let all = |tile| -> Tiles { tiles_where(grid, |it| it == tile).map(place).collect() };
    let solid: Tiles = &all(Tile::Wall) | &all(Tile::Earth);

    // The route comes in and goes out by the gaps, each of which is in the border beside its end.
    let gaps = Vec::from_iter(
        solved
            .route
            .iter()
            .copied()
            .filter(|pos| solid.contains(pos)),
    );
    let last = place(Pos::new(
        grid.size().width as i32 - 1,
        grid.size().height as i32 - 1,
    ));
    for gap in &gaps {
        assert!(
            [0, last.x].contains(&gap.x) || [0, last.y].contains(&gap.y),
            "{gap} in\n{shown}"
        );
        assert!(
            solved.arrows.iter().any(|arrow| arrow.distance(*gap) <= 1),
            "no arrow at {gap} in\n{shown}"
        );
    }
    let mut way: Vec<_> = route.tiles().iter().copied().map(place).collect();
    way.dedup();
    assert_eq!(
        Vec::from_iter(
            solved
                .route
                .iter()
                .copied()
                .filter(|pos| !gaps.contains(pos))
        ),
        way,
        "route of\n{shown}"
    );
    assert_eq!(puzzle.route, []);

    let standing = |tiles: &Tiles| tiles - &Tiles::from_iter(gaps.iter().copied());
    let wanted = if is_thin {
        // A post that joins no wall has no length to draw, and is in nobody's way.
        let solid = standing(&solid);
        let is_joined = |pos: &Pos| {
            pos.around()
                .any(|near| near.distance(*pos) == 1 && solid.contains(&near))
        };
        [
            solid.iter().copied().filter(is_joined).collect(),
            Tiles::new(),
        ]
    } else {
        [standing(&all(Tile::Wall)), standing(&all(Tile::Earth))]
    };
    let lettered = |pos| {
        Some((
            place(pos),
            format!("{:?}", grid.get(pos).key().or(grid.get(pos).lock())?),
        ))
    };
    let letters = BTreeSet::from_iter(grid.size().positions().filter_map(lettered));
    for picture in [&solved, &puzzle] {
        for (drawn, wanted) in [&picture.walls, &picture.earth].into_iter().zip(&wanted) {
            assert_eq!(drawn ^ wanted, Tiles::new(), "walls of\n{shown}");
        }
        assert_eq!(picture.letters, letters, "keys of\n{shown}");
    }
    (solved, gaps)
}

#[test]
fn walls_route_and_marks_lie_on_the_tiles_of_generated_maps() {
    let (mut styles, mut letters) = (BTreeSet::new(), BTreeSet::new());
    for algorithm in Algorithm::ALL {
        for seed in 0..12_u8 {
            let odd = [seed % 2, seed / 2 % 2].map(u32::from);
            let request = request(algorithm, 40 + odd[0], 22 + odd[1], seed.into());
            let (_, map) = make(keyed(looped(request, seed % 3 * 50), seed / 3));
            let (picture, gaps) = assert_drawn_true(&map);
            assert!(
                gaps.len() == 2 || algorithm == Algorithm::Dungeon,
                "{algorithm} {seed}"
            );
            styles.insert((picture.is_thin, odd));
            letters.extend(picture.letters.into_iter().map(|(_, letter)| letter));
        }
    }
    assert_eq!(styles.len(), 8, "thin and solid, with odd and even sides");
    assert_eq!(String::from_iter(letters), "ABC");
}

#[test]
fn a_map_without_a_border_loses_no_wall_to_its_ends() {
    let (picture, _) = assert_drawn_true(&text::read("<_#a\n_+._\n# A>").unwrap());
    assert_eq!(picture.walls, [Pos::new(2, 0), Pos::new(0, 2)].into());
    assert_eq!(picture.earth, [Pos::new(1, 2)].into());
    assert_eq!(picture.arrows.len(), 2);
}
