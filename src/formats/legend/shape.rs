//! What the places of a symbol say about it.

use crate::{
    formats::{
        ends::{ring, tiles_of},
        symbols::{Symbol, SymbolGrid, commonest},
    },
    map::{Grid, Pos, Size, Tile},
    search::Census,
};

/// In a trial reading, the tiles whose symbols are in question.
pub(super) const IN_QUESTION: Tile = Tile::Door;
/// In a trial reading, the tiles that may be a start or a goal.
pub(super) const MARKER: Tile = Tile::Exit;

fn last(size: Size) -> Pos {
    Pos::new(size.width as i32 - 1, size.height as i32 - 1)
}

/// The symbol that makes three quarters of the edge, if the map has an inside.
pub(super) fn border(grid: &SymbolGrid) -> Option<Symbol> {
    let size = grid.size();
    let edge = ring(Pos::default(), last(size));
    let (symbol, count) = commonest(edge.clone().map(|pos| grid.get(pos)));
    (size.width.min(size.height) >= 3 && 4 * count >= 3 * edge.count()).then_some(symbol)
}

/// Whether the open tiles are like a maze's passages: much of its inside, and joined up.
/// Obstacles in a field are not.
pub(super) fn is_like_passages(trial: &Grid) -> bool {
    let size = trial.size();
    let inside = Size::new(size.width - 2, size.height - 2);
    let open = open_tiles(trial).filter(|&pos| size.encloses(pos)).count();
    inside.width.min(inside.height) >= 3 && 5 * open >= 2 * inside.area() && is_joined_up(trial)
}

/// Whether the open tiles are in few pieces, or make up for more with loops.
pub(super) fn is_joined_up(trial: &Grid) -> bool {
    // Euler's formula gives the pieces less the loops: corners, less edges, plus faces.
    let share = |pos: Pos| {
        let is_open = |(x, y)| trial.get(pos.offset(x, y)).is_walkable();
        let [east, south, both] = [(1, 0), (0, 1), (1, 1)].map(is_open);
        1 - i32::from(east) - i32::from(south) + i32::from(east && south && both)
    };
    open_tiles(trial).map(share).sum::<i32>() <= 3
}

fn open_tiles(trial: &Grid) -> impl Iterator<Item = Pos> {
    trial
        .size()
        .positions()
        .filter(|&pos| trial.get(pos).is_walkable())
}

/// Whether the walls have a closed outline, as those of a maze inside a margin do.
pub(super) fn is_outlined(trial: &Grid) -> bool {
    let is_wall = |pos: &Pos| !trial.get(*pos).is_walkable();
    let walls = trial.size().positions().filter(is_wall);
    let (first, last) = walls.fold(
        (last(trial.size()), Pos::default()),
        |(first, last), pos| {
            (
                Pos::new(first.x.min(pos.x), first.y.min(pos.y)),
                Pos::new(last.x.max(pos.x), last.y.max(pos.y)),
            )
        },
    );
    let outline = ring(first, last);
    let gaps = outline.clone().filter(|pos| !is_wall(pos));
    // The outer passages of a small maze may be nearly closed too.
    gaps.count() <= (outline.count() / 20).min(2)
}

/// If the tiles in question form one line that does not branch, how many markers it joins.
pub(super) fn markers_on_line(trial: &Grid) -> Option<usize> {
    let mut loose_ends = 0;
    for pos in tiles_of(trial, IN_QUESTION) {
        let beside = trial.neighbours(trial.slot(pos), |tile| tile == IN_QUESTION);
        loose_ends += 2_u32.checked_sub(beside.len())?;
    }
    let is_at_an_end = |&marker: &Pos| {
        let beside = trial.neighbours(trial.slot(marker), |tile| tile == IN_QUESTION);
        beside.iter().any(|side| {
            let next = trial.slot(marker.step(side));
            trial.neighbours(next, |tile| tile == IN_QUESTION).len() < 2
        })
    };
    (loose_ends == 2).then(|| tiles_of(trial, MARKER).filter(is_at_an_end).count())
}

/// Whether the tiles in question can only be marks on the floor: they lead from one marker to
/// the other, or they are in narrow passages where walls would be out of place.
pub(super) fn lies_in_passages(mut trial: Grid) -> bool {
    let line = markers_on_line(&trial);
    let places: Vec<Pos> = tiles_of(&trial, IN_QUESTION).collect();
    if line == Some(2) && places.len() > 1 {
        return true;
    }
    let is_in_open_square = |pos: &Pos| {
        [(-1, -1), (-1, 1), (1, -1), (1, 1)]
            .into_iter()
            .any(|(x, y)| {
                let others = [pos.offset(x, 0), pos.offset(0, y), pos.offset(x, y)];
                others.iter().all(|&other| trial.get(other).is_walkable())
            })
    };
    let is_on_edge = |pos: &Pos| !trial.size().encloses(*pos);
    if places.iter().any(is_in_open_square) {
        return false;
    }
    // A post, a wall and a post in line also leave the passages narrow.
    if line.is_some() && places.len() > 3 {
        return true;
    }
    if places.iter().any(is_on_edge) {
        return false;
    }
    let loops = Census::of(&trial).loops;
    places
        .into_iter()
        .for_each(|pos| trial.set(pos, Tile::Wall));
    Census::of(&trial).loops == loops
}

/// How many markers a trial reading has, up to the two that a route can join.
pub(super) fn markers(trial: &Grid) -> usize {
    tiles_of(trial, MARKER).take(2).count()
}
