//! The HUD's buttons, which on a keyboard are also its hints.

use bevy::prelude::*;

use crate::game::art::Art;
use crate::game::auto_path::Guide;
use crate::game::draw::pickups::ItemArt;
use crate::game::generation::{CurrentMap, Purpose};
use crate::game::input::Order;
use crate::game::modes::Watching;
use crate::game::player::Autopilot;
use crate::game::ui::Layout;
use crate::game::ui::pointing::Target;
use crate::game::ui::theme::{CREAM, GOLD, Icon, display_if, frame, row};
use crate::rules::descent::Item;
use crate::rules::{Action, Game};
use crate::storage::Settings;

const BAR: [(Order, Icon, &str); 4] = [
    (Order::ToggleThread, Icon::Thread, "Thread"),
    (Order::ToggleAutoWalk, Icon::Walk, "Walk"),
    (Order::ToggleMap, Icon::Map, "Map"),
    (Order::Back, Icon::Pause, "Pause"),
];

/// The width at which one key of the bar can be named.
const ROOM_FOR_A_WORD: f32 = 160.0;

#[derive(Component)]
pub struct ButtonLabel(Order);

fn centred(height: f32, padding: i32) -> Node {
    Node {
        height: px(height),
        min_width: px(height),
        flex_shrink: 0.0,
        padding: UiRect::horizontal(px(padding)),
        justify_content: JustifyContent::Center,
        ..row(3)
    }
}

pub fn spawn_bar(
    bar: &mut ChildSpawnerCommands,
    map: &CurrentMap,
    settings: &Settings,
    layout: &Layout,
    art: &Art,
) {
    // A replay has its own thread, and Walk changes its speed.
    for (order, icon, name) in BAR
        .into_iter()
        .skip(usize::from(map.purpose == Purpose::Watch))
    {
        let mut button = bar.spawn(Target::Order(order));
        if layout.is_touch() {
            button.insert((
                frame(&art.button),
                Node {
                    flex_grow: 1.0,
                    ..centred(layout.button, 2)
                },
            ));
            if layout.is_wide() {
                button.with_child(art.icon(icon));
            }
        } else {
            button
                .insert(centred(layout.button, if layout.is_wide() { 8 } else { 3 }))
                .with_child(art.key(layout.device.name_of(order, settings).unwrap_or_default()));
        }
        if layout.is_touch()
            || layout.is_wide()
            || order == Order::ToggleThread && layout.canvas().x >= ROOM_FOR_A_WORD
        {
            button.with_child((ButtonLabel(order), art.label(name, CREAM)));
        }
    }
}

/// The buttons for fog and for Descent. Those for items show while one is held.
pub fn spawn_tools(
    tools: &mut ChildSpawnerCommands,
    map: &CurrentMap,
    settings: &Settings,
    layout: &Layout,
    art: &Art,
) {
    let is_descent = map.run().is_some();
    let can_be_explored = map.game().is_some_and(Game::can_be_explored);
    let all = [
        (
            is_descent,
            Order::Act(Action::Drink),
            "",
            Some(Item::Potion),
        ),
        (is_descent, Order::Act(Action::Dig), "", Some(Item::Pickaxe)),
        (is_descent, Order::Act(Action::Wait), "Wait", None),
        (can_be_explored, Order::Explore, "Explore", None),
    ];
    for (_, order, name, item) in all
        .into_iter()
        .filter(|tool| tool.0 && map.purpose == Purpose::Play)
    {
        let node = centred(layout.button + 2.0, if layout.is_wide() { 7 } else { 4 });
        let mut button = tools.spawn((Target::Order(order), node, frame(&art.button)));
        if let Some(key) = layout.device.name_of(order, settings) {
            button.with_child(art.key(key));
        }
        if let Some(item) = item {
            button.with_child(art.items.node(ItemArt::Item(item).first_cell()));
        }
        button.with_child((ButtonLabel(order), art.label(name, CREAM)));
    }
}

pub fn update_buttons(
    mut labels: Query<(&ButtonLabel, &mut Text, &mut TextColor, &ChildOf)>,
    mut nodes: Query<&mut Node>,
    map: Res<CurrentMap>,
    guide: Res<Guide>,
    autopilot: Res<Autopilot>,
    watching: Option<Res<Watching>>,
) {
    let held = map.run().map(|run| run.hero().inventory());
    for (ButtonLabel(order), mut text, mut colour, button) in &mut labels {
        if let (Order::ToggleAutoWalk, Some(watching)) = (order, &watching) {
            text.set_if_neq(Text(format!("Replay ×{}", watching.speed())));
        }
        let (is_on, count) = match order {
            Order::ToggleThread => (guide.is_on(), None),
            Order::ToggleAutoWalk => (matches!(*autopilot, Autopilot::FollowingThread(_)), None),
            Order::Explore => (matches!(*autopilot, Autopilot::Exploring(..)), None),
            Order::Act(Action::Drink) => (false, held.map(|held| held.potions)),
            Order::Act(Action::Dig) => (false, held.map(|held| held.pickaxes)),
            _ => (false, None),
        };
        colour.set_if_neq(TextColor(if is_on { GOLD } else { CREAM }));
        if let (Some(count), Ok(button)) = (count, nodes.get_mut(button.parent())) {
            text.set_if_neq(Text(count.to_string()));
            display_if(button, count > 0);
        }
    }
}
