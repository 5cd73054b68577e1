//! One region's tiles: a map from an ordinary generator, opened to its four neighbours.

use super::{Ground, Region, Thing};
use crate::generate::{Algorithm, Dice, MapRequest, Seed, generate};
use crate::map::{Direction, Grid, Pos, Size, Tile};

/// What a region holds. It depends on nothing but the world and the region's coordinates.
pub struct Terrain {
    /// Which kind of region it is.
    pub ground: &'static Ground,
    /// One tile wider and taller than a region: the last column and row repeat the first of the
    /// neighbours to the east and south.
    pub grid: Grid,
    /// What lies in it at first, each on a tile of its own.
    pub things: Vec<(Pos, Thing)>,
}

impl Terrain {
    pub(super) fn new(
        seed: &Seed,
        region: Region,
        ground: &'static Ground,
        openings_per_edge: i32,
    ) -> Self {
        let algorithm = ground.algorithm;
        let side = Region::SIDE as u32 + 1;
        let request = MapRequest {
            algorithm: Some(algorithm),
            size: Some(Size::new(side, side)),
            seed: Some(seed.derive(format_args!("layout {}", region.0))),
            loops: Some(ground.loops),
            ..MapRequest::default()
        };
        let map = generate(&request.resolve().expect("a region suits every generator"));

        let mut grid = map.grid;
        let floor = match algorithm {
            Algorithm::Dungeon => Tile::Floor,
            _ => Tile::Corridor,
        };
        grid.set(map.entrance, floor);
        grid.set(map.exit, floor);
        for edge in Direction::ALL {
            (0..=Region::SIDE).for_each(|along| grid.set(on_edge(edge, along), Tile::Wall));
        }
        for edge in Direction::ALL {
            for along in openings(seed, region, edge, openings_per_edge) {
                let mouth = on_edge(edge, along);
                tunnel(&mut grid, mouth, edge.opposite(), map.entrance);
            }
        }
        Self {
            ground,
            things: scatter(seed, region, &grid, ground),
            grid,
        }
    }

    /// The plain floor that is nearest to `aim`, within the region.
    pub(super) fn floor_near(&self, aim: Pos) -> Pos {
        plain_floor(&self.grid)
            .min_by_key(|pos| pos.distance(aim))
            .expect("every generated map has floor")
    }
}

fn plain_floor(grid: &Grid) -> impl Iterator<Item = Pos> {
    let size = grid.size();
    let is_plain = |pos| matches!(grid.get(pos), Tile::Floor | Tile::Corridor);
    size.positions()
        .filter(move |&pos| size.encloses(pos) && is_plain(pos))
}

/// Lays things in dead ends, and in corners once those run out, so that few are on anyone's way.
fn scatter(seed: &Seed, region: Region, grid: &Grid, ground: &Ground) -> Vec<(Pos, Thing)> {
    if ground.things.is_empty() {
        return Vec::new();
    }
    let (mut dead_ends, mut corners) = (Vec::new(), Vec::new());
    for pos in plain_floor(grid) {
        let ways = grid.ways_from(pos);
        match ways.len() {
            1 => dead_ends.push(pos),
            2 if ways.member(0) != ways.member(1).opposite() => corners.push(pos),
            _ => {}
        }
    }
    let mut dice = Dice::new(seed.derive(format_args!("things {}", region.0)).value());
    let mut nook = || {
        dice.take(&mut dead_ends)
            .or_else(|| dice.take(&mut corners))
    };
    let things = ground.things.iter();
    things
        .flat_map(|&(thing, count)| std::iter::repeat_n(thing, count.into()))
        .map_while(|thing| Some((nook()?, thing)))
        .collect()
}

fn on_edge(edge: Direction, along: i32) -> Pos {
    match edge {
        Direction::North => Pos::new(along, 0),
        Direction::East => Pos::new(Region::SIDE, along),
        Direction::South => Pos::new(along, Region::SIDE),
        Direction::West => Pos::new(0, along),
    }
}

/// How far along an edge its openings are. The regions on both sides name the edge alike, and so
/// agree without knowing anything of each other.
fn openings(
    seed: &Seed,
    region: Region,
    edge: Direction,
    count: i32,
) -> impl Iterator<Item = i32> + use<> {
    let (name, owner) = match edge {
        Direction::North => ("top", region.0),
        Direction::West => ("left", region.0),
        Direction::South => ("top", region.0.step(edge)),
        Direction::East => ("left", region.0.step(edge)),
    };
    let mut dice = Dice::new(seed.derive(format_args!("{name} {owner}")).value());
    // Odd, since that is where a lattice has its cells.
    let cells = Region::SIDE / 2 / count;
    (0..count).map(move |nth| 2 * (nth * cells + dice.within(0..=cells - 1)) + 1)
}

/// Digs from `mouth` until the passage meets floor. It goes straight in, and turns toward `floor`
/// once it is level with it, so it cannot miss.
fn tunnel(grid: &mut Grid, mouth: Pos, inward: Direction, floor: Pos) {
    let (mut here, mut heading) = (mouth, inward);
    loop {
        grid.dig(here);
        let others = [heading, heading.sides()[0], heading.sides()[1]].map(|way| here.step(way));
        for beside in others {
            // A door needs a wall on each side to hang from.
            if grid.get(beside) == Tile::Door {
                grid.set(beside, Tile::Corridor);
            }
        }
        let is_floor = |pos| grid.size().encloses(pos) && grid.get(pos).is_walkable();
        if others.into_iter().any(is_floor) {
            return;
        }
        let is_nearer = |&way: &Direction| here.step(way).distance(floor) < here.distance(floor);
        heading = std::iter::once(heading)
            .chain(heading.sides())
            .find(is_nearer)
            .expect("the floor is still ahead or to one side");
        here = here.step(heading);
    }
}
