//! What is round the player, put into words for one who cannot see the map. It tells only what the map shows.

use super::Level;
use crate::map::{Direction, Key, Pos, Tile};
use crate::msg;
use crate::shape::keys_for;
use crate::text::Message;

/// How many tiles away keys and locks are looked for, so that a huge map costs no more than a small one.
const REACH: i32 = 20;
/// A longer list is forgotten before it ends.
const MOST_TOLD: usize = 10;

/// The ways on from where the player stands, and what lies about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Surroundings {
    /// Where the player stands.
    pub here: Pos,
    /// Every way that is not plain wall, clockwise from up.
    pub ways: Vec<Way>,
    /// The nearest first.
    pub landmarks: Vec<Landmark>,
    /// The whole map from the top, if it is one that must be studied.
    pub rows: Vec<Message>,
}

/// One way on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Way {
    /// The key that takes it.
    pub key: Direction,
    /// Whether it can be taken now.
    pub is_open: bool,
    /// What is there, or what would happen. It is empty for plain ground.
    pub about: Message,
}

/// Something worth knowing the place of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landmark {
    /// Its tile.
    pub pos: Pos,
    /// What it is called.
    pub name: Message,
    /// How much it matters.
    pub kind: LandmarkKind,
}

/// What a landmark is to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandmarkKind {
    /// It ends the level.
    Goal,
    /// It can do harm.
    Threat,
    /// Anything else, which is told only when the player asks.
    Other,
}

impl Landmark {
    /// A thing called `name` on `pos`.
    pub const fn new(kind: LandmarkKind, pos: Pos, name: Message) -> Self {
        Self { pos, name, kind }
    }

    /// The exit, and the keys and locks nearby, as far as the player knows of them.
    pub fn on(level: &Level) -> Vec<Self> {
        let (here, exit) = (level.player(), level.map().exit);
        let nearby = (-REACH..=REACH)
            .flat_map(|dy| (-REACH..=REACH).map(move |dx| here.offset(dx, dy)))
            .filter(|&pos| level.grid().size().contains(pos));
        let keys_and_locks = nearby.filter_map(|pos| {
            let lock = level.grid().get(pos).lock();
            let lock = lock.filter(|_| level.is_closed(pos)).map(lock_name);
            let name = level.key_at(pos).map(key_name).or(lock)?;
            Some(Self::new(LandmarkKind::Other, pos, name))
        });
        keys_and_locks
            .chain([Self::new(LandmarkKind::Goal, exit, msg!("told-exit"))])
            .filter(|landmark| level.is_known(landmark.pos))
            .collect()
    }
}

impl Surroundings {
    /// Those of a level on which a step leads to the next tile.
    pub fn new(level: &Level, mut landmarks: Vec<Landmark>) -> Self {
        let here = level.player();
        landmarks.retain(|landmark| landmark.pos != here);
        landmarks.sort_by_key(|landmark| here.distance(landmark.pos));
        let way = |(key, to): (Direction, Pos)| {
            let tile = level.grid().get(to);
            let about = match landmarks.iter().find(|landmark| landmark.pos == to) {
                Some(landmark) => landmark.name.clone(),
                None if level.trail().has_visited(to) => msg!("told-walked"),
                None if tile == Tile::Door => msg!("told-door"),
                None if tile.is_terrain() => msg!("told-cost", cost = tile.cost()),
                None => Message::default(),
            };
            Way {
                key,
                is_open: tile.admits(level.keys()),
                about,
            }
        };
        Self {
            here,
            ways: keyed_ways(level).into_iter().map(way).collect(),
            landmarks,
            rows: Vec::new(),
        }
    }

    /// The nearest thing that ends the level, if the player knows of one.
    pub fn goal(&self) -> Option<&Landmark> {
        self.landmarks
            .iter()
            .find(|it| it.kind == LandmarkKind::Goal)
    }

    /// The ways, the goals and the threats: what is told after each move.
    pub fn in_brief(&self) -> Message {
        self.told(|landmark| landmark.kind != LandmarkKind::Other)
    }

    /// The same with the nearest of everything else.
    pub fn in_full(&self) -> Message {
        let nearest = &self.landmarks[..self.landmarks.len().min(MOST_TOLD)];
        self.told(|landmark| landmark.kind != LandmarkKind::Other || nearest.contains(landmark))
    }

    fn told(&self, matters: impl Fn(&Landmark) -> bool) -> Message {
        let [open, barred] = [true, false].map(|is_open| {
            let ways = self.ways.iter().filter(|way| way.is_open == is_open);
            Message::joined(&msg!("list"), ways.map(Way::name))
        });
        let ways = [
            Some(match open.is_empty() {
                true => msg!("told-no-way"),
                false => msg!("told-open", ways = open),
            }),
            (!barred.is_empty()).then(|| msg!("told-barred", ways = barred)),
        ];
        let landmarks = self.landmarks.iter().filter(|it| matters(it)).map(|it| {
            msg!(
                "told-landmark",
                name = &it.name,
                offset = offset(self.here, it.pos)
            )
        });
        Message::joined(
            &msg!("sentences"),
            ways.into_iter().flatten().chain(landmarks),
        )
    }
}

impl Way {
    fn name(&self) -> Message {
        match self.about.is_empty() {
            true => way_name(self.key),
            false => msg!(
                "told-way-about",
                way = way_name(self.key),
                about = &self.about
            ),
        }
    }
}

/// Each tile that is a step from the player, locked or not, after the key that leads there.
pub fn keyed_ways(level: &Level) -> Vec<(Direction, Pos)> {
    let ways = level.ways(level.player());
    let mut keyed: Vec<_> = keys_for(&level.headings(&ways))
        .into_iter()
        .zip(ways)
        .collect();
    keyed.sort();
    keyed
}

/// Such as "up".
pub fn way_name(way: Direction) -> Message {
    Message::of("way", ["up", "right", "down", "left"][way as usize])
}

/// Such as "key A".
pub fn key_name(key: Key) -> Message {
    msg!("told-key", letter = format!("{key:?}"))
}

/// Such as "lock A".
pub fn lock_name(key: Key) -> Message {
    msg!("told-lock", letter = format!("{key:?}"))
}

/// Such as "3 right, 2 up".
fn offset(from: Pos, to: Pos) -> Message {
    let legs = [Pos::new(to.x, from.y), Pos::new(from.x, to.y)]
        .into_iter()
        .filter(|&corner| corner != from)
        .map(|corner| {
            let way = way_name(from.direction_toward(corner));
            msg!("told-tiles", tiles = from.distance(corner), way)
        });
    Message::joined(&msg!("list"), legs)
}
