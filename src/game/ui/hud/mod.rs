//! The bars above and below the map: figures on top, and hints that are also buttons beneath.

mod buttons;
mod dock;
mod figures;

use bevy::prelude::*;

pub use self::dock::Caption;
use super::Layout;
use super::pointing::Target;
use super::theme::{INK, Tier, row, whole_window};
use crate::game::FrameSet;
use crate::game::art::Art;
use crate::game::generation::{CurrentMap, LevelReady};
use crate::game::keeping::Preferences;
use crate::game::level_scope::{LevelScopeAppExt, LevelScoped};
use crate::game::modes::Screen;

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Caption>()
        .add_observer(despawn_hud)
        .add_systems(
            Update,
            (
                spawn_hud,
                (
                    figures::update_figures,
                    figures::update_belt,
                    buttons::update_buttons,
                    dock::show_caption,
                ),
            )
                .chain()
                .run_if(in_state(Screen::Playing))
                .in_set(FrameSet::Draw),
        );
}

/// The height of one line of the top bar.
const TOP_BAR: f32 = 17.0;

#[derive(Component)]
struct Hud;

/// What the HUD shows depends on the level, so it is made again once there is one.
fn despawn_hud(_: On<LevelReady>, mut commands: Commands, hud: Query<Entity, With<Hud>>) {
    hud.iter().for_each(|hud| commands.entity(hud).despawn());
}

fn spawn_hud(
    mut commands: Commands,
    old: Option<Single<Entity, With<Hud>>>,
    art: Res<Art>,
    layout: Res<Layout>,
    map: Res<CurrentMap>,
    preferences: Res<Preferences>,
) {
    match old {
        Some(old) if layout.is_changed() || preferences.is_changed() => {
            commands.entity(*old).despawn()
        }
        Some(_) => return,
        None => {}
    }
    let column = Node {
        align_items: AlignItems::Stretch,
        ..whole_window()
    };
    let bar = |height, node| {
        let node = Node {
            min_height: px(height),
            flex_shrink: 0.0,
            flex_wrap: FlexWrap::Wrap,
            ..node
        };
        (node, BackgroundColor(INK), Target::Inert)
    };
    let mut hud = commands.spawn((
        Hud,
        LevelScoped,
        DespawnOnExit(Screen::Playing),
        column,
        Tier::Hud.index(),
    ));
    hud.with_children(|hud| {
        let top = Node {
            padding: UiRect::horizontal(px(3)),
            ..row(if layout.is_wide() { 6 } else { 3 })
        };
        hud.spawn(bar(TOP_BAR, top))
            .with_children(|bar| figures::spawn_figures(bar, &map, &layout, &art));

        let middle = Node {
            flex_grow: 1.0,
            align_items: AlignItems::Start,
            padding: UiRect::all(px(2)),
            ..default()
        };
        hud.spawn(middle).with_children(|middle| {
            figures::spawn_belt(middle, &art);
            dock::spawn_dock(middle, &map, &preferences, &layout, &art);
        });

        let bottom = Node {
            justify_content: JustifyContent::Center,
            ..row(0)
        };
        hud.spawn(bar(layout.button, bottom))
            .with_children(|bar| buttons::spawn_bar(bar, &map, &preferences, &layout, &art));
    });
}
