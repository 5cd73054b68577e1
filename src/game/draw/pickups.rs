//! Keys and items on the ground.

use bevy::prelude::*;

use super::{Depth, lighting};
use crate::game::FrameSet;
use crate::game::art::{Art, LOOP_FRAMES, loop_frame, set_frame};
use crate::game::camera::{View, point_of};
use crate::game::generation::{CurrentMap, LevelReady};
use crate::game::keeping::Motion;
use crate::game::level_scope::LevelScoped;
use crate::map::{Key, Pos};
use crate::modes::descent::Item;

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_pickups)
        .add_systems(Update, draw_pickups.in_set(FrameSet::Draw));
}

/// Something to pick up, and where it lies.
#[derive(Component)]
pub struct Pickup(Pos, ItemArt);

/// A row of the item sheet.
#[derive(Clone, Copy, PartialEq)]
pub enum ItemArt {
    Item(Item),
    Key(Key),
}

impl ItemArt {
    pub fn first_cell(self) -> usize {
        LOOP_FRAMES
            * match self {
                Self::Item(Item::Gold(_)) => 0,
                Self::Item(Item::Oil) => 1,
                Self::Item(Item::Potion) => 2,
                Self::Item(Item::Pickaxe) => 3,
                Self::Item(Item::Map) => 4,
                Self::Item(Item::Sword) => 5,
                Self::Item(Item::Shield) => 6,
                Self::Key(key) => 7 + key as usize,
            }
    }
}

fn spawn_pickups(_: On<LevelReady>, mut commands: Commands, map: Res<CurrentMap>, art: Res<Art>) {
    let Some(grid) = map.level().map(|level| level.grid()) else {
        return;
    };
    let keys = grid.keys().map(|(pos, key)| Pickup(pos, ItemArt::Key(key)));
    let items = map.run().into_iter().flat_map(|run| run.items());
    for pickup in items
        .map(|&(pos, item)| Pickup(pos, ItemArt::Item(item)))
        .chain(keys)
    {
        commands.spawn((LevelScoped, art.items.sprite(pickup.1.first_cell()), pickup));
    }
}

fn draw_pickups(
    mut commands: Commands,
    mut pickups: Query<(Entity, &Pickup, &mut Sprite, &mut Transform)>,
    map: Res<CurrentMap>,
    view: Res<View>,
    motion: Res<Motion>,
) {
    let Some(level) = map.level() else { return };
    for (entity, &Pickup(pos, picture), mut sprite, mut transform) in &mut pickups {
        if level.key_at(pos).is_none() && map.run().and_then(|run| run.item_at(pos)).is_none() {
            commands.entity(entity).despawn();
        }
        set_frame(
            &mut sprite,
            picture.first_cell() + loop_frame(&motion, (pos.x + pos.y) as usize),
        );
        sprite.color = lighting(level.sight(), pos);
        *transform = view.marker(point_of(pos), Depth::Pickups);
    }
}
