//! Numbers the keys that the thread fetches, so that its order can be read.

use bevy::prelude::*;

use super::thread::ThreadState;
use crate::game::base::{FrameSet, LevelScopeAppExt, Session};
use crate::game::view::art::Art;
use crate::game::view::point::spot;
use crate::game::view::theme::{GOLD, INK};
use crate::game::view::ui::pinned::Pinned;
use crate::map::{Keys, Pos};
use crate::rules::{Level, Thread};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<Numbered>()
        .add_systems(Update, number_keys.in_set(FrameSet::Draw));
}

/// The revision of the thread, and the keys held, that the numbers were made for.
#[derive(Resource, Default)]
struct Numbered(Option<(u32, Keys)>);

/// The number over a key.
#[derive(Component)]
pub struct KeyNumber;

/// The tiles of the keys that still lie along `thread`, each time that it passes one.
pub fn keys_along(thread: &Thread, level: &Level) -> impl Iterator<Item = Pos> {
    thread.ahead().filter(|&pos| level.key_at(pos).is_some())
}

fn number_keys(
    mut commands: Commands,
    mut numbered: ResMut<Numbered>,
    numbers: Query<Entity, With<KeyNumber>>,
    state: Res<ThreadState>,
    session: Res<Session>,
    art: Res<Art>,
) {
    // The title's own thread has a menu over it.
    let shown = state
        .thread()
        .zip(session.level())
        .filter(|_| session.spec().is_some());
    let now = shown.map(|(_, level)| (state.revision(), level.keys()));
    let before = std::mem::replace(&mut numbered.0, now);
    // A thread that had no keys to fetch is not searched again at every step.
    if before == now || before.is_some() && now.is_some() && numbers.is_empty() {
        return;
    }
    numbers
        .iter()
        .for_each(|number| commands.entity(number).despawn());
    let mut passed = Vec::new();
    for pos in shown
        .into_iter()
        .flat_map(|(thread, level)| keys_along(thread, level))
    {
        if !passed.contains(&pos) {
            passed.push(pos);
            let number = art.paragraph(&passed.len().to_string(), GOLD);
            commands.spawn((
                KeyNumber,
                Pinned::over(spot(session.shape(), pos), number),
                TextBackgroundColor(INK),
            ));
        }
    }
}
