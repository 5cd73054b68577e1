//! The bars above and below the map: figures on top, and hints that are also buttons beneath.

mod buttons;
mod figures;

use bevy::prelude::*;

use super::Layout;
use super::pointing::Target;
use super::theme::{CREAM, INK, Tier, frame, row};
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
                    show_caption,
                ),
            )
                .chain()
                .run_if(in_state(Screen::Playing))
                .in_set(FrameSet::Draw),
        );
}

/// A line of help above the buttons. It is hidden while empty.
#[derive(Resource, Default, PartialEq)]
pub struct Caption(pub String);

#[derive(Component)]
struct Hud;

#[derive(Component)]
struct CaptionText;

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
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        flex_direction: FlexDirection::Column,
        ..default()
    };
    let bar = |height, node| {
        (
            Node {
                height: px(height),
                flex_shrink: 0.0,
                ..node
            },
            BackgroundColor(INK),
            Target::Inert,
        )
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
        hud.spawn(bar(Layout::TOP_BAR, top))
            .with_children(|bar| figures::spawn_figures(bar, &map, &layout, &art));
        hud.spawn(Node {
            flex_grow: 1.0,
            align_items: AlignItems::Start,
            padding: UiRect::all(px(2)),
            ..default()
        })
        .with_children(|belt| figures::spawn_belt(belt, &art));

        // The caption takes a row of its own where the tools leave it too little room.
        let dock = Node {
            flex_wrap: FlexWrap::Wrap,
            align_items: AlignItems::End,
            justify_content: JustifyContent::End,
            padding: UiRect::all(px(1)),
            ..default()
        };
        hud.spawn(dock).with_children(|dock| {
            let panel = Node {
                padding: UiRect::axes(px(8), px(5)),
                margin: UiRect::all(px(1)),
                ..default()
            };
            dock.spawn((
                Node {
                    flex_grow: 1.0,
                    flex_basis: px(160),
                    min_width: px(0),
                    ..default()
                },
                children![(
                    panel,
                    frame(&art.panel),
                    children![(CaptionText, art.paragraph("", CREAM))]
                )],
            ));
            dock.spawn(row(0)).with_children(|tools| {
                buttons::spawn_tools(tools, &map, &preferences, &layout, &art)
            });
        });

        let bottom = Node {
            justify_content: JustifyContent::Center,
            ..row(0)
        };
        hud.spawn(bar(layout.button, bottom))
            .with_children(|bar| buttons::spawn_bar(bar, &map, &preferences, &layout, &art));
    });
}

fn show_caption(
    text: Single<(&mut Text, &ChildOf), With<CaptionText>>,
    mut nodes: Query<&mut Node>,
    caption: Res<Caption>,
) {
    let (mut text, panel) = text.into_inner();
    text.set_if_neq(Text::new(&caption.0));
    if let Ok(panel) = nodes.get_mut(panel.parent()) {
        display_if(panel, !caption.0.is_empty());
    }
}

fn display_if(node: Mut<Node>, is_shown: bool) {
    let display = if is_shown {
        Display::Flex
    } else {
        Display::None
    };
    node.map_unchanged(|node| &mut node.display)
        .set_if_neq(display);
}
