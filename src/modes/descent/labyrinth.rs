//! Floors of drawn rooms: a small maze says which have doors between them.

use std::iter;

use super::{Feature, Ground, RoomDrawing, RoomKind};
use crate::generate::Dice;
use crate::map::{Direction, Grid, Key, Map, Pos, Size, Tile};
use crate::search::Flood;

/// The width and height of a room's inside.
const SIDE: i32 = 7;
const FIRST_VAULT_DEPTH: u32 = 3;
/// How often a room shows what is new on its floor.
const DEBUT_PERCENT: u8 = 30;

/// What a room is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Entrance,
    Exit,
    Key,
    Vault,
    Other,
}

pub(super) struct Room {
    pub role: Role,
    /// Its bare floor that can be walked to from its doors, and is not next to one.
    pub floor: Vec<Pos>,
}

/// A floor with nothing living or loose in it yet.
pub(super) struct Labyrinth {
    pub map: Map,
    pub ground: Ground,
    pub rooms: Vec<Room>,
    pub treasure: Option<Pos>,
}

impl Labyrinth {
    /// A room for each cell of `maze`. The stairs down are behind a lock.
    pub fn of_rooms(maze: &Grid, depth: u32, dice: &mut Dice) -> Self {
        let mut maze = maze.clone();
        let roles = cast_roles(&mut maze, depth, dice);
        let tiles = |side: u32| side / 2 * (SIDE as u32 + 1) + 1;
        let mut this = Self::solid(Size::new(
            tiles(maze.size().width),
            tiles(maze.size().height),
        ));
        for &(cell, role) in &roles {
            let (kind, turns) = match role {
                // Its door is drawn to the south.
                Role::Vault => (
                    RoomKind::Vault,
                    maze.ways_from(cell).member(0).opposite() as u32,
                ),
                _ => (RoomKind::Room, dice.below(4)),
            };
            let drawing = choose_drawing(kind, depth, dice);
            this.stamp(drawing, corner(cell), dice.chance(50), turns);
        }
        for &(cell, role) in &roles {
            for way in [Direction::East, Direction::South] {
                let other = roles.iter().find(|other| other.0 == cell.steps(way, 2));
                if let Some(&(_, other)) = other.filter(|_| maze.get(cell.step(way)).is_walkable())
                {
                    this.cut_door(cell, way, [role, other], dice);
                }
            }
        }
        for (cell, role) in roles {
            let inside = Size::new(SIDE as u32, SIDE as u32);
            let door_side = maze.ways_from(cell).member(0);
            let start = corner(cell)
                .offset(SIDE / 2, SIDE / 2)
                .steps(door_side, SIDE / 2);
            let mut floor = this.bare_floor(corner(cell), inside, start);
            this.mark(role, &mut floor, dice);
            this.rooms.push(Room { role, floor });
        }
        this
    }

    /// The one room of a showdown, with its stairs sealed.
    pub fn arena(dice: &mut Dice) -> Self {
        let drawing = choose_drawing(RoomKind::Arena, u32::MAX, dice);
        let inside = drawing.size();
        let mut this = Self::solid(Size::new(inside.width + 2, inside.height + 2));
        this.stamp(drawing, Pos::new(1, 1), dice.chance(50), 0);
        let floor = this.bare_floor(Pos::new(1, 1), inside, this.map.entrance);
        this.rooms.push(Room {
            role: Role::Exit,
            floor,
        });
        this.ground.put(this.map.exit, Feature::Seal);
        this
    }

    fn solid(size: Size) -> Self {
        Self {
            map: Map {
                grid: Grid::filled(size, Tile::Wall),
                entrance: Pos::default(),
                exit: Pos::default(),
            },
            ground: Ground::new(size),
            rooms: Vec::new(),
            treasure: None,
        }
    }

    fn stamp(&mut self, drawing: &RoomDrawing, corner: Pos, is_mirrored: bool, turns: u32) {
        for (within, symbol) in drawing.symbols(is_mirrored, turns) {
            let pos = corner.offset(within.x, within.y);
            let (tile, feature) = RoomDrawing::legend(symbol);
            self.set(pos, tile);
            if let Some(feature) = feature {
                self.ground.put(pos, feature);
            } else if symbol == b'$' {
                self.treasure = Some(pos);
            }
        }
    }

    fn set(&mut self, pos: Pos, tile: Tile) {
        self.map.grid.set(pos, tile);
        match tile {
            Tile::Entrance => self.map.entrance = pos,
            Tile::Exit => self.map.exit = pos,
            _ => {}
        }
    }

    fn is_plain(&self, pos: Pos) -> bool {
        self.map.grid.get(pos).is_walkable() && self.ground.at(pos).is_none_or(Feature::is_plain)
    }

