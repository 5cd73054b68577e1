//! The player's best run on this maze, walking it again beside them.

use bevy::prelude::*;

use super::Hero;
use crate::game::FrameSet;
use crate::game::art::Art;
use crate::game::camera::View;
use crate::game::draw::Depth;
use crate::game::generation::{CurrentMap, LevelReady, Purpose};
use crate::game::keeping::{Keeper, Motion};
use crate::game::level_scope::LevelScoped;
use crate::game::modes::{Clock, Screen};
use crate::replay::Playback;
use crate::rules::Level;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_ghost)
        .add_systems(Update, haunt.in_set(FrameSet::Draw));
}

const PALLOR: Color = Color::linear_rgba(0.8, 1.8, 3.0, 0.45);

/// An earlier run, played by the same rules on a copy of the level.
#[derive(Component)]
pub struct Ghost {
    /// Its own level.
    pub level: Level,
    playback: Playback,
    figure: Hero,
}

fn spawn_ghost(
    _: On<LevelReady>,
    mut commands: Commands,
    keeper: Res<Keeper>,
    map: Res<CurrentMap>,
    art: Res<Art>,
) {
    let Some(level) = map.maze().filter(|_| map.purpose == Purpose::Play) else {
        return;
    };
    if let Some(best) = keeper.library().ghost(&map.launch) {
        let level = Level::new(level.map().clone(), level.par());
        let ghost = Ghost {
            figure: Hero::on(level.player()),
            level,
            playback: Playback::new(best),
        };
        commands.spawn((
            LevelScoped,
            DespawnOnEnter(Screen::Debrief),
            ghost,
            art.hero.sprite(0),
        ));
    }
}

fn haunt(
    ghost: Single<(&mut Ghost, &mut Sprite, &mut Transform)>,
    map: Res<CurrentMap>,
    clock: Res<Clock>,
    view: Res<View>,
    motion: Res<Motion>,
    time: Res<Time>,
) {
    let (ghost, mut sprite, mut transform) = ghost.into_inner();
    let Ghost {
        level,
        playback,
        figure,
    } = ghost.into_inner();
    let mut events = Vec::new();
    // The race starts with the player's first step, as the clock does.
    while let Some(action) = (clock.millis() > 0)
        .then(|| playback.next_due(clock.millis()))
        .flatten()
    {
        level.apply(action, &mut events);
    }
    figure.follow(events, time.delta_secs());
    *transform = figure.pose(&mut sprite, &view, &motion, Depth::Ghost);
    let sight = map.level().and_then(Level::sight);
    sprite.color = if sight.is_none_or(|sight| sight.is_visible(level.player())) {
        PALLOR
    } else {
        Color::NONE
    };
}
