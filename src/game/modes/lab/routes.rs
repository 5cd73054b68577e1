//! Each pane's route, and before that the way back from the current tile.

use bevy::prelude::*;

use crate::game::base::{Exhibit, Panes};
use crate::game::view::draw::ribbon::{Ribbon, Ribbons, Style};
use crate::map::Pos;
use crate::modes::lab::Lab;

/// One pane's line, moved to where that pane is drawn.
#[derive(Component, Default)]
pub struct RouteLine {
    pane: usize,
    /// Goal first, so that the pulses flow toward it.
    tiles: Vec<Pos>,
    /// A bound on its length, if it may leave the rows and columns.
    free_length: Option<f64>,
    made_for: Option<(u64, Panes)>,
    revision: u32,
}

impl RouteLine {
    fn follow(&mut self, lab: &Lab, panes: Panes) {
        let pane = self.pane;
        let (mut tiles, is_free) = match lab.route(pane).zip(lab.search(pane)) {
            Some((route, search)) => {
                let tiles = route.tiles().iter().rev();
                (tiles.copied().collect(), search.has_diagonals())
            }
            None => (lab.way_back(pane), true),
        };
        tiles
            .iter_mut()
            .for_each(|pos| *pos = panes.place(pane, *pos));
        let lengths = tiles
            .array_windows()
            .map(|[from, to]| f64::from(from.distance(*to)));
        let free_length = is_free.then(|| lengths.sum::<f64>() + 1.0);
        self.revision += u32::from((&tiles, free_length) != (&self.tiles, self.free_length));
        (self.tiles, self.free_length) = (tiles, free_length);
    }
}

pub fn draw_routes(
    mut commands: Commands,
    mut lines: Query<(&mut RouteLine, &mut Ribbon)>,
    mut ribbons: Ribbons,
    exhibit: Res<Exhibit>,
) {
    let Some(lab) = exhibit.get::<Lab>() else {
        return;
    };
    for pane in lines.count()..lab.panes() {
        commands.spawn((
            RouteLine { pane, ..default() },
            ribbons.create(Style::ROUTE),
        ));
    }
    for (mut line, mut ribbon) in &mut lines {
        let wanted = Some((lab.revision(), exhibit.panes));
        if std::mem::replace(&mut line.made_for, wanted) != wanted {
            line.follow(lab, exhibit.panes);
        }
        let (tiles, revision) = (&line.tiles, line.revision);
        match line.free_length {
            Some(length) => ribbons.draw_through(&mut ribbon, tiles, revision, length),
            None => ribbons.draw(&mut ribbon, tiles, revision, 0.0..=tiles.len() as f64),
        }
    }
}
