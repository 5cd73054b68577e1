//! Writing a maze as other people do. It shares no code with the readers.

use super::*;

/// A maze as rows of `#`, `.`, `S`, `E` and `*`.
pub fn plain(map: &Map, route: &[Pos]) -> String {
    let text = draw(&map.grid, route)
        .replace(' ', "#")
        .replace(['_', '+'], ".");
    text.replace('<', "S").replace('>', "E")
}

/// Each tile's symbol. `legend` is for `#`, `.`, `S`, `E` and `*`.
pub fn symbols(plain: &str, legend: [&str; 5]) -> Vec<Vec<String>> {
    let symbol = |tile| legend["#.SE*".find(tile).unwrap()].to_owned();
    plain
        .lines()
        .map(|row| row.chars().map(symbol).collect())
        .collect()
}

pub fn joined(rows: &[Vec<String>], [before, between, after]: [&str; 3]) -> String {
    rows.iter()
        .map(|row| format!("{before}{}{after}", row.join(between)))
        .collect()
}

/// The tiles of a plain maze, with floor all round it.
struct Tiles(Vec<Vec<char>>);

impl Tiles {
    fn of(plain: &str) -> Self {
        Self(plain.lines().map(|row| row.chars().collect()).collect())
    }

    fn get(&self, x: usize, y: usize) -> char {
        let tile = self.0.get(y).and_then(|row| row.get(x));
        tile.copied().filter(|&tile| tile != '.').unwrap_or(' ')
    }

    fn is_wall(&self, x: usize, y: usize) -> bool {
        self.get(x, y) == '#'
    }

    fn lines(
        &self,
        rows: impl Iterator<Item = usize>,
        text: impl Fn(usize, usize) -> String,
    ) -> String {
        let line = |y| (0..self.0[0].len()).map(|x| text(x, y)).collect::<String>() + "\n";
        rows.map(line).collect()
    }

    fn junction(&self, x: usize, y: usize) -> char {
        let sides = [
            (x, y.wrapping_sub(1)),
            (x + 1, y),
            (x, y + 1),
            (x.wrapping_sub(1), y),
        ];
        let arms = (0..4).filter(|&side| self.is_wall(sides[side].0, sides[side].1));
        " ╵╶└╷│┌├╴┘─┴┐┤┬┼"
            .chars()
            .nth(arms.map(|side| 1 << side).sum())
            .unwrap()
    }
}

/// Thin walls round cells that are `cell` columns wide. Without a `post`, it is in box characters.
pub fn thin_walls(plain: &str, post: Option<char>, cell: usize) -> String {
    let tiles = Tiles::of(plain);
    let [across, upright] = if post.is_some() {
        ["-", "|"]
    } else {
        ["─", "│"]
    };
    tiles.lines(0..tiles.0.len(), |x, y| {
        match (tiles.get(x, y), x % 2, y % 2) {
            (_, 0, 0) => post.unwrap_or(tiles.junction(x, y)).into(),
            ('#', 1, _) => across.repeat(cell),
            ('#', ..) => upright.into(),
            (tile, 1, _) => format!("{tile:^cell$}"),
            (tile, ..) => tile.into(),
        }
    })
}

/// Box characters, with no lines for the cells.
pub fn dense_boxes(plain: &str) -> String {
    let lines = thin_walls(plain, None, 1);
    lines.split_inclusive('\n').step_by(2).collect()
}

pub fn underscores(plain: &str, cell: usize) -> String {
    let tiles = Tiles::of(plain);
    tiles.lines((0..tiles.0.len()).step_by(2), |x, y| match x % 2 {
        0 if y > 0 && tiles.is_wall(x, y - 1) => "|".into(),
        0 => " ".into(),
        _ => if tiles.is_wall(x, y) { "_" } else { " " }.repeat(cell),
    })
}

pub fn half_blocks(plain: &str) -> String {
    let tiles = Tiles::of(plain);
    tiles.lines((0..tiles.0.len()).step_by(2), |x, y| {
        [[" ", "▄"], ["▀", "█"]][usize::from(tiles.is_wall(x, y))]
            [usize::from(tiles.is_wall(x, y + 1))]
        .into()
    })
}

pub fn micromouse(plain: &str) -> String {
    let tiles = Tiles::of(plain);
    let (columns, rows) = (tiles.0[0].len() / 2, tiles.0.len() / 2);
    let line = |index: usize| {
        let (column, row) = (index / rows, index % rows);
        let (x, y) = (2 * column + 1, 2 * (rows - row) - 1);
        let sides = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)];
        let [north, east, south, west] = sides.map(|(x, y)| u8::from(tiles.is_wall(x, y)));
        format!("{column} {row} {north} {east} {south} {west}\n")
    };
    (0..columns * rows).map(line).collect()
}
