//! The Lab's screen. [`crate::lab`] is the model; this plays its timeline and draws it.

mod costs;
mod desk;
mod landmarks;
mod marks;
mod orders;
mod pointer;
mod readout;
mod transport;

use bevy::prelude::*;

pub use self::orders::{LabChoice, LabOrder};
use self::transport::Transport;
use super::FrameSet;
use super::generation::{CurrentMap, MapChanged, Panes};
use super::level_scope::LevelScopeAppExt;
use super::modes::Screen;
use super::time_slice::TimeSlice;
use super::ui::MapArea;
use crate::lab::Lab;
use crate::launch::Launch;

pub(super) fn plugin(app: &mut App) {
    let in_lab = || in_state(Screen::Lab);
    app.init_level_resource::<Transport>()
        .init_level_resource::<orders::Cursor>()
        .init_level_resource::<pointer::Grip>()
        .init_level_resource::<Shown>()
        .add_plugins((marks::plugin, desk::plugin))
        .add_systems(
            Update,
            (
                orders::take_orders,
                orders::steer,
                pointer::point,
                transport::play,
                work,
            )
                .chain()
                .run_if(in_lab())
                .in_set(FrameSet::Act),
        )
        .add_systems(
            Update,
            (
                landmarks::draw_ends,
                landmarks::draw_routes,
                costs::label_tiles,
            )
                .run_if(in_lab())
                .in_set(FrameSet::Draw),
        );
}

/// The revision of the Lab's grid that the tiles show.
#[derive(Resource, Default)]
struct Shown(Option<(u64, Panes)>);

fn work(
    mut map: ResMut<CurrentMap>,
    mut shown: ResMut<Shown>,
    mut changes: MessageWriter<MapChanged>,
    bench: Res<MapArea>,
    slice: TimeSlice,
) {
    let Some(lab) = map.lab_mut() else { return };
    // Whatever is left undone is taken up again next frame.
    let _ = slice.run(|budget| lab.work(budget));
    let panes = if lab.panes() > 1 {
        Panes::two(lab.grid().size(), bench.0.size())
    } else {
        Panes::default()
    };
    let now = (lab.grid_revision(), panes);
    map.panes = panes;
    if let Some(setup) = map.lab().map(Lab::setup)
        && !matches!(&map.launch, Launch::Lab(last) if last == setup)
    {
        map.launch = Launch::Lab(setup.clone());
    }
    if shown.0.replace(now) != Some(now) {
        changes.write(MapChanged);
    }
}
