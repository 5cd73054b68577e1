//! The Lab.

mod carving;
mod editing;
mod lessons;
mod scrubbing;
mod searching;
mod sharing;
mod telling;

use clew::{
    generate::MapRequest,
    map::{Grid, Map, Pos, Tile},
    modes::lab::{Lab, LabSetup, Mark, Step, View},
    rules::OpenedMap,
};

fn open(request: MapRequest, view: View) -> Lab {
    let mut lab = Lab::new(LabSetup::new(request.resolve().unwrap()));
    lab.set_view(view);
    settle(&mut lab);
    lab
}

/// The Search view of a map in Clew's symbols.
fn drawn(text: &str) -> Lab {
    let grid: Grid = text.parse().unwrap();
    let find = |tile| {
        grid.size()
            .positions()
            .find(|&pos| grid.get(pos) == tile)
            .unwrap()
    };
    let (entrance, exit) = (find(Tile::Entrance), find(Tile::Exit));
    Lab::new(LabSetup::opened(OpenedMap::new(
        Map {
            grid,
            entrance,
            exit,
        },
        "",
    )))
}

fn settle(lab: &mut Lab) {
    while lab.work(4096).is_pending() {}
}

fn go(lab: &mut Lab, step: Step) {
    lab.seek(step);
    settle(lab);
}

/// Shows `check` every step in turn, and checks what must hold at all of them.
fn play_through(lab: &mut Lab, mut check: impl FnMut(&Lab)) {
    settle(lab);
    for step in 0..=lab.length().unwrap() {
        let (grid, grid_revision, revision) =
            (lab.grid().clone(), lab.grid_revision(), lab.revision());
        go(lab, step);
        assert_eq!(lab.step(), step);
        assert!(step == 0 || lab.revision() != revision);
        assert!(*lab.grid() == grid || lab.grid_revision() != grid_revision);
        assert!(
            (1..100).contains(&lab.caption().to_string().chars().count()),
            "{}",
            lab.caption()
        );
        check(lab);
    }
}

fn marks(lab: &Lab, pane: usize) -> impl Iterator<Item = (Pos, Mark)> {
    let positions = lab.grid().size().positions();
    positions.filter_map(move |pos| Some((pos, lab.mark(pane, pos)?)))
}
