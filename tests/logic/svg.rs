//! An SVG's geometry, read back and laid over its map.

use std::collections::BTreeSet;

use clew::{
    formats::{Format, export, text},
    generate::Algorithm,
    map::{Grid, Map, Pos, Tile},
    search::shortest_route,
};

use crate::support::*;

type Tiles = BTreeSet<Pos>;

/// What a picture shows. One unit is one tile, and whole numbers are the tiles' centres.
#[derive(Default)]
struct Picture {
    /// Left, top, width and height.
    page: Vec<f32>,
    lines: Tiles,
    black: Tiles,
    pale: Tiles,
    doors: Tiles,
    badges: BTreeSet<(Pos, String)>,
    route: Vec<Pos>,
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let (_, rest) = tag.split_once(&format!(" {name}=\""))?;
    rest.split('"').next()
}

fn numbers(text: &str) -> Vec<f32> {
    let words = text.split([' ', ',', '(', ')']);
    words.filter_map(|word| word.parse().ok()).collect()
}

fn tile_centred_on([x, y]: [f32; 2]) -> Pos {
    let error = (x - x.round()).abs().max((y - y.round()).abs());
    assert!(error < 0.02, "{x},{y} is no tile's centre");
    Pos::new(x.round() as i32, y.round() as i32)
}

/// The points of each stroke of a path.
fn strokes(path: &str) -> Vec<Vec<[f32; 2]>> {
    let (mut strokes, mut pen) = (Vec::new(), [0.0; 2]);
    let arguments = path.split(char::is_alphabetic).skip(1).map(numbers);
    for (command, arguments) in path.matches(char::is_alphabetic).zip(arguments) {
        pen = match (command, &arguments[..]) {
            ("M", &[x, y]) => [x, y],
            ("m", &[dx, dy]) => [pen[0] + dx, pen[1] + dy],
            ("h", &[dx]) => [pen[0] + dx, pen[1]],
            ("v", &[dy]) => [pen[0], pen[1] + dy],
            ("z", []) => continue,
            _ => panic!("cannot read {command} in {path}"),
        };
        if matches!(command, "M" | "m") {
            strokes.push(Vec::new());
        }
        strokes.last_mut().unwrap().push(pen);
    }
    strokes.retain(|points| points.len() > 1);
    strokes
}

/// The tiles that a line passes through, in order.
fn tiles_along(points: &[[f32; 2]]) -> Vec<Pos> {
    let mut tiles = vec![tile_centred_on(points[0])];
    for to in points.iter().copied().map(tile_centred_on) {
        let from = tiles[tiles.len() - 1];
        let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
        assert!(dx == 0 || dy == 0, "{from} to {to} is aslant");
        tiles.extend((1..=from.distance(to) as i32).map(|n| from.offset(n * dx, n * dy)));
    }
    tiles
}

/// The tiles that a rectangle covers, once it is moved by `shift`.
fn tiles_under(corners: &[[f32; 2]], shift: &[f32]) -> Vec<Pos> {
    let [[left, top], _, [right, bottom], _] = *corners else {
        panic!("{corners:?} is no rectangle");
    };
    assert_eq!([corners[1], corners[3]], [[right, top], [left, bottom]]);
    let first = tile_centred_on([left + shift[0] + 0.5, top + shift[1] + 0.5]);
    let last = tile_centred_on([right + shift[0] - 0.5, bottom + shift[1] - 0.5]);
    let row = |y| (first.x..=last.x).map(move |x| Pos::new(x, y));
    (first.y..=last.y).flat_map(row).collect()
}

fn read(svg: &str) -> Picture {
    let (mut picture, mut group, mut badge) = (Picture::default(), None, None);
    for tag in svg.split('<') {
        let text = |name| attribute(tag, name).unwrap();
        let number = |name| numbers(text(name))[0];
        match tag.split([' ', '>']).next().unwrap() {
            "svg" => picture.page = numbers(text("viewBox")),
            "g" => group = Some(tag),
            "/g" => group = None,
            "path" => {
                for points in strokes(text("d")) {
                    picture.add_stroke(&points, group);
                }
            }
            "polyline" => picture.route = tiles_along(numbers(text("points")).as_chunks().0),
            "rect" if attribute(tag, "rx").is_some() => {
                let middle = |start, length| number(start) + number(length) / 2.0;
                badge = Some([middle("x", "width"), middle("y", "height")]);
            }
            "text" => {
                let Some([x, y]) = badge.take() else { continue };
                let (at, letter) = (numbers(text("transform")), tag.split_once('>').unwrap().1);
                let is_on_badge = (at[0] - x).abs() < 0.02 && (at[1] - y).abs() < 0.5;
                assert!(is_on_badge, "{letter} is off its badge");
                let tile = tile_centred_on([x, y]);
                picture.badges.insert((tile, letter.into()));
            }
            _ => {}
        }
    }
    picture
}

