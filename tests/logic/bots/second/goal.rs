//! Where a bot wants to go, and how far each tile is from there.

use clew::{
    map::{Direction, Pos},
    modes::descent::{Feature, Item, MonsterKind, Run, Trick},
};

use super::steps::Steps;
use super::style::{Greed, Style};

/// The turns that it keeps in the dark after it last saw a monster with reach.
const TURNS_IN_HIDING: u32 = 14;
/// The turns that a doorkeeper waits in a doorway for monsters that do not come.
const PATIENCE: u32 = 12;
/// A goal that is not reached in this many turns is given up, unless it is the way out.
const MOST_TURNS_A_GOAL: u32 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Purpose {
    #[default]
    Explore,
    Fetch,
    Fight,
    Leave,
}

#[derive(Default)]
pub struct Compass {
    goal: Option<Pos>,
    purpose: Purpose,
    /// Whether it would have the shutter closed.
    pub wants_dark: bool,
    turns_to_hide: u32,
    steps: Option<Steps>,
    turns_on_goal: u32,
    given_up: Vec<Pos>,
    turns_in_doorway: u32,
    /// Where it last saw each monster that it means to kill.
    prey: Vec<Pos>,
}

impl Compass {
    pub fn steps_from(&self, pos: Pos) -> i32 {
        self.steps.as_ref().map_or(0, |it| it.at(pos).unwrap_or(99))
    }

    /// Chooses the goal afresh, and returns whether it changed.
    pub fn update(&mut self, known: &Run, style: &Style) -> bool {
        let from_here = Steps::from(known, known.level().player());
        let choice = (self.doorway(known, style, &from_here))
            .or_else(|| lure(known, &from_here))
            .map(|pos| (pos, Purpose::Fight))
            .or_else(|| self.errand(known, style, &from_here))
            .or_else(|| Some((switch(known, &from_here)?, Purpose::Fight)));
        let goal = choice.map(|it| it.0);
        let has_changed = goal != self.goal;
        self.purpose = choice.map_or(Purpose::Fight, |it| it.1);
        self.turns_on_goal = if has_changed {
            0
        } else {
            self.turns_on_goal + 1
        };
        if self.turns_on_goal > MOST_TURNS_A_GOAL && self.purpose != Purpose::Leave {
            self.given_up.extend(goal);
        } else if goal.is_none() {
            self.given_up.clear();
        }
        self.goal = goal;
        self.steps = goal.map(|goal| Steps::to(known, goal));
        self.mind_the_light(known);
        has_changed
    }

    /// It hides from monsters with reach, once there is no countdown for darkness to hasten.
    fn mind_the_light(&mut self, known: &Run) {
        use MonsterKind::{Boar, Guard, Slinger};
        let sees_one = known
            .known_monsters()
            .any(|it| matches!(it.kind, Slinger | Boar | Guard));
        self.turns_to_hide = if sees_one {
            TURNS_IN_HIDING
        } else {
            self.turns_to_hide.saturating_sub(1)
        };
        self.wants_dark = known.countdown().is_none() && self.turns_to_hide > 0;
    }

    /// The doorway to fight in, while monsters are coming.
    fn doorway(&mut self, known: &Run, style: &Style, from_here: &Steps) -> Option<Pos> {
        let here = known.level().player();
        let is_hunted = (known.visible_monsters())
            .any(|it| !it.state.is_unaware() && it.kind != MonsterKind::Minotaur);
        let is_chased = known.minotaur().is_some_and(|it| it.pos.distance(here) < 6);
        self.turns_in_doorway = if is_hunted {
            self.turns_in_doorway + 1
        } else {
            self.turns_in_doorway.saturating_sub(1)
        };
        if !style.holds_doors || !is_hunted || is_chased || self.turns_in_doorway > PATIENCE {
            return None;
        }
        let grid = known.level().grid();
        let doors = grid
            .size()
            .positions()
            .filter(|&pos| grid.get(pos).is_doorway());
        let near = doors.filter_map(|pos| Some((from_here.at(pos).filter(|&it| it <= 4)?, pos)));
        near.min().map(|it| it.1)
    }

