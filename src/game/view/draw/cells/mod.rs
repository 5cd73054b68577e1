//! A maze whose cells are not square. No tiles fit it, so it is painted, in the same scenery.

pub mod chunks;
pub mod miniature;
pub mod paint;
pub mod props;

use bevy::prelude::*;

use crate::game::base::{FrameSet, LevelScopeAppExt};

pub fn plugin(app: &mut App) {
    app.init_level_resource::<chunks::Chunks>().add_systems(
        Update,
        (
            props::draw.in_set(FrameSet::DescribeMode),
            chunks::stream.in_set(FrameSet::Draw),
        ),
    );
}
