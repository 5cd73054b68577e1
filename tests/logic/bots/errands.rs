//! What both bots do when nothing is in the way: fetch, explore, and take the stairs.

use clew::{
    map::{Direction, Pos, Tile},
    modes::descent::Boon,
    search::Scout,
};

use super::View;

/// Best first.
const TASTE: [Boon; 10] = [
    Boon::HeavyHand,
    Boon::Whetstone,
    Boon::Vigour,
    Boon::Bulwark,
    Boon::SecondWind,
    Boon::Bloodthirst,
    Boon::Provisions,
    Boon::SoftBoots,
    Boon::SlowWick,
    Boon::OwlEyes,
];

pub fn choose_boon(view: View, offer: [Boon; 3]) -> u8 {
    let is_hurt = view.hero().health() + 4 <= view.hero().max_health();
    let rank = |boon| match boon {
        Boon::Feast if is_hurt => 0,
        _ => {
            TASTE
                .iter()
                .position(|&liked| liked == boon)
                .unwrap_or(TASTE.len())
                + 1
        }
    };
    (0..3)
        .min_by_key(|&index| rank(offer[usize::from(index)]))
        .unwrap()
}

/// The walk in hand, on one floor.
pub struct Errands {
    scout: Scout,
    /// Goal first.
    path: Vec<Pos>,
    /// The number of known items when the path was planned.
    items: usize,
}

impl Errands {
    pub fn new(view: View) -> Self {
        Self {
            scout: Scout::new(view.size()),
            path: Vec::new(),
            items: 0,
        }
    }

    /// The first step toward the nearest tile that passes `is_goal`, round any monsters.
    pub fn step_to(&mut self, view: View, is_goal: impl Fn(Pos) -> bool) -> Option<Direction> {
        let is_free = |pos| is_open(view, pos) && view.monsters().all(|monster| monster.pos != pos);
        let path = self.scout.nearest(view.player(), is_free, is_goal)?;
        view.player().direction_to(*path.last()?)
    }

    /// The next step of the floor's business that keeps off `avoided`. In a hurry it leaves items.
    pub fn next_step(
        &mut self,
        view: View,
        avoided: &[Pos],
        in_a_hurry: bool,
    ) -> Option<Direction> {
        let here = view.player();
        let items: Vec<Pos> = view
            .items()
            .map(|(pos, _)| pos)
            .filter(|_| !in_a_hurry)
            .collect();
        let is_exit = |pos| view.tile(pos) == Some(Tile::Exit);
        let is_prize = |pos| {
            let key = view.tile(pos).and_then(Tile::key);
            items.contains(&pos) || key.is_some_and(|key| !view.keys().contains(key))
        };
        let is_frontier = |pos: Pos| {
            Direction::ALL
                .iter()
                .any(|&way| view.tile(pos.step(way)).is_none())
        };

        let is_on_course = self.items == items.len()
            && self
                .path
                .first()
                .is_some_and(|&goal| is_prize(goal) || is_exit(goal) || is_frontier(goal))
            && self
                .path
                .last()
                .is_some_and(|next| next.distance(here) == 1)
            && !avoided.iter().any(|pos| self.path.contains(pos));
        if !is_on_course {
            let is_clear = |pos| is_open(view, pos) && !avoided.contains(&pos);
            let is_short_of_exit = |pos| is_clear(pos) && !is_exit(pos);
            // One search tells whether the others are worth making.
            let nearest = self
                .scout
                .nearest(here, is_clear, |pos| is_prize(pos) || is_exit(pos));
            self.path = match nearest {
                Some(path) if is_exit(path[0]) => self
                    .scout
                    .nearest(here, is_short_of_exit, is_prize)
                    .or(Some(path)),
                Some(path) => Some(path),
                None => self.scout.nearest(here, is_short_of_exit, is_frontier),
            }
            .unwrap_or_default();
            self.items = items.len();
        }
        here.direction_to(self.path.pop()?)
    }
}

#[inline]
pub fn is_open(view: View, pos: Pos) -> bool {
    view.tile(pos).is_some_and(|tile| tile.admits(view.keys()))
}
