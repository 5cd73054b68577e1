//! The numbers in the top bar, and the belt of keys and gear under it.

use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::draw::pickups::ItemArt;
use crate::game::generation::CurrentMap;
use crate::game::modes::Clock;
use crate::game::ui::Layout;
use crate::game::ui::theme::{CORAL, CREAM, Icon, LILAC, abridged, display_if, row};
use crate::launch::Launch;
use crate::map::Key;
use crate::replay::counted;
use crate::rules::descent::{FINAL_DEPTH, Hero, Item};
use crate::rules::endless::{Journey, Lantern};

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Figure {
    Steps,
    Time,
    Seed,
    Health,
    Oil,
    Attack,
    Gold,
    Depth,
    Distance,
    Beacons,
}

/// A place on the belt, which shows while the player holds the thing.
#[derive(Component)]
pub enum Slot {
    Key(Key),
    Shield(u8),
}

const SHIELD_SLOTS: u8 = 4;
const ROOM_FOR_SEED: f32 = 230.0;

pub fn spawn_figures(bar: &mut ChildSpawnerCommands, map: &CurrentMap, layout: &Layout, art: &Art) {
    use Figure::*;
    let (left, right): (&[_], &[_]) = match map.launch {
        Launch::Endless(_) => (
            &[(Oil, Icon::Lantern), (Distance, Icon::Compass)],
            &[(Beacons, Icon::Beacon), (Seed, Icon::Seed)],
        ),
        Launch::Descent(_) => (
            &[
                (Health, Icon::Heart),
                (Oil, Icon::Lantern),
                (Attack, Icon::Sword),
                (Gold, Icon::Coin),
            ],
            &[(Depth, Icon::Stairs), (Seed, Icon::Seed)],
        ),
        _ => (
            &[(Steps, Icon::Steps), (Time, Icon::Time)],
            &[(Seed, Icon::Seed)],
        ),
    };
    // A narrow bar has no room for the seed, which the pause menu gives.
    let has_room =
        layout.is_wide() || map.launch.run_seed().is_none() && layout.canvas().x >= ROOM_FOR_SEED;
    let fits = |figure| has_room || figure != Seed;
    let spawn = |bar: &mut ChildSpawnerCommands, figures: &[(Figure, Icon)]| {
        for &(figure, icon) in figures.iter().filter(|&&(figure, _)| fits(figure)) {
            let node = Node {
                flex_shrink: 0.0,
                ..row(i32::from(layout.is_wide()) * 2)
            };
            bar.spawn((
                node,
                children![art.icon(icon), (figure, art.label("", CREAM))],
            ));
        }
    };
    spawn(bar, left);
    bar.spawn(Node {
        flex_grow: 1.0,
        ..default()
    });
    spawn(bar, right);
}

pub fn update_figures(
    mut figures: Query<(&Figure, &mut Text, &mut TextColor)>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    layout: Res<Layout>,
) {
    let is_wide = layout.is_wide();
    let (steps, par) = map
        .level()
        .map_or((0, 0), |level| (level.trail().steps(), level.par()));
    let (seed, kind) = match (&map.launch, map.options()) {
        (Launch::Descent(seed) | Launch::Endless(seed), _) => (seed.to_string(), String::new()),
        (Launch::Daily(date), _) => ("Daily".into(), format!(" · {date}")),
        (Launch::Opened { map, .. }, _) => (
            map.name().to_owned(),
            format!(" · {}", map.map().grid.size()),
        ),
        (_, Some(options)) => (
            options.seed().to_string(),
            format!(" · {} {}", options.algorithm(), options.size()),
        ),
        (_, None) => return,
    };

    for (figure, mut text, mut colour) in &mut figures {
        let (value, ink) = match (figure, map.run().map(|run| (run, run.hero()))) {
            (Figure::Steps, _) if par > 0 => (format!("{steps} / par {par}"), CREAM),
            (Figure::Steps, _) => (steps.to_string(), CREAM),
            (Figure::Time, _) => (clock.to_string(), CREAM),
            (Figure::Seed, None) if is_wide => (abridged(&seed, 20) + &kind, LILAC),
            (Figure::Seed, _) => (abridged(&seed, 9), LILAC),
            (Figure::Health, Some((_, hero))) => (
                format!("{}/{}", hero.health(), hero.max_health()),
                warn_if(hero.health() <= 3),
            ),
            (Figure::Oil, Some((_, hero))) => (
                hero.oil().to_string(),
                warn_if(hero.oil() < Hero::MAX_OIL / 6),
            ),
            (Figure::Attack, Some((_, hero))) => (hero.attack().to_string(), CREAM),
            (Figure::Gold, Some((_, hero))) => (hero.gold().to_string(), CREAM),
            (Figure::Depth, Some((run, _))) if is_wide && !run.has_won() => {
                (format!("Floor {} of {FINAL_DEPTH}", run.depth()), CREAM)
            }
            (Figure::Depth, Some((run, _))) => (run.depth().to_string(), CREAM),
            (_, None) if let Some(journey) = map.journey() => {
                journey_figure(*figure, journey, is_wide)
            }
            _ => continue,
        };
        text.set_if_neq(Text(value));
        colour.set_if_neq(TextColor(ink));
    }
}

fn journey_figure(figure: Figure, journey: &Journey, is_wide: bool) -> (String, Color) {
    let (distance, oil) = (journey.beacon_distance(), journey.lantern().oil());
    match figure {
        // No route is shorter than the distance, so this much oil is already too little for comfort.
        Figure::Oil => (
            oil.to_string(),
            warn_if(oil < Lantern::LOW.max(distance * 3 / 2)),
        ),
        Figure::Distance if is_wide => (format!("{distance} away"), CREAM),
        Figure::Distance => (distance.to_string(), CREAM),
        _ if is_wide => (counted(journey.beacons_reached(), "beacon"), CREAM),
        _ => (journey.beacons_reached().to_string(), CREAM),
    }
}

fn warn_if(is_low: bool) -> Color {
    if is_low { CORAL } else { CREAM }
}

pub fn spawn_belt(belt: &mut ChildSpawnerCommands, art: &Art) {
    let keys = Key::ALL.map(|key| (Slot::Key(key), ItemArt::Key(key)));
    let shields = (0..SHIELD_SLOTS).map(|nth| (Slot::Shield(nth), ItemArt::Item(Item::Shield)));
    for (slot, picture) in keys.into_iter().chain(shields) {
        belt.spawn((slot, art.items.node(picture.first_cell())));
    }
}

pub fn update_belt(mut slots: Query<(&Slot, &mut Node)>, map: Res<CurrentMap>) {
    for (slot, node) in &mut slots {
        let is_held = match *slot {
            Slot::Key(key) => map.level().is_some_and(|level| level.keys().contains(key)),
            Slot::Shield(nth) => map
                .run()
                .is_some_and(|run| run.hero().inventory().shields > nth),
        };
        display_if(node, is_held);
    }
}
