//! Times saving a maze that is one step from its end, to a real folder, and going on with it.
//!
//! Run it with `cargo bench --no-default-features --bench saves`.

use clew::{
    modes,
    rules::{Action, Rules},
    session::{
        link,
        replay::{Playback, Replay},
        storage::{FileStore, Reopened, SaveStore},
    },
};
use divan::{Bencher, counter::ItemsCount};
use tempfile::TempDir;

const SIDES: [u32; 2] = [101, 2001];

fn main() {
    divan::main();
}

fn nearly_finished(side: u32) -> (Replay, Box<dyn Rules>) {
    let spec =
        link::read(modes::ALL, &format!("size={side}x{side}&seed=1")).expect("the link is valid");
    let mut replay = Replay::new(spec.expect("the link asks for a game"));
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

fn scratch_saves() -> (SaveStore, TempDir) {
    let folder = tempfile::tempdir().expect("there is a scratch folder");
    (
        SaveStore::new(FileStore::new(folder.path()), modes::ALL),
        folder,
    )
}

/// An item is a step.
#[divan::bench(args = SIDES, max_time = 2)]
fn save(bencher: Bencher, side: u32) {
    let (replay, game) = nearly_finished(side);
    // A fresh folder each time, since an entry that has not changed is not written again.
    bencher
        .counter(ItemsCount::new(replay.action_count()))
        .with_inputs(scratch_saves)
        .bench_local_refs(|(saves, _)| {
            saves.post_game(&replay, &*game);
            saves.flush();
        });
}

/// Reads the save, makes its maze and takes every step again.
#[divan::bench(args = SIDES, max_time = 2)]
fn load(bencher: Bencher, side: u32) {
    let ((replay, game), (saves, _folder)) = (nearly_finished(side), scratch_saves());
    saves.post_game(&replay, &*game);
    let id = saves.furthest(replay.spec()).expect("it was saved");
    bencher
        .counter(ItemsCount::new(replay.action_count()))
        .bench_local(|| match saves.open(&id) {
            Some(Reopened::Game(saved)) => Playback::play(&saved),
            _ => unreachable!("the entry holds a game"),
        });
}
