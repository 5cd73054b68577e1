//! The rules again, as plainly as can be, on a grid of characters that each move rewrites.
//! It shares no code with the library.

use pathfinding::prelude::bfs;

type Place = (i32, i32);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct World {
    /// An open lock and the place of a taken key are `_`: the hero's floor, but not a boulder's.
    grid: Vec<Vec<u8>>,
    pub hero: Place,
    pub minotaur: Option<Place>,
    /// In reading order.
    pub boulders: Vec<Place>,
}

impl World {
    pub fn new(rows: &str) -> Self {
        let mut world = Self {
            grid: rows.split('/').map(|row| row.into()).collect(),
            hero: (0, 0),
            minotaur: None,
            boulders: Vec::new(),
        };
        for (y, row) in (0..).zip(&mut world.grid) {
            for (x, tile) in (0..).zip(row) {
                match *tile {
                    b'<' => world.hero = (x, y),
                    b'M' => world.minotaur = Some((x, y)),
                    b'o' => world.boulders.push((x, y)),
                    _ => continue,
                }
                *tile = b'.';
            }
        }
        world
    }

    fn at(&self, (x, y): Place) -> u8 {
        let row = self.grid.get(y as usize);
        *row.and_then(|row| row.get(x as usize)).unwrap_or(&b'#')
    }

    fn put(&mut self, (x, y): Place, tile: u8) {
        self.grid[y as usize][x as usize] = tile;
    }

    pub fn is_solid(&self, place: Place) -> bool {
        b"#[OABC".contains(&self.at(place))
    }

    fn takes_boulder(&self, place: Place) -> bool {
        b".~O".contains(&self.at(place))
            && !self.boulders.contains(&place)
            && self.minotaur != Some(place)
    }

    fn is_won(&self) -> bool {
        self.at(self.hero) == b'>'
    }

    pub fn after(&self, step: char) -> Option<Self> {
        if self.is_won() || self.minotaur == Some(self.hero) {
            return None;
        }
        let mut next = self.clone();
        match step {
            'N' => next.go((0, -1), b's')?,
            'E' => next.go((1, 0), b'w')?,
            'S' => next.go((0, 1), b'n')?,
            'W' => next.go((-1, 0), b'e')?,
            _ => {}
        }
        if !next.is_won() {
            next.chase();
            next.chase();
        }
        Some(next)
    }

    fn go(&mut self, (dx, dy): Place, against: u8) -> Option<()> {
        let ahead = |(x, y): Place| (x + dx, y + dy);
        let bars = |world: &Self, place| {
            world.is_solid(place) || world.at(place) == against || world.minotaur == Some(place)
        };
        let from = self.hero;
        if self.at(from) == against || bars(self, ahead(from)) {
            return None;
        }
        self.hero = ahead(from);
        if self.at(from) == b'x' {
            self.put(from, b'O');
        }
        if let Some(pushed) = self.boulders.iter().position(|&at| at == self.hero) {
            let mut to = ahead(self.boulders.remove(pushed));
            if !self.takes_boulder(to) {
                return None;
            }
            while self.at(to) == b'~' && self.takes_boulder(ahead(to)) {
                to = ahead(to);
            }
            match self.at(to) {
                b'O' => self.put(to, b'.'),
                _ => self.boulders.push(to),
            }
            self.boulders.sort_by_key(|&(x, y)| (y, x));
            return Some(());
        }
        while self.at(self.hero) == b'~'
            && !bars(self, ahead(self.hero))
            && !self.boulders.contains(&ahead(self.hero))
        {
            self.hero = ahead(self.hero);
        }
        self.set_off();
        Some(())
    }

    fn set_off(&mut self) {
        let (here, under) = (self.hero, self.at(self.hero));
        for (y, row) in (0..).zip(&mut self.grid) {
            for (x, tile) in (0..).zip(row) {
                match (under, *tile) {
                    (b'1'..=b'3', twin) if twin == under && (x, y) != here => self.hero = (x, y),
                    (b'!', b'[') => *tile = b']',
                    (b'!', b']') => *tile = b'[',
                    (b'a'..=b'c', other) if other.eq_ignore_ascii_case(&under) => *tile = b'_',
                    _ => {}
                }
            }
        }
    }

    fn chase(&mut self) {
        let Some((x, y)) = self.minotaur else { return };
        let along_row = (x + (self.hero.0 - x).signum(), y);
        let along_column = (x, y + (self.hero.1 - y).signum());
        let can = |to: &Place| *to != (x, y) && !self.is_solid(*to) && !self.boulders.contains(to);
        self.minotaur = [along_row, along_column]
            .into_iter()
            .find(can)
            .or(self.minotaur);
    }

    /// The fewest moves to the exit, by breadth-first search.
    pub fn par(&self) -> Option<u32> {
        let successors = |world: &Self| {
            let next = "NESW.".chars().filter_map(|step| world.after(step));
            next.collect::<Vec<_>>()
        };
        bfs(self, successors, Self::is_won).map(|route| route.len() as u32 - 1)
    }
}
