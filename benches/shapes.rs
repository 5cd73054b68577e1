//! Times making and solving a maze of about a million cells on each grid, and writing one.
//!
//! Run it with `cargo bench --no-default-features --bench shapes`.

use std::io;

use clew::{
    formats::{AnyExport, AnyFormat, Format, Subject},
    generate::{Algorithm, MapRequest, ShapedOptions, generate_shaped},
    map::Size,
    search::solve,
    shape::{GridKind, Point, Rect, UNIT},
};
use divan::{Bencher, black_box};

/// The side in tiles of a square maze of a million cells.
const MILLION: u32 = 2001;

fn main() {
    divan::main();
}

fn request(grid: GridKind, side: u32) -> MapRequest {
    MapRequest {
        grid: Some(grid),
        size: Some(Size::new(side, side)),
        seed: Some(1.into()),
        ..MapRequest::default()
    }
}

fn options(request: &MapRequest) -> ShapedOptions {
    request
        .resolve_shaped(None)
        .expect("the options are in range")
}

fn make_and_solve(bencher: Bencher, request: &MapRequest) {
    bencher.bench(|| solve(&generate_shaped(&options(request)).expect("it has room")));
}

macro_rules! generators {
    ($($name:ident: $algorithm:ident),*) => {$(
        #[divan::bench(args = GridKind::ALL, sample_count = 7)]
        fn $name(bencher: Bencher, grid: GridKind) {
            make_and_solve(bencher, &MapRequest { algorithm: Some(Algorithm::$algorithm), ..request(grid, MILLION) });
        }
    )*};
}

generators!(backtracker: Backtracker, prim: Prim, kruskal: Kruskal, wilson: Wilson);

/// A heart of this size has about a million cells.
#[divan::bench(args = GridKind::ALL, sample_count = 7)]
fn heart(bencher: Bencher, grid: GridKind) {
    make_and_solve(
        bencher,
        &MapRequest {
            mask: Some("heart".into()),
            ..request(grid, 2501)
        },
    );
}

#[divan::bench(args = GridKind::ALL, sample_count = 7)]
fn loops_and_keys(bencher: Bencher, grid: GridKind) {
    make_and_solve(
        bencher,
        &MapRequest {
            loops: Some(30),
            keys: Some(3),
            ..request(grid, MILLION)
        },
    );
}

#[divan::bench(args = GridKind::ALL, sample_count = 7)]
fn svg(bencher: Bencher, grid: GridKind) {
    let maze = generate_shaped(&options(&request(grid, MILLION))).expect("it has room");
    let export = AnyExport {
        sheet: &Default::default(),
        format: AnyFormat::Map(Format::Svg),
        subject: Subject::Cells(&maze, None),
        seed: None,
        stem: "maze",
    };
    bencher.bench(|| export.write(&mut io::sink()));
}

/// The walls in a window of 40 by 24 cells, as a frame needs them.
#[divan::bench(consts = [201, MILLION], args = GridKind::ALL)]
fn walls_in_view<const SIDE: u32>(bencher: Bencher, grid: GridKind) {
    let maze = generate_shaped(&options(&request(grid, SIDE))).expect("it has room");
    let corner = maze.layout().span().centre().midpoint(Point::default());
    let view = Rect::at(corner).including(corner + Point::new(40 * UNIT, 24 * UNIT));
    bencher.bench(|| {
        for cell in maze.layout().cells_in(view) {
            maze.walls(cell, |wall| _ = black_box(wall));
        }
    });
}
