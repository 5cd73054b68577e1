//! First drafts, and small random changes to them.

use crate::map::{Direction, Key, Pos, Size};
use crate::puzzle::dice::Dice;
use crate::puzzle::layout::Layout;
use crate::puzzle::tile::{Element, Elements, Portal, Tile};

/// Whether `tile` is a thing on the board, and not the board itself.
pub(super) fn is_piece(tile: Tile) -> bool {
    !matches!(tile, Tile::Wall | Tile::Floor | Tile::Ice)
}

/// Where a new piece is likely to do good.
#[derive(Clone, Debug, Default)]
pub(super) struct Leads {
    /// The squares that the answer stops on.
    pub track: Vec<Pos>,
    /// The elements that the answer makes too little of.
    pub wanted: Vec<Element>,
}

/// Draws at random with the tiles of some elements.
#[derive(Clone, Debug)]
pub(super) struct Sketcher {
    pub dice: Dice,
    elements: Vec<Element>,
    size: Size,
    ice_percent: u32,
}

impl Sketcher {
    pub fn new(dice: Dice, elements: Elements, size: Size) -> Self {
        let ice_percent = match (elements.contains(Element::Ice), elements.len()) {
            (false, _) => 0,
            (true, 1) => 95,
            (true, 2) => 75,
            (true, _) => 50,
        };
        Self {
            dice,
            elements: elements.iter().collect(),
            size,
            ice_percent,
        }
    }

    /// Scattered walls, a start and an exit. It may have no way out.
    pub fn draft(&mut self) -> Layout {
        let (shore, ice_percent) = (self.dice.below(4), self.ice_percent as i32);
        let Size { width, height } = self.size;
        let mut layout = Layout::from_fn(self.size, |Pos { x, y }| {
            // Ice begins as one sheet from one side, since specks of it are hard to read.
            let (across, down) = (x * 100 / width as i32, y * 100 / height as i32);
            let inland = [across, down, 99 - across, 99 - down][shore as usize];
            match self.dice.chance(22) {
                true => Tile::Wall,
                false if inland < ice_percent => Tile::Ice,
                false => Tile::Floor,
            }
        });
        for tile in [Tile::Start, Tile::Exit] {
            self.scatter(&mut layout, tile, &[]);
        }
        layout
    }

    /// `layout` with a change or a few. It may no longer be a level.
    pub fn vary(&mut self, layout: &Layout, leads: &Leads) -> Layout {
        let mut varied = layout.clone();
        while varied == *layout || self.dice.chance(35) {
            match self.dice.below(20) {
                0..8 => self.change_board(&mut varied),
                8..12 => self.add_piece(&mut varied, leads),
                12..18 => self.move_piece(&mut varied),
                _ => self.remove_piece(&mut varied),
            }
        }
        varied
    }

    fn anywhere(&mut self) -> Pos {
        let (x, y) = (self.size.width, self.size.height);
        Pos::new(self.dice.below(x) as i32, self.dice.below(y) as i32)
    }

    /// Floor or ice for `pos`, most often like a neighbour.
    fn ground(&mut self, layout: &Layout, pos: Pos) -> Tile {
        match layout.get(pos.step(self.dice.pick(&Direction::ALL))) {
            like @ (Tile::Floor | Tile::Ice) if self.dice.chance(70) => like,
            _ if self.dice.chance(self.ice_percent) => Tile::Ice,
            _ => Tile::Floor,
        }
    }

    fn change_board(&mut self, layout: &mut Layout) {
        let pos = self.anywhere();
        let (old, ground) = (layout.get(pos), self.ground(layout, pos));
        if !is_piece(old) {
            layout.set(pos, if old == ground { Tile::Wall } else { ground });
        }
    }

    /// Puts `tile` on some square that has no piece, as often as not on `track`.
    fn scatter(&mut self, layout: &mut Layout, tile: Tile, track: &[Pos]) {
        for _ in 0..self.size.area() {
            let pos = match !track.is_empty() && self.dice.chance(60) {
                true => self.dice.pick(track),
                false => self.anywhere(),
            };
            if !is_piece(layout.get(pos)) {
                return layout.set(pos, tile);
            }
        }
    }

    fn add_piece(&mut self, layout: &mut Layout, leads: &Leads) {
        if self.elements.is_empty() {
            return;
        }
        let has = |tile| layout.tiles().contains(&tile);
        let choices = match !leads.wanted.is_empty() && self.dice.chance(75) {
            true => &leads.wanted,
            false => &self.elements,
        };
        let (first, second) = match self.dice.pick(choices) {
            Element::Ice => (Tile::Ice, None),
            Element::Arrows => (Tile::Arrow(self.dice.pick(&Direction::ALL)), None),
            Element::Portals => {
                let mut pairs = Portal::ALL.into_iter().map(Tile::Portal);
                let Some(portal) = pairs.find(|&portal| !has(portal)) else {
                    return;
                };
                (portal, Some(portal))
            }
            Element::Gates => {
                let gate = self.dice.pick(&[Tile::ShutGate, Tile::OpenGate]);
                let switch = !has(Tile::Switch) || self.dice.chance(30);
                (gate, switch.then_some(Tile::Switch))
            }
            Element::Cracks => (Tile::Crack, None),
            Element::Boulders => match self.dice.below(3) {
                0 => (Tile::Pit, None),
                more => (Tile::Boulder, (more == 1).then_some(Tile::Pit)),
            },
            Element::Keys => {
                let key = self.dice.pick(&Key::ALL);
                let lying = Tile::Key(key);
                (Tile::Lock(key), (!has(lying)).then_some(lying))
            }
            Element::Minotaur if has(Tile::Minotaur) => return,
            Element::Minotaur => (Tile::Minotaur, None),
        };
        self.scatter(layout, first, &leads.track);
        if let Some(second) = second {
            self.scatter(layout, second, &leads.track);
        }
    }

    fn some_piece(&mut self, layout: &Layout) -> (Pos, Tile) {
        let pieces: Vec<_> = layout.iter().filter(|&(_, tile)| is_piece(tile)).collect();
        self.dice.pick(&pieces)
    }

    fn move_piece(&mut self, layout: &mut Layout) {
        let (from, piece) = self.some_piece(layout);
        let to = match self.dice.chance(50) {
            true => from.step(self.dice.pick(&Direction::ALL)),
            false => self.anywhere(),
        };
        if self.size.contains(to) {
            let left = match layout.get(to) {
                other if is_piece(other) => other,
                _ => self.ground(layout, from),
            };
            layout.set(from, left);
            layout.set(to, piece);
        }
    }

    fn remove_piece(&mut self, layout: &mut Layout) {
        let (pos, piece) = self.some_piece(layout);
        if !matches!(piece, Tile::Start | Tile::Exit) {
            let ground = self.ground(layout, pos);
            *layout = without_piece(layout, pos, self.dice.pick(&[ground, ground, Tile::Wall]));
        }
    }
}

/// `layout` with `plain` in place of the piece at `pos`, and of its twin if it is a portal.
pub(super) fn without_piece(layout: &Layout, pos: Pos, plain: Tile) -> Layout {
    let piece = layout.get(pos);
    let is_paired = matches!(piece, Tile::Portal(_));
    Layout::from_fn(layout.size(), |at| match layout.get(at) {
        tile if at == pos || is_paired && tile == piece => plain,
        tile => tile,
    })
}
