//! The zoom levels, in physical pixels a tile.

use bevy::prelude::*;

use crate::game::view::depth::TILE;
use crate::map::Size;
use crate::rules::FULL_RADIUS;

/// From 16 up these are whole multiples of the art, so every art pixel is the same size. The
/// exception is 24, without which a map could be left at little more than half the size that fits.
const LEVELS: [f32; 24] = [
    0.015625, 0.03125, 0.0625, 0.125, 0.25, 0.5, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0, 16.0, 24.0,
    32.0, 48.0, 64.0, 80.0, 96.0, 128.0, 160.0, 192.0, 256.0,
];

/// Tiles across the window's shorter side at which the hero is clear and the way ahead shows.
const COMFORTABLE_SPAN: f32 = 22.0;
/// Under fog there is nothing to see beyond the lantern, so the camera comes closer.
const LANTERN_SPAN: f32 = 17.0;
/// The fewest tiles that zooming in leaves in view.
const CLOSEST_SPAN: f32 = 5.0;
/// The side of a tile, in interface units, that three lines of text fit on. Zooming always reaches it.
pub const READABLE_TILE: f32 = 31.0;
/// The most of its area that a map fills when its tiles are tiny.
const FAR_FILL: f32 = 0.94;

/// The zoom for following the hero in a window of this many physical pixels.
pub fn comfortable_tile_px(window: Vec2) -> f32 {
    spanning(window, COMFORTABLE_SPAN)
}

/// The zoom for following the hero through fog, with all that a lantern of `radius` lights in `area`.
pub fn lantern_tile_px(window: Vec2, area: Vec2, radius: u8) -> f32 {
    let lit = 2.0 * f32::from(radius.max(FULL_RADIUS)) + 1.0;
    spanning(window, LANTERN_SPAN).min((area.min_element() / lit / TILE).floor().max(1.0) * TILE)
}

fn spanning(window: Vec2, tiles: f32) -> f32 {
    (window.min_element() / tiles / TILE).round().max(1.0) * TILE
}

/// The closest zoom that shows all of a map. Half of its border may go under the HUD.
pub fn fit(map: Size, area: Vec2) -> f32 {
    let exact = (area / (UVec2::new(map.width, map.height).as_vec2() - 0.99)).min_element();
    // From afar the hero is drawn larger than the border, and needs room beyond it.
    let exact = if exact < TILE / 2.0 {
        exact * FAR_FILL
    } else {
        exact
    };
    // At a pixel or so a tile there is nothing left to keep crisp.
    LEVELS
        .into_iter()
        .rev()
        .find(|&level| (2.0..=exact).contains(&level))
        .unwrap_or(exact)
}

/// Like [`fit`], but it allows half steps, and quarters on a small screen. Two maps side by side need the room more than they
/// need every art pixel to be the same size.
pub fn snug_fit(map: Size, area: Vec2) -> f32 {
    let exact = (area / UVec2::new(map.width, map.height).as_vec2()).min_element();
    let step = TILE / if exact < TILE { 4.0 } else { 2.0 };
    fit(map, area).max((exact / step).floor() * step)
}

/// The zoom that a level opens at: the whole map, unless that makes it too small to play.
pub fn usual(fit: f32, comfortable: f32) -> f32 {
    if fit >= comfortable * 0.6 {
        fit.min(3.0 * comfortable)
    } else {
        comfortable
    }
}

/// The zoom `steps` levels in from `now`, no further out than the whole map.
pub fn stepped(now: f32, steps: i32, fit: f32, area: Vec2, ui_px: f32) -> f32 {
    let readable = LEVELS
        .into_iter()
        .find(|&level| level >= READABLE_TILE * ui_px);
    let closest = (area.min_element() / CLOSEST_SPAN).max(readable.unwrap_or(f32::MAX));
    (0..steps.abs()).fold(now, |now, _| {
        let next = if steps > 0 {
            LEVELS
                .into_iter()
                .find(|&level| level > now && level <= closest)
        } else {
            let further = LEVELS.into_iter().rev().find(|&level| level < now);
            further.map(|level| level.max(fit.min(TILE)).min(now))
        };
        next.unwrap_or(now)
    })
}
