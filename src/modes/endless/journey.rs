//! One game of Endless: what each action does.

use std::collections::BTreeMap;

use super::explored::Explored;
use super::finds::Finds;
use super::leg::Leg;
use super::window::{Layout, Window};
use super::{Edition, EndlessEvent, Ground, Land, Lantern, Thing, World, WorldPos, beacons};
use crate::generate::Seed;
use crate::map::{Direction, Pos, Tile};
use crate::rules::{Action, Event, Level, Sight};

/// A walk from beacon to beacon, for as long as the lantern burns.
#[derive(Clone, Hash)]
pub struct Journey {
    pub(super) world: World,
    pub(super) window: Window,
    /// The window's tiles. The beacons that burn are exits, and those behind are entrances.
    level: Level,
    grounds: Vec<&'static Ground>,
    pub(super) leg: Leg,
    /// The beacon set out from, and each one reached.
    behind: Vec<WorldPos>,
    explored: Explored,
    pub(super) finds: Finds,
    /// The step on which each land was first stood in.
    pub(super) lands_entered: BTreeMap<Land, u32>,
    lantern: Lantern,
    score: u32,
    steps: u32,
    bumps: u32,
    /// What `steps` was at the last beacon.
    leg_start: u32,
}

impl Journey {
    /// Starts at the first beacon of the world that `seed` decides.
    pub fn new(seed: Seed, edition: &'static Edition) -> Self {
        let world = World { seed, edition };
        let start = beacons::first(&world);
        let sites = beacons::sites(&world, 1, start);
        let window = Window::holding(start, &sites.concat());
        let layout = window.lay_out(&world, None);
        let leg = Leg::new(start, &sites, window, &layout.grid);
        let first_land = world.ground(start.split().0).land;
        let mut journey = Self {
            level: leg.level(window, layout.grid.clone(), &[start], start),
            world,
            window,
            grounds: Vec::new(),
            leg,
            behind: vec![start],
            explored: Explored::default(),
            finds: Finds::default(),
            lands_entered: first_land.map(|land| (land, 0)).into_iter().collect(),
            lantern: Lantern::empty(edition.capacity),
            score: 0,
            steps: 0,
            bumps: 0,
            leg_start: 0,
        };
        journey.refill();
        journey.stand_in(window, layout);
        journey
    }

    /// Carries out `action` and adds what came of it to `events`.
    pub fn apply(&mut self, action: Action, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        match action {
            Action::Step(heading) if self.level.can_step(heading) => self.step(heading, events),
            Action::Step(_) => self.bump(action, events),
            Action::CallThread => self.call_thread(events),
            _ => self.level.apply(action, events),
        }
        if self.is_over() {
            events.push(EndlessEvent::LanternDied.into());
        }
    }

    fn step(&mut self, heading: Direction, events: &mut Vec<Event>) {
        let left = self.ground();
        let entered = self.ground_at(self.level.player().step(heading));
        self.steps += 1;
        self.lantern.burn(entered.burn);
        self.level.set_light(self.lantern.radius(entered.light));
        self.level.apply(Action::Step(heading), events);
        events.pop_if(|event| *event == Event::Finished);

        if let Some(land) = entered.land.filter(|_| entered.land != left.land) {
            let event = EndlessEvent::LandEntered {
                land,
                is_first: *self.lands_entered.entry(land).or_insert(self.steps) == self.steps,
                burns_more: entered.burn > left.burn,
            };
            events.push(event.into());
        }
        let here = self.position();
        if let Some(thing) = self.finds.at(here).filter(|&it| self.amount_of(it) > 0) {
            self.pick_up(thing, events);
        }
        if let Some(&(_, par)) = self.leg.lit.iter().find(|&&(tile, _)| tile == here) {
            self.reach_beacon(par, events);
        } else if !self.is_over() && !self.window.has_room_at(self.level.player()) {
            self.follow_player(events);
        }
    }

    fn bump(&mut self, step: Action, events: &mut Vec<Event>) {
        self.level.apply(step, events);
        if let Some(free) = self.edition().free_bumps {
            self.bumps += 1;
            self.lantern.burn(u32::from(self.bumps > free));
        }
    }

    fn call_thread(&mut self, events: &mut Vec<Event>) {
        self.level.apply(Action::CallThread, events);
        let nearest = self.leg.nearest_on_foot(self.window, &self.level);
        if std::mem::replace(&mut self.leg.goal, nearest) != nearest {
            // A level's exit is fixed, so it takes a new one.
            let layout = self.lay_out(self.window);
            self.shift_to(self.window, layout, events);
        }
    }

    fn pick_up(&mut self, thing: Thing, events: &mut Vec<Event>) {
        let (at, mut amount) = (self.level.player(), self.amount_of(thing));
        self.finds.take(self.position());
        match thing {
            Thing::Oil => {
                amount = self.lantern.pour(amount);
                self.shine();
            }
            Thing::Gold => self.score += amount,
            Thing::Map => self.reveal(amount as i32),
        }
        events.push(EndlessEvent::ThingTaken { thing, at, amount }.into());
    }

