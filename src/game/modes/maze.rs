//! Starting a game again, and noticing when a maze is over.

use bevy::prelude::*;

use super::{Clock, Screen, Start};
use crate::daily::Date;
use crate::game::FrameSet;
use crate::game::generation::{CurrentMap, Purpose, RestartLevel};
use crate::game::input::Order;

use crate::game::player::Hero;
use crate::game::ui::menu::{Menu, Menus, not_paused};
use crate::generate::{MapOptions, MapRequest, Seed};
use crate::lab::{Lab, LabSetup};
use crate::launch::Launch;
use crate::map::Size;
use crate::rules::next_size;

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, take_orders.in_set(FrameSet::Orders))
        .add_systems(
            Update,
            end_at_exit
                .run_if(in_state(Screen::Playing).and_then(not_paused))
                .in_set(FrameSet::Animate),
        );
}

fn take_orders(
    mut commands: Commands,
    mut orders: MessageReader<Order>,
    mut menus: ResMut<Menus>,
    map: Res<CurrentMap>,
    screen: Res<State<Screen>>,
) {
    for order in orders.read() {
        let size = map.size();
        match (order, map.run()) {
            (Order::Daily, _) => commands.trigger(Start(Launch::Daily(Date::today()))),
            _ if *screen == Screen::Title => {}
            (Order::Restart, _) if map.purpose == Purpose::Watch => {
                commands.trigger(Start(map.launch.clone()))
            }
            (Order::ToTitle, _) => commands.set_state(Screen::Title),
            // A level that is still being made can only be abandoned, and a run not even that.
            (Order::Restart, _) if map.ground().is_none() => {}
            (_, None) if matches!(map.launch, Launch::Descent(_)) => {}
            // One stray key must not end a run that is going well.
            (_, Some(_)) if menus.top() != Some(Menu::RunEnd) => {}
            (Order::NewMaze, Some(_)) => commands.trigger(Start(Launch::Descent(Seed::fresh()))),
            (Order::Restart, Some(_)) => commands.trigger(Start(map.launch.clone())),
            (Order::Study, None) => commands.trigger(Start(Launch::Lab(match &map.launch {
                Launch::Opened { map, .. } => LabSetup::opened(map.clone()),
                _ => LabSetup::new(options_of(&map)),
            }))),
            (Order::Restart, None) if *screen == Screen::Lab => {}
            // N is too easily pressed to cost a drawing, so then only the menu's button does it.
            (Order::NewMaze, None)
                if menus.top().is_none() && map.lab().is_some_and(Lab::is_edited) => {}
            (Order::NewMaze, None) if let Some(setup) = map.lab().map(Lab::setup) => {
                let options = with_fresh_seed(&setup.options, setup.options.size());
                commands.trigger(Start(Launch::Lab(LabSetup {
                    options,
                    opened: None,
                    ..setup.clone()
                })));
            }
            (Order::NewMaze, None) => start_another(&mut commands, &map, size),
            (Order::NextMaze, None) => start_another(&mut commands, &map, next_size(size)),
            (Order::Restart, None) => {
                commands.insert_resource(Clock::default());
                commands.trigger(RestartLevel);
                commands.set_state_if_neq(Screen::Playing);
                menus.close_all();
            }
            _ => {}
        }
    }
}

fn start_another(commands: &mut Commands, map: &CurrentMap, size: Size) {
    let like = options_of(map);
    let options = with_fresh_seed(
        &like,
        if map.options().is_some() {
            size
        } else {
            like.size()
        },
    );
    commands.trigger(Start(Launch::Maze {
        options,
        fog: map.launch.asks_for_fog(),
    }));
}

/// An opened map has no options, so what follows it is an ordinary maze.
fn options_of(map: &CurrentMap) -> MapOptions {
    map.options().cloned().unwrap_or_default()
}

/// `size` is never smaller than that of `like`, so what suited that map suits this one.
fn with_fresh_seed(like: &MapOptions, size: Size) -> MapOptions {
    let request = MapRequest {
        size: Some(size),
        seed: None,
        ..like.to_request()
    };
    request
        .resolve()
        .expect("a larger map takes the same options")
}

fn end_at_exit(mut commands: Commands, hero: Single<&Hero>, map: Res<CurrentMap>) {
    if hero.has_arrived()
        && map.run().is_none()
        && map.level().is_some_and(|level| level.is_finished())
    {
        commands.set_state(Screen::Debrief);
    }
}