impl Picture {
    fn add_stroke(&mut self, points: &[[f32; 2]], group: Option<&str>) {
        let Some(group) = group else {
            let middle = [0, 1].map(|axis| points[0][axis].midpoint(points[2][axis]));
            self.doors.insert(tile_centred_on(middle));
            return;
        };
        let shift = attribute(group, "transform").map_or(vec![0.0; 2], numbers);
        match attribute(group, "fill").unwrap() {
            "none" => {
                assert_eq!(shift, [0.0; 2]);
                self.lines.extend(tiles_along(points));
            }
            "#000" => self.black.extend(tiles_under(points, &shift)),
            _ => self.pale.extend(tiles_under(points, &shift)),
        }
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

/// Checks the picture of `map`, with its route and without, and returns the first.
fn assert_drawn_true(map: &Map) -> Picture {
    let (grid, shown) = (&map.grid, draw(&map.grid, &[]));
    let route = shortest_route(grid, map.entrance, map.exit).unwrap();
    let [solved, puzzle] = [Some(&route), None].map(|route| {
        let (_, bytes) = export(Format::Svg, map, route, None, "maze").remove(0);
        read(str::from_utf8(&bytes).unwrap())
    });
    let (is_thin, closed_up) = (!solved.lines.is_empty(), closed_up(grid));
    let place = |pos| if is_thin { closed_up(pos) } else { pos };
    let all = |tile| -> Tiles { tiles_where(grid, |it| it == tile).map(place).collect() };
    let solid: Tiles = &all(Tile::Wall) | &all(Tile::Earth);
    let walls = if is_thin {
        // A post that joins no wall has no length to draw, and is in nobody's way.
        let is_joined = |pos: &Pos| {
            let mut beside = pos.around().filter(|near| near.distance(*pos) == 1);
            beside.any(|near| solid.contains(&near))
        };
        let lines = solid.iter().copied().filter(is_joined).collect();
        [lines, Tiles::new(), Tiles::new()]
    } else {
        [Tiles::new(), all(Tile::Wall), all(Tile::Earth)]
    };
    let mut badges = BTreeSet::new();
    for (tile, letter) in [
        (Tile::Entrance, "S"),
        (Tile::Exit, "F"),
        (Tile::KeyA, "a"),
        (Tile::KeyB, "b"),
        (Tile::KeyC, "c"),
        (Tile::LockA, "A"),
        (Tile::LockB, "B"),
        (Tile::LockC, "C"),
    ] {
        badges.extend(all(tile).into_iter().map(|pos| (pos, letter.to_owned())));
    }

    for picture in [&solved, &puzzle] {
        let drawn = [&picture.lines, &picture.black, &picture.pale];
        for (drawn, walls) in drawn.into_iter().zip(&walls) {
            assert_eq!(drawn ^ walls, Tiles::new(), "walls of\n{shown}");
        }
        assert_eq!(picture.badges, badges, "badges of\n{shown}");
        assert_eq!(picture.doors, all(Tile::Door), "doors of\n{shown}");
        for Pos { x, y } in grid.size().positions().map(place) {
            let fits = |axis: usize, at: i32| {
                (0.5..=picture.page[axis + 2] - 0.5).contains(&(at as f32 - picture.page[axis]))
            };
            assert!(fits(0, x) && fits(1, y), "{x},{y} is off the page\n{shown}");
        }
    }
    let mut way: Vec<_> = route.tiles().iter().copied().map(place).collect();
    way.dedup();
    assert_eq!(solved.route, way, "route of\n{shown}");
    assert!(way.iter().all(|pos| !solid.contains(pos)), "{shown}");
    assert_eq!(puzzle.route, []);
    solved
}

#[test]
fn walls_route_and_marks_lie_on_the_tiles_of_generated_maps() {
    let (mut styles, mut letters, mut doors) = (BTreeSet::new(), BTreeSet::new(), 0);
    for algorithm in Algorithm::ALL {
        for seed in 0..12_u8 {
            let odd = [seed % 2, seed / 2 % 2].map(u32::from);
            let request = request(algorithm, 40 + odd[0], 22 + odd[1], seed.into());
            let (_, map) = make(keyed(looped(request, seed % 3 * 50), seed / 3));
            let picture = assert_drawn_true(&map);
            styles.insert((picture.lines.is_empty(), odd));
            doors += picture.doors.len();
            letters.extend(picture.badges.into_iter().map(|(_, letter)| letter));
        }
    }
    assert_eq!(styles.len(), 8, "thin and solid, with odd and even sides");
    assert_eq!(String::from_iter(letters), "ABCFSabc");
    assert!(doors > 0);
}

#[test]
fn a_map_without_a_border_is_given_none() {
    let picture = assert_drawn_true(&text::read("<_#a\n_+._\n# A>").unwrap());
    assert_eq!(picture.black, [Pos::new(2, 0), Pos::new(0, 2)].into());
    assert_eq!(picture.pale, [Pos::new(1, 2)].into());
}
