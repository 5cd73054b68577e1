//! The bars above and below the map: figures on top, and hints that are also buttons beneath.

use bevy::prelude::*;

use super::Layout;
use super::pointing::Target;
use super::theme::{CREAM, GOLD, INK, Icon, LILAC, Tier, abridged, frame, row};
use crate::game::FrameSet;
use crate::game::art::Art;
use crate::game::auto_path::Guide;
use crate::game::generation::CurrentMap;
use crate::game::input::Order;
use crate::game::modes::{Clock, Screen};
use crate::game::player::Autopilot;

pub fn plugin(app: &mut App) {
    let is_stale = state_changed::<Screen>.or_eager(resource_changed::<Layout>);
    app.add_systems(
        Update,
        (spawn_hud.run_if(is_stale), (update_figures, light_buttons))
            .chain()
            .run_if(in_state(Screen::Playing))
            .in_set(FrameSet::Draw),
    );
}

const BUTTONS: [(Order, Icon, &str, &str); 4] = [
    (Order::ToggleThread, Icon::Thread, "P", "Thread"),
    (Order::ToggleAutoWalk, Icon::Walk, "Space", "Walk"),
    (Order::ToggleMap, Icon::Map, "M", "Map"),
    (Order::Back, Icon::Pause, "Esc", "Pause"),
];

/// Below this many units across, the bars keep only what matters most.
const WIDE: f32 = 360.0;

#[derive(Component)]
struct Bar;

#[derive(Component, Clone, Copy)]
enum Figure {
    Steps,
    Time,
    Seed,
}

#[derive(Component)]
struct ButtonLabel(Order);

fn spawn_hud(
    mut commands: Commands,
    old: Query<Entity, With<Bar>>,
    art: Res<Art>,
    layout: Res<Layout>,
) {
    old.iter().for_each(|bar| commands.entity(bar).despawn());
    let bar = |node| {
        let node = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            ..node
        };
        (
            Bar,
            node,
            BackgroundColor(INK),
            Target::Inert,
            Tier::Hud.index(),
            DespawnOnExit(Screen::Playing),
        )
    };

    let figure = |figure, icon, colour| {
        (
            row(2),
            children![art.icon(icon), (figure, art.label("", colour))],
        )
    };
    commands.spawn((
        bar(Node {
            height: px(Layout::TOP_BAR),
            padding: UiRect::horizontal(px(4)),
            ..row(6)
        }),
        children![
            figure(Figure::Steps, Icon::Steps, CREAM),
            figure(Figure::Time, Icon::Time, CREAM),
            Node {
                flex_grow: 1.0,
                ..default()
            },
            figure(Figure::Seed, Icon::Seed, LILAC),
        ],
    ));

    let is_wide = layout.canvas().x >= WIDE;
    let centred = |gap| Node {
        justify_content: JustifyContent::Center,
        ..row(gap)
    };
    let gap = if is_wide && !layout.is_touch { 16 } else { 0 };
    let mut bottom = commands.spawn(bar(Node {
        bottom: px(0),
        height: px(layout.button),
        ..centred(gap)
    }));
    bottom.with_children(|bar| {
        for (order, icon, key, name) in BUTTONS {
            let mut node = Node {
                height: percent(100),
                flex_grow: f32::from(gap == 0),
                ..centred(3)
            };
            let mut button = bar.spawn(Target::Order(order));
            if layout.is_touch {
                node.flex_basis = px(0);
                button.insert(frame(&art.button));
                if is_wide {
                    button.with_child(art.icon(icon));
                }
            } else {
                button.with_child(art.key(key));
            }
            if layout.is_touch || is_wide || order == Order::ToggleThread {
                button.with_child((ButtonLabel(order), art.label(name, CREAM)));
            }
            button.insert(node);
        }
    });
}

fn update_figures(
    mut figures: Query<(&Figure, &mut Text)>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    layout: Res<Layout>,
) {
    let is_wide = layout.canvas().x >= WIDE;
    let (steps, par) = map
        .level()
        .map_or((0, 0), |level| (level.trail().steps(), level.par()));
    let (options, seed) = (&map.options, map.options.seed().to_string());
    for (figure, mut text) in &mut figures {
        let value = match figure {
            Figure::Steps if is_wide && par > 0 => format!("{steps} / par {par}"),
            Figure::Steps => steps.to_string(),
            Figure::Time => clock.to_string(),
            Figure::Seed if is_wide => {
                format!(
                    "{} · {} {}",
                    abridged(&seed, 20),
                    options.algorithm(),
                    options.size()
                )
            }
            Figure::Seed => abridged(&seed, 9),
        };
        text.set_if_neq(Text(value));
    }
}

fn light_buttons(
    mut labels: Query<(&ButtonLabel, &mut TextColor)>,
    guide: Res<Guide>,
    autopilot: Res<Autopilot>,
) {
    for (ButtonLabel(order), mut colour) in &mut labels {
        let is_on = match order {
            Order::ToggleThread => guide.is_on(),
            Order::ToggleAutoWalk => matches!(*autopilot, Autopilot::FollowingThread(_)),
            _ => false,
        };
        colour.set_if_neq(TextColor(if is_on { GOLD } else { CREAM }));
    }
}