    /// Makes a door in the east or south wall of the room of `cell`.
    fn cut_door(&mut self, cell: Pos, way: Direction, roles: [Role; 2], dice: &mut Dice) {
        let middle = corner(cell)
            .offset(SIDE / 2, SIDE / 2)
            .steps(way, SIDE / 2 + 1);
        let slack = if roles.contains(&Role::Vault) {
            0
        } else {
            SIDE / 2 - 1
        };
        let mut places: Vec<Pos> = (-slack..=slack)
            .map(|along| middle.steps(way.clockwise(), along))
            .filter(|pos| {
                [way, way.opposite()]
                    .iter()
                    .all(|&side| self.is_plain(pos.step(side)))
            })
            .collect();
        let tile = if roles.contains(&Role::Exit) {
            Key::A.lock()
        } else {
            Tile::Door
        };
        self.set(dice.take(&mut places).unwrap_or(middle), tile);
    }

    fn bare_floor(&self, corner: Pos, inside: Size, start: Pos) -> Vec<Pos> {
        let is_inside = |pos: Pos| inside.contains(pos.offset(-corner.x, -corner.y));
        let mut floor = reachable(self.map.grid.size(), start, |pos| {
            is_inside(pos) && self.is_plain(pos)
        });
        floor.retain(|&pos| {
            self.map.grid.get(pos) == Tile::Floor
                && self.ground.at(pos).is_none()
                && pos
                    .around()
                    .all(|near| !self.map.grid.get(near).is_doorway())
        });
        floor
    }

    /// Puts the stairs or the key on a room's floor.
    fn mark(&mut self, role: Role, floor: &mut Vec<Pos>, dice: &mut Dice) {
        let tile = match role {
            Role::Entrance => Tile::Entrance,
            Role::Exit => Tile::Exit,
            Role::Key => Key::A.tile(),
            Role::Vault | Role::Other => return,
        };
        let pos = dice.take(floor).expect("every room has bare floor");
        self.set(pos, tile);
    }
}

/// The top left of the inside of the room for a cell of the maze.
fn corner(cell: Pos) -> Pos {
    Pos::new(cell.x / 2 * (SIDE + 1) + 1, cell.y / 2 * (SIDE + 1) + 1)
}

/// The tiles that can be walked to from `start`, nearest first.
fn reachable(size: Size, start: Pos, is_open: impl Fn(Pos) -> bool) -> Vec<Pos> {
    let mut open = Grid::new(size);
    for pos in size.positions().filter(|&pos| is_open(pos)) {
        open.set(pos, Tile::Floor);
    }
    let mut flood = Flood::new(&open, start);
    iter::from_fn(|| flood.spread(&open))
        .map(|(pos, _)| pos)
        .collect()
}

fn choose_drawing(kind: RoomKind, depth: u32, dice: &mut Dice) -> &'static RoomDrawing {
    let open = || {
        RoomDrawing::all()
            .iter()
            .filter(move |it| it.kind == kind && it.debut <= depth)
    };
    let mut new: Vec<_> = open().filter(|it| it.debut == depth).collect();
    let debutant = dice.take(&mut new).filter(|_| dice.chance(DEBUT_PERCENT));
    let drawing = debutant.or_else(|| dice.take(&mut open().collect()));
    drawing.expect("each sort of room is drawn for its first floor")
}

/// Says what each cell is for, and walls up all but one of the vault's passages. The stairs down
/// are far from the stairs up and the key far from both, and neither they nor the vault cut a room off.
fn cast_roles(maze: &mut Grid, depth: u32, dice: &mut Dice) -> Vec<(Pos, Role)> {
    let is_cell = |pos: &Pos| pos.x % 2 == 1 && pos.y % 2 == 1;
    let cells: Vec<Pos> = maze.size().positions().filter(is_cell).collect();
    let entrance = cells[dice.below(cells.len() as u32) as usize];
    let reach = |without: &[Pos]| {
        let is_open = |pos| maze.get(pos).is_walkable() && !without.contains(&pos);
        let mut reached = reachable(maze.size(), entrance, is_open);
        reached.retain(is_cell);
        reached
    };
    // Nothing lies beyond the furthest cell, so it can be left out of every way.
    let exit = *reach(&[]).last().expect("the entrance is reached");
    let mut others = reach(&[exit]).split_off(1);
    let detour = |cell: &Pos| cell.distance(entrance) + cell.distance(exit);
    others.sort_by_key(detour);
    let key = others.pop();
    others.retain(|&cell| {
        depth >= FIRST_VAULT_DEPTH
            && reach(&[exit, cell]).len() + 2 == cells.len()
            && reach(&[cell]).contains(&exit)
    });
    let vault = dice.take(&mut others);
    if let Some(vault) = vault {
        let ways = maze.ways_from(vault);
        let door = ways.iter().find(|&way| vault.steps(way, 2) != exit);
        for way in ways.iter().filter(|&way| Some(way) != door) {
            maze.set(vault.step(way), Tile::Wall);
        }
    }
    let role = |cell| match cell {
        _ if cell == entrance => Role::Entrance,
        _ if cell == exit => Role::Exit,
        _ if Some(cell) == key => Role::Key,
        _ if Some(cell) == vault => Role::Vault,
        _ => Role::Other,
    };
    cells.into_iter().map(|cell| (cell, role(cell))).collect()
}
