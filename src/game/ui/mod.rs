//! The interface. Its unit is one pixel of its own art, drawn at a whole number of real pixels.

mod curtain;
mod hints;
mod hud;
mod layout;
mod loading;
pub mod menu;
mod minimap;
pub(super) mod notice;
pub mod pinned;
pub mod pointing;
mod remarks;
pub(super) mod theme;

use bevy::prelude::*;

pub use self::hints::how_to_walk;
pub use self::hud::Caption;
pub use self::layout::{Layout, MapArea, MapSpace};
pub use self::notice::Notice;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, pointing::plugin, menu::plugin))
        .add_plugins((
            curtain::plugin,
            hints::plugin,
            hud::plugin,
            minimap::plugin,
            loading::plugin,
            notice::plugin,
            pinned::plugin,
            remarks::plugin,
        ));
}
