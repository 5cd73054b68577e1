//! Menus. Each is described as rows of plain data, which one piece of code draws and another
//! navigates, so every menu looks and works alike on every device.

mod animation;
pub mod arrange;
pub mod draw;
pub mod navigate;
pub mod rows;
pub mod scroll;
mod thumbnail;

use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use self::arrange::Fit;
use crate::game::base::{FrameSet, Menus, OpenPage};

pub fn plugin(app: &mut App) {
    let draw = (
        compose,
        arrange::arrange,
        draw::spawn_page,
        draw::fit_sheet,
        scroll::scroll,
        scroll::place_thumb,
        animation::show_focus,
        animation::pop_stars,
    );
    app.init_resource::<Fit>()
        .add_systems(PreUpdate, navigate::navigate.in_set(FrameSet::Menus))
        .add_systems(Update, draw.chain().in_set(FrameSet::Draw))
        .add_systems(
            PostUpdate,
            draw::tighten
                .after(UiSystems::Layout)
                .before(VisibilitySystems::VisibilityPropagate),
        );
}

/// Describes the top menu afresh each frame. It is drawn again only when that differs.
fn compose(world: &mut World) {
    let menus = world.resource::<Menus>();
    let rows = menus.top().map(|menu| (menu.rows)(world, menu.index));
    let mut page = OpenPage {
        menu: menus.top(),
        rows: rows.unwrap_or_default(),
        focus: 0,
    };
    // A page can lose controls while it is open.
    page.focus = menus.focus().min(page.controls().count().saturating_sub(1));
    world.insert_resource(page);
}
