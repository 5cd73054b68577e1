//! The player's best run on this maze, walking it again beside them.

use bevy::prelude::*;

use super::hero::Hero;
use crate::game::base::{Clock, FrameSet, LevelReady, LevelScoped, Motion, Saves, Screen, Session};
use crate::game::view::art::Art;
use crate::game::view::camera::view::View;
use crate::game::view::depth::Depth;
use crate::game::view::point::spot;
use crate::rules::Level;
use crate::session::replay::Playback;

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
    saves: Res<Saves>,
    session: Res<Session>,
    art: Res<Art>,
) {
    let Some(level) = session.level().filter(|_| session.is_one_level()) else {
        return;
    };
    if let Some(best) = session
        .replay()
        .and_then(|replay| saves.store().ghost(replay.spec()))
    {
        let level = level.afresh();
        let ghost = Ghost {
            figure: Hero::at(spot(session.shape(), level.player())),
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
    session: Res<Session>,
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
    figure.follow(events, session.shape(), time.delta_secs());
    *transform = figure.pose(&mut sprite, &view, &motion, Depth::Ghost);
    let sight = session.level().and_then(Level::sight);
    sprite.color = if sight.is_none_or(|sight| sight.is_visible(level.player())) {
        PALLOR
    } else {
        Color::NONE
    };
}
