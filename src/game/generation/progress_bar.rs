//! A progress bar for a maze that takes more than a frame to make.

use bevy::prelude::*;

use super::loading::Loading;
use crate::game::base::{FrameSet, LevelScoped};
use crate::game::view::art::Art;
use crate::game::view::theme::{CREAM, DUSK, GOLD, Tier, whole_window};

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
    loading: Res<Loading>,
    art: Res<Art>,
) {
    match (screen, &loading.0) {
        (Some(screen), None) => commands.entity(*screen).despawn(),
        (None, Some(_)) => {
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
    loading: Res<Loading>,
    art: Res<Art>,
) {
    let Some((task, done)) = loading.progress() else {
        return;
    };
    caption.set_if_neq(Text(art.say(&task)));
    fill.width = percent(done);
}