    /// The errand whose worth, in steps, most exceeds its distance.
    fn errand(&mut self, known: &Run, style: &Style, from_here: &Steps) -> Option<(Pos, Purpose)> {
        let (level, here) = (known.level(), known.level().player());
        let target = target(known);
        let is_thorough = style.greed == Greed::All;
        let mut errands = Vec::new();
        for pos in level.grid().size().positions() {
            let Some(steps) = from_here.at(pos).filter(|_| pos != here) else {
                continue;
            };
            let is_edge = Direction::ALL
                .iter()
                .any(|&way| !level.is_known(pos.step(way)));
            let is_door = level.grid().get(pos).is_doorway();
            let (worth, purpose) = match pos {
                _ if pos == target && is_thorough && pos == level.map().exit => {
                    (-1000, Purpose::Leave)
                }
                _ if pos == target => (0, Purpose::Leave),
                _ if !is_edge => continue,
                _ if is_thorough => (0, Purpose::Explore),
                // An unopened door leads somewhere, and a dark corner may not.
                _ => (
                    4 * i32::from(is_door) - 10 - 2 * pos.distance(target) as i32,
                    Purpose::Explore,
                ),
            };
            errands.push((worth - steps, pos, purpose));
        }
        let way_on = errands.iter().map(|it| it.0).max().unwrap_or(0);
        for &(pos, item) in known.items() {
            let (Some(steps), worth) = (from_here.at(pos), worth_of(known, style, item)) else {
                continue;
            };
            if pos != here && steps <= worth {
                errands.push((way_on + 1 + worth - steps, pos, Purpose::Fetch));
            }
        }
        if style.greed == Greed::All {
            self.prey.retain(|&pos| pos.distance(here) > 1);
            let mortals = known
                .known_monsters()
                .filter(|it| it.kind != MonsterKind::Minotaur && !it.is_of_pack());
            let mortals: Vec<Pos> = mortals.map(|it| it.pos).collect();
            if !mortals.is_empty() {
                self.prey = mortals;
            }
            errands.extend(
                self.prey.iter().filter_map(|&pos| {
                    Some((way_on + 50 - from_here.at(pos)?, pos, Purpose::Fight))
                }),
            );
        }
        errands.retain(|it| !self.given_up.contains(&it.1));
        // It keeps to its goal unless another is clearly better.
        let best = errands
            .into_iter()
            .max_by_key(|it| it.0 + 3 * i32::from(Some(it.1) == self.goal));
        best.map(|it| (it.1, it.2))
    }
}

/// The key, or else the stairs. Both are shown from the start.
fn target(known: &Run) -> Pos {
    let level = known.level();
    let mut keys = level.grid().keys().map(|it| it.0);
    keys.find(|&pos| level.key_at(pos).is_some())
        .unwrap_or(level.map().exit)
}

/// The nearest switch, for a bot that gates have shut in.
fn switch(known: &Run, from_here: &Steps) -> Option<Pos> {
    let switches = known.known_features().filter(|it| it.1 == Feature::Switch);
    let reached =
        switches.filter_map(|(pos, _)| Some((from_here.at(pos).filter(|&it| it > 0)?, pos)));
    reached.min().map(|it| it.1)
}

/// How many steps it would go for `item`.
fn worth_of(known: &Run, style: &Style, item: Item) -> i32 {
    let hero = known.hero();
    let worth = match item {
        Item::Potion if hero.health() == hero.max_health() => return -1,
        Item::Potion => 5 * i32::from(hero.max_health() - hero.health()),
        Item::Gold(coins) => 4 + coins as i32 / 4,
        Item::Oil => (300 - hero.oil() as i32) / 16,
        _ => 6,
    };
    let is_pressed = known.countdown().is_none();
    match style.greed {
        Greed::None => 2,
        Greed::Weighed if is_pressed => worth / 2,
        Greed::Weighed => worth,
        Greed::InView => 14,
        Greed::All => 100,
    }
}

/// In a showdown, the nearest tile that has a new trick behind it, as the Minotaur sees it.
fn lure(known: &Run, from_here: &Steps) -> Option<Pos> {
    let level = known.level();
    known.feature_at(level.map().exit)?;
    let bull = known.minotaur().map_or(level.map().entrance, |it| it.pos);
    let is_new =
        |feature| Trick::of(feature).is_some_and(|it| !known.tricks_played().contains(&it));
    (known
        .known_features()
        .filter(|&(_, feature)| is_new(feature)))
    .filter_map(|(pos, feature)| {
        let toward = pos.direction_toward(bull);
        let stand = pos.step(if feature == Feature::TripLine {
            toward.opposite()
        } else {
            toward
        });
        Some((from_here.at(stand).filter(|_| stand != bull)?, stand))
    })
    .min()
    .map(|it| it.1)
}
