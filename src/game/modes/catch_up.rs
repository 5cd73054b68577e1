//! Brings a window up to date when the player returns from playing the same game in another.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::reopening;
use crate::game::FrameSet;
use crate::game::generation::CurrentMap;
use crate::game::input::{MenuInput, Order, Steer};
use crate::game::keeping::Keeper;
use crate::game::ui::Notice;

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        catch_up
            .after(FrameSet::Input)
            .before(FrameSet::Menus)
            .run_if(resource_exists::<CurrentMap>),
    );
}

/// Nobody plays in another window in less. Not every browser reports the change of focus.
const ABSENCE: Duration = Duration::from_secs(1);

fn catch_up(
    mut commands: Commands,
    mut focus: MessageReader<WindowFocused>,
    (mut steering, mut orders, mut inputs): (
        ResMut<Messages<Steer>>,
        ResMut<Messages<Order>>,
        ResMut<Messages<MenuInput>>,
    ),
    mut last_input: Local<Duration>,
    map: Res<CurrentMap>,
    keeper: Res<Keeper>,
    time: Res<Time<Real>>,
) {
    let has_input = !(steering.is_empty() && orders.is_empty() && inputs.is_empty());
    let was_away =
        has_input && time.elapsed() - std::mem::replace(&mut *last_input, time.elapsed()) > ABSENCE;
    let is_back = focus.read().filter(|event| event.focused).count() > 0 || was_away;
    let Some(replay) = map.replay().filter(|_| is_back && map.game().is_some()) else {
        return;
    };

    let library = keeper.library();
    let further = match replay.launch().run_seed() {
        Some(_) if replay.action_count() == 0 && library.bookmark().is_none() => {
            library.furthest(replay.launch())
        }
        _ => library.overtaken(replay),
    };
    if let Some(further) = reopening(library, further) {
        // The input was meant for a position that no longer holds.
        steering.clear();
        orders.clear();
        inputs.clear();
        commands.trigger(further);
        commands.trigger(Notice::new(
            "You have played on in another window, so this one has caught up.",
        ));
    }
}
