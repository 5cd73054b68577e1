//! Writes g, h and f on the tiles once they are large enough, and each search's name over its map.

use bevy::prelude::*;
use bevy::text::LineHeight;

use super::landmarks::drawn_at;
use crate::game::base::Exhibit;
use crate::game::view::art::Art;
use crate::game::view::camera::view::{Detail, View};
use crate::game::view::camera::zoom::READABLE_TILE;
use crate::game::view::layout::Layout;
use crate::game::view::point::point_of;
use crate::game::view::theme::CREAM;
use crate::game::view::ui::pinned::Pinned;
use crate::map::Pos;
use crate::modes::lab::{Lab, Mark, View as LabView};
use crate::search::{Cost, Costs};

/// The side of a tile, in interface units, that one short number fits on.
const ROOM_FOR_ONE: f32 = 15.0;
const LINE: f32 = 9.0;

#[derive(Component)]
pub struct TileLabel;

pub fn label_tiles(
    mut commands: Commands,
    mut labels: Query<(Entity, &mut Pinned, &mut Text), With<TileLabel>>,
    exhibit: Res<Exhibit>,
    view: Res<View>,
    layout: Res<Layout>,
    art: Res<Art>,
) {
    let Some(lab) = exhibit.get::<Lab>() else {
        return;
    };
    let side = view.tile_px / layout.scale;
    // A cell is wider than a tile.
    let room = side * if lab.shape().is_some() { 1.4 } else { 1.0 };
    let tiles = view.tiles();
    let has_room = view.detail == Detail::Tiles && room >= ROOM_FOR_ONE;
    let seen = (tiles.min.y..=tiles.max.y)
        .filter(|_| has_room)
        .flat_map(|y| (tiles.min.x..=tiles.max.x).map(move |x| Pos::new(x, y)));
    let on_tiles = seen.filter_map(|drawn| {
        let (pane, pos) = exhibit.panes.split(drawn);
        let text = words(lab, pane, pos, room >= READABLE_TILE)?;
        // A label stands on its tile's top edge, so this brings it down to the middle.
        let drop = 0.5 + (text.lines().count() as f32 * LINE / 2.0 - 2.0) / side;
        Some((drawn_at(lab, exhibit.panes, drawn) + Vec2::Y * drop, text))
    });
    let names = (0..lab.panes())
        .filter(|_| lab.panes() > 1)
        .filter_map(|pane| {
            let corner = point_of(exhibit.panes.place(pane, Pos::new(0, 0)));
            let middle = corner + Vec2::new(lab.grid().size().width as f32 / 2.0, -4.0 / side);
            Some((middle, art.say(&lab.search_name(pane)?)))
        });

    // The entities are reused, since laying out new text is the costly part.
    let mut old = labels.iter_mut();
    for (at, words) in names.chain(on_tiles) {
        match old.next() {
            Some((_, mut pinned, mut text)) => {
                pinned.at = at;
                text.set_if_neq(Text(words));
            }
            None => {
                _ = commands.spawn((
                    TileLabel,
                    Pinned::over(at, art.paragraph(&words, CREAM)),
                    LineHeight::Px(LINE),
                ))
            }
        }
    }
    old.for_each(|(entity, ..)| commands.entity(entity).despawn());
}

fn words(lab: &Lab, pane: usize, pos: Pos, has_room_for_three: bool) -> Option<String> {
    if [lab.start(), lab.goal()].contains(&Some(pos)) {
        return None;
    }
    match (lab.view(), lab.mark(pane, pos)?) {
        // Sets differ by number as well as by colour.
        (_, Mark::Set(set)) => Some((set % 100).to_string()),
        (LabView::Heat, _) => lab
            .costs(pane, pos)
            .filter(|_| has_room_for_three)
            .map(|costs| costs.g.to_string()),
        _ => lab
            .costs(pane, pos)
            .filter(|_| has_room_for_three)
            .map(|Costs { g, h, f }| match lab.search(pane) {
                Some(search) if search.strategy.uses_heuristic() => {
                    format!("g {}\nh {}\nf {}", brief(g), brief(h), brief(f))
                }
                _ => format!("g {}", brief(g)),
            }),
    }
}

/// A cost to one decimal, which is all that fits on a tile or in a box.
pub fn brief(cost: Cost) -> String {
    format!("{cost:.1}").trim_end_matches(".0").to_owned()
}
