//! What Endless adds to the screen. To everything else its window of regions is one more level.

mod compass;
mod shift;

use bevy::prelude::*;

pub use self::compass::Compass;
pub(super) use self::shift::Shifts;
use super::FrameSet;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, compass::point_compass.in_set(FrameSet::Draw));
}
