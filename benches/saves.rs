//! Times saving a maze that is one step from its end, to a real folder, and going on with it.
//!
//! Run it with `cargo bench --no-default-features --bench saves`.

use clew::{
    link,
    replay::Replay,
    rules::{Action, Game},
    storage::{FileStore, Library, Reopened},
};
use divan::{Bencher, counter::ItemsCount};
use tempfile::TempDir;

const SIDES: [u32; 2] = [101, 2001];

fn main() {
    divan::main();
}

fn nearly_finished(side: u32) -> (Replay, Game) {
    let launch = link::read(&format!("size={side}x{side}&seed=1")).expect("the link is valid");
    let mut replay = Replay::new(launch).expect("a maze can be kept");
    let mut game = replay.new_game();
    let level = game.level();
    let route = level.search_to(level.map().exit).finish(level.grid());
    let route = route.expect("every map has a route");
    for heading in route.headings().take(route.steps() as usize - 1) {
        game.apply(Action::Step(heading), &mut Vec::new());
        replay.push(Action::Step(heading), replay.elapsed() + 100);
    }
    (replay, game)
}

fn scratch_library() -> (Library, TempDir) {
    let folder = tempfile::tempdir().expect("there is a scratch folder");
    (Library::new(FileStore::new(folder.path())), folder)
}

/// An item is a step.
#[divan::bench(args = SIDES, max_time = 2)]
fn save(bencher: Bencher, side: u32) {
    let (replay, game) = nearly_finished(side);
    // A fresh folder each time, since an entry that has not changed is not written again.
    bencher
        .counter(ItemsCount::new(replay.action_count()))
        .with_inputs(scratch_library)
        .bench_local_refs(|(library, _)| {
            library.post_game(&replay, &game);
            library.flush();
        });
}

/// Reads the save, makes its maze and takes every step again.
#[divan::bench(args = SIDES, max_time = 2)]
fn load(bencher: Bencher, side: u32) {
    let ((replay, game), (library, _folder)) = (nearly_finished(side), scratch_library());
    library.post_game(&replay, &game);
    let id = library.furthest(replay.launch()).expect("it was saved");
    bencher
        .counter(ItemsCount::new(replay.action_count()))
        .bench_local(|| match library.open(&id) {
            Some(Reopened::Game(saved)) => saved.play(),
            _ => unreachable!("the entry holds a game"),
        });
}
