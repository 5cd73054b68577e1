//! The orders that lead on from one game: another like it, the same again, the Lab or the title.

use bevy::prelude::*;

use super::{Clock, Screen, Start};
use crate::daily::Date;
use crate::game::FrameSet;
use crate::game::generation::{CurrentMap, Purpose, RestartLevel};
use crate::game::input::Order;
use crate::game::seeds::Seeds;
use crate::game::ui::menu::{Menu, Menus};
use crate::generate::{MapOptions, MapRequest, Seed};
use crate::lab::{Lab, LabSetup};
use crate::launch::Launch;
use crate::map::Size;
use crate::rules::next_size;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_orders.in_set(FrameSet::Orders));
}

fn take_orders(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut menus: ResMut<Menus>,
    mut seeds: ResMut<Seeds>,
    map: Res<CurrentMap>,
) {
    for &order in orders.read() {
        let next = match (order, &map.launch) {
            (Order::Daily, _) => Some(Launch::Daily(Date::today())),
            (Order::ToTitle, _) => Some(Launch::Title),
            _ if map.purpose == Purpose::Backdrop => None,
            (Order::Restart, launch) if map.purpose == Purpose::Watch => Some(launch.clone()),
            (_, Launch::Descent(seed)) => {
                after_run(order, seed, &menus, &mut seeds).map(Launch::Descent)
            }
            (_, Launch::Endless(seed)) => {
                after_run(order, seed, &menus, &mut seeds).map(Launch::Endless)
            }
            _ if let Some(lab) = map.lab() => after_lab(order, lab, &menus, &mut seeds),
            (Order::Restart, _) if map.level().is_some() => {
                commands.trigger(RestartLevel);
                commands.insert_resource(Clock::default());
                commands.set_state_if_neq(Screen::Playing);
                menus.close_all();
                None
            }
            _ => after_maze(order, &map, &mut seeds),
        };
        if let Some(launch) = next {
            commands.trigger(Start(launch));
        }
    }
}

/// The seed of the run to start.
fn after_run(order: Order, seed: &Seed, menus: &Menus, seeds: &mut Seeds) -> Option<Seed> {
    match order {
        // One stray key must not end a run that is going well.
        _ if menus.top() != Some(Menu::RunEnd) => None,
        Order::NewMaze => Some(seeds.fresh()),
        Order::Restart => Some(seed.clone()),
        _ => None,
    }
}

fn after_lab(order: Order, lab: &Lab, menus: &Menus, seeds: &mut Seeds) -> Option<Launch> {
    // N is too easily pressed to cost a drawing, so then only the menu's button does it.
    let is_meant = !lab.is_edited() || menus.top().is_some();
    (order == Order::NewMaze && is_meant).then(|| {
        let setup = lab.setup();
        let options = with_fresh_seed(&setup.options, setup.options.size(), seeds);
        Launch::Lab(LabSetup {
            options,
            opened: None,
            is_drawing: false,
            ..setup.clone()
        })
    })
}

fn after_maze(order: Order, map: &CurrentMap, seeds: &mut Seeds) -> Option<Launch> {
    // An opened map has no options, so what follows it is an ordinary maze.
    let options = || map.options().cloned().unwrap_or_default();
    let mut another = |grow: fn(Size) -> Size| {
        let like = options();
        Launch::Maze {
            options: with_fresh_seed(&like, grow(like.size()), seeds),
            fog: map.launch.asks_for_fog(),
        }
    };
    Some(match (order, &map.launch) {
        (Order::NewMaze, _) => another(|size| size),
        (Order::NextMaze, _) => another(next_size),
        (Order::Study, Launch::Opened { map, .. }) => Launch::Lab(LabSetup::opened(map.clone())),
        (Order::Study, _) => Launch::Lab(LabSetup::new(options())),
        _ => return None,
    })
}

/// `size` is never smaller than that of `like`, so what suited that map suits this one.
fn with_fresh_seed(like: &MapOptions, size: Size, seeds: &mut Seeds) -> MapOptions {
    let request = MapRequest {
        size: Some(size),
        seed: Some(seeds.fresh()),
        ..like.to_request()
    };
    request
        .resolve()
        .expect("a larger map takes the same options")
}