    fn reveal(&mut self, reach: i32) {
        let here = self.level.player();
        for (dx, dy) in (-reach..=reach).flat_map(|dx| (-reach..=reach).map(move |dy| (dx, dy))) {
            if dx * dx + dy * dy <= reach * (reach + 1) {
                self.level.recall_sight(here.offset(dx, dy));
            }
        }
    }

    fn reach_beacon(&mut self, par: u32, events: &mut Vec<Event>) {
        let (here, steps) = (self.position(), self.leg_steps());
        let worth = self.worth_of(here);
        self.score += worth;
        self.leg_start = self.steps;
        self.behind.push(here);

        let sites = beacons::sites(&self.world, self.behind.len() as u32, here);
        let window = Window::holding(here, &sites.concat());
        let mut layout = self.lay_out(window);
        // The beacons that were passed over leave the floor as it was.
        for tile in self.leg.beacons().into_iter().filter(|&tile| tile != here) {
            layout.grid.set(window.local(tile), self.bare_tile(tile));
        }
        self.leg = Leg::new(here, &sites, window, &layout.grid);
        let oil = self.refill();
        self.shift_to(window, layout, events);
        let event = EndlessEvent::BeaconReached {
            steps,
            par,
            oil,
            worth,
        };
        events.push(event.into());
    }

    fn bare_tile(&self, tile: WorldPos) -> Tile {
        let (region, within) = tile.split();
        self.world.terrain(region).grid.get(within)
    }

    fn refill(&mut self) -> u32 {
        let (refill, (_, par)) = (self.edition().refill, self.leg.lit[self.leg.goal]);
        self.lantern.refill(refill, self.beacons_reached(), par)
    }

    fn follow_player(&mut self, events: &mut Vec<Event>) {
        let window = Window::holding(self.position(), &self.leg.beacons());
        self.shift_to(window, self.lay_out(window), events);
    }

    fn lay_out(&self, window: Window) -> Layout {
        window.lay_out(&self.world, Some((self.window, self.level.grid())))
    }

    /// Swaps the level for one on `window`, and keeps all that the player knows.
    fn shift_to(&mut self, window: Window, layout: Layout, events: &mut Vec<Event>) {
        let (was_at, was_assisted) = (self.level.player(), self.level.is_assisted());
        self.explored.record(self.window, &self.level);
        self.stand_in(window, layout);
        if was_assisted {
            self.level.apply(Action::CallThread, events);
        }
        events.push(Event::Shifted {
            dx: self.level.player().x - was_at.x,
            dy: self.level.player().y - was_at.y,
        });
    }

    fn stand_in(&mut self, window: Window, layout: Layout) {
        let (here, size) = (self.position(), layout.grid.size());
        (self.window, self.grounds) = (window, layout.grounds);
        self.finds.move_to(window, layout.things);
        for tile in self.leg.beacons().into_iter().chain([self.leg.start]) {
            self.finds.clear(tile);
        }
        let sight = Sight::over_walls(size, self.ground_at(window.local(here)).light);
        let level = self.leg.level(window, layout.grid, &self.behind, here);
        self.level = level.with_sight(sight);
        self.explored.recall(window, &mut self.level);
        // No footprint marks a doorway that the player has yet to leave.
        self.level.open(self.level.player(), &mut Vec::new());
        self.shine();
    }

    fn shine(&mut self) {
        let radius = self.lantern.radius(self.ground().light);
        self.level.set_light(radius);
        self.level.look();
    }

    /// What the beacon that burns on `tile` would add to the score.
    pub(super) fn worth_of(&self, tile: WorldPos) -> u32 {
        let distance = self.leg.start.0.distance(tile.0);
        self.edition().scoring.beacon(distance)
    }

    /// What the next `thing` to be picked up holds.
    pub fn amount_of(&self, thing: Thing) -> u32 {
        let edition = self.edition();
        match thing {
            Thing::Oil => edition.flasks.after(self.finds.taken(thing)),
            Thing::Gold => edition.scoring.gold(),
            Thing::Map => edition.map_reach,
        }
    }

    /// The rules that it is played by.
    pub fn edition(&self) -> &'static Edition {
        self.world.edition
    }

    /// The window as a level. Its exit is the beacon that the thread leads to, and its par is the
    /// shortest way there from the last.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Where in the world the player stands.
    pub fn position(&self) -> WorldPos {
        self.window.world(self.level.player())
    }

    /// The kind of region at `pos` of the level, seen or not.
    pub fn ground_at(&self, pos: Pos) -> &'static Ground {
        self.grounds[self.window.region_number(pos)]
    }

    /// The kind of region that the player stands in.
    pub fn ground(&self) -> &'static Ground {
        self.ground_at(self.level.player())
    }

    /// What the beacons reached and the gold taken were worth.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// How many beacons have been reached.
    pub fn beacons_reached(&self) -> u32 {
        self.behind.len() as u32 - 1
    }

    /// The steps taken since the start.
    pub fn steps(&self) -> u32 {
        self.steps
    }

    /// The steps taken since the last beacon.
    pub fn leg_steps(&self) -> u32 {
        self.steps - self.leg_start
    }

    /// The player's lantern.
    pub fn lantern(&self) -> Lantern {
        self.lantern
    }

    /// Whether the lantern has gone out.
    pub fn is_over(&self) -> bool {
        self.lantern.oil() == 0
    }
}
