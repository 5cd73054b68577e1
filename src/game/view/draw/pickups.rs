//! Keys and items on the ground.

use bevy::prelude::*;

use crate::game::base::{FrameSet, LevelReady, LevelScoped, Motion, Session};
use crate::game::view::art::{Art, LOOP_FRAMES, loop_frame, set_frame};
use crate::game::view::camera::view::View;
use crate::game::view::depth::{Depth, lighting};
use crate::game::view::point::spot;
use crate::map::{Key, Pos};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_pickups)
        .add_systems(Update, draw_pickups.in_set(FrameSet::Draw));
}

/// Something to pick up: where it lies, and its first cell in the item sheet.
#[derive(Component)]
pub struct Pickup(Pos, usize);

impl Pickup {
    /// A sprite that stays for as long as the rules have a prize at `pos`.
    pub fn bundle(pos: Pos, cell: usize, art: &Art) -> impl Bundle + use<> {
        (LevelScoped, art.items.sprite(cell), Self(pos, cell))
    }
}

/// A key's first cell in the item sheet.
pub fn key_cell(key: Key) -> usize {
    const FIRST_ROW: usize = 7;
    LOOP_FRAMES * (FIRST_ROW + key as usize)
}

fn spawn_pickups(_: On<LevelReady>, mut commands: Commands, session: Res<Session>, art: Res<Art>) {
    for (pos, key) in session
        .level()
        .into_iter()
        .flat_map(|level| level.grid().keys())
    {
        commands.spawn(Pickup::bundle(pos, key_cell(key), &art));
    }
}

fn draw_pickups(
    mut commands: Commands,
    mut pickups: Query<(Entity, &Pickup, &mut Sprite, &mut Transform)>,
    session: Res<Session>,
    view: Res<View>,
    motion: Res<Motion>,
) {
    let Some(game) = session.game() else { return };
    for (entity, &Pickup(pos, cell), mut sprite, mut transform) in &mut pickups {
        if !game.has_prize_at(pos) {
            commands.entity(entity).despawn();
        }
        set_frame(
            &mut sprite,
            cell + loop_frame(&motion, (pos.x + pos.y) as usize),
        );
        sprite.color = lighting(game.level().sight(), pos);
        *transform = view.marker(spot(session.shape(), pos), Depth::Pickups);
    }
}
