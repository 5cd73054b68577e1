//! Starting a game again, and noticing when a maze is over.

use bevy::prelude::*;

use super::{Clock, Screen, Start};
use crate::daily::Date;
use crate::game::FrameSet;
use crate::game::generation::{CurrentMap, Purpose, RestartLevel};
use crate::game::input::Order;

use crate::game::player::Hero;
use crate::game::ui::Notice;
use crate::game::ui::menu::{Menu, Menus, not_paused};
use crate::generate::{MapRequest, Seed};
use crate::launch::{Launch, Mode};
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
        let size = map.options().size();
        match (order, map.run()) {
            (Order::Daily, _) => commands.trigger(Start(Launch::Daily(Date::today()))),
            _ if *screen == Screen::Title => {}
            (Order::Restart, _) if map.purpose == Purpose::Watch => {
                commands.trigger(Start(map.launch.clone()))
            }
            (Order::ToTitle, _) => commands.set_state(Screen::Title),
            // One stray key must not end a run that is going well.
            (_, Some(_)) if menus.top() != Some(Menu::RunEnd) => {}
            (Order::NewMaze, Some(_)) => commands.trigger(Start(Launch::Descent(Seed::fresh()))),
            (Order::Restart, Some(_)) => commands.trigger(Start(map.launch.clone())),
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
    let request = MapRequest {
        size: Some(size),
        seed: None,
        ..map.options().to_request()
    };
    match Launch::new(Mode::Maze, &request, map.launch.asks_for_fog()) {
        Ok(launch) => commands.trigger(Start(launch)),
        Err(problem) => commands.trigger(Notice::new(problem.to_string())),
    }
}

fn end_at_exit(mut commands: Commands, hero: Single<&Hero>, map: Res<CurrentMap>) {
    if hero.has_arrived()
        && map.run().is_none()
        && map.level().is_some_and(|level| level.is_finished())
    {
        commands.set_state(Screen::Debrief);
    }
}
