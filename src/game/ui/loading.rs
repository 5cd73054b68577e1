//! A progress bar for a maze that takes more than a frame to make.

use bevy::prelude::*;

use super::theme::{CREAM, DUSK, GOLD, Tier, whole_window};
use crate::game::FrameSet;
use crate::game::art::Art;
use crate::game::generation::CurrentMap;
use crate::game::level_scope::LevelScoped;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn_bar, fill_bar).chain().in_set(FrameSet::Draw));
}

#[derive(Component)]
struct LoadingScreen;

#[derive(Component)]
struct Caption;

#[derive(Component)]
struct Fill;

fn spawn_bar(
    mut commands: Commands,
    screen: Option<Single<Entity, With<LoadingScreen>>>,
    map: Res<CurrentMap>,
    art: Res<Art>,
) {
    match (screen, map.ground()) {
        (Some(screen), Some(_)) => commands.entity(*screen).despawn(),
        (None, None) => {
            let track = Node {
                width: px(140),
                height: px(6),
                ..default()
            };
            commands.spawn((
                LevelScoped,
                LoadingScreen,
                Node {
                    row_gap: px(8),
                    ..whole_window()
                },
                Tier::Hud.index(),
                children![
                    (Caption, art.label("", CREAM)),
                    (
                        track,
                        Outline::new(px(1), px(1), DUSK),
                        children![(Fill, Node::default(), BackgroundColor(GOLD))],
                    ),
                ],
            ));
        }
        _ => {}
    }
}

fn fill_bar(
    mut fill: Single<&mut Node, With<Fill>>,
    mut caption: Single<&mut Text, With<Caption>>,
    map: Res<CurrentMap>,
) {
    caption.set_if_neq(Text(if map.is_resuming() {
        "Retracing your steps…".into()
    } else {
        format!("Carving {} tiles…", map.size())
    }));
    fill.width = percent(map.percent_done());
}
