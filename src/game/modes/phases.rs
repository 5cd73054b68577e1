//! Opens the menu that a run is waiting on: boons, victory, death or darkness.

use bevy::prelude::*;

use crate::game::FrameSet;
use crate::game::generation::CurrentMap;
use crate::game::level_scope::LevelScopeAppExt;
use crate::game::modes::{Screen, Watching};
use crate::game::player::Hero;
use crate::game::ui::menu::{Menu, Menus};
use crate::rules::descent::{Phase, Run};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<WaitedSecs>().add_systems(
        Update,
        follow_phase
            .run_if(in_state(Screen::Playing))
            .in_set(FrameSet::Animate),
    );
}

/// Long enough to see the last blow, and for a hand to leave the keys.
const MOURNING_SECS: f32 = 1.0;

#[derive(Resource, Default)]
struct WaitedSecs(f32);

fn follow_phase(
    mut menus: ResMut<Menus>,
    mut waited: ResMut<WaitedSecs>,
    hero: Single<&Hero>,
    map: Res<CurrentMap>,
    watching: Option<Res<Watching>>,
    time: Res<Time>,
) {
    let Some(game) = map
        .game()
        .filter(|game| game.maze().is_none())
        .filter(|_| watching.is_none_or(|replay| replay.is_done()))
    else {
        return;
    };
    let wanted = match game.run().map(Run::phase) {
        _ if map.is_given_up() => Some(Menu::RunEnd),
        _ if game.takes_moves() => None,
        Some(Phase::Choosing(_)) => Some(Menu::Boons),
        Some(Phase::Victory) => Some(Menu::RunEnd),
        _ => {
            waited.0 += time.delta_secs();
            (waited.0 > MOURNING_SECS).then_some(Menu::RunEnd)
        }
    };
    match wanted.filter(|_| hero.has_arrived() || map.is_given_up()) {
        wanted if wanted == menus.fixed() => {}
        Some(menu) => menus.replace(menu),
        None => menus.close_all(),
    }
}
